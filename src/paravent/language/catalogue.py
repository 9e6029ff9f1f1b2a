"""Turns a `Text` into a sentence, with Fluent."""

import re
from fractions import Fraction
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from paravent.language.folding import slug
from paravent.language.text import Language, Messages, Signed, Text

# Fluent cuts a value at 1,000 characters, for fear of untrusted messages. A long formula is longer.
resolver.MAX_PART_LENGTH = 1_000_000

NO_BREAK_SPACE = "\u00a0"
_PUNCTUATION_SPACE = re.compile(r" (?=[:;!?»%])|(?<=«) ")
# French drops the e of "de" and "que" before a vowel, and only the value that follows can tell.
_MAY_ELIDE = re.compile(r"(?:(?<=\bd)|(?<=\bqu))e $")
_ELISION_MARK = "\ue000"
_ELIDED = re.compile(f"{_ELISION_MARK}(?=[aeiouàâéèêîôœ])", re.IGNORECASE)


class _Typesetter(Visitor):
    """Lets the message files be typed with plain spaces and apostrophes, and spares users' own text."""

    def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
        node.value = _PUNCTUATION_SPACE.sub(NO_BREAK_SPACE, node.value).replace("'", "’")
        node.value = _MAY_ELIDE.sub(_ELISION_MARK, node.value)


def parse(namespace: str, language: Language) -> ast.Resource:
    """Every message file of a namespace: `fr.ftl`, and `TOPIC.fr.ftl` where one file would be long."""
    found = Messages.folders[namespace].glob(f"*{language}.ftl")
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
    if namespace not in Messages.folders or not _bundle(namespace, language).has_message(name):
        return None
    message = _bundle(namespace, language).get_message(name)
    return message.attributes.get(attribute[0]) if attribute else message.value


def exists(text: Text, language: Language = "fr") -> bool:
    return _pattern(text.id, language) is not None


def render(text: Text, language: Language) -> str:
    namespace = text.id.partition(".")[0]
    if text.name == "term":
        name = str(text.values.get("name"))
        glossary_entry = Text(f"{namespace}.term-{slug(name)}")
        return render(glossary_entry, language) if exists(glossary_entry, language) else name
    pattern = _pattern(text.id, language)
    if pattern is None:
        return report_fault(text, "no such message")
    # Fluent would group a number's digits and write its minus as a hyphen; it needs one only for plurals.
    values = {
        name: value if isinstance(value, int) and 0 <= value < 1000 else write(value, language)
        for name, value in text.values.items()
    }
    sentence, errors = _bundle(namespace, language).format_pattern(pattern, values)
    if errors:
        return report_fault(text, str(errors[0]))
    return _ELIDED.sub("’", str(sentence)).replace(_ELISION_MARK, "e ")


def report_fault(text: Text, fault: str) -> str:
    """A faulty message must not stop a game, so it shows as its id. The tests make it an error."""
    return text.name


def write(value: object, language: Language) -> str:
    """Any value that a `Text` may hold, as a reader of `language` would write it."""
    match value:
        case Text():
            return render(value, language)
        case Signed(number):
            return f"{number:+}".replace("-", "−")
        case Fraction():
            return percent(value, language)
        case int():
            return str(value).replace("-", "−")
        case tuple() | list():
            return ", ".join(write(part, language) for part in value)
        case _:
            return str(value)


def percent(chance: Fraction | float, language: Language) -> str:
    """A whole percentage that never rounds a doubt into a certainty."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        number = f"<{NO_BREAK_SPACE}1"
    elif rounded == 100 and chance < 1:
        number = f">{NO_BREAK_SPACE}99"
    else:
        number = str(rounded)
    return f"{number}{NO_BREAK_SPACE}%" if language == "fr" else f"{number}%"
