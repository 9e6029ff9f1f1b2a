"""A roll is a frozen value that reads faces, explains them, and knows the odds of what it reads."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from paravent.dice.sources import Dice, Die
from paravent.engine.rolls.prepared import Prepared
from paravent.engine.rolls.urn import Urn, urn_of
from paravent.engine.rolls.working import Aim, Modifier, Working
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


_SUCCESSES = frozenset({Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS})


@dataclass(frozen=True)
class Result:
    """What a check came to. A game adds the few facts that its later rules need."""

    # A forecast reads these at every roll, and slots are the quickest to read.
    __slots__ = ("__dict__", "margin", "outcome", "total")

    outcome: Outcome
    margin: int
    total: int | None

    @cached_property
    def succeeded(self) -> bool:
        return self.outcome in _SUCCESSES

    def forced(self, outcome: Outcome) -> Self:
        return replace(self, outcome=outcome, margin=outcome.margin(self.margin))


ReadT = TypeVar("ReadT", bound=Hashable)
ResultT = TypeVar("ResultT", bound=Result)


ThrownT = TypeVar("ThrownT", bound=Hashable)


class Draw(ABC, Generic[ReadT]):
    """Dice, and what is read from them. It is frozen, and equal ones share their odds."""

    @abstractmethod
    def read(self, dice: Dice) -> ReadT:
        """Draw the faces that the rule calls for, and read them."""

    @abstractmethod
    def distribution(self) -> Mapping[ReadT, Fraction]:
        """The exact chance of everything that `read` can return."""

    @cached_property
    def urn(self) -> Urn[ReadT]:
        return _urn(self)

    def chance_that(self, holds: Callable[[ReadT], object]) -> Fraction:
        return Fraction(sum(weight for each, weight in self.urn.weighted() if holds(each)), self.urn.total)


@lru_cache(maxsize=4096)
def _urn(draw: Draw[ReadT]) -> Urn[ReadT]:
    return urn_of(draw.distribution())


class Roll(Draw[ReadT]):
    @abstractmethod
    def explain(self, faces: Faces) -> Working:
        """The working of `read` on these faces."""

    def aim(self) -> Aim | None:
        return None

    def adds_up(self, part: str) -> bool:
        """Whether only that part's sum counts. A roll of very many dice says so, to spare trying them."""
        return False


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

    def under(self, modifiers: tuple[Modifier, ...]) -> Self:
        """`modified`, for what lasts: each variant is made once."""
        return self._variants[modifiers] if modifiers else self

    @cached_property
    def _variants(self) -> Prepared[tuple[Modifier, ...], Self]:
        return Prepared(lambda modifiers: self.modified(*modifiers))

    def chance(self) -> Fraction:
        """The chance of any success."""
        return self.chance_that(attrgetter("succeeded"))


@dataclass(frozen=True, kw_only=True)
class JudgedCheck(Check[ResultT], Generic[ThrownT, ResultT]):
    """A check whose dice do not depend on the number to make, so that their odds are worked out once."""

    @abstractmethod
    def throw(self) -> Draw[ThrownT]: ...

    @abstractmethod
    def judge(self, thrown: ThrownT) -> ResultT: ...

    def read(self, dice: Dice) -> ResultT:
        return self.judge(self.throw().read(dice))

    def distribution(self) -> Mapping[ResultT, Fraction]:
        return merged((result, Fraction(weight, self.urn.total)) for result, weight in self.urn.weighted())

    @cached_property
    def urn(self) -> Urn[ResultT]:
        return self.throw().urn.judged(self.judge)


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
