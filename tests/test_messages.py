"""The Fluent files are sound, say the same things in both languages, and hold what the code asks for."""

import ast
import importlib
import pkgutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

import paravent
from paravent.engine.registry import all_games
from paravent.language import LANGUAGES, Messages
from paravent.language.catalogue import exists, parse
from paravent.language.namespaces import FOLDERS
from paravent.web.words import t as web_words

MODULES = [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(paravent.__path__, "paravent.")
    if not found.name.endswith("__main__")
]
NAMESPACES = sorted(FOLDERS)


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


@cache
def entries(namespace, language):
    return parse(namespace, language).body


def patterns(namespace, language):
    """Each message and attribute, as its id and the variables that it uses."""
    for message in entries(namespace, language):
        if isinstance(message, fluent.Message):
            yield message.id.name, message.value and Variables(message.value).names
            for attribute in message.attributes:
                yield f"{message.id.name}.{attribute.id.name}", Variables(attribute.value).names


def literals(node):
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def literal_texts(module):
    """The messages that a module names outright, as in `t("gm-only")`."""
    file = Path(module.__file__)
    source = file.with_name(f"{file.name.partition('.')[0]}.py")  # The module may be compiled.
    for call in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args:
            messages = vars(module).get(call.func.id)
            if isinstance(messages, Messages):
                yield from map(messages, literals(call.args[0]))


def test_every_folder_of_messages_belongs_to_a_namespace():
    folders = {file.parent for file in Path(paravent.__file__).parent.rglob("*.ftl")}
    assert folders == set(FOLDERS.values())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("namespace", NAMESPACES)
def test_no_junk_and_no_duplicate(namespace, language):
    assert [each.content for each in entries(namespace, language) if isinstance(each, fluent.Junk)] == []
    counts = Counter(name for name, _ in patterns(namespace, language))
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("namespace", NAMESPACES)
def test_both_languages_have_the_same_messages_and_variables(namespace):
    # The glossary translates names from sheets, which are French already.
    english = {name: used for name, used in patterns(namespace, "en") if not name.startswith("term-")}
    assert dict(patterns(namespace, "fr")) == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_the_code_names_exists(language):
    named = {text for module in MODULES for text in literal_texts(module)}
    assert named
    assert sorted(text.id for text in named if not exists(text, language)) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_rule_has_a_title_and_a_text(game, language):
    for rule in game.rules.values():
        for text in (rule.title, rule.text, rule.section_title, rule.basis.label):
            assert text.render(language).strip(), text.id


@pytest.mark.parametrize(("name", "ending"), [("Éléphant", "d’Éléphant"), ("Zoé", "de Zoé")])
def test_french_elides_before_a_vowel(name, ending):
    assert web_words("handover-title", name=name).render("fr").endswith(ending)
