"""Rolls a formula, and keeps what became of every die."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from paravent.dice.errors import RollError, quote
from paravent.dice.limits import MAX_DICE
from paravent.dice.modifiers import Clamp, Explode, Reroll, Select
from paravent.dice.sources import Dice, Die
from paravent.dice.syntax import (
    OPERATORS,
    Brackets,
    Chain,
    Expression,
    Negation,
    Node,
    Number,
    Term,
    pieces,
    write,
)
from paravent.dice.words import t
from paravent.language import Text


@dataclass(frozen=True)
class RolledDie:
    die: Die
    face: int
    value: int
    """The face, after clamps."""
    kept: bool = True
    """False once dropped or rerolled."""
    exploded: bool = False
    counted: bool | None = None
    """Whether `cs` counted it, or None in a term that adds its dice up."""


@dataclass(frozen=True)
class RolledTerm:
    formula: str
    label: str | None
    value: int
    dice: tuple[RolledDie, ...]
    """In the order drawn."""


@dataclass(frozen=True)
class Rolled:
    total: int
    dice: list[int] = field(hash=False)
    """Every face in the order drawn: entering them repeats the roll."""
    terms: tuple[RolledTerm, ...]
    working: str
    """The formula with each dice term replaced by its value: `15 + 3`."""
    is_comparison: bool
    label: str | None
    warnings: tuple[Text, ...] = ()
    rolls: tuple["Rolled", ...] = ()
    """Each of the rolls of a formula such as `6#4d6kh3`. The other fields then gather them all."""


def evaluate_all(expression: Expression, dice: Dice) -> Rolled:
    """As many rolls as the formula asks for, one after the other."""
    rolls = tuple(evaluate(expression, dice) for _ in range(expression.repeats))
    if len(rolls) == 1:
        return replace(rolls[0], warnings=expression.warnings)
    return Rolled(
        total=sum(each.total for each in rolls),
        dice=[face for each in rolls for face in each.dice],
        terms=tuple(term for each in rolls for term in each.terms),
        working=", ".join(str(each.total) for each in rolls),
        is_comparison=expression.is_comparison,
        label=expression.label,
        warnings=expression.warnings,
        rolls=rolls,
    )


def evaluate(expression: Expression, dice: Dice) -> Rolled:
    """Rolls the terms from left to right. Raises `RollError` past the dice limit, or on dividing by 0."""
    roll = _Roll(dice)
    total = roll.value(expression.root)
    working = _working(expression.root, roll.terms)
    return Rolled(total, roll.faces, tuple(roll.terms), working, expression.is_comparison, expression.label)


def parts(expression: Expression) -> dict[str, Term]:
    """The terms, by the name of their first throw."""
    terms = (piece for piece in pieces(expression.root, labels=False) if isinstance(piece, Term))
    return {_part(index): term for index, term in enumerate(terms)}


def _part(index: int) -> str:
    return f"term{index + 1}"


class _Roll:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.faces: list[int] = []
        self.terms: list[RolledTerm] = []

    def value(self, node: Node) -> int:
        match node:
            case Number():
                return node.value
            case Term():
                self.terms.append(self._roll_term(node, _part(len(self.terms))))
                return self.terms[-1].value
            case Brackets():
                return self.value(node.inner)
            case Negation():
                return -self.value(node.operand)
            case Chain():
                total = self.value(node.first)
                for symbol, operand in node.steps:
                    right = self.value(operand)
                    if symbol == "/" and right == 0:
                        raise RollError(t("rolled-zero-divisor", divisor=quote(write(operand))))
                    total = int(OPERATORS[symbol](total, right))
                return total

    def _roll_term(self, term: Term, part: str) -> RolledTerm:
        pool = self._draw(term, part, term.count)
        for index, modifier in enumerate(term.modifiers, 1):
            match modifier:
                case Select():
                    _select(pool, modifier)
                case Clamp():
                    _clamp(pool, modifier)
                case Explode() | Reroll():
                    self._draw_waves(pool, modifier, term, f"{part}.modifier{index}")
        if term.success:
            pool = [replace(die, counted=die.kept and term.success.matches(die.value)) for die in pool]
        value = sum(term.score(die.value) for die in pool if die.kept)
        return RolledTerm(term.formula, term.label, value, tuple(pool))

    def _draw_waves(self, pool: list[RolledDie], modifier: Explode | Reroll, term: Term, part: str) -> None:
        """One new die for each that matches, then the same for the new dice."""
        unchecked = 0
        for wave in count(1):
            matching = [at for at in _kept(pool, unchecked) if modifier.condition.matches(pool[at].value)]
            for at in matching:
                is_reroll = isinstance(modifier, Reroll)
                pool[at] = replace(pool[at], kept=False) if is_reroll else replace(pool[at], exploded=True)
            unchecked = len(pool)
            pool += self._draw(term, f"{part}.wave{wave}", len(matching))
            if not matching or (isinstance(modifier, Reroll) and modifier.once):
                return

    def _draw(self, term: Term, part: str, number: int) -> list[RolledDie]:
        if len(self.faces) + number > MAX_DICE:
            raise RollError(t("roll-limit", term=quote(term.formula), limit=MAX_DICE))
        faces = self._dice.draw(part, number, term.die) if number else ()
        self.faces += faces
        return [RolledDie(term.die, face, value=face) for face in faces]


def _kept(pool: list[RolledDie], start: int = 0) -> list[int]:
    return [at for at in range(start, len(pool)) if pool[at].kept]


def _select(pool: list[RolledDie], select: Select) -> None:
    # Among equal dice, the first drawn stay.
    ranked = sorted(_kept(pool), key=lambda at: (pool[at].value, -at if select.favours_high else at))
    survivors = select.survivors(range(len(ranked)))
    for at in ranked[: survivors.start] + ranked[survivors.stop :]:
        pool[at] = replace(pool[at], kept=False)


def _clamp(pool: list[RolledDie], clamp: Clamp) -> None:
    for at in _kept(pool):
        if (value := clamp.apply(pool[at].value)) != pool[at].value:
            pool[at] = replace(pool[at], value=value)


def _working(root: Node, terms: Iterable[RolledTerm]) -> str:
    values = (term.value for term in terms)
    working = ""
    for piece in pieces(root, labels=False):
        if isinstance(piece, str):
            working += piece
        else:
            value = next(values)
            follows_operator = working and not working.endswith("(")
            working += f"({value})" if value < 0 and follows_operator else str(value)
    return working
