"""Tells what a workbook would weigh in memory, before it is opened.

Its reader lays out every cell from the first to the last, each with its own copy of its text, and ends the
whole process when memory runs out. A few hundred bytes of XML can ask for gigabytes.
"""

import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from xml.parsers import expat

from paravent.files.grids import MOST_COLUMNS, MOST_ROWS_IN_ALL, MOST_TABLES, too_large
from paravent.files.words import t
from paravent.language import InvalidInputError

LARGEST_UNPACKED = 10_000_000
MOST_CELLS = 1_000_000
_MOST_PARTS = 1000
_PARTS_WITH_CELLS = (".xml", ".rels", "mimetype")
_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")


def weighed(data: bytes) -> bytes:
    """The workbook with only the parts that were weighed, so that its reader can meet nothing else."""
    scales, repacked = _Scales(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(repacked, "w") as kept:
        parts = {x.filename: x for x in given.infolist() if x.filename.lower().endswith(_PARTS_WITH_CELLS)}
        if len(parts) > _MOST_PARTS:
            raise too_large(t("most-tables", most=MOST_TABLES))
        _require_light(sum(part.file_size for part in parts.values()))
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with given.open(part) as stream:
                content = stream.read(part.file_size)
            if b"<" in content:
                scales.weigh(content)
            kept.writestr(name, content)
    scales.finish()
    return repacked.getvalue()


def _require_light(size: int) -> None:
    if size > LARGEST_UNPACKED:
        raise too_large(t("most-unpacked", most=LARGEST_UNPACKED // 1_000_000))


@dataclass
class _Cell:
    is_shared: bool = False
    copies: int = 1
    has_value: bool = False
    has_formula: bool = False
    length: int = 0
    text: str = ""
    """The start of its value, which in an .xlsx may be the number of a shared text."""


@dataclass
class _Scales:
    """Follows the elements of .xlsx and of .ods alike, whatever part they are in."""

    cells: int = 0
    characters: int = 0
    sheets: int = 0
    shared: list[int] = field(default_factory=list)
    uses: Counter[int] = field(default_factory=Counter)
    _cell: _Cell | None = None
    _row: int = 0
    _rows: int = 1
    _column: int = 0
    _height: int = 0
    _width: int = 0
    _is_in_a_formula: bool = False

    def weigh(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._refuse
        parser.Parse(xml, True)
        self._end_sheet()

    def finish(self) -> None:
        shared = sum(
            self.shared[index] * count for index, count in self.uses.items() if index < len(self.shared)
        )
        _require_light(self.characters + shared)

    def _refuse(self, *_: object) -> None:
        raise expat.ExpatError

    def _start(self, tag: str, given: dict[str, str]) -> None:
        attributes = {name.rpartition(":")[2]: value for name, value in given.items()}
        match tag.rpartition(":")[2]:
            case "c" | "table-cell" | "covered-table-cell":
                self._start_cell(attributes)
            case "row" | "table-row":
                self._row = _count(attributes, "r", self._row + self._rows)
                self._rows, self._column = _count(attributes, "number-rows-repeated"), 0
            case "sheet" | "table" if "name" in attributes and "ref" not in attributes:
                self._end_sheet()
                self.sheets += 1
                if self.sheets > MOST_TABLES:
                    raise too_large(t("most-tables", most=MOST_TABLES))
            case "si":
                self._cell = _Cell()
            case "f" if self._cell:
                self._cell.has_formula = self._is_in_a_formula = True
            case "v" | "is" | "p" if self._cell:
                self._cell.has_value |= not (tag.endswith("v") and self._cell.has_formula)
            case "s" if self._cell:
                self._cell.length += _count(attributes, "c")

    def _start_cell(self, attributes: dict[str, str]) -> None:
        if self._cell:
            raise expat.ExpatError
        self._column += 1
        if "r" in attributes:
            if not (address := _ADDRESS.fullmatch(attributes["r"])):
                raise expat.ExpatError
            self._row, self._column = int(address[2]), 0
            for letter in address[1].upper():
                self._column = 26 * self._column + ord(letter) - ord("A") + 1
        columns = _count(attributes, "number-columns-repeated")
        self._column += columns - 1
        values = [value for name, value in attributes.items() if "value" in name or name == "formula"]
        self._cell = _Cell(attributes.get("t") == "s", columns * self._rows, length=sum(map(len, values)))
        self._cell.has_value = bool(values) or attributes.get("t") == "str"

    def _text(self, text: str) -> None:
        if (cell := self._cell) and not self._is_in_a_formula:
            cell.length += len(text)
            cell.text = (cell.text + text.strip())[:20]
            cell.has_value |= bool(cell.text)

    def _end(self, tag: str) -> None:
        name, cell = tag.rpartition(":")[2], self._cell
        self._is_in_a_formula = False
        if cell and name == "si":
            self.shared.append(cell.length)
            self._cell = None
        elif cell and name in ("c", "table-cell", "covered-table-cell"):
            self._cell = None
            if cell.has_value:
                self._place(cell)
            elif cell.has_formula:
                raise InvalidInputError(t("uncomputed"))

    def _place(self, cell: _Cell) -> None:
        self._height = max(self._height, self._row + self._rows - 1)
        self._width = max(self._width, self._column)
        if self._width > MOST_COLUMNS:
            raise too_large(t("most-columns", most=MOST_COLUMNS))
        if self._height > MOST_ROWS_IN_ALL:
            raise too_large(t("most-rows", most=MOST_ROWS_IN_ALL))
        if self.cells + self._height * self._width > MOST_CELLS:
            raise too_large(t("most-cells", most=MOST_CELLS))
        self.characters += cell.copies * cell.length
        _require_light(self.characters)
        if cell.is_shared:
            self.uses[int(cell.text or 0)] += 1

    def _end_sheet(self) -> None:
        self.cells += self._height * self._width
        self._row, self._rows, self._height, self._width = 0, 1, 0, 0


def _count(attributes: dict[str, str], name: str, usual: int = 1) -> int:
    if (count := int(attributes.get(name, usual))) < 0:
        raise expat.ExpatError
    return count
