"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paravent.engine import Governs, between
from paravent.games.simulacres.equipment import ARMOURS, WEAPONS, ArmourKind, Weapon
from paravent.games.simulacres.scores import Component, Means
from paravent.games.simulacres.talents import STARTING_LEVELS, Level, Talent


class ArmourReduces(StrEnum):
    TOTAL = "total"
    POINTS = "points"


@dataclass(frozen=True)
class HouseRules:
    tie_succeeds: Annotated[bool, Governs("check")] = False
    localised: Annotated[bool, Governs("localised")] = True
    armour_reduces: Annotated[ArmourReduces, Governs("armour-total")] = ArmourReduces.TOTAL
    passe_seconds: Annotated[int, between(1, 60), Governs("passe")] = 5
    reserve_lasts: Annotated[bool, Governs("reserve")] = False
    find_way_component: Annotated[Component, Governs("find-way")] = Component.INSTINCTS
    find_way_means: Annotated[Means, Governs("find-way")] = Means.PERCEPTION
    unlisted_level: Annotated[Level, Governs("starting-levels")] = -2
    starting_levels: Annotated[tuple[Talent, ...], Governs("starting-levels")] = STARTING_LEVELS
    weapons: Annotated[tuple[Weapon, ...], Governs("weapons")] = WEAPONS
    armours: Annotated[tuple[ArmourKind, ...], Governs("weapons")] = ARMOURS
