"""The options of each edition, and the numbers that are our own rulings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from paravent.engine import Governs, between
from paravent.games.evolution.gear import ARMOURS, WEAPONS, Armour, Weapon

HIGHEST_TARGET = 200
Ones = Annotated[int, between(1, 20)]
Target = Annotated[int, between(1, HIGHEST_TARGET)]
UsualTarget = Annotated[Target, Governs("usual-target")]
SoakTarget = Annotated[Target, Governs("soak-roll")]


class HealthScale(StrEnum):
    SHORT = "short"
    LONG = "long"


@dataclass(frozen=True)
class HouseRules:
    """What the editions share."""

    tie_succeeds: Annotated[bool, Governs("tie")] = True
    health_scale: Annotated[HealthScale, Governs("health")] = HealthScale.SHORT
    shortest_run: Annotated[int, between(2, 6), Governs("evolution-runs")] = 3
    usual_target: UsualTarget = 12
    common_trunk_penalty: Annotated[int, between(-6, 0), Governs("common-trunk-default")] = -2
    floating_floor: Annotated[int, between(0, 5), Governs("floating-reserve")] = 1
    knock_out_dice: Annotated[int, between(-9, 0), Governs("knock-out")] = -2
    knock_out_target: Annotated[Target, Governs("knock-out")] = 18
    bleeding_seconds: Annotated[int, between(1, 3600), Governs("knock-out")] = 60
    shaken_recovery: Annotated[int, between(1, 10), Governs("recovery-shaken")] = 1
    soak_target: SoakTarget = 6
    parry_cost: Annotated[int, between(0, 10), Governs("parry-effect")] = 1
    weapons: Annotated[tuple[Weapon, ...], Governs("weapons")] = WEAPONS
    armours: Annotated[tuple[Armour, ...], Governs("armours")] = ARMOURS


@dataclass(frozen=True)
class FirstRules(HouseRules):
    fumble: Annotated[Ones | Literal["confirmed", "majority"], Governs("fumble")] = "confirmed"
    confirming_face: Annotated[int, between(1, 6), Governs("fumble")] = 5
    fewest_rolled: Annotated[int, between(1, 3), Governs("pool-limits")] = 1


@dataclass(frozen=True)
class SecondRules(HouseRules):
    usual_target: UsualTarget = 15
    soak_target: SoakTarget = 9
    fumble: Annotated[Ones, Governs("fumble")] = 2
    regression_points: Annotated[int, between(0, 10), Governs("fumble")] = 1
    evolution_die: Annotated[bool, Governs("evolution-die")] = True
    points_per_die: Annotated[int, between(1, 6), Governs("conversion")] = 2
