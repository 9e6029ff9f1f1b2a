"""Reads the cells of one row into the plain data of a weapon, a power or a sheet."""

import re
from collections.abc import Sequence
from typing import Any

from paravent.engine import Among, Notation
from paravent.engine.sheets.codec import decode, encode
from paravent.engine.sheets.hints import Allowed, allowed
from paravent.engine.sheets.notations import squeezed
from paravent.files.cells import leading_fields, split_list
from paravent.files.characters import read_name
from paravent.files.lists import blanks, spelling
from paravent.files.lists.columns import Column
from paravent.files.lists.descriptions import description
from paravent.files.lists.readings import CellReader, Reading, Remark
from paravent.files.lists.vocabulary import (
    CREATURES,
    DESCRIPTION,
    KEPT,
    NAME,
    SKIPPED,
    Vocabulary,
    description_field,
    listed_words,
    unit_in,
)
from paravent.files.names import LONGEST_QUOTE, Path, choice_names, field_names
from paravent.files.reader import Place
from paravent.files.words import t
from paravent.language import InvalidInputError, Language, Text, fold
from paravent.table.differences.labels import in_full, value_label

_MONEY = ("price", "dollars", "money", "funds")


class RowReader:
    """For one row. What its cells say goes to `_given`, over a `_base` of what the table had."""

    def __init__(
        self, reader: CellReader, words: Vocabulary, cells: Sequence[tuple[Column, str]], language: Language
    ) -> None:
        self._reader, self._words, self._game, self._language = reader, words, words.game, language
        self._cells = cells
        self._reading = reader.reading = Reading()
        self._given: dict[Path, Any] = {}
        self._base: dict[str, Any] = {}
        self._scores: dict[Path, list[tuple[Column, str, str]]] = {}
        self._empty: dict[Path, Column] = {}
        self._kept_cells: list[tuple[Column, str]] = []
        self._shape: Any = words.shapes[0]

    def read(self, known: Any, name: str | None) -> Reading:
        """`known` is the record that the table already has under this `name`."""
        reading, is_a_sheet = self._reading, self._words.table == CREATURES
        self._read_name(name)
        if is_a_sheet:
            self._shape = self._kind(known)
        if type(known) is self._shape:
            self._base = encode(known)
        is_new = not self._base
        for column, cell in self._cells:
            try:
                self._read_cell(column, cell)
            except InvalidInputError as error:
                reading.faults.append(Remark(column, error.text))
        if is_new:
            self._follow_clues()
        else:
            self._base = blanks.emptied(self._shape, self._base, set(self._empty))
            reading.sources = self._empty | reading.sources
        self._add_scores()
        for path, value in reading.implied.items():
            if not any(path[: len(given)] == given[: len(path)] for given in self._given):
                blanks.put(self._base, path, value)
        self._describe()
        if not is_a_sheet:
            self._base[NAME] = reading.name or "?"
        elif len(self._game.sheet_types) > 1:
            self._base["kind"] = self._shape.kind
        pairs = ((".".join(path), value) for path, value in self._given.items())
        reading.values = self._reader.group(self._shape, pairs, Place(), self._base)
        if not reading.faults:
            reading.record = decode(self._shape, reading.values)
        return reading

    def _read_name(self, listed: str | None) -> None:
        column, cell = next(pair for pair in self._cells if pair[0].meaning == NAME)
        self._reading.sources[NAME,] = column
        typed = None if spelling.is_a_dash(cell) else cell
        self._reading.name = listed or read_name(self._reader, typed, Place() / NAME)

    def _kind(self, known: Any) -> Any:
        votes: list[tuple[str, str]] = []
        for column, cell in self._cells:
            notation = self._words.notations.get(column.meaning)
            if column.meaning == "kind":
                self._reading.sources["kind",] = column
            if cell and not spelling.is_a_dash(cell):
                own = column.heading if column.meaning == DESCRIPTION else column.meaning
                votes.append((notation.fields[0] if notation else own, cell))
        return self._reader.sheet_shape(votes, Place(), known and {"kind": getattr(known, "kind", "")})

    def _read_cell(self, column: Column, cell: str) -> None:
        meaning = column.meaning
        if column.is_stray and cell:
            given = spelling.quoted(cell)
            self._reading.faults.append(Remark(None, t("stray-cell", given=given, column=column.index + 1)))
        if meaning in (SKIPPED, "kind") or column.fault:
            return
        if meaning in (DESCRIPTION, KEPT):
            self._kept_cells.append((column, cell))
            return
        spelling.require_no_error(cell)
        if meaning == NAME:
            return
        field, _, item = meaning.partition(":")
        notation = self._words.notations.get(meaning)
        paths = [
            self._path(x)
            for x in ((field,) if field in self._words.hints else notation.fields if notation else ())
        ]
        if not all(paths):
            self._read_foreign(column, cell, is_a_score=bool(item))
        elif item:
            self._read_score(column, cell, paths[0], item)
        elif not cell:
            self._empty |= dict.fromkeys(paths, column)
            if (
                meaning not in self._words.hints
                and not self._base
                and not blanks.nothing_at(self._shape, paths[0])
            ):
                self._tell_defaults(column, paths)
        elif self._is_nothing(cell, paths[0]):
            self._read_nothing(column, paths)
        elif not (notation and self._read_notation(column, cell, notation)):
            self._give(column, paths[0], self._plain(column, cell, paths[0]))

    def _path(self, dotted: str) -> Path:
        """Empty where this kind of sheet has no such field."""
        return field_names(self._game, self._shape).get(dotted) or ()

    def _allowed(self, path: Path) -> Allowed:
        return allowed(blanks.hint_at(self._shape, path))

    def _give(self, column: Column, path: Path, value: object) -> None:
        if path in self._given and fold(str(self._given[path])) != fold(str(value)):
            raise InvalidInputError(
                t("column-twice", heading=column.label, other=self._reading.sources[path].label)
            )
        self._given[path], self._reading.sources[path] = value, column

    def _imply(self, column: Column, path: Path, value: object) -> None:
        self._reading.implied[path] = value
        self._reading.sources.setdefault(path, column)

    def _read_foreign(self, column: Column, cell: str, is_a_score: bool) -> None:
        """A column for another kind of sheet."""
        if spelling.says_nothing(cell) or not cell:
            return
        doubt = t("not-for-this-kind", kind=value_label(self._game, self._shape.kind))
        if not is_a_score:
            raise InvalidInputError(doubt)
        self._keep(column, cell, doubt)

    def _keep(self, column: Column, cell: str, doubt: Text) -> None:
        self._kept_cells.append((column, cell))
        self._reading.doubts.append(Remark(column, doubt))

    def _read_score(self, column: Column, cell: str, path: Path, item: str) -> None:
        """In a column of its own, one item of a list such as the skills. Another column may give the rest."""
        if cell and cell != "0" and not spelling.says_nothing(cell):
            row = allowed(self._allowed(path).row).group
            score = self._number(column, cell, leading_fields(row)[1] or "")
            self._scores.setdefault(path, []).append((column, item, score))

    def _add_scores(self) -> None:
        for path, scores in self._scores.items():
            hint, named = self._allowed(path).row, {fold(item) for _, item, _ in scores}
            first, number = leading_fields(allowed(hint).group)
            rows: list[Any]
            if path in self._given:
                rows = split_list(self._given[path])
            else:
                rows = [x for x in self._base.get(path[0], ()) if fold(x[first]) not in named]
            for column, item, score in scores:
                # On its own first, for a fault to be told of its own column.
                self._reading.sources[column.meaning,] = column
                before, row = len(self._reader.problems), {first: item, number: score}
                self._reader.value(hint, row, Place(steps=(column.meaning,)))
                rows += [row] if len(self._reader.problems) == before else []
            self._given[path] = rows
            self._reading.sources.setdefault(path, scores[0][0])

    def _is_nothing(self, cell: str, path: Path) -> bool:
        shape = self._allowed(path)
        if choice_names(self._game, shape.choices).get(cell):
            return False
        if shape.types == (str,) and not shape.mark(Among):
            return spelling.is_a_dash(cell)
        return spelling.says_nothing(cell, is_a_number=int in shape.types)

    def _read_nothing(self, column: Column, paths: Sequence[Path]) -> None:
        if not blanks.nothing_at(self._shape, paths[0]):
            self._tell_defaults(column, paths)
            return
        for found in filter(None, (blanks.nothing_at(self._shape, path) for path in paths)):
            self._imply(column, *found)

    def _tell_defaults(self, column: Column, paths: Sequence[Path]) -> None:
        """A weapon with no damage in its cell still rolls some."""
        values = {x[-1]: blanks.value_at(self._base, x, blanks.default_at(self._shape, x)[1]) for x in paths}
        doubt = t("cannot-be-nothing", values=in_full(self._game, (values,)))
        self._reading.doubts.append(Remark(column, doubt))

    def _read_notation(self, column: Column, cell: str, notation: Notation) -> bool:
        """False where the column is also a field's, and the cell is left to that."""
        shape = self._allowed(self._path(notation.name)) if notation.name in self._words.hints else None
        unit = unit_in(column.heading)[1]
        if (
            shape
            and not shape.group
            and (cell.isdigit() or choice_names(self._game, shape.choices).get(cell))
        ):
            written = notation.read(squeezed(cell + unit)) if unit and cell.isdigit() else None
            bare = cell
        else:
            spelling.require_no_date(cell)
            bare = spelling.without_aside(cell)
            written = notation.read(squeezed(bare[: 2 * LONGEST_QUOTE]).rstrip("."))
        if written is None:
            if shape and not shape.group:
                return False
            expected = self._game.messages(notation.expects)
            raise InvalidInputError(t("not-written-so", given=spelling.quoted(cell), expected=expected))
        if bare != cell:
            self._keep(column, cell, t("aside-kept", given=spelling.quoted(cell), value=bare))
        given = {self._path(dotted): value for dotted, value in written.items() if value is not None}
        for path in map(self._path, written):
            if path in given:
                self._give(column, path, given[path])
            else:
                self._imply(column, *blanks.default_at(self._shape, path, beside=given))
        return True

    def _plain(self, column: Column, cell: str, path: Path) -> object:
        shape = self._allowed(path)
        if shape.types != (str,):
            spelling.require_no_date(cell)
        takes_number = int in shape.types and str not in shape.types
        return self._number(column, cell, path[-1]) if takes_number else cell

    def _number(self, column: Column, cell: str, name: str) -> str:
        """Without its unit. What is no number is left as it is, to be refused."""
        is_money = name in _MONEY
        units = listed_words(self._game, f"units-{'price' if is_money else name}")
        found = spelling.quantity(cell, units, unit_in(column.heading)[1], is_money)
        if found and found.doubt:
            self._keep(column, cell, found.doubt)
        return str(found.value) if found else cell

    def _follow_clues(self) -> None:
        for implied in self._words.implications:
            for column, cell in self._cells:
                is_its_column = column.meaning == implied.column or (
                    column.meaning == KEPT and self._words.is_about(column.heading, implied.column)
                )
                if is_its_column and re.match(implied.pattern, squeezed(cell)):
                    self._imply(column, (implied.field,), implied.value)

    def _describe(self) -> None:
        if self._kept_cells and (name := description_field(self._shape)):
            earlier = self._base.get(name, "")
            if (text := description(earlier, self._kept_cells, self._language)) != earlier:
                self._give(self._kept_cells[0][0], (name,), text)
