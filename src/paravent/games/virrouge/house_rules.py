"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from typing import Annotated, Literal

from paravent.engine import Governs, between
from paravent.games.virrouge.catalogue import STARTER_SKILLS, ListedSkill
from paravent.games.virrouge.skills import BASE_SCORE, Score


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
    catalogue: Annotated[tuple[ListedSkill, ...], Governs("catalogue")] = STARTER_SKILLS
