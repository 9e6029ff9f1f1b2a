"""Equipment and creatures, to and from a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from types import NoneType
from typing import Any

from paravent.engine import Game, Values, common
from paravent.engine.powers.drafting import faults_by_row, power_lists, with_rows
from paravent.engine.sheets.catalogues import offered
from paravent.engine.sheets.codec import InvalidDataError, decode, encode
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.naming import named_lists
from paravent.engine.sheets.schema import Name
from paravent.files import cells
from paravent.files.characters import read_name
from paravent.files.grids import Row, read_grid, write_grid
from paravent.files.names import Names, Path, choice_names, field_names, key_of, label_of, paths, spellings
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import InvalidInputError, Language, Text, fold
from paravent.table.commands.house.house_rules import SetRulesCommand, without_a_table
from paravent.table.commands.house.lists import as_listed
from paravent.table.differences.labels import trail_label, value_label
from paravent.table.words import t as table_words

_TOTALS = ("total", "totals", "totaux", "somme", "sum")
_NOTHINGS: tuple[object, ...] = (None, [], "", False, {})
CREATURES = "creatures"


@dataclass(frozen=True)
class _Named:
    """The column that creatures have beside their sheet's."""

    name: Name


@dataclass(frozen=True)
class Imported:
    table: str
    rows: Mapping[str, Values]
    """By name: rows of a table of the house rules, or creatures' sheets."""
    doubts: tuple[Text, ...]

    def command(self, rules: Any) -> SetRulesCommand:
        """Each row takes the place of that of its name, or else comes last."""
        listed = as_listed(encode(rules))[self.table]
        rows = list(({row["name"]: row for row in listed} | dict(self.rows)).values())
        return SetRulesCommand.unsent(changes={self.table: rows}, based_on={self.table: listed})

    def added_to(self, game: Game, rules: Any) -> Any:
        return without_a_table(game, rules, self.command(rules))


def tables(game: Game) -> dict[str, tuple[Any, ...]]:
    """What a spreadsheet can hold, each with the dataclasses that give its columns."""
    named: dict[str, tuple[Any, ...]] = {x: (row,) for x, row in named_lists(game.rules_type).items()}
    return named | {CREATURES: (_Named, *game.sheet_types)}


def table_labels(game: Game) -> dict[str, Text]:
    return {table: label_of(game, table) for table in tables(game)}


def find_table(game: Game, typed: str) -> str:
    names = Names.of({table: spellings(table, label) for table, label in table_labels(game).items()})
    if (table := names.get(typed)) is None:
        raise InvalidInputError(names.unknown(typed))
    return str(table)


def read_spreadsheet(
    game: Game, rules: Any, text: str, table: str | None = None, creatures: Iterable[Values] = ()
) -> Imported:
    """Unless `table` is given, the headings tell which it is.

    A row that the rules or `creatures` already have keeps all that the spreadsheet has no column for.
    """
    columns = {x: field_names(game, *shapes) for x, shapes in tables(game).items() if table in (x, None)}
    header, rows = read_grid(text, lambda cell: any(names.get(cell) for names in columns.values()))
    table = table or _likeliest(game, columns, header)
    reader = Reader(game, rules, is_spreadsheet=True)
    headings = _headings(reader, columns[table], header)
    known = _known_rows(game, rules, table, creatures)
    listed, given_paths = list(known), [x and columns[table].get(x) for x in headings]
    name_heading = headings[given_paths.index(("name",))]
    found: dict[str, Values] = {}
    lines: dict[str, int] = {}
    totals: list[Text] = []
    for row in rows:
        place, pairs = Place(row.line), list(_pairs(reader, headings, row))
        typed = next((cell for heading, cell in pairs if columns[table].get(heading) == ("name",)), None)
        if row is rows[-1] and len(rows) > 1 and fold(typed or "") in _TOTALS:
            totals.append(place.tell(t("total-row")))
            continue
        others = [pair for pair in pairs if columns[table].get(pair[0]) != ("name",)]
        same = reader.row_name(typed or "", listed)
        blanks = {path for path, cell in zip_longest(given_paths, row.cells) if path and not cell}
        kept = _emptied(type(known[same]), encode(known[same]), blanks) if same else None
        if table == CREATURES:
            name, values = (
                same or read_name(reader, typed, place / name_heading),
                reader.sheet(others, place, kept),
            )
        elif typed is None:
            reader.refuse(place / name_heading, common("problem-missing"))
            continue
        else:
            values = reader.group(tables(game)[table][0], pairs, place, kept)
            name = values["name"] = same or values.get("name", "")
        if name and lines.setdefault(fold(name), row.line) != row.line:
            reader.refuse(place, t("name-twice", name=name[:80], line=lines[fold(name)]))
        found[name] = values
    if not rows:
        reader.refuse(Place(header.line), t("no-rows"))
    reader.finish()
    if table in power_lists(game):
        _require_playable(reader, table, found.values(), lines)
    return Imported(table, found, (*reader.doubts, *totals))


def _require_playable(reader: Reader, table: str, rows: Iterable[Values], lines: Mapping[str, int]) -> None:
    game = reader.game
    tried = with_rows(reader.rules, {table: [decode(power_lists(game)[table], row) for row in rows]})
    faults = faults_by_row(game, tried)
    for name, line in lines.items():
        for dotted, fault in faults.get((table, name), {}).items():
            label = trail_label(game, tuple(dotted.split(".")))
            reader.refuse(Place(line), t("at-field", field=label, problem=fault))
    reader.finish()
    # A condition that no list had was in this very file.
    reader.doubts.clear()


def _known_rows(game: Game, rules: Any, table: str, creatures: Iterable[Values]) -> dict[str, Any]:
    if table != CREATURES:
        return {row.name: row for row in getattr(rules, table)}
    last_of_each = {fold(model["name"]): model for model in creatures}
    return {model["name"]: game.character("", model["sheet"]).sheet for model in last_of_each.values()}


def _emptied(shape: Any, values: Values, blanks: set[Path]) -> Values:
    """An empty cell empties a field that can be empty, and leaves any other as it is."""
    emptied = dict(values)
    for name, hint in field_hints(shape).items():
        within, group = {path[1:] for path in blanks if path[0] == name}, allowed(hint).group
        leaves = {path for path, inner in paths(group) if not allowed(inner).group} if group else set()
        if () in within or (leaves and leaves <= within):
            emptied[name] = next((x for x in _NOTHINGS if _takes(hint, x)), values[name])
        if within and group and emptied[name]:
            emptied[name] = _emptied(group, emptied[name], within - {()})
    return emptied


def _takes(hint: Any, value: object) -> bool:
    try:
        decode(hint, value)
    except InvalidDataError:
        return False
    return True


def _likeliest(game: Game, columns: Mapping[str, Names], header: Row) -> str:
    known = {table: sum(bool(names.get(x)) for x in header.cells) for table, names in columns.items()}
    best = [table for table in known if known[table] == max(known.values())]
    # A power and a creature's sheet have so many fields that they often tie with a small table.
    best = [table for table in best if table not in power_lists(game)] or best
    best = [table for table in best if table != CREATURES] or best
    # A spell has all the columns of a power, but a download of spells would have its own too.
    best = [table for table in best if _lacks_no_column(game, table, columns[table], header)] or best
    if len(best) > 1:
        raise InvalidInputError(t("which-table", tables=tuple(label_of(game, table) for table in best)))
    return best[0]


def _lacks_no_column(game: Game, table: str, names: Names, header: Row) -> bool:
    given = {path[0] for path in map(names.get, header.cells) if path}
    return table in power_lists(game) and given >= field_hints(power_lists(game)[table]).keys()


def _headings(reader: Reader, names: Names, header: Row) -> list[str | None]:
    """`None` for a column whose problem has been told, once and for all its rows."""
    headings: list[str | None] = []
    place, seen = Place(header.line), set()
    for cell in header.cells:
        path = names.get(cell)
        is_refused = bool(cell) and (path is None or path in seen)
        if is_refused:
            reader.refuse(place / cell if path else place, t("given-twice") if path else names.unknown(cell))
        headings.append(None if is_refused else cell)
        seen.add(path)
    if ("name",) not in seen:
        reader.refuse(place, t("no-name-column"))
        reader.finish()
    return headings


def _pairs(reader: Reader, headings: Sequence[str | None], row: Row) -> Iterator[tuple[str, str]]:
    for index, cell in enumerate(row.cells):
        heading = headings[index] if index < len(headings) else ""
        if cell and heading:
            yield heading, cell
        elif cell and heading is not None:
            reader.refuse(Place(row.line), t("stray-cell", given=cell[:80], column=index + 1))


def write_equipment(game: Game, rules: Any, table: str, language: Language) -> bytes:
    return _write(game, tables(game)[table], [(type(x), encode(x)) for x in offered(rules, table)], language)


def write_creatures(game: Game, models: Iterable[Values], language: Language) -> bytes:
    sheets = [(model["name"], game.character("", model["sheet"]).sheet) for model in models]
    rows = [(type(sheet), {"name": name, **encode(sheet)}) for name, sheet in sheets]
    used = [shape for shape in game.sheet_types if not rows or shape in (each for each, _ in rows)]
    return _write(game, (_Named, *used), rows, language)


def _write(
    game: Game, shapes: Sequence[Any], rows: Sequence[tuple[Any, Values]], language: Language
) -> bytes:
    hints = {shape: {x: hint for x, hint in paths(shape) if not allowed(hint).group} for shape in shapes}
    columns = list(dict.fromkeys(path for shape in shapes for path in hints[shape]))
    grid: list[Sequence[str | int]] = [[_heading(game, shapes, path, language) for path in columns]]
    for shape, values in rows:
        held = {path: _value_at(values, path) for path in columns}
        grid.append([_cell(game, hints[shape].get(path, str), held[path], language) for path in columns])
    return write_grid(grid, language)


def _value_at(node: Any, path: Path) -> Any:
    for step in path:
        node = (node or {}).get(step)
    return node


def _heading(game: Game, shapes: Sequence[Any], path: Path, language: Language) -> str:
    """A field's label, unless it would be read back as another field."""
    label = " › ".join(label_of(game, step).render(language) for step in path)
    owners = [field_names(game, shape) for shape in shapes if path in dict(paths(shape))]
    everyone = [field_names(game, *each) for each in tables(game).values() if set(shapes) <= set(each)]
    return label if all(names.get(label) == path for names in (*owners, *everyone)) else ".".join(path)


def _cell(game: Game, hint: Any, value: Any, language: Language) -> str | int:
    shape = allowed(hint)
    if isinstance(value, bool):
        return table_words("yes" if value else "no").render(language)
    if isinstance(value, dict):
        is_bare_check = not value and NoneType in shape.types
        return table_words("yes").render(language) if is_bare_check else cells.write_entries(value)
    if isinstance(value, list):
        return cells.write_list(shape.row, value)
    if isinstance(value, str) and value in shape.choices:
        label = value_label(game, value).render(language)
        return label if key_of(label) and choice_names(game, shape.choices).get(label) == value else value
    return "" if value is None else value
