"""All that a file of lists would change, with each fault and doubt in its place. Nothing is changed here."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from paravent.engine import Game, Values
from paravent.engine.powers.drafting import faults_by_row, power_lists, with_rows
from paravent.files.grids import Row
from paravent.files.lists.choices import Choices, RowChoices
from paravent.files.lists.columns import Column, columns_of
from paravent.files.lists.readings import CellReader, Reading, Remark
from paravent.files.lists.rows import RowReader
from paravent.files.lists.sections import Section
from paravent.files.lists.spelling import quoted
from paravent.files.lists.vocabulary import CREATURES, DESCRIPTION, KEPT, NAME, SKIPPED, vocabularies
from paravent.files.names import LONGEST_QUOTE, RowNames, label_of
from paravent.files.words import t
from paravent.language import InvalidInputError, Language, Text, clean_line, fold
from paravent.table.differences.labels import in_full

_TOTALS = (
    "total",
    "totals",
    "totaux",
    "somme",
    "sum",
    "sous-total",
    "subtotal",
    "total general",
    "grand total",
)


@dataclass
class Entry:
    """A row of the file."""

    line: int
    cells: list[tuple[Column, str]]
    """As the GM has mended them."""
    is_left_out: bool = False
    reading: Reading = field(default_factory=Reading)
    before: Any = None
    """The record of that name that the table has."""

    @property
    def typed_name(self) -> str:
        return next((cell for column, cell in self.cells if column.meaning == NAME), "")


@dataclass
class Part:
    """A section of the file, as one of the game's lists."""

    section: Section
    table: str | None
    """`None` while it is left out, or not known."""
    columns: list[Column] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    faults: list[Text] = field(default_factory=list)
    doubts: list[Text] = field(default_factory=list)

    @property
    def kept(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.is_left_out]


@dataclass
class Review:
    parts: list[Part]

    @property
    def problems(self) -> list[Text]:
        """Each with its sheet, its line and its column."""
        return list(self._told(of_faults=True))

    @property
    def doubts(self) -> list[Text]:
        return list(self._told(of_faults=False))

    def rows(self) -> dict[str, dict[str, Values]]:
        """By list and by name, all that is neither faulty nor left out."""
        found: dict[str, dict[str, Values]] = {}
        for part in self.parts:
            for reading in (entry.reading for entry in part.kept if not entry.reading.faults):
                found.setdefault(part.table or "", {})[reading.name] = reading.values
        return found

    def _told(self, of_faults: bool) -> Iterator[Text]:
        has_sheets = len({part.section.sheet for part in self.parts}) > 1
        for part in self.parts:
            line = part.section.header.line
            of_columns = (column.fault if of_faults else column.doubt for column in part.columns)
            placed = [(line, x) for x in (*(part.faults if of_faults else part.doubts), *of_columns) if x]
            for entry in part.entries:
                placed += (
                    (entry.line, x.told)
                    for x in (entry.reading.faults if of_faults else entry.reading.doubts)
                )
            for line, text in placed:
                told = (
                    text if text.name in ("at-line", "no-header") else t("at-line", line=line, problem=text)
                )
                yield t("in-sheet", sheet=part.section.sheet, problem=told) if has_sheets else told


def review(
    game: Game,
    rules: Any,
    sections: Sequence[Section],
    creatures: Iterable[Values] = (),
    choices: Mapping[int, Choices] = {},
    language: Language = "fr",
) -> Review:
    """A row that the rules or `creatures` already have keeps all that the file has no column for."""
    has_a_list = any(x.likeliest and not x.is_hidden for x in sections) or any(
        x.table for x in choices.values()
    )
    parts = [
        _laid_out(game, rules, section, choices.get(index, Choices()), is_alone=not has_a_list)
        for index, section in enumerate(sections)
    ]
    arriving: dict[str, list[str]] = {}
    for part in parts:
        arriving.setdefault(part.table or "", []).extend(clean_line(x.typed_name) for x in part.kept)
    reader = CellReader(game, rules, is_spreadsheet=True, arriving=arriving)
    for table in dict.fromkeys(part.table for part in parts if part.table):
        known = _known_rows(game, rules, table, creatures)
        _read_list(
            reader,
            table,
            known,
            [(x, choices.get(n, Choices())) for n, x in enumerate(parts) if x.table == table],
            language,
        )
    _try_powers(game, rules, parts)
    return Review(parts)


def _laid_out(game: Game, rules: Any, section: Section, choices: Choices, is_alone: bool) -> Part:
    """With its list and its columns, and its rows not read yet."""
    words, part = vocabularies(game), Part(section, None)
    if choices.table is not None:
        part.table = choices.table if choices.table in words else None
    elif section.is_hidden:
        part.doubts.append(t("hidden-sheet"))
    elif not section.likeliest:
        (part.faults if is_alone else part.doubts).append(t("no-header" if is_alone else "not-a-list-here"))
    elif len(section.likeliest) > 1:
        part.faults.append(t("which-table", tables=tuple(label_of(game, x) for x in section.likeliest)))
    else:
        part.table = section.likeliest[0]
    if not part.table:
        return part
    part.columns = columns_of(words[part.table], rules, section, choices.columns)
    part.doubts += [t("sideways")] if section.is_sideways else []
    skipped = (row for row in section.above if len(row.filled) > 1)
    part.doubts += (t("at-line", line=row.line, problem=t("above-header")) for row in skipped)
    if not any(column.meaning == NAME for column in part.columns):
        part.faults.append(t("no-name-column"))
    elif not section.rows:
        part.faults.append(t("no-rows"))
    else:
        if not (section.likeliest or choices.columns):
            part.faults.append(t("no-header"))
        part.entries = [
            _entry(part.columns, row, choices.rows.get(row.line, RowChoices())) for row in section.rows
        ]
    return part


def _entry(columns: Sequence[Column], row: Row, choices: RowChoices) -> Entry:
    typed = dict(enumerate(row.cells)) | {index: cell.strip() for index, cell in choices.cells.items()}
    return Entry(row.line, [(x, typed.get(x.index, "")) for x in columns], bool(choices.is_left_out))


def _known_rows(game: Game, rules: Any, table: str, creatures: Iterable[Values]) -> dict[str, Any]:
    if table != CREATURES:
        return {row.name: row for row in getattr(rules, table)}
    last_of_each = {fold(model["name"]): model for model in creatures}
    return {model["name"]: game.character("", model["sheet"]).sheet for model in last_of_each.values()}


def _read_list(
    reader: CellReader,
    table: str,
    known: Mapping[str, Any],
    parts: Sequence[tuple[Part, Choices]],
    language: Language,
) -> None:
    words, listed = vocabularies(reader.game)[table], RowNames(reader.game, known)
    lines: dict[str, Entry] = {}
    for part, choices in parts:
        has_values = any(cell for x in part.entries for column, cell in x.cells if _gives_a_value(column))
        for entry in part.kept:
            same = listed.get(entry.typed_name)
            is_vouched_for = same or choices.rows.get(entry.line, RowChoices()).is_left_out is False
            if not is_vouched_for and (doubt := _why_no_row(entry, has_values, len(part.entries))):
                entry.is_left_out, entry.reading.doubts = True, [Remark(None, doubt)]
                continue
            entry.before = known.get(same or "")
            entry.reading = reading = RowReader(reader, words, entry.cells, language).read(entry.before, same)
            is_bare = has_values and not any(cell for column, cell in entry.cells if _gives_a_value(column))
            if is_bare and not is_vouched_for and table not in power_lists(reader.game):
                reading.doubts.append(Remark(None, t("bare-row")))
            if reading.name and (first := lines.setdefault(fold(reading.name), entry)) is not entry:
                twice = t("name-twice", name=reading.name[:LONGEST_QUOTE], line=first.line)
                reading.faults.append(Remark(None, twice))
        part.doubts += _clues_followed(reader.game, part)


def _gives_a_value(column: Column) -> bool:
    return column.meaning not in (NAME, DESCRIPTION, KEPT, SKIPPED)


def _why_no_row(entry: Entry, others_have_values: bool, count: int) -> Text | None:
    filled = [(column, cell) for column, cell in entry.cells if cell]
    if count > 1 and filled and fold(filled[0][1]).strip(" :") in _TOTALS:
        return t("total-row")
    # A title that spans the table may be repeated in each of its cells.
    if len({cell for _, cell in filled}) == 1 and len(filled) != 2 and others_have_values:
        column, cell = filled[0]
        if column.meaning == NAME or not any(map(str.isdigit, cell[:2])):
            return t("title-row", name=quoted(cell))
    return None


def _clues_followed(game: Game, part: Part) -> Iterator[Text]:
    """A column that is said to mean nothing to the game must not change a field unannounced."""
    for implied in vocabularies(game)[part.table or ""].implications:
        for column in (x for x in part.columns if x.meaning == KEPT and x.heading):
            names = tuple(
                x.reading.name for x in part.kept if x.reading.sources.get((implied.field,)) is column
            )
            if names and vocabularies(game)[part.table or ""].is_about(column.heading, implied.column):
                field, value = label_of(game, implied.field), in_full(game, (implied.value,))
                yield t("column-implied", heading=column.heading, field=field, value=value, names=names)


def _try_powers(game: Game, rules: Any, parts: Sequence[Part]) -> None:
    """Their formulas, durations and checks, among the conditions that come with them."""
    readings = [
        (part.table, entry.reading)
        for part in parts
        for entry in part.kept
        if part.table and part.table != CREATURES and not entry.reading.faults
    ]
    if not any(table in power_lists(game) for table, _ in readings):
        return
    added: dict[str, list[Any]] = {}
    for table, reading in readings:
        added.setdefault(table, []).append(reading.record)
    try:
        faults = faults_by_row(game, with_rows(rules, added))
    except InvalidInputError as error:
        next(part for part in parts if part.table in power_lists(game)).faults.append(error.text)
        return
    for table, reading in readings:
        for dotted, fault in faults.get((table, fold(reading.name)), {}).items():
            column = reading.source_of((dotted,))
            label = label_of(game, dotted.rpartition(".")[2])
            reading.faults.append(
                Remark(column, fault if column else t("at-field", field=label, problem=fault))
            )
            reading.doubts = [each for each in reading.doubts if each.column is not column]
