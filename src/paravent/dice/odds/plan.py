"""Weights that are not worked out yet, and the ways to combine them. Each way reserves its own cost."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import lcm
from typing import NamedTuple

from paravent.dice.modifiers import COMPARISONS
from paravent.dice.odds import weights
from paravent.dice.odds.cost import STEP, Budget, multiplying, reducing
from paravent.dice.odds.weights import Weights
from paravent.dice.syntax import OPERATORS

Bounds = tuple[int, int]
Operation = Callable[[Weights, Weights], Weights]
# Far more totals than any budget allows, yet few enough for a float.
_COUNTLESS = 10**15


class Shape(NamedTuple):
    """What is known of weights beforehand: at most `size` totals, from `low` to `high`."""

    low: int
    high: int
    size: int
    denominator: int

    @classmethod
    def within(cls, low: int, high: int, size: int, denominator: int) -> "Shape":
        return cls(low, high, min(size, high - low + 1, _COUNTLESS), denominator)

    @property
    def width(self) -> int:
        return min(self.high - self.low + 1, _COUNTLESS)

    @property
    def bits(self) -> int:
        return self.denominator.bit_length()

    @property
    def total_bits(self) -> int:
        return max(-self.low, self.high).bit_length()


class Plan(NamedTuple):
    shape: Shape
    run: Callable[[], Weights]


def certain(total: int) -> Plan:
    return Plan(Shape(total, total, 1, 1), lambda: {total: 1})


def bounds(symbol: str, left: Bounds, right: Bounds) -> Bounds:
    """The least and the most that an operation can give."""
    if symbol in COMPARISONS:
        return 0, 1
    extremes = list(right)
    if symbol == "/":
        extremes = [value for value in (*right, -1, 1) if value and right[0] <= value <= right[1]]
    results = [OPERATORS[symbol](first, second) for first in left for second in extremes]
    return min(results, default=0), max(results, default=0)


def chain(first: Plan, steps: Sequence[tuple[str, Plan]], budget: Budget) -> Plan:
    """Operations on independent totals, from left to right."""
    shape = first.shape
    operations = []
    for symbol, operand in steps:
        shape, operation = _operate(symbol, shape, operand.shape, budget)
        operations.append((operation, operand))

    def run() -> Weights:
        result = first.run()
        for operation, operand in operations:
            result = operation(result, operand.run())
        return result

    return Plan(shape, run)


def _operate(symbol: str, left: Shape, right: Shape, budget: Budget) -> tuple[Shape, Operation]:
    low, high = bounds(symbol, (left.low, left.high), (right.low, right.high))
    shape = Shape.within(low, high, left.size * right.size, left.denominator * right.denominator)
    budget.require_printable(shape.bits)
    one_product = STEP + multiplying(left.bits, right.bits)
    if symbol in COMPARISONS:
        budget.reserve(left.size * (STEP + multiplying(left.bits, 0)) + right.size * 4 * one_product)
        return shape, partial(weights.compare, COMPARISONS[symbol])

    one_pair = one_product + multiplying(left.total_bits, right.total_bits)
    by_pairs = left.size * right.size * one_pair + shape.size * STEP
    packed = multiplying(left.width * shape.bits, right.width * shape.bits) + 6 * STEP * shape.width
    if symbol == "+" and packed < by_pairs:
        budget.reserve(packed)
        return shape, weights.add_packed
    budget.reserve(by_pairs)
    return shape, partial(weights.pairwise, OPERATORS[symbol])


def negate(plan: Plan, budget: Budget) -> Plan:
    budget.reserve(plan.shape.size * STEP)
    shape = plan.shape._replace(low=-plan.shape.high, high=-plan.shape.low)
    return Plan(shape, lambda: {-total: weight for total, weight in plan.run().items()})


def repeat(die: Weights, count: int, budget: Budget) -> Plan:
    """The sum of `count` dice like `die`, by the cheapest method."""
    low, high, ways = min(die), max(die), sum(die.values())
    if low == high:
        return certain(low * count)
    shape = Shape.within(low * count, high * count, _COUNTLESS, ways**count)
    budget.require_printable(shape.bits)
    if count == 1:
        return Plan(shape, lambda: die)
    one_term = STEP + multiplying(shape.bits, ways.bit_length())
    if ways == len(die) == high - low + 1:
        budget.reserve(shape.width * 3 * one_term)
        return Plan(shape, partial(weights.repeat_fair, low, ways, count))
    by_recurrence = shape.width * (len(die) + 4) * one_term
    half = shape.width * shape.bits / 2
    packed = multiplying(half, half) + 3 * STEP * shape.width
    budget.reserve(min(by_recurrence, packed))
    method = weights.repeat_packed if packed < by_recurrence else weights.repeat_by_recurrence
    return Plan(shape, partial(method, die, count))


def mix(cases: Sequence[tuple[Fraction, Plan]], budget: Budget) -> Plan:
    """One of several plans, each with its chance."""
    if len(cases) == 1 and cases[0][0] == 1:
        return cases[0][1]
    denominator = 1
    units = []
    for chance, plan in cases:
        budget.spend(reducing(denominator.bit_length()))
        units.append(chance / plan.shape.denominator)
        denominator = lcm(denominator, units[-1].denominator)
        budget.require_printable(denominator.bit_length())
    parts = [(int(unit * denominator), plan) for unit, (_, plan) in zip(units, cases, strict=True)]
    for factor, plan in parts:
        budget.reserve(plan.shape.size * (STEP + multiplying(factor.bit_length(), plan.shape.bits)))
    lows, highs, sizes, _ = zip(*(plan.shape for _, plan in cases), strict=True)
    shape = Shape.within(min(lows), max(highs), sum(sizes), denominator)
    return Plan(shape, lambda: weights.mix((factor, plan.run()) for factor, plan in parts))
