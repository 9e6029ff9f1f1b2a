"""Each value of a row before and after, as its preview shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from paravent.engine import Game
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import allowed
from paravent.files.lists.blanks import value_at
from paravent.files.lists.columns import Column
from paravent.files.lists.review import Entry
from paravent.files.lists.vocabulary import DESCRIPTION, NAME, vocabularies
from paravent.files.lists.writing import cell_of
from paravent.files.names import Path, paths
from paravent.language import Language, Text, fold
from paravent.language.text import write

_NOTHING = "—"


@dataclass(frozen=True)
class Value:
    label: Text
    after: str
    before: str | None = None
    """What the table has now, for a row that it knows."""


@dataclass(frozen=True)
class Change:
    """The values that one cell gives."""

    column: Column | None
    typed: str
    """Empty where the values say it all."""
    values: list[Value]


def changes_in(game: Game, table: str, entry: Entry, language: Language) -> list[Change]:
    """For a new row, all that its cells give. For a known one, all that differs."""
    reading, words = entry.reading, vocabularies(game)[table]
    after = dict(_leaves(game, reading.record, language))
    before = dict(_leaves(game, entry.before, language)) if entry.before else None
    by_column: dict[Column | None, list[Value]] = {column: [] for column, _ in entry.cells}
    for path in dict.fromkeys((*after, *(before or ()))):
        column, new = reading.source_of(path), after.get(path, _NOTHING)
        old = None if before is None else before.get(path, _NOTHING)
        if path != (NAME,) and (column and new != _NOTHING if before is None else old != new):
            is_text = words.exact(path[0]) == DESCRIPTION
            value = Value(words.label(DESCRIPTION if is_text else ".".join(path)), new, old)
            by_column.setdefault(None if is_text else column, []).append(value)
    typed = dict[Column | None, str](entry.cells)
    return [_change(column, typed.get(column, ""), values) for column, values in by_column.items() if values]


def _change(column: Column | None, typed: str, values: list[Value]) -> Change:
    is_plain = len(values) == 1 and fold(typed).replace("-", "−") == fold(values[0].after).replace("-", "−")
    return Change(column, "" if is_plain else typed, values)


def _leaves(game: Game, record: Any, language: Language) -> Iterator[tuple[Path, str]]:
    values = encode(record)
    for path, hint in paths(type(record)):
        if not allowed(hint).group:
            yield path, write(cell_of(game, hint, value_at(values, path), language), language) or _NOTHING
