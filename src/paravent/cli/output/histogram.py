"""Sorts the totals of a distribution into few enough rows to read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, count, groupby
from math import gcd

from paravent.dice import Distribution

MOST_ROWS = 40
# On a wide distribution, the totals at each end that come up less than once in this many rolls share a row.
_RARE = 2000


@dataclass(frozen=True)
class Row:
    low: int
    high: int
    chance: Fraction
    at_least: Fraction
    """The chance of not rolling under `low`."""


def rows(odds: Distribution) -> Iterator[Row]:
    below = 0
    for totals in filter(None, _groups(odds)):
        weight = sum(odds.weights[total] for total in totals)
        at_least = 1 - Fraction(below, odds.denominator)
        yield Row(totals[0], totals[-1], Fraction(weight, odds.denominator), at_least)
        below += weight


def _groups(odds: Distribution) -> list[list[int]]:
    totals, weights = list(odds), list(odds.weights.values())
    if len(totals) <= MOST_ROWS:
        return [[total] for total in totals]
    start = _rare_count(weights, odds.denominator)
    end = len(totals) - _rare_count(weights[::-1], odds.denominator)
    if end - start <= MOST_ROWS - 2:
        return [totals[:start], *([total] for total in totals[start:end]), totals[end:]]
    width = _bin_width(totals[start:end])
    first, last = ((total - 1) // width for total in (totals[start], totals[end - 1]))
    bins = groupby(totals, key=lambda total: min(max((total - 1) // width, first - 1), last + 1))
    return [list(group) for _, group in bins]


def _rare_count(weights: Sequence[int], denominator: int) -> int:
    return next(index for index, reached in enumerate(accumulate(weights)) if reached * _RARE >= denominator)


def _bin_width(totals: Sequence[int]) -> int:
    """A round multiple of the gap between totals, so that every bin has room for as many of them."""
    gap = gcd(*(total - totals[0] for total in totals))
    widths: Iterator[int] = (gap * leading * 10**power for power in count() for leading in (1, 2, 5))
    return next(width for width in widths if (totals[-1] - totals[0]) // width < MOST_ROWS - 3)
