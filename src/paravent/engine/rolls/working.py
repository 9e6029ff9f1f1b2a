"""How a roll came to its result: the dice as they fell, and every number with its source."""

from collections.abc import Iterable
from dataclasses import dataclass

from paravent.engine.words import t
from paravent.engine.world.frozen import ShownTo
from paravent.language import Text


@dataclass(frozen=True)
class Modifier:
    """A number, where it comes from, and the id of the rule that counts it."""

    value: int
    source: Text
    rule: str
    shown_to: ShownTo = "everyone"
    """Whoever may not know of it reads only the outcome of the roll."""


def total_of(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def nonzero(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.value)


@dataclass(frozen=True)
class ShownDie:
    sides: int
    face: int
    kept: bool = True
    counts_as: int | None = None
    """Set when a rule reads the face as another number."""
    run: int | None = None
    """Neighbouring dice with the same number here are bracketed together."""
    coloured: bool = False
    """A die that players would tell from the others by its colour."""


@dataclass(frozen=True)
class Throw:
    dice: tuple[ShownDie, ...]
    label: Text | None = None

    @classmethod
    def of(cls, faces: Iterable[int], sides: int = 6, label: Text | None = None) -> "Throw":
        return cls(tuple(ShownDie(sides, face) for face in faces), label)


@dataclass(frozen=True)
class Sum:
    """A labelled number, and the terms that make it where there is more to say than the number."""

    value: int
    terms: tuple[Modifier, ...] = ()
    label: Text | None = None
    tells_target: bool = False
    """Among a working's details: whether a reader could work the target or the margin out from it."""

    @classmethod
    def of(cls, terms: Iterable[Modifier], label: Text | None = None) -> "Sum":
        terms = tuple(terms)
        return cls(total_of(terms), terms, label)


@dataclass(frozen=True)
class Remark:
    """A rule that bore on a roll, in a few words."""

    rule: str
    text: Text
    tells_target: bool = False
    """Whether a reader could work the target or the margin out from it."""


@dataclass(frozen=True)
class Aim:
    """The number to make, and how to say it aloud before the dice fall."""

    number: int | None
    words: Text

    @classmethod
    def under(cls, number: int, or_equal: bool) -> "Aim":
        return cls(number, t("aim-at-most" if or_equal else "aim-under", number=number))


@dataclass(frozen=True)
class Working:
    """Reads as one line: `rolled`, then `target` after its label, such as "contre SD"."""

    rule: str | None
    throws: tuple[Throw, ...] = ()
    rolled: Sum | None = None
    target: Sum | None = None
    details: tuple[Sum, ...] = ()
    """Other sums worth showing, such as how many dice were rolled and why."""
    remarks: tuple[Remark, ...] = ()
    verdict: Text | None = None
    """The game's own name for this outcome, where it has one."""
    formula: Text | None = None
    """Stands in for the line where the working is not a sum."""
