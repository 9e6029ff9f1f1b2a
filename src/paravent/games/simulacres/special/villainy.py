"""What sets the Grand Méchant and his henchmen apart from other extras, and any extra's tendencies."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import Line, Name, between
from paravent.games.simulacres.scores import Labelled

FIRST_SURVIVAL, SURE_SURVIVAL = 1, 6
WEAKEST_TENDENCY, STRONGEST_TENDENCY = 4, 10


class Part(Labelled):
    VILLAIN = "villain"
    HENCHMAN = "henchman"
    ORGANISATION = "organisation"


@dataclass(frozen=True)
class Tendency:
    name: Name
    strength: Annotated[int, between(WEAKEST_TENDENCY, STRONGEST_TENDENCY)] | None = None


@dataclass(frozen=True)
class Villainy:
    part: Part = Part.HENCHMAN
    gang: Line = ""
    """The name that a villain and his henchmen share."""
    survival: Annotated[int, between(0, SURE_SURVIVAL)] = 0
    flaws: tuple[Name, ...] = ()
    traits: tuple[Name, ...] = ()
