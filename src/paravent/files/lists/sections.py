"""Finds the tables in a grid, and tells which list of the game each one is."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import Any

from paravent.engine import Game
from paravent.engine.powers.drafting import power_lists
from paravent.engine.sheets.hints import field_hints
from paravent.files.grids import (
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_TABLES,
    MOST_TITLE_LINES,
    Grid,
    Row,
    bounded,
    too_large,
)
from paravent.files.lists.vocabulary import CREATURES, DESCRIPTION, NAME, Vocabulary, vocabularies
from paravent.files.names import key_of
from paravent.files.words import t
from paravent.language import fold

_LONGEST_HEADING = 120
_FEWEST_SIDEWAYS = 3


@dataclass(frozen=True)
class Section:
    """Rows under one line of headings."""

    sheet: str
    is_hidden: bool
    header: Row
    """With no cell where the rows came without their headings."""
    rows: tuple[Row, ...]
    above: tuple[Row, ...]
    """What came before the first headings of a sheet."""
    likeliest: tuple[str, ...] = ()
    """The lists that it may be: none if no heading is known."""
    is_sideways: bool = False


class Headings:
    """What the lists of a game make of a cell, if it were a heading."""

    def __init__(self, game: Game) -> None:
        self._vocabularies = vocabularies(game)
        self._known: dict[str, tuple[frozenset[str], frozenset[str]]] = {}

    def _lists(self, cell: str) -> tuple[frozenset[str], frozenset[str]]:
        """Those where it names the rows, and all those that know it."""
        if cell not in self._known:
            each = self._vocabularies.items() if 0 < len(cell) <= _LONGEST_HEADING else ()
            naming = frozenset(table for table, words in each if words.names_rows(cell))
            self._known[cell] = naming, naming | {table for table, words in each if words.usual(cell)}
        return self._known[cell]

    def is_heading(self, cell: str) -> bool:
        return bool(self._lists(cell)[1])

    def count(self, row: Row) -> int:
        return sum(map(self.is_heading, row.filled))

    def opens_a_table(self, row: Row) -> bool:
        """No figure, and for one same list, a column of names and another that it knows."""
        if row.captions is not None:
            return True
        if len(row.filled) < 2 or any(cell[0].isdigit() for cell in row.filled):
            return False
        lists = list(map(self._lists, row.filled))
        named = {table for naming, _ in lists for table in naming}
        return any(sum(table in knowing for _, knowing in lists) > 1 for table in named)

    def merit(self, row: Row) -> tuple[int, bool, bool, int]:
        """As a header. A title such as `Armes` is a known heading too."""
        says_name = any(x.exact(cell) == NAME for x in self._vocabularies.values() for cell in row.filled)
        return self.count(row), len(row.filled) > 1, says_name, -row.line


def sections_in(
    game: Game, rules: Any, grids: Sequence[Grid], headings: Headings, title: str
) -> list[Section]:
    """Tables of one list under the same headings are one section. `title` is the file's."""
    found: dict[object, Section] = {}
    for grid in grids:
        for section, captions in _split(grid, headings):
            likeliest = _likeliest(game, rules, section, (*captions, title))
            key = grid.sheet, tuple(map(fold, section.header.cells)), likeliest
            rows = (*found[key].rows, *section.rows) if key in found else section.rows
            found[key] = replace(found.get(key, section), rows=rows, likeliest=likeliest)
            if len(rows) > MOST_ROWS:
                raise too_large(t("most-rows", most=MOST_ROWS))
            if len(found) > MOST_TABLES:
                raise too_large(t("most-tables", most=MOST_TABLES))
    sections = list(found.values())
    return [each for each in sections if each.rows] or sections[:1]


def _split(grid: Grid, headings: Headings) -> Iterator[tuple[Section, tuple[str, ...]]]:
    """Each table, with the titles that may tell what it lists."""
    rows = _with_two_lines_as_one(grid.rows, headings)
    if not rows:
        return
    if turned := _turned(rows, headings):
        yield Section(grid.sheet, grid.is_hidden, turned[0], turned[1:], (), is_sideways=True), (grid.sheet,)
        return
    starts = [index for index, row in enumerate(rows) if headings.opens_a_table(row)]
    best = max(rows[: min(MOST_TITLE_LINES, *starts[:1], len(rows)) or 1], key=headings.merit)
    if headings.count(best) and (not starts or (len(best.filled) > 1 and rows.index(best) < starts[0] - 1)):
        starts.insert(0, rows.index(best))
    if not starts:
        has_figures = any(char.isdigit() for cell in rows[0].cells for char in cell)
        header = Row(rows[0].line, ()) if has_figures else rows[0]
        yield Section(grid.sheet, grid.is_hidden, header, tuple(rows if has_figures else rows[1:]), ()), ()
    for start, end in pairwise((*starts, len(rows))):
        header, above = rows[start], rows[:start] if start == starts[0] else []
        before = above or rows[start - 1 : start]
        titles = header.captions or tuple(x.filled[0] for x in reversed(before) if len(x.filled) == 1)
        body = tuple(row for row in rows[start + 1 : end] if row.cells != header.cells)
        yield Section(grid.sheet, grid.is_hidden, header, body, tuple(above)), (*titles, grid.sheet)


def _turned(rows: Sequence[Row], headings: Headings) -> tuple[Row, ...]:
    """A table with a column for each creature, as one with a row for each. Empty for any other."""
    wide = [row.cells for row in rows if any(row.cells[1:])]
    down = headings.count(Row(0, tuple(cells[0] for cells in wide[:MOST_COLUMNS])))
    if down < _FEWEST_SIDEWAYS or any(headings.count(row) > 1 for row in rows[:MOST_TITLE_LINES]):
        return ()
    return bounded(Row(number, cells) for number, cells in enumerate(zip_longest(*wide, fillvalue=""), 1))


def _with_two_lines_as_one(given: Sequence[Row], headings: Headings) -> list[Row]:
    """`Dégâts` may span two columns, with `PV` and `PS` under it and nothing under `Arme`."""
    rows = list(given)
    for index, (top, low) in enumerate(pairwise(given[:MOST_TITLE_LINES])):
        first = next(number for number, cell in enumerate(top.cells) if cell)
        is_lower_half = not any(low.cells[: first + 1]) and headings.count(low) == len(low.filled) > 1
        if is_lower_half and headings.is_heading(top.cells[first]) and len(top.filled) > 1:
            cells = tuple(under or over for over, under in zip_longest(top.cells, low.cells, fillvalue=""))
            rows[index : index + 2] = [replace(top, cells=cells)]
            break
    return rows


def _likeliest(game: Game, rules: Any, section: Section, titles: Sequence[str]) -> tuple[str, ...]:
    words, cells = vocabularies(game), section.header.filled
    merits = {table: _merit(each, cells, titles) for table, each in words.items()}
    if not any(each.usual(cell) or each.names_rows(cell) for each in words.values() for cell in cells):
        return ()
    best = [table for table in merits if merits[table] == max(merits.values())]
    if all(any(words[x].usual(cell) in (NAME, DESCRIPTION) for x in best) for cell in cells):
        return _holding(rules, section, best)
    # A power and a creature's sheet have so many fields that they often tie with a small table.
    best = [table for table in best if table not in power_lists(game)] or best
    best = [table for table in best if table != CREATURES] or best
    # A spell has all the columns of a power, but a download of spells would have its own too.
    best = [table for table in best if _lacks_no_column(power_lists(game), words[table], cells)] or best
    if best[0] in power_lists(game):
        # Books give weapons a range too, even in a game where only a spell has a field for it.
        sure = merits[best[0]][0] - sum(_is_loosely_known(words[best[0]], cell) for cell in cells)
        gear = (x for x in words if x != CREATURES and x not in power_lists(game) and merits[x][0] >= sure)
        best += [x for x in gear if any(words[x].usual(cell) in words[x].notations for cell in cells)]
    return _holding(rules, section, best)


def _is_loosely_known(words: Vocabulary, heading: str) -> bool:
    return bool(words.usual(heading)) and not words.exact(heading)


def _merit(words: Vocabulary, cells: Sequence[str], titles: Sequence[str]) -> tuple[float, int, int]:
    """Known headings, then the nearest title that speaks of the list, then headings that are its very own."""
    has_name = any(words.exact(cell) == NAME for cell in cells)
    known = sum(bool(words.usual(cell) or (words.names_rows(cell) and not has_name)) for cell in cells)
    naming = next((cell for cell in cells if words.names_rows(cell)), "")
    is_named = 1.5 * (not has_name and naming == cells[0] and words.is_own_word(naming)) if cells else 0
    is_titled = 1.5 * any(map(words.is_own_word, titles[:-1]))
    spoken = [any(map(words.is_own_word, key_of(title).split()[:20])) for title in titles]
    own = sum(bool(words.exact(cell) or words.usual(cell) in words.notations) for cell in cells)
    return known + is_named + is_titled, -[*spoken, True].index(True), own


def _lacks_no_column(powers: Mapping[str, Any], words: Vocabulary, cells: Sequence[str]) -> bool:
    given = {(words.exact(cell) or "").partition(".")[0] for cell in cells} | {"text"}
    return words.table in powers and given >= field_hints(powers[words.table]).keys()


def _holding(rules: Any, section: Section, lists: Sequence[str]) -> tuple[str, ...]:
    """Those of these lists that already have one of its rows, if any does."""
    names = {fold(row.filled[0]) for row in section.rows}
    holding = [x for x in lists if any(fold(row.name) in names for row in getattr(rules, x, ()))]
    return tuple(holding or lists)
