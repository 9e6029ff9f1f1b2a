"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from paravent.engine import Governs, between
from paravent.games.imputrescibles.weapons import WEAPONS, Weapon
from paravent.language import fold

LONGEST_LAG = 30
Penalty = Annotated[int, between(-12, 0), Governs("wound-penalty")]


@dataclass(frozen=True)
class HouseRules:
    tie_succeeds: Annotated[bool, Governs("check")] = True
    dodge_firearms: Annotated[bool, Governs("dodge")] = True
    wounded_penalty: Penalty = -1
    badly_wounded_penalty: Penalty = -2
    dying_penalty: Penalty = -3
    rest_boxes: Annotated[int, between(0, 30), Governs("recovery")] = 1
    care_boxes: Annotated[int, between(0, 30), Governs("recovery")] = 1
    chase_lost_at: Annotated[int, between(1, LONGEST_LAG), Governs("chase-end")] = 6
    turn_seconds: Annotated[int, between(1, 600), Governs("turn-tracker")] = 6
    weapons: Annotated[tuple[Weapon, ...], Governs("weapons")] = WEAPONS

    def weapon(self, name: str) -> Weapon | None:
        return self._weapons_by_name.get(fold(name))

    @cached_property
    def _weapons_by_name(self) -> dict[str, Weapon]:
        return {fold(each.name): each for each in self.weapons}
