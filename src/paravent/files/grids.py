"""CSV as spreadsheets save it, and as they can safely open it."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from paravent.files.documents import LARGEST_FILE
from paravent.files.words import t
from paravent.language import InvalidInputError, Language, fold

MOST_ROWS = 1000
MOST_COLUMNS = 200
_DELIMITERS = ";,\t|"
_MOST_TITLE_LINES = 30
_TEXT_MARK = "'"
# Ends a table that was copied from a chat.
_FENCE = "```"

csv.field_size_limit(max(csv.field_size_limit(), LARGEST_FILE))


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def read_grid(text: str, is_heading: Callable[[str], bool]) -> tuple[Row, list[Row]]:
    """The header and the rows under it. The header is the early line that has the most known headings."""
    candidates = [
        (sum(map(is_heading, row.cells[:MOST_COLUMNS])), -row.line, delimiter)
        for delimiter in _DELIMITERS
        for row in islice(_rows(text, delimiter, strict=False), _MOST_TITLE_LINES)
    ]
    known, start, delimiter = max(candidates, key=lambda each: each[:2], default=(0, 0, ""))
    if not known:
        raise InvalidInputError(t("no-header"))
    header, *rows = islice(_rows(text, delimiter, strict=True, first_line=-start), MOST_ROWS + 2)
    if len(rows) > MOST_ROWS:
        raise InvalidInputError(t("grid-too-large", limit=t("most-rows", most=MOST_ROWS)))
    if any(header.cells[MOST_COLUMNS:]):
        raise InvalidInputError(t("grid-too-large", limit=t("most-columns", most=MOST_COLUMNS)))
    return header, [row for row in rows if row.cells != header.cells]


def _rows(text: str, delimiter: str, strict: bool, first_line: int = 1) -> Iterator[Row]:
    lines = islice(io.StringIO(text), first_line - 1, None)
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict), first_line
    try:
        for cells in reader:
            if any(map(fold, cells)) and cells != [_FENCE]:
                yield Row(line, list(map(_unmarked, cells)))
            line = first_line + reader.line_num
    except csv.Error:
        raise InvalidInputError(t("at-line", line=line, problem=t("bad-quotes"))) from None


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
