"""A game's numbers, laid out for reading: on a screen, on paper, in a ledger."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.engine.working import Modifier
from paravent.language import Signed, Text

Cell = Text | Signed | int | str | tuple[Text | Signed | int | str, ...]


@dataclass(frozen=True)
class ReferenceTable:
    """A panel of the GM's screen."""

    title: Text
    rule: str
    header: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Stat:
    """A line of a stat block."""

    label: Text
    value: Cell


@dataclass(frozen=True)
class Score:
    """A number of a sheet whose story the ledger tells."""

    key: str
    """The same for as long as the character lives."""
    label: Text
    value: int
    origin: tuple[Modifier, ...] = ()
    """What creation made it from, where the sheet remembers that."""
