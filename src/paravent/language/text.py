"""A message is an id and its values. It becomes a sentence only when someone reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

from paravent.language.folding import slug
from paravent.language.namespaces import FOLDERS
from paravent.language.values import Language, Signed, percent


@dataclass(frozen=True)
class Text:
    """A message in no language yet.

    A value is a number, a `Signed`, a `Fraction` (a chance), a string (a user's own words, never
    translated), another `Text`, or a tuple of those (a list). The table replaces each `Who` and
    `Secret` with what its reader may see.
    """

    id: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    @property
    def name(self) -> str:
        """The id without its namespace."""
        return self.id.partition(".")[2]

    def render(self, language: Language) -> str:
        # Fluent and Babel take longer to import than a roll takes to run.
        from paravent.language import catalogue

        if self.name == "term":
            name = str(self.values.get("name"))
            glossary_entry = Text(f"{self.id}-{slug(str(self.values.get('key', name)))}")
            return glossary_entry.render(language) if catalogue.exists(glossary_entry, language) else name
        # Fluent would group a number's digits and write its minus as a hyphen; it needs one only for plurals.
        values = {
            name: value if isinstance(value, int) and 0 <= value < 1000 else write(value, language)
            for name, value in self.values.items()
        }
        return catalogue.sentence(self, values, language)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        from paravent.language.stored import schema

        return schema(cls)


def write(value: object, language: Language) -> str:
    """Any value that a `Text` may hold, as a reader of `language` would write it."""
    match value:
        case Text():
            return value.render(language)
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


class Messages:
    """The `messages/fr.ftl` and `messages/en.ftl` beside a module, under one namespace."""

    def __init__(self, namespace: str, module_file: str) -> None:
        self.namespace = namespace
        FOLDERS[namespace] = Path(module_file).parent / "messages"

    def __call__(self, name: str, /, **values: object) -> Text:
        """The message `name`, or its attribute with `name.attribute`."""
        return Text(f"{self.namespace}.{name}", values) if values else _plain(self.namespace, name)

    def term(self, name: str, key: str = "") -> Text:
        """A name from a sheet: the message `term-NAME` where there is one, else the name as typed.

        A whole sentence is looked up by a shorter `key`.
        """
        return self("term", name=name, key=key) if key else _term(self.namespace, name)


# Every prepared check holds a few of these, so a club would otherwise keep hundreds of each.


@lru_cache(maxsize=4096)
def _plain(namespace: str, name: str) -> Text:
    return Text(f"{namespace}.{name}")


@lru_cache(maxsize=4096)
def _term(namespace: str, name: str) -> Text:
    return Text(f"{namespace}.term", {"name": name})
