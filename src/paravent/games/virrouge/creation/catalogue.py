"""The skills and statistics that a table proposes. A sheet may name any other."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paravent.engine import Among, Line, Name, between, read_data, rows_of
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


STARTER_SKILLS = rows_of(ListedSkill, read_data(FOLDER, "skills")["skills"])
