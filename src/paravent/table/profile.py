"""Who a character is at the table: its names, and what is kept from the players."""

from dataclasses import dataclass
from typing import Annotated, Literal

from paravent.engine.sheets.schema import Bookkeeping, Line, Name
from paravent.engine.world.frozen import Morale

Role = Literal["player", "foe"]


@dataclass(frozen=True)
class Profile:
    name: Name
    role: Role = "player"
    alias: Line = ""
    """When set, the only name that players learn."""
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = False
    """Whether it answers its own prompts."""
    confirms_blows: bool = False
    """Whether the GM has a say on each blow that it takes or deals."""
    morale: Morale = "fearless"
    absent: bool = False
    """Left out of group checks and fights unless the GM names it."""
    unapproved: bool = False
    """Its player cannot use it until the GM has accepted it."""
    sent_back: Line = ""
    """What the GM asks its player to change, while it is unapproved."""
    removed: bool = False
    """Nobody is ever erased, so that a removal can be taken back at any time."""
    known_as: Annotated[Line, Bookkeeping()] = ""
    """What players call it, where that differs: their numbers count only those whom they have seen.

    Out of their sight, it holds the name that they last saw.
    """

    @property
    def public_name(self) -> str:
        return self.known_as or self.alias or self.name

    @property
    def is_in_sight(self) -> bool:
        return not (self.hidden or self.removed)
