"""Rows of cells, and CSV as spreadsheets save it and as they can safely open it."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from paravent.files.documents import LARGEST_FILE
from paravent.files.words import t
from paravent.language import InvalidInputError, Language, Text

MOST_ROWS = 1000
"""Under one line of headings."""
MOST_COLUMNS = 200
MOST_TABLES = 50
MOST_ROWS_IN_ALL = 5000
MOST_TITLE_LINES = 30
_DELIMITERS = ";,\t|"
_GAP = re.compile(r"\s{2,}")
_TEXT_MARK = "'"
# Around a table that was copied from a chat.
_FENCE = "```"

csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    captions: tuple[str, ...] | None = None
    """Where the format itself says that these are headings: the titles above them, the nearest first."""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    rows: tuple[Row, ...]
    """With no empty one."""
    sheet: str = ""
    is_hidden: bool = False


def too_large(limit: Text) -> InvalidInputError:
    return InvalidInputError(t("grid-too-large", limit=limit))


def bounded(rows: Iterable[Row]) -> tuple[Row, ...]:
    """Those that hold something, unless there are too many."""
    kept = tuple(islice((row for row in rows if any(map(_is_seen, row.cells))), MOST_ROWS_IN_ALL + 1))
    if len(kept) > MOST_ROWS_IN_ALL:
        raise too_large(t("most-rows", most=MOST_ROWS_IN_ALL))
    if any(any(row.cells[MOST_COLUMNS:]) for row in kept):
        raise too_large(t("most-columns", most=MOST_COLUMNS))
    return tuple(Row(row.line, row.cells[:MOST_COLUMNS], row.captions) for row in kept)


def _is_seen(cell: str) -> bool:
    """A line of dashes is a rule drawn across the table."""
    return bool(cell.strip(" -=_+:\u200b\ufeff\x1a\0"))


def read_csv(text: str, is_heading: Callable[[str], bool]) -> Grid:
    """Its delimiter is the one that gives an early line the most known headings, or else the most cells."""
    candidates = [
        (sum(map(is_heading, row.cells[:MOST_COLUMNS])), len(row.filled), -row.line, delimiter)
        for delimiter in _DELIMITERS
        for row in islice(_rows(text, delimiter, strict_from=None), MOST_TITLE_LINES)
    ]
    known = max((each[0] for each in candidates), default=0)
    if known < 2 and (aligned := _aligned(text, is_heading)):
        return Grid(aligned)
    if known:
        # Under a lone heading, a comma is part of a name.
        *_, start, delimiter = max(candidates, key=lambda each: (each[0], each[1] > 1, each[2]))
    else:
        start, delimiter = -1, next((each for each in "\t;|" if each in text), ",")
    try:
        return Grid(bounded(_rows(text, delimiter, strict_from=-start)))
    except _BadQuotesError as error:
        if delimiter != "\t":
            raise InvalidInputError(t("at-line", line=error.args[0], problem=t("bad-quotes"))) from None
    # Cells that are copied from a spreadsheet may keep their own quotation marks as they are.
    lines = enumerate(text.split("\n"), 1)
    return Grid(bounded(Row(number, tuple(map(_unmarked, line.split("\t")))) for number, line in lines))


def _aligned(text: str, is_heading: Callable[[str], bool]) -> tuple[Row, ...]:
    """Columns lined up with spaces, if an early line has headings so. There an empty cell leaves no trace."""
    lines = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    rows = [
        Row(number, tuple(_GAP.split(line))) for number, line in lines if line and not line.startswith(_FENCE)
    ]
    header = next(
        (x for x in rows[:MOST_TITLE_LINES] if sum(map(is_heading, x.cells[:MOST_COLUMNS])) > 1), None
    )
    if header is None:
        return ()
    for row in (kept := bounded(rows)):
        if row.line > header.line and len(row.cells) not in (1, len(header.cells)):
            problem = t("uneven-row", found=len(row.cells), wanted=len(header.cells))
            raise InvalidInputError(t("at-line", line=row.line, problem=problem))
    return kept


class _BadQuotesError(Exception):
    """On this line."""


def _rows(text: str, delimiter: str, strict_from: int | None) -> Iterator[Row]:
    """A title may quote as it likes. From the line `strict_from`, an open quotation would swallow rows."""
    lines = io.StringIO(text).readlines()
    split = strict_from - 1 if strict_from else len(lines)
    for start, end, strict in ((0, split, False), (split, len(lines), True)):
        reader = csv.reader(lines[start:end], delimiter=delimiter, skipinitialspace=True, strict=strict)
        line = start + 1
        try:
            for cells in reader:
                if any(cells) and not cells[0].startswith(_FENCE):
                    yield Row(line, tuple(map(_unmarked, cells)))
                line = start + 1 + reader.line_num
        except csv.Error:
            raise _BadQuotesError(line) from None


def write_grid(rows: Iterable[Sequence[str | float]], language: Language) -> bytes:
    """Excel needs the BOM to see UTF-8, and splits on semicolons where the decimal mark is a comma."""
    stream = io.StringIO()
    # With text in quotes, no formula starts in mid-cell if a spreadsheet splits on another character too.
    writer = csv.writer(stream, delimiter=";" if language == "fr" else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        [_TEXT_MARK + x if isinstance(x, str) and _needs_mark(x) else x for x in row] for row in rows
    )
    return stream.getvalue().encode("utf-8-sig")


def _needs_mark(text: str) -> bool:
    """Whether a spreadsheet would run it as a formula, or reading it back would trim it."""
    bare = text.lstrip(_TEXT_MARK)
    return bare != bare.strip() or unicodedata.normalize("NFKC", bare[:1]) in ("=", "+", "-", "@")


def _unmarked(cell: str) -> str:
    return cell[1:] if cell.startswith(_TEXT_MARK) and _needs_mark(cell) else cell.strip()
