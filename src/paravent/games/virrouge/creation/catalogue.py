"""The skills and statistics that a table proposes. A sheet may name any other."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paravent.engine import Among, Line, Name, RowT, between, read_data
from paravent.games.virrouge.words import FOLDER
from paravent.language import fold

PHY, MELEE, SHOOTING = "PHY", "Mêlée", "Tir"

Points = Annotated[int, between(0, 99)]
Rating = Annotated[int, between(0, 999)]
Shift = Annotated[int, between(-50, 50)]


class Use(StrEnum):
    GENERAL = "general"
    ALERTNESS = "alertness"
    FIRST_AID = "first_aid"
    REPAIR = "repair"
    ATTACK = "attack"
    DEFENCE = "defence"

    @property
    def is_combat(self) -> bool:
        return self is Use.ATTACK or self is Use.DEFENCE


@dataclass(frozen=True)
class ListedSkill:
    name: Name
    use: Use = Use.GENERAL
    pe_cost: Points = 0
    damage_bonus: Points = 0
    base_shift: Shift = 0
    """Added to the table's base score."""
    statistic: Annotated[Line, Among("statistics", also=lambda: (PHY,))] = ""
    """The one that its base score follows, if any."""


@dataclass(frozen=True)
class ListedStatistic:
    name: Name


def slug(name: str) -> str:
    """A name as part of a field's or a score's key."""
    return re.sub(r"\W", "_", fold(name))


def read_rows(table: str, shape: type[RowT], **enums: type[StrEnum]) -> tuple[RowT, ...]:
    # Not through the codec, whose import would slow every start of the command line.
    rows = read_data(FOLDER, table)[table]
    for row in rows:
        row.update({name: enum(row[name]) for name, enum in enums.items() if name in row})
    return tuple(shape(**row) for row in rows)


STARTER_SKILLS = read_rows("skills", ListedSkill, use=Use)
