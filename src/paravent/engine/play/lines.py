"""What a live action leaves on its card. A log stores these, and never runs a rule to read them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from paravent.engine.rolls.roll import Outcome
from paravent.engine.rolls.working import Working
from paravent.engine.world.frozen import Id, ShownTo
from paravent.language import Text


@dataclass(frozen=True, kw_only=True)
class RollLine:
    kind: Literal["roll"] = "roll"
    key: str
    who: Id | None
    against: Id | None = None
    purpose: str
    caption: Text
    title: Text | None = None
    dice: tuple[int, ...]
    real: bool
    working: Working
    total: int | None
    outcome: Outcome | None = None
    margin: int | None = None
    chance: Fraction | None = None
    forced: bool = False
    blind: bool = False
    backstage: bool = False
    shown_to: ShownTo = "everyone"
    """Who may read more than its outcome, where a secret effect weighed on it."""
    rival: Id | None = None
    """Whom it was rolled to beat. `chance` is then the chance of that."""
    won: bool | None = None
    chance_shown_to: ShownTo = "everyone"
    """Who may read that chance, where a secret effect weighs on the rival."""

    @property
    def about(self) -> tuple[Id, ...]:
        return tuple(filter(None, (self.who, self.against)))

    @property
    def is_amount(self) -> bool:
        return self.outcome is None and self.total is not None


@dataclass(frozen=True, kw_only=True)
class NoteLine:
    kind: Literal["note"] = "note"
    rule: str | None
    text: Text
    about: tuple[Id, ...] = ()
    shown_to: ShownTo = "everyone"


@dataclass(frozen=True)
class GaugeChange:
    """Each side is a value and a maximum, or `None` where there was no such gauge."""

    label: Text
    before: tuple[int, int] | None
    after: tuple[int, int] | None


@dataclass(frozen=True, kw_only=True)
class HealthLine:
    """What the entry did to someone's health, whatever its rule said of it."""

    kind: Literal["health"] = "health"
    who: Id
    before: Text
    after: Text
    gauges: tuple[GaugeChange, ...]
    shown_to: ShownTo = "everyone"
    falls: bool = False
    """Whether it leaves them down or dead."""

    @property
    def about(self) -> tuple[Id, ...]:
        return (self.who,)


CardLine = RollLine | NoteLine | HealthLine
