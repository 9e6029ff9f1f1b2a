"""Draws dice. What a colour says, a border or a mark says too."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from paravent.cli.output.terminal import ACCENT, Piece, Terminal

_MOST_ROWS = 3
_PIPS = {
    1: ("     ", "  *  ", "     "),
    2: ("*    ", "     ", "    *"),
    3: ("*    ", "  *  ", "    *"),
    4: ("*   *", "     ", "*   *"),
    5: ("*   *", "  *  ", "*   *"),
    6: ("*   *", "*   *", "*   *"),
}


class Face(NamedTuple):
    """The engine's `ShownDie`, which a plain roll does without so as to start sooner."""

    sides: int
    face: int
    kept: bool = True
    counts_as: int | None = None
    run: int | None = None
    coloured: bool = False

    @property
    def style(self) -> str:
        return "dim" if not self.kept else "bold yellow" if self.coloured else "bold"


def minus(number: object) -> str:
    return str(number).replace("-", "−")


def draw_throw(terminal: Terminal, dice: Sequence[Face], label: str = "") -> None:
    """Dice side by side, or only their numbers when there are too many to draw."""
    if not dice:
        return
    digits = max(len(str(die.face)) for die in dice)
    with_pips = all(die.sides == 6 for die in dice)
    pictures = [_picture(die, digits, with_pips) for die in dice]
    width = len(pictures[0][0])
    per_row = max(terminal.width // (width + 1), 1)
    if label:
        terminal.paragraph(label, "dim")
    if len(dice) > per_row * _MOST_ROWS:
        _list_faces(terminal, dice)
        return
    for start in range(0, len(dice), per_row):
        row = dice[start : start + per_row]
        for slices in zip(*pictures[start : start + per_row], strict=True):
            terminal.line(*((f"{part} ", die.style) for part, die in zip(slices, row, strict=True)))
        if any(die.counts_as is not None for die in row):
            terminal.line(*((f"{_counts_as(die):^{width}} ", ACCENT) for die in row))
        if any(die.run is not None for die in row):
            terminal.line(*_brackets(row, width))


def _picture(die: Face, digits: int, with_pips: bool) -> list[str]:
    if with_pips:
        inside = [line.replace("*", "●" if die.kept else "○") for line in _PIPS[die.face]]
    else:
        inside = [minus(die.face).rjust(digits)]
    across, down, *corners = list("╌╎╭╮╰╯" if not die.kept else "━┃┏┓┗┛" if die.coloured else "─│╭╮╰╯")
    edge = across * (len(inside[0]) + 2)
    sides = [f"{down} {line} {down}" for line in inside]
    return [edge.join(corners[:2]), *sides, edge.join(corners[2:])]


def _counts_as(die: Face) -> str:
    return "" if die.counts_as is None else f"→{minus(die.counts_as)}"


def _brackets(row: Sequence[Face], width: int) -> Iterator[Piece]:
    for run, dice in groupby(row, key=lambda die: die.run):
        span = len(list(dice)) * (width + 1)
        yield " " * span if run is None else f"╰{'─' * (span - 3)}╯ ", ACCENT


def _list_faces(terminal: Terminal, dice: Sequence[Face]) -> None:
    written = [f"{minus(die.face)}{_counts_as(die)}{'!' * die.coloured}" for die in dice]
    cells = [text if die.kept else f"({text})" for text, die in zip(written, dice, strict=True)]
    width = max(map(len, cells)) + 1
    pieces = [(cell.rjust(width - 1) + " ", die.style) for cell, die in zip(cells, dice, strict=True)]
    per_row = max(terminal.width // width, 1)
    for start in range(0, len(pieces), per_row):
        terminal.line(*pieces[start : start + per_row])
