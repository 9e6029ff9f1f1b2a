"""A roll is a frozen value that reads faces, explains them, and knows the odds of what it reads."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, Generic, Self, TypeVar

from paravent.dice.sources import Dice, Die
from paravent.engine.rolls.working import Modifier, Working
from paravent.engine.world.hashing import interned
from paravent.language import Text

Faces = Mapping[str, tuple[int, ...]]
"""What a roll drew, by part."""


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"

    @property
    def succeeded(self) -> bool:
        return self in _SUCCESSES

    def margin(self, arithmetic: int) -> int:
        """The signed margin, or 0 when the outcome goes against the arithmetic."""
        return max(arithmetic, 0) if self.succeeded else min(arithmetic, 0)


# Quicker to reach than through their class, for what a forecast runs at every turn.
CRITICAL_SUCCESS, SUCCESS, FAILURE, CRITICAL_FAILURE = Outcome
_SUCCESSES = frozenset({CRITICAL_SUCCESS, SUCCESS})


@dataclass(frozen=True)
class Result:
    """What a check came to. A game adds the few facts that its later rules need."""

    outcome: Outcome
    margin: int
    total: int | None

    @property
    def succeeded(self) -> bool:
        return self.outcome in _SUCCESSES

    def forced(self, outcome: Outcome) -> Self:
        return replace(self, outcome=outcome, margin=outcome.margin(self.margin))


ReadT = TypeVar("ReadT", bound=Hashable)
ResultT = TypeVar("ResultT", bound=Result)


class Roll(ABC, Generic[ReadT]):
    @abstractmethod
    def read(self, dice: Dice) -> ReadT:
        """Draw the faces that the rule calls for, and read them."""

    @abstractmethod
    def explain(self, faces: Faces) -> Working:
        """The working of `read` on these faces."""

    @abstractmethod
    def distribution(self) -> Mapping[ReadT, Fraction]:
        """The exact chance of everything that `read` can return."""

    @cached_property
    def urn(self) -> tuple[tuple[ReadT, ...], tuple[float, ...]]:
        """The outcomes, and the points of [0, 1) where one gives way to the next. Equal rolls share one."""
        return _urn(self)


@lru_cache(maxsize=4096)
def _urn(roll: Roll[ReadT]) -> tuple[tuple[ReadT, ...], tuple[float, ...]]:
    chances = roll.distribution()
    return tuple(chances), interned(tuple(accumulate(map(float, chances.values())))[:-1])


@dataclass(frozen=True, kw_only=True)
class Check(Roll[ResultT]):
    """A roll that succeeds or fails."""

    modifiers: tuple[Modifier, ...] = ()
    """Points in the roller's favour: on the total in a game that rolls high, else on the threshold."""
    title: Text | None = field(default=None, compare=False)
    """What the player would call it: a skill, a preset, a formula."""
    blind: bool = False
    """Whether the rules have the GM roll it in secret."""

    @property
    def is_automatic(self) -> bool:
        """Whether the rules settle it without a die."""
        return False

    def modified(self, *modifiers: Modifier) -> Self:
        return replace(self, modifiers=(*self.modifiers, *modifiers))

    def chance(self) -> Fraction:
        """The chance of any success. Override it where that is much cheaper than `distribution`."""
        return sum((p for result, p in self.distribution().items() if result.succeeded), Fraction(0))


AnyCheck = Check[Any]


def merged(weighted: Iterable[tuple[ReadT, Fraction]]) -> dict[ReadT, Fraction]:
    """A distribution from outcomes that may come up more than once."""
    chances: dict[ReadT, Fraction] = {}
    for outcome, chance in weighted:
        known = chances.get(outcome)
        chances[outcome] = chance if known is None else known + chance
    return chances


def better_success(first: Result, second: Result) -> int | None:
    """Which of two opposed results wins (0 or 1): a failure never does, and equal margins cancel."""
    first_rank = first.margin if first.succeeded else -1
    second_rank = second.margin if second.succeeded else -1
    return None if first_rank == second_rank else 0 if first_rank > second_rank else 1


class RecordedDice:
    """Keeps the faces that a roll draws, for its explanation."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self.faces: dict[str, tuple[int, ...]] = {}

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        self.faces[part] = self._source.draw(part, count, die)
        return self.faces[part]

    @property
    def flat(self) -> list[int]:
        return [face for faces in self.faces.values() for face in faces]
