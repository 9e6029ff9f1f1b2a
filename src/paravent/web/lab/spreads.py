"""The odds of one series, and how several share an axis."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, count

from paravent.dice import distribution, parse
from paravent.engine import Outcome
from paravent.engine.registry import find_game
from paravent.engine.rolls.roll import AnyCheck, merged
from paravent.language import InvalidInputError
from paravent.web.lab.address import Series, study_of
from paravent.web.lab.words import t

_LARGEST_TOTAL = 10**12
_RARE = 1 / 2000


class Spread:
    """Sums stay exact, and become floats only when they are read."""

    def __init__(self, weights: Mapping[int, int | Fraction], whole: int = 1) -> None:
        self.values = sorted(weights)
        self._whole = whole
        self._from = [*accumulate((weights[x] for x in reversed(self.values)), initial=0)][::-1]
        self.mean = float(sum(x * weight for x, weight in weights.items()) / self._from[0])

    def at_least(self, low: int) -> float:
        return float(self._from[bisect_left(self.values, low)] / self._whole)

    def within(self, span: range) -> float:
        first, last = (self._from[bisect_left(self.values, x)] for x in (span.start, span.stop))
        return float((first - last) / self._whole)

    def usual(self) -> range:
        """Without the values at each end that all but never come up."""
        whole = self.at_least(self.values[0])
        first = bisect_left(self.values, True, key=lambda x: self.at_least(x + 1) < whole * (1 - _RARE))
        last = bisect_left(self.values, True, key=lambda x: self.at_least(x + 1) < whole * _RARE)
        return range(self.values[first], self.values[last] + 1)


@dataclass(frozen=True)
class Chances:
    success: float
    triumph: float
    disaster: float

    @classmethod
    def of(cls, check: AnyCheck) -> "Chances":
        odds = merged((result.outcome, chance) for result, chance in check.distribution().items())
        success = sum(chance for outcome, chance in odds.items() if outcome.succeeded)
        criticals = (odds.get(Outcome.CRITICAL_SUCCESS, 0), odds.get(Outcome.CRITICAL_FAILURE, 0))
        return cls(float(success), *map(float, criticals))


def check_of(series: Series) -> AnyCheck:
    game = find_game(series.game_id or "")
    check = game.bare_check(series.values, series.options)
    if study_of(game).is_costly(check):
        raise InvalidInputError(t("check-too-costly"))
    return check


def check_spread(check: AnyCheck, measure: str) -> Spread | None:
    """`None` for the total of a check that rolls no die."""
    readings = ((getattr(result, measure), chance) for result, chance in check.distribution().items())
    odds = merged((value, chance) for value, chance in readings if value is not None)
    return Spread(odds) if odds else None


@lru_cache(maxsize=8)
def formula_spread(formula: str, share: float) -> Spread:
    odds = distribution(parse(formula), share)
    if max(map(abs, odds)) > _LARGEST_TOTAL:
        raise InvalidInputError(t("totals-too-large"))
    return Spread(odds.weights, odds.denominator)


def bins(spans: Iterable[range], most: int) -> Sequence[range]:
    """Of one round width, and covering all the spans."""
    ends = [end for span in spans for end in (span[0], span[-1])]
    low, high = min(ends), max(ends)
    width = next(x for x in round_numbers() if high // x - low // x < most)
    return [range(start, start + width) for start in range(low - low % width, high + 1, width)]


def round_numbers() -> Iterable[int]:
    return (leading * 10**power for power in count() for leading in (1, 2, 5))
