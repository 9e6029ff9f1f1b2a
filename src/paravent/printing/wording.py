"""Turns a game's own objects into the plain, translated data that a template reads."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, cached_property
from inspect import getmembers
from types import SimpleNamespace
from typing import Any

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from paravent.language import Language, Signed, Text, write
from paravent.language.catalogue import parse


def written(value: Any, language: Language, with_properties: bool = True) -> Any:
    """A dataclass keeps its fields and properties, and a member of an enum its `id` and `label`.

    A mapping whose keys are not all plain strings becomes a list of pairs.
    """

    def again(part: object) -> Any:
        return written(part, language, with_properties)

    match value:
        case Text() | Signed():
            return write(value, language)
        case Enum():
            return {"id": value.value, "label": again(getattr(value, "label", value.value))}
        case None | str() | int() | float():
            return value
        case Mapping() if all(type(key) is str for key in value):
            return {key: again(part) for key, part in value.items()}
        case Mapping():
            return [again(pair) for pair in value.items()]
        case SimpleNamespace():
            return again(vars(value))
        case tuple() if hasattr(value, "_asdict"):
            return again(value._asdict())
        case tuple() | list() | range():
            return list(map(again, value))
        case _ if is_dataclass(value):
            # The properties of a property are left out: they could lead on for ever.
            derived = _properties(value) if with_properties else []
            return {each.name: again(getattr(value, each.name)) for each in fields(value)} | {
                name: written(getattr(value, name), language, with_properties=False) for name in derived
            }
    return write(value, language)


def _properties(value: object) -> list[str]:
    found = getmembers(type(value), lambda member: isinstance(member, property | cached_property))
    return [name for name, _ in found if not name.startswith("_")]


def strings_in(data: object) -> Iterator[str]:
    match data:
        case str():
            yield data
        case dict():
            yield from strings_in([*data, *data.values()])
        case list():
            for part in data:
                yield from strings_in(part)


class _Placeholders(Visitor):
    found = False

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.found = True


@cache
def fixed_words(namespace: str, language: Language) -> dict[str, str]:
    """The messages `print-*`, `field-*` and `value-*` that take no value, by name."""
    words = {}
    for message in parse(namespace, language).body:
        if isinstance(message, ast.Message) and message.id.name.startswith(("print-", "field-", "value-")):
            (placeholders := _Placeholders()).visit(message)
            if message.value and not placeholders.found:
                words[message.id.name] = Text(f"{namespace}.{message.id.name}").render(language)
    return words
