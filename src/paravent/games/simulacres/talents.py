"""Talents, and the level that each has for someone who never learnt it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from paravent.engine import Among, Name, between, read_data
from paravent.games.simulacres.words import FOLDER, t
from paravent.language import Signed, Text, fold

LOWEST_LEVEL, HIGHEST_LEVEL = -4, 3
UNUSABLE: Final = "X"
Level = Annotated[int, between(LOWEST_LEVEL, HIGHEST_LEVEL)] | Literal["X"]


TALENTS = Among("starting_levels", open=True)
TalentName = Annotated[Name, TALENTS]


@dataclass(frozen=True)
class Talent:
    name: TalentName
    level: Level = 0


@dataclass(frozen=True)
class ListedTalent(Talent):
    """A row of the table's list, at its starting level."""

    name: Name


_DATA = read_data(FOLDER, "talents")
STARTING_LEVELS = tuple(ListedTalent(name, x["level"]) for x in _DATA["talents"] for name in x["names"])
HOBBIES: tuple[str, ...] = tuple(_DATA["hobbies"])


def by_name(*lists: tuple[Talent, ...]) -> Mapping[str, Talent]:
    """Talents under their folded names. A later list overrules an earlier one."""
    return {fold(talent.name): talent for talents in lists for talent in talents}


def rank(level: Level) -> int:
    """For comparing levels: X is below them all."""
    return LOWEST_LEVEL - 1 if level == UNUSABLE else level


def level_label(level: Level) -> Text:
    return t("value-X") if level == UNUSABLE else t("level", level=Signed(level) if level else 0)
