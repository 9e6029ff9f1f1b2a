"""The damage table."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import Annotated

from paravent.engine import between, read_data
from paravent.games.simulacres.words import FOLDER, t
from paravent.language import Text

_TABLE = read_data(FOLDER, "damage")


class Column(StrEnum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"
    F = "F"
    G = "G"
    H = "H"
    I = "I"  # noqa: E741
    J = "J"
    K = "K"


_COLUMNS = tuple(Column)
Shift = Annotated[int, between(-10, 10)]


@dataclass(frozen=True)
class Damage:
    """`[A-3]` is column A with a shift of -3."""

    column: Column = Column.C
    shift: Shift = 0

    def __str__(self) -> str:
        return f"[{self.column}{self.shift:+}]".replace("-", "−") if self.shift else f"[{self.column}]"

    def moved(self, columns: int) -> "Damage":
        """Each step below A takes 1 off the total instead."""
        place = _COLUMNS.index(self.column) + columns
        return Damage(_COLUMNS[min(max(place, 0), len(_COLUMNS) - 1)], self.shift + min(place, 0))

    def points(self, total: int) -> int:
        total += self.shift
        place, rows, beyond = _COLUMNS.index(self.column), _TABLE["rows"], _TABLE["beyond"]
        row = next((row for row in rows if total <= row["up_to"]), rows[-1])
        further = ceil(max(total - row["up_to"], 0) / beyond["step"])
        return int(row["points"][place] + further * beyond["points"][place])


def damage_label(pv: Damage | None, ps: Damage | None) -> Text:
    """Like `[F] PV et [A] PS`."""
    return t(f"columns{'-pv' if pv else ''}{'-ps' if ps else ''}", pv=str(pv), ps=str(ps))


def damage_rows() -> list[tuple[str | int, ...]]:
    """The table as it is printed: the totals, then the points in each column."""
    rows: list[tuple[str | int, ...]] = []
    low = None
    for row in _TABLE["rows"]:
        high = row["up_to"]
        totals = f"≤ {high}" if low is None else str(high) if low == high else f"{low}-{high}"
        rows.append((totals, *row["points"]))
        low = high + 1
    beyond = _TABLE["beyond"]
    return [*rows, (f"+{beyond['step']}", *(f"+{points}" for points in beyond["points"]))]
