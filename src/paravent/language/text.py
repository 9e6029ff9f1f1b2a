"""A message is an id and its values. It becomes a sentence only when someone reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Literal

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")


@dataclass(frozen=True)
class Signed:
    """A number that is written with its sign: +2, −1."""

    value: int


@dataclass(frozen=True)
class Who:
    """A character, by id: which name it goes by depends on who is reading."""

    id: str


@dataclass(frozen=True)
class Secret:
    """A number that only a reader who knows the numbers of all its `keepers` may read."""

    value: int | Signed
    keepers: tuple[str, ...]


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
        from paravent.language.catalogue import render

        return render(self, language)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> Any:
        from paravent.language.stored import TEXT_SCHEMA

        return TEXT_SCHEMA


class Messages:
    """The `messages/fr.ftl` and `messages/en.ftl` beside a module, under one namespace."""

    folders: ClassVar[dict[str, Path]] = {}

    def __init__(self, namespace: str, module_file: str) -> None:
        self.namespace = namespace
        self.folders[namespace] = Path(module_file).parent / "messages"

    def __call__(self, name: str, /, **values: object) -> Text:
        """The message `name`, or its attribute with `name.attribute`."""
        return Text(f"{self.namespace}.{name}", values)

    def term(self, name: str) -> Text:
        """A name from a sheet: the message `term-NAME` where there is one, else the name as typed."""
        return self("term", name=name)
