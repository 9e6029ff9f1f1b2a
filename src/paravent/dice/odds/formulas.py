"""The odds of a whole formula."""

from fractions import Fraction

from paravent.dice.errors import ZeroDivisorError, quote
from paravent.dice.modifiers import Explode, Select
from paravent.dice.odds import plan
from paravent.dice.odds.cost import Budget, reducing
from paravent.dice.odds.plan import Bounds, Plan
from paravent.dice.odds.result import Distribution
from paravent.dice.odds.terms import plan_term, term_bounds
from paravent.dice.odds.weights import Weights
from paravent.dice.sources import Die
from paravent.dice.syntax import Brackets, Chain, Expression, Negation, Node, Number, Term, terms, write
from paravent.dice.words import t

_REMAINDER_UNDER = Fraction(1, 10**12)


def distribution(expression: Expression, share: float = 1) -> Distribution:
    """The exact chance of each total, within that `share` of the usual budget.

    Raises `TooCostlyError` or `ZeroDivisorError`.
    """
    return _distribution(expression.root, expression.formula, share)


def keep_highest(count: int, die: Die, keep: int) -> Distribution:
    """The sum of the best `keep` of `count` dice, or of them all if there are no more than that."""
    term = Term(f"{count}{die}kh{keep}", count, die, (Select(keeps=True, highest=True, count=keep),))
    return _distribution(term, term.formula)


def _distribution(root: Node, formula: str, share: float = 1) -> Distribution:
    budget = Budget(formula, share)
    explosions = _explosions(root)
    tolerance = _REMAINDER_UNDER / explosions if explosions else _REMAINDER_UNDER
    shape, run = _plan(root, tolerance, budget)
    # Whoever asks for odds goes on to read them, which can cost more than finding them.
    budget.require_printable(shape.bits + shape.total_bits)
    budget.reserve(shape.size * reducing(shape.bits + shape.total_bits))
    return Distribution(run(), shape.denominator)


def _explosions(node: Node) -> int:
    return sum(isinstance(modifier, Explode) for term in terms(node) for modifier in term.modifiers)


def _plan(node: Node, tolerance: Fraction, budget: Budget) -> Plan:
    match node:
        case Term():
            return plan_term(node, tolerance, budget)
        case Number():
            return plan.certain(node.value)
        case Brackets():
            return _plan(node.inner, tolerance, budget)
        case Negation():
            return plan.negate(_plan(node.operand, tolerance, budget), budget)
        case Chain():
            first = _plan(node.first, tolerance, budget)
            steps = []
            for symbol, operand in node.steps:
                right = _plan(operand, tolerance, budget)
                if symbol == "-":
                    steps.append(("+", plan.negate(right, budget)))
                else:
                    steps.append((symbol, _never_zero(operand, right) if symbol == "/" else right))
            return plan.chain(first, steps, budget)


def _never_zero(divisor: Node, planned: Plan) -> Plan:
    def run() -> Weights:
        weights = planned.run()
        if 0 in weights:
            raise ZeroDivisorError(t("divisor-can-be-zero", divisor=quote(write(divisor))))
        if _explosions(divisor):
            # A 0 could hide among the long runs that the weights leave out.
            low, high = _bounds(divisor)
            if low <= 0 <= high:
                raise ZeroDivisorError(t("divisor-may-reach-zero", divisor=quote(write(divisor))))
        return weights

    return Plan(planned.shape, run)


def _bounds(node: Node) -> Bounds:
    match node:
        case Term():
            return term_bounds(node)
        case Number():
            return node.value, node.value
        case Brackets():
            return _bounds(node.inner)
        case Negation():
            return plan.bounds("-", (0, 0), _bounds(node.operand))
        case Chain():
            bounds = _bounds(node.first)
            for symbol, operand in node.steps:
                bounds = plan.bounds(symbol, bounds, _bounds(operand))
            return bounds
