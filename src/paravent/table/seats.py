"""A place at a table. It outlives the phone and the token that it is reached by."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from paravent.engine.world.frozen import Id

GM = "gm"
EVERYONE = "everyone"
"""The seat of nobody in particular, which sees what is public."""

UNSEATED = "unseated"
"""The same sight, lent to someone who has a seat of their own."""
PARTY_ONLY: Final = "party"
DiceHabit = bool | Literal["party"]
"""Whether dice are real. With `party`, the heroes' are, and the server rolls the others."""


@dataclass(frozen=True)
class Seat:
    id: str
    name: str
    character: Id | None = None
    real_dice: DiceHabit = False
    removed: bool = False
    notes: str = ""
    """Read by this seat alone."""
    drafts: dict[str, Any] = field(default_factory=dict)
    """Characters in the making, by the way of making them."""

    @property
    def is_gm(self) -> bool:
        return self.id == GM
