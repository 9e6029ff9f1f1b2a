"""A character's health at a glance, in terms that fit every game."""

from dataclasses import dataclass
from enum import StrEnum

from paravent.language import Text


class Severity(StrEnum):
    WELL = "well"
    HURT = "hurt"
    GRAVE = "grave"
    DOWN = "down"
    DEAD = "dead"


@dataclass(frozen=True)
class Gauge:
    label: Text
    value: int
    maximum: int
    is_health: bool = True
    """Cards tell of each change to such a gauge, unlike one of bullets."""


@dataclass(frozen=True)
class Status:
    word: Text
    """The game's own word for this state of health: all that players learn of a foe's."""
    severity: Severity
    gauges: tuple[Gauge, ...]
    penalty: Text | None = None
