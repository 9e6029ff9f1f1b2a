"""A full character's body: its zones, and what its build can take."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from paravent.engine import between
from paravent.engine.world.hashing import hashed_once
from paravent.games.simulacres.scores import Labelled, Row
from paravent.games.simulacres.words import t
from paravent.language import Text

MALAISE_WOUND = 2
"""The PV that a zone must have lost to tick a box of malaise."""


class Zone(Labelled):
    HEAD = "head"
    TORSO = "torso"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"

    @cached_property
    def label(self) -> Text:
        return t(f"field-{self}")

    @cached_property
    def is_vital(self) -> bool:
        return self in (Zone.HEAD, Zone.TORSO)


ZONES = tuple(Zone)
MOST_POINTS = 99
Points = Annotated[int, between(0, MOST_POINTS)]


@hashed_once
@dataclass(frozen=True)
class ByZone(Row):
    head: Points = 0
    torso: Points = 0
    left_arm: Points = 0
    right_arm: Points = 0
    left_leg: Points = 0
    right_leg: Points = 0

    @property
    def points(self) -> tuple[int, ...]:
        """In the order of `ZONES`."""
        return self.head, self.torso, self.left_arm, self.right_arm, self.left_leg, self.right_leg


@hashed_once
@dataclass(frozen=True)
class Build:
    pv: int
    """For tables that do not localise wounds."""
    zones: ByZone
    malaise: tuple[int, ...]
    """The penalty of each box. One more box is a coma."""


_SLIGHT = Build(4, ByZone(3, 3, 3, 3, 3, 3), (-2, -3, -4))
_AVERAGE = Build(5, ByZone(3, 4, 3, 3, 3, 3), (-1, -2, -3, -4))
_STURDY = Build(6, ByZone(3, 5, 3, 3, 4, 4), (0, -1, -2, -3, -4))
BUILDS = {"≤ 5": _SLIGHT, "6-8": _AVERAGE, "≥ 9": _STURDY}
"""Under the Corps + Résistance that each takes."""


def build_for(corps_and_resistance: int) -> Build:
    if corps_and_resistance <= 5:
        return _SLIGHT
    return _AVERAGE if corps_and_resistance <= 8 else _STURDY
