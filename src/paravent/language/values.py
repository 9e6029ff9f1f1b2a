"""The languages, and the special values that a message can hold."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = ("fr", "en")
NO_BREAK_SPACE = "\u00a0"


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
