"""A row's description, which also takes the cells that mean nothing to the game."""

from collections.abc import Sequence

from paravent.files.lists.columns import Column
from paravent.files.lists.spelling import is_a_dash
from paravent.files.lists.vocabulary import DESCRIPTION
from paravent.files.words import t
from paravent.language import Language, fold
from paravent.language.text import write


def description(earlier: str, cells: Sequence[tuple[Column, str]], language: Language) -> str:
    """With no column of its own, it keeps its `earlier` lines, but for those that a heading gives anew."""
    own = [cell for column, cell in cells if column.meaning == DESCRIPTION]
    others = [
        (write(column.label, language), cell) for column, cell in cells if column.meaning != DESCRIPTION
    ]
    starts = tuple(f"{fold(label)}{space}:" for label, _ in others for space in ("", " "))
    kept = [line for line in earlier.splitlines() if not fold(line).startswith(starts)]
    labelled = (
        t("labelled-value", label=label, value=" ".join(cell.split())).render(language)
        for label, cell in others
        if _says_something(cell)
    )
    return "\n".join((*(filter(_says_something, own) if own else kept), *labelled))


def _says_something(cell: str) -> bool:
    return bool(cell) and not is_a_dash(cell)
