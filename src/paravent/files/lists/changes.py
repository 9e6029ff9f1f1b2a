"""Each value of a row before and after, as its preview shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from paravent.engine import Game
from paravent.engine.powers.wording import check_in_words
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import allowed
from paravent.engine.sheets.notations import squeezed
from paravent.engine.sheets.schema import Mentions
from paravent.files.lists.blanks import value_at
from paravent.files.lists.columns import Column
from paravent.files.lists.review import Entry
from paravent.files.lists.vocabulary import DESCRIPTION, NAME, vocabularies
from paravent.files.lists.writing import cell_of
from paravent.files.names import Path, label_of, paths
from paravent.language import Language, Text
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

    typed: str
    """Empty where the values say it all."""
    values: list[Value]


def changes_in(game: Game, rules: Any, table: str, entry: Entry, language: Language) -> list[Change]:
    """For a new row, all that its cells give. For a known one, all that differs."""
    reading, words = entry.reading, vocabularies(game)[table]
    after = dict(_leaves(game, rules, reading.record, language))
    before = dict(_leaves(game, rules, entry.before, language)) if entry.before else None
    by_column: dict[Column | None, list[Value]] = {column: [] for column, _ in entry.cells}
    for path in dict.fromkeys((*after, *(before or ()))):
        column, new = reading.source_of(path), after.get(path, _NOTHING)
        old = None if before is None else before.get(path, _NOTHING)
        is_given = column and new != _NOTHING and not (by_column[column] and path in reading.implied)
        if path != (NAME,) and (is_given if before is None else old != new):
            is_text = words.exact(path[0]) == DESCRIPTION
            meaning = DESCRIPTION if is_text else ".".join(path)
            is_a_part = column and column.meaning == path[0]
            label = label_of(game, path[-1]) if is_a_part else words.label(meaning)
            by_column.setdefault(None if is_text else column, []).append(Value(label, new, old))
    typed = dict[Column | None, str](entry.cells)
    return [_change(typed.get(column, ""), values) for column, values in by_column.items() if values]


def _change(typed: str, values: list[Value]) -> Change:
    is_plain = len(values) == 1 and squeezed(typed) == squeezed(values[0].after)
    return Change("" if is_plain else typed, values)


def _leaves(game: Game, rules: Any, record: Any, language: Language) -> Iterator[tuple[Path, str]]:
    values = encode(record)
    for path, hint in paths(type(record)):
        shape, value = allowed(hint), value_at(values, path)
        if shape.entry and value and allowed(shape.entry).mark(Mentions):
            yield path, check_in_words(game, rules, value).render(language)
        elif not shape.group:
            yield (
                path,
                " · ".join(write(cell_of(game, hint, value, language), language).splitlines()) or _NOTHING,
            )
