"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import Governs, between

Penalty = Annotated[int, between(-12, 0), Governs("wound-penalty")]


@dataclass(frozen=True)
class HouseRules:
    tie_succeeds: Annotated[bool, Governs("check")] = True
    wounded_penalty: Penalty = -1
    badly_wounded_penalty: Penalty = -2
    dying_penalty: Penalty = -3
