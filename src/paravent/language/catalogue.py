"""The message files, as Fluent reads them and fills them in."""

import re
from functools import cache
from typing import Any, Protocol

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from paravent.language.namespaces import FOLDERS
from paravent.language.values import NO_BREAK_SPACE, Language

# Fluent cuts a value at 1,000 characters, for fear of untrusted messages. A long formula is longer.
resolver.MAX_PART_LENGTH = 1_000_000

_PUNCTUATION_SPACE = re.compile(r" (?=[:;!?»%])|(?<=«) ")
# French drops the e of "de" and "que" before a vowel, and only the value that follows can tell.
_MAY_ELIDE = re.compile(r"(?:(?<=\bd)|(?<=\bqu))e $")
_ELISION_MARK = "\ue000"
_ELIDED = re.compile(f"{_ELISION_MARK}(?=[aeiouàâéèêîôœ])", re.IGNORECASE)


class Message(Protocol):
    """What is read here of a `Text`."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class _Typesetter(Visitor):
    """Lets the message files be typed with plain spaces and apostrophes, and spares users' own text."""

    def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
        node.value = _PUNCTUATION_SPACE.sub(NO_BREAK_SPACE, node.value).replace("'", "’")
        node.value = _MAY_ELIDE.sub(_ELISION_MARK, node.value)


def parse(namespace: str, language: Language) -> ast.Resource:
    """Every message file of a namespace: `fr.ftl`, and `TOPIC.fr.ftl` where one file would be long."""
    found = FOLDERS[namespace].glob(f"*{language}.ftl")
    # On FAT, macOS leaves a binary `._name` beside each file.
    files = sorted(file for file in found if not file.name.startswith("."))
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return FluentParser(with_spans=False).parse(source)


@cache
def _bundle(namespace: str, language: Language) -> FluentBundle:
    resource = parse(namespace, language)
    _Typesetter().visit(resource)
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(resource)
    return bundle


def _pattern(message_id: str, language: Language) -> Any:
    namespace, name, *attribute = message_id.split(".")
    if namespace not in FOLDERS or not _bundle(namespace, language).has_message(name):
        return None
    message = _bundle(namespace, language).get_message(name)
    return message.attributes.get(attribute[0]) if attribute else message.value


def exists(text: Message, language: Language = "fr") -> bool:
    return _pattern(text.id, language) is not None


def sentence(text: Message, values: dict[str, Any], language: Language) -> str:
    """With `values` already written out, but for the small numbers that choose a plural."""
    pattern = _pattern(text.id, language)
    if pattern is None:
        return report_fault(text, "no such message")
    written, errors = _bundle(text.id.partition(".")[0], language).format_pattern(pattern, values)
    if errors:
        return report_fault(text, str(errors[0]))
    return _ELIDED.sub("’", str(written)).replace(_ELISION_MARK, "e ")


def report_fault(text: Message, fault: str) -> str:
    """A faulty message must not stop a game, so it shows as its id. The tests make it an error."""
    return text.name
