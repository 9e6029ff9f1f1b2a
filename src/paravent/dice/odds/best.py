"""The usual keep, quickly: the best few of like dice that have few faces.

Take each value in turn as that of the worst kept die. If `a` dice beat it, the other kept dice tie with it,
so the weights are a polynomial in "one better die", which Horner's rule evaluates on packed weights.
"""

from collections.abc import Callable
from functools import partial
from math import comb

from paravent.dice.odds.cost import STEP, Budget, multiplying
from paravent.dice.odds.plan import Plan, Shape
from paravent.dice.odds.weights import Packing, Weights

MOST_FACES = 20
"""Beyond this, the general method of `keeping` is the faster."""


def best_total(
    die: Weights, count: int, keep: int, score: Callable[[int], int], budget: Budget, *, highest: bool
) -> Plan:
    """The total score of the `keep` highest (or lowest) of `count` dice, with 0 < keep <= count."""
    best_first = [(score(value), die[value]) for value in sorted(die, reverse=highest)]
    low, high = min(best_first)[0] * keep, max(best_first)[0] * keep
    shape = Shape.within(low, high, high - low + 1, sum(die.values()) ** count)
    bits = shape.bits
    budget.require_printable(bits)
    packed_bits = shape.width * bits
    one_step = 10 * STEP + multiplying(packed_bits / 3, packed_bits / keep / 2) + multiplying(bits, bits)
    budget.reserve(len(die) * keep * one_step + shape.width * 3 * STEP)
    return Plan(shape, partial(_run, best_first, count, keep, shape))


def _run(best_first: list[tuple[int, int]], count: int, keep: int, shape: Shape) -> Weights:
    packing = Packing(shape.denominator)
    slot = packing.slot_bits
    dropped = count - keep
    worse = sum(weight for _, weight in best_first)
    # One better die, packed from `base`, the lowest score met so far: that keeps the integers short.
    better, base = 0, best_first[0][0]
    packed = 0
    for score, weight in best_first:
        worse -= weight
        if score < base:
            better, base = better << (base - score) * slot, score
        shift = (score - base) * slot
        # The ways for the `dropped + ties` dice that are no better to hold at least `ties` of this value.
        no_better = (weight + worse) ** dropped
        too_many_worse = worse ** (dropped + 1)
        polynomial = 0
        for ties in range(1, keep + 1):
            falling_short = comb(dropped + ties - 1, dropped) * weight ** (ties - 1) * too_many_worse
            no_better = no_better * (weight + worse) - falling_short
            polynomial = polynomial * better + (comb(count, keep - ties) * no_better << shift * ties)
        packed += polynomial << (base * keep - shape.low) * slot
        better += weight << shift
    return packing.unpack(packed, shape.low)
