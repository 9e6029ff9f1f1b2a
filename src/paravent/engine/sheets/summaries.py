"""A game's numbers, laid out for reading: on a screen, on paper, in a ledger."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import SimpleNamespace

from paravent.engine.rolls.working import Modifier
from paravent.engine.rule_index import Basis, Rule
from paravent.engine.words import t
from paravent.language import Signed, Text

Cell = Text | Signed | int | str | tuple[Text | Signed | int | str, ...]

Facts = SimpleNamespace
"""What a sheet's templates read by name, on screen and on paper."""
_MARKS = {Basis.STATED: "°", Basis.INFERRED: "‡", Basis.PARENT: "§", Basis.FILLED: "†"}


@dataclass(frozen=True)
class RuledRow:
    """A row that stands on another rule than its table's. One that mixes several names the least official."""

    rule: str
    cells: Sequence[Cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)


Row = Sequence[Cell] | RuledRow


@dataclass(frozen=True)
class ReferenceTable:
    """A panel of the GM's screen."""

    title: Text
    rule: str
    header: Sequence[Cell]
    rows: Sequence[Row]

    @property
    def cited(self) -> set[str]:
        return {self.rule, *map(self.rule_of, self.rows)}

    def rule_of(self, row: Row) -> str:
        return row.rule if isinstance(row, RuledRow) else self.rule

    def mark(self, row: Row, index: Mapping[str, Rule]) -> str:
        """Empty for a row with the table's own basis."""
        basis = index[self.rule_of(row)].basis
        return "" if basis is index[self.rule].basis else _MARKS[basis]

    def legend(self, index: Mapping[str, Rule]) -> list[Text]:
        others = {index[rule].basis for rule in self.cited} - {index[self.rule].basis}
        return [
            t("legend-ours" if x is Basis.FILLED else "legend", mark=_MARKS[x], basis=x.label)
            for x in Basis
            if x in others
        ]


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
