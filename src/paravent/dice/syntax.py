"""The tree of a formula, and how it is written back."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from paravent.dice.modifiers import COMPARISONS, Condition, Modifier
from paravent.dice.sources import Die
from paravent.dice.words import t
from paravent.language import Text

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    **COMPARISONS,
}


@dataclass(frozen=True)
class Number:
    value: int
    label: str | None = None


@dataclass(frozen=True)
class Term:
    """A pool of dice with its modifiers. With `success` it counts dice; without, it adds them up."""

    formula: str
    count: int
    die: Die
    modifiers: tuple[Modifier, ...] = ()
    success: Condition | None = None
    label: str | None = None

    def score(self, value: int) -> int:
        """What a die that is still in the pool at the end adds to the term."""
        return value if self.success is None else int(self.success.matches(value))


@dataclass(frozen=True)
class Brackets:
    inner: "Node"
    label: str | None = None


@dataclass(frozen=True)
class Negation:
    operand: "Node"


@dataclass(frozen=True)
class Chain:
    """Operations of one precedence, from left to right. Being flat, a long sum needs no deep recursion."""

    first: "Node"
    steps: tuple[tuple[str, "Node"], ...]


Node = Number | Term | Brackets | Negation | Chain


@dataclass(frozen=True)
class Expression:
    """A parsed formula. Two are equal when their normalised formulas, labels and repeats are."""

    formula: str
    label: str | None
    root: Node = field(compare=False, repr=False)
    repeats: int = 1
    """How many separate rolls of it are asked for, as by `6#4d6kh3`."""
    warnings: tuple[Text, ...] = field(default=(), compare=False)
    """What was probably meant, where a label looks like an instruction."""

    @property
    def odds_warnings(self) -> tuple[Text, ...]:
        return (
            (*self.warnings, t("odds-of-each", repeats=self.repeats)) if self.repeats > 1 else self.warnings
        )

    @property
    def is_comparison(self) -> bool:
        node = self.root
        while isinstance(node, Brackets):
            node = node.inner
        return isinstance(node, Chain) and node.steps[0][0] in COMPARISONS

    def __str__(self) -> str:
        return self.formula


def pieces(node: Node, *, labels: bool) -> Iterator[str | Term]:
    """The text of `node` from left to right, with its dice terms left for the caller to write."""
    match node:
        case Term():
            yield node
        case Number():
            yield str(node.value)
        case Brackets():
            yield "("
            yield from pieces(node.inner, labels=labels)
            yield ")"
        case Negation():
            yield "-"
            yield from pieces(node.operand, labels=labels)
        case Chain():
            yield from pieces(node.first, labels=labels)
            for symbol, operand in node.steps:
                yield f" {symbol} "
                yield from pieces(operand, labels=labels)
    if labels and isinstance(node, Term | Number | Brackets) and node.label:
        yield f"[{node.label}]"


def write(node: Node) -> str:
    return "".join(piece if isinstance(piece, str) else piece.formula for piece in pieces(node, labels=True))


def terms(node: Node) -> list[Term]:
    return [piece for piece in pieces(node, labels=False) if isinstance(piece, Term)]
