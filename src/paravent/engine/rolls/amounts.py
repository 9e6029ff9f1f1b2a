"""Rolls that give an amount, not a verdict."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from paravent.dice import Dice, Die, Expression, RolledDie, RolledTerm, distribution, evaluate, parse
from paravent.dice.rolling import parts
from paravent.engine.rolls.roll import Draw, Faces, Roll
from paravent.engine.rolls.working import ShownDie, Sum, Throw, Working
from paravent.engine.words import t


@dataclass(frozen=True)
class _Replayed:
    faces: Faces

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        return self.faces[part]


@dataclass(frozen=True)
class FreeRoll(Roll[int]):
    expression: Expression
    rule: str | None = None
    """The rule that calls for it, when it is not a player's own idea."""
    backstage: bool = False
    """Rolled by the server, and shown to the GM alone."""

    def read(self, dice: Dice) -> int:
        return evaluate(self.expression, dice).total

    def distribution(self) -> Mapping[int, Fraction]:
        return distribution(self.expression)

    def adds_up(self, part: str) -> bool:
        term = parts(self.expression).get(part)
        return term is not None and not term.modifiers and term.success is None

    def explain(self, faces: Faces) -> Working:
        rolled = evaluate(self.expression, _Replayed(faces))
        if rolled.is_comparison:
            formula = t("comparison-true" if rolled.total else "comparison-false", working=rolled.working)
        else:
            formula = t(
                "formula", expression=str(self.expression), working=rolled.working, total=rolled.total
            )
            if rolled.working == str(rolled.total):
                formula = t("formula-short", expression=str(self.expression), total=rolled.total)
        throws = tuple(_throw(term, len(rolled.terms) > 1) for term in rolled.terms if term.dice)
        return Working(self.rule, throws, Sum(rolled.total), formula=formula)


def amount(formula: str, rule: str, *, backstage: bool = False) -> FreeRoll:
    return FreeRoll(parse(formula), rule, backstage)


@dataclass(frozen=True)
class DiceSum(Draw[int]):
    """So many like dice added up, as the throw of a check."""

    count: int
    sides: int = 6
    part: str = "pool"

    def read(self, dice: Dice) -> int:
        return sum(dice.draw(self.part, self.count, Die(self.sides)))

    def distribution(self) -> Mapping[int, Fraction]:
        return distribution(parse(f"{self.count}d{self.sides}"))


def _throw(term: RolledTerm, one_of_several: bool) -> Throw:
    label = term.label or (term.formula if one_of_several else None)
    return Throw(tuple(map(_shown, term.dice)), t("verbatim", words=label) if label else None)


def _shown(rolled: RolledDie) -> ShownDie:
    return ShownDie(
        rolled.die.sides,
        rolled.face,
        kept=rolled.kept and rolled.counted is not False,
        counts_as=rolled.value if rolled.value != rolled.face else None,
        coloured=rolled.exploded,
    )
