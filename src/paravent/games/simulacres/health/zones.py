"""Where points are counted: the four gauges, and the zones of a full character's body."""

from dataclasses import dataclass
from typing import Annotated, Final

from paravent.engine import between
from paravent.games.simulacres.scores import Labelled, Row
from paravent.games.simulacres.words import t


class Pool(Labelled):
    PV = "pv"
    PS = "ps"
    EP = "ep"
    RESERVE = "reserve"


class Zone(Labelled):
    HEAD = "head"
    TORSO = "torso"
    LEFT_ARM = "left_arm"
    RIGHT_ARM = "right_arm"
    LEFT_LEG = "left_leg"
    RIGHT_LEG = "right_leg"

    def __init__(self, value: str) -> None:
        self.label = t(f"field-{value}")
        self.place: int = len(type(self))
        self.is_vital: bool = value in ("head", "torso")


HEAD: Final = Zone.HEAD
TORSO: Final = Zone.TORSO
MOST_POINTS: Final = 99
Points = Annotated[int, between(0, MOST_POINTS)]


@dataclass(frozen=True)
class ByZone(Row):
    head: Points = 0
    torso: Points = 0
    left_arm: Points = 0
    right_arm: Points = 0
    left_leg: Points = 0
    right_leg: Points = 0

    @property
    def points(self) -> list[int]:
        """In the order of the zones."""
        return [self.head, self.torso, self.left_arm, self.right_arm, self.left_leg, self.right_leg]
