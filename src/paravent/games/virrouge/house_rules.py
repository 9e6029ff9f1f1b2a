"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from typing import Annotated, Literal

from paravent.engine import Governs, between
from paravent.games.virrouge.catalogue import (
    STARTER_PROTECTIONS,
    STARTER_SKILLS,
    STARTER_WEAPONS,
    ListedSkill,
    Points,
    Protection,
    Weapon,
)
from paravent.games.virrouge.skills import BASE_SCORE, Score

Penalty = Annotated[int, between(-100, 0)]


@dataclass(frozen=True)
class HouseRules:
    tie_succeeds: Annotated[bool, Governs("tie")] = False
    automatic_from: Annotated[Annotated[int, between(1, 200)] | Literal["never"], Governs("automatic")] = 90
    base_score: Annotated[Score, Governs("creation")] = BASE_SCORE
    new_cross_loss: Annotated[int, between(0, 50), Governs("bounds-clamp")] = 5
    ask_for_mishap: Annotated[bool, Governs("mishap")] = True
    mishap_penalty: Annotated[int, between(-50, -1), Governs("mishap")] = -10
    mishap_damage: Annotated[int, between(1, 20), Governs("mishap")] = 1
    thresholds_any_time: Annotated[bool, Governs("reserve-threshold")] = True
    gauge_step: Annotated[int, between(1, 20), Governs("reserve-gauge")] = 1
    halves_round_up: Annotated[bool, Governs("combat-numbers")] = True
    off_balance_penalty: Annotated[Penalty, Governs("combat-numbers")] = -10
    limb_penalty: Annotated[Penalty, Governs("combat-numbers")] = -10
    head_penalty: Annotated[Penalty, Governs("combat-numbers")] = -20
    repair_penalty: Annotated[Penalty, Governs("repair")] = -5
    pv_per_day: Annotated[Points, Governs("recovery")] = 1
    breather_minutes: Annotated[int, between(1, 1440), Governs("recovery")] = 5
    unlisted_pe_cost: Annotated[Points, Governs("catalogue")] = 2
    unlisted_damage_bonus: Annotated[Points, Governs("catalogue")] = 2
    catalogue: Annotated[tuple[ListedSkill, ...], Governs("catalogue")] = STARTER_SKILLS
    weapons: Annotated[tuple[Weapon, ...], Governs("catalogue")] = STARTER_WEAPONS
    protections: Annotated[tuple[Protection, ...], Governs("catalogue")] = STARTER_PROTECTIONS
