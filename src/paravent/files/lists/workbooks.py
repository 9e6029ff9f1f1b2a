"""Workbooks: .xlsx and .ods are read, and .xlsx is written."""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from datetime import date, time, timedelta
from functools import lru_cache
from typing import Any
from xml.parsers.expat import ExpatError

from paravent.files.grids import MOST_ROWS_IN_ALL, Grid, Row, bounded, too_large
from paravent.files.lists.weighing import require_light, weighed
from paravent.files.words import t
from paravent.language import InvalidInputError
from paravent.language.normalizing import normalized

LONGEST_SHEET_NAME = 31
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WIDEST_COLUMN = 300
_DAMAGED = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, LookupError, RuntimeError, ValueError)


def is_a_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


# A preview asks again at each tap.
@lru_cache(maxsize=1)
def read_workbook(data: bytes) -> tuple[Grid, ...]:
    if data.startswith(_OLD_OFFICE):
        raise InvalidInputError(t("old-workbook"))
    from python_calamine import (
        CalamineError,
        CalamineWorkbook,
        PasswordError,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    grids: list[Grid] = []
    characters = 0
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(weighed(data))) as book:
            for sheet in (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                lines: Any = cells.to_python(skip_empty_area=False, preserve_errors=True)
                rows = bounded(
                    Row(number, tuple(map(_as_typed, line))) for number, line in enumerate(lines, 1)
                )
                require_light(characters := characters + sum(len(x) for row in rows for x in row.cells))
                grids.append(Grid(rows, sheet.name, sheet.visible != SheetVisibleEnum.Visible))
                if sum(len(grid.rows) for grid in grids) > MOST_ROWS_IN_ALL:
                    raise too_large(t("most-rows", most=MOST_ROWS_IN_ALL))
    except InvalidInputError:
        raise
    except PasswordError:
        raise InvalidInputError(t("old-workbook")) from None
    except (CalamineError, *_DAMAGED):
        raise InvalidInputError(t("bad-workbook")) from None
    return tuple(grids)


def _as_typed(cell: object) -> str:
    match cell:
        case str():
            return normalized("NFC", cell).replace("\r\n", "\n").strip()
        case bool():
            return str(cell).lower()
        case int() | float():
            # With the digits that a spreadsheet shows: 0.1 + 0.2 is 0.3.
            # With a fourth decimal where three would look like thousands.
            return re.sub(r"\.\d{3}$", r"\g<0>0", f"{cell:.15g}")
        case date() | time() | timedelta():
            return str(cell)
    return str(getattr(cell, "value", ""))


def write_workbook(sheets: Mapping[str, Sequence[Sequence[str | int]]]) -> bytes:
    """Text is marked as text, and so are the cells under it: `1/2` typed there does not become a date."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        as_text, as_heading = (book.add_format({"num_format": "@", "bold": x}) for x in (False, True))
        as_number = book.add_format({"num_format": "0"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.set_column(0, len(rows[0]) - 1, None, as_text)
            sheet.freeze_panes(1, 1)
            for line, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(line, column, cell, as_number)
                    elif cell:
                        sheet.write_string(line, column, cell, as_text if line else as_heading)
            sheet.autofit(_WIDEST_COLUMN)
    return stream.getvalue()
