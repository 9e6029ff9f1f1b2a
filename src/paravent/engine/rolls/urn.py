"""A distribution in the form that forecasts draw from."""

from bisect import bisect
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import Any, Final, Generic, TypeVar

ReadT = TypeVar("ReadT")
JudgedT = TypeVar("JudgedT")

TICKETS: Final = 1_073_741_789
"""A draw takes a whole number under this: the largest prime that Python holds in one digit."""
_SHELF_BITS: Final = 22
_MOST_QUESTIONS: Final = 512


class Weights:
    """Whole numbers in the proportion of some chances, and the ticket at which each gives way to the next."""

    def __init__(self, chances: list[Fraction]) -> None:
        self.total: int = lcm(*(chance.denominator for chance in chances))
        self.each: list[int] = [x.numerator * (self.total // x.denominator) for x in chances]
        self.bounds: list[int] = [below * TICKETS // self.total for below in accumulate(self.each)]
        # Where to start looking, so that a draw takes a step or two whatever the number of outcomes.
        self.shelves: list[int] = [bisect(self.bounds, x) for x in range(0, TICKETS, 1 << _SHELF_BITS)]


class Urn(Generic[ReadT]):
    def __init__(
        self, weights: Weights, thrown: list[Any], judge: Callable[[Any], ReadT] | None = None
    ) -> None:
        self._weights = weights
        self._bounds = weights.bounds
        self._shelves = weights.shelves
        self._thrown = thrown
        self._judge = judge
        self._outcomes: list[Any] = thrown if judge is None else [None] * len(thrown)
        self._means: dict[tuple[object, object], float] = {}
        self._usual_worth: object = None
        """Tactics mostly ask one thing of an urn, its chance of success, and ask it at every turn."""
        self._usual_mean = 0.0

    def judged(self, judge: Callable[[ReadT], JudgedT]) -> "Urn[JudgedT]":
        """The same dice, read by a check. Each outcome is judged when it first comes up."""
        return Urn(self._weights, self._thrown, judge)

    def draw(self, ticket: int) -> ReadT:
        place = self._shelves[ticket >> _SHELF_BITS]
        while ticket >= self._bounds[place]:
            place += 1
        outcome: ReadT = self._outcomes[place]
        return self._outcome(place) if outcome is None else outcome

    def _outcome(self, place: int) -> ReadT:
        outcome: ReadT = self._outcomes[place]
        if outcome is None and self._judge is not None:
            outcome = self._outcomes[place] = self._judge(self._thrown[place])
        return outcome

    def weighted(self) -> list[tuple[ReadT, int]]:
        return [(self._outcome(place), weight) for place, weight in enumerate(self._weights.each) if weight]

    @property
    def total(self) -> int:
        return self._weights.total

    def mean(self, worth: Callable[[ReadT, Any], Any], given: object) -> float:
        if given is None and worth is self._usual_worth:
            return self._usual_mean
        known = self._means.get((worth, given))
        if known is None:
            if len(self._means) >= _MOST_QUESTIONS:
                self._means.clear()
            known = self._means[worth, given] = self._weighed(worth, given)
        if given is None:
            self._usual_worth, self._usual_mean = worth, known
        return known

    def _weighed(self, worth: Callable[[ReadT, Any], Any], given: object) -> float:
        """Whole worths are added up exactly, so that an even chance is 0.5 and no less."""
        summed: Any = 0
        for outcome, weight in self.weighted():
            summed += worth(outcome, given) * weight
        return float(summed / self.total)


def urn_of(odds: Mapping[ReadT, Fraction]) -> Urn[ReadT]:
    return Urn(Weights(list(odds.values())), list(odds))
