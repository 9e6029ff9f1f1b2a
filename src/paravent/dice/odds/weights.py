"""Arithmetic on weights: how many ways lead to each total.

Weights are the coefficients of a polynomial, and adding independent totals multiplies their polynomials.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import accumulate

Weights = dict[int, int]


def pairwise(operation: Callable[[int, int], int], left: Weights, right: Weights) -> Weights:
    """Any operation, by trying every pair of totals."""
    result: Weights = defaultdict(int)
    for right_total, right_weight in right.items():
        for left_total, left_weight in left.items():
            result[operation(left_total, right_total)] += left_weight * right_weight
    return result


def compare(comparison: Callable[[int, int], bool], left: Weights, right: Weights) -> Weights:
    """The weights of 1 (true) and 0 (false), from running sums of `left`."""
    totals = sorted(left)
    below = [0, *accumulate(left[total] for total in totals)]
    less = less_or_equal = 0
    for total, weight in right.items():
        less += weight * below[bisect_left(totals, total)]
        less_or_equal += weight * below[bisect_right(totals, total)]
    everything = below[-1] * sum(right.values())
    by_sign = {-1: less, 0: less_or_equal - less, 1: everything - less_or_equal}
    true = sum(weight for sign, weight in by_sign.items() if comparison(sign, 0))
    return {outcome: weight for outcome, weight in ((0, everything - true), (1, true)) if weight}


def mix(parts: Iterable[tuple[int, Weights]]) -> Weights:
    """The sum of several weights, each times its factor."""
    result: Weights = defaultdict(int)
    for factor, weights in parts:
        for total, weight in weights.items():
            result[total] += factor * weight
    return result


class Packing:
    """Lays weights side by side in one integer, so that Python multiplies whole polynomials at C speed."""

    def __init__(self, largest_weight: int) -> None:
        self._slot_bytes = (largest_weight.bit_length() + 7) // 8
        self.slot_bits = 8 * self._slot_bytes

    def pack(self, weights: Weights, low: int) -> int:
        """`weights`, with the total `low` in the first slot."""
        totals = range(low, max(weights) + 1)
        slots = [weights.get(total, 0).to_bytes(self._slot_bytes, "little") for total in totals]
        return int.from_bytes(b"".join(slots), "little")

    def unpack(self, packed: int, low: int) -> Weights:
        size = self._slot_bytes
        data = packed.to_bytes((packed.bit_length() + 7) // 8, "little")
        slots = (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
        return {total: weight for total, weight in enumerate(slots, low) if weight}


def add_packed(left: Weights, right: Weights) -> Weights:
    packing = Packing(sum(left.values()) * sum(right.values()))
    left_low, right_low = min(left), min(right)
    product = packing.pack(left, left_low) * packing.pack(right, right_low)
    return packing.unpack(product, left_low + right_low)


def repeat_packed(die: Weights, count: int) -> Weights:
    """The sum of `count` dice. Best for a few dice with many faces."""
    packing = Packing(sum(die.values()) ** count)
    low = min(die)
    return packing.unpack(packing.pack(die, low) ** count, low * count)


def repeat_by_recurrence(die: Weights, count: int) -> Weights:
    """The sum of `count` dice. Best for many dice with a few faces.

    Q = Pⁿ satisfies P·Q′ = n·P′·Q, which gives each weight of Q from those before it (J. C. P. Miller).
    """
    low = min(die)
    rises = [(value - low, weight) for value, weight in die.items() if value > low]
    ways = [die[low] ** count]
    for k in range(1, (max(die) - low) * count + 1):
        terms = (((count + 1) * rise - k) * weight * ways[k - rise] for rise, weight in rises if rise <= k)
        ways.append(sum(terms) // (k * die[low]))
    return {total: weight for total, weight in enumerate(ways, low * count) if weight}


def repeat_fair(low: int, sides: int, count: int) -> Weights:
    """The sum of `count` fair dice.

    With P = (1 − xˢ) / (1 − x) the recurrence has three terms, whatever the sides. Symmetry gives the
    upper half.
    """
    last = (sides - 1) * count
    ways = [1]
    for k in range(1, last // 2 + 1):
        scaled = (k - 1 + count) * ways[-1]
        if k >= sides:
            scaled += (k - sides - count * sides) * ways[k - sides]
        if k > sides:
            scaled += (last + sides + 1 - k) * ways[k - sides - 1]
        ways.append(scaled // k)
    ways += reversed(ways[: (last + 1) // 2])
    return dict(enumerate(ways, low * count))
