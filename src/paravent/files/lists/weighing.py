"""Tells what a workbook would weigh in memory, before it is opened.

Its reader lays out every cell from the first to the last, each with its own copy of its text, and ends the
whole process when memory runs out. A few hundred bytes of XML can ask for gigabytes.
"""

import io
import re
import zipfile
from abc import ABC, abstractmethod
from collections import Counter
from xml.parsers import expat

from paravent.files.grids import MOST_COLUMNS, MOST_ROWS_IN_ALL, MOST_TABLES, too_large
from paravent.files.words import t
from paravent.language import InvalidInputError

LARGEST_UNPACKED = 10_000_000
MOST_CELLS = 1_000_000
_MOST_PARTS = 1000
_OF_AN_ODS = ("mimetype", "content.xml", "META-INF/manifest.xml")
_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
# Shared texts are weighed at their worst, which an honest workbook is far from.
_ALLOWANCE = 5

Attributes = dict[str, str]


def weighed(data: bytes) -> bytes:
    """The workbook with only the parts that were weighed, so that its reader can meet nothing else."""
    repacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as given, zipfile.ZipFile(repacked, "w") as kept:
        names = dict.fromkeys(given.namelist())
        scales = _OdsScales() if "content.xml" in names else _XlsxScales()
        parts = [given.getinfo(name) for name in names if scales.needs(name)]
        if len(parts) > _MOST_PARTS:
            raise too_large(t("most-tables", most=MOST_TABLES))
        require_light(sum(part.file_size for part in parts))
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with given.open(part) as stream:
                content = stream.read(part.file_size)
            if b"<" in content:
                scales.weigh(content)
            kept.writestr(part.filename, content)
    scales.finish()
    return repacked.getvalue()


def require_light(size: int) -> None:
    if size > LARGEST_UNPACKED:
        raise too_large(t("most-unpacked", most=LARGEST_UNPACKED // 1_000_000))


def _refuse(*_: object) -> None:
    raise expat.ExpatError


def _count(attributes: Attributes, name: str, usual: int = 1) -> int:
    if (count := int(attributes.get(name, usual))) < 0:
        _refuse()
    return count


class _Scales(ABC):
    def __init__(self) -> None:
        self._sheets = self._cells = self._height = self._width = 0
        self._row = self._column = 0

    @abstractmethod
    def needs(self, part: str) -> bool: ...

    @abstractmethod
    def _start(self, tag: str, attributes: Attributes) -> None: ...

    @abstractmethod
    def _text(self, text: str) -> None: ...

    @abstractmethod
    def _end(self, tag: str) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    def weigh(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, _refuse
        parser.Parse(xml, True)
        self._end_sheet()

    def _count_a_sheet(self) -> None:
        self._sheets += 1
        if self._sheets > MOST_TABLES:
            raise too_large(t("most-tables", most=MOST_TABLES))

    def _fill(self) -> None:
        """The present cell holds something."""
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._width > MOST_COLUMNS:
            raise too_large(t("most-columns", most=MOST_COLUMNS))
        if self._height > MOST_ROWS_IN_ALL:
            raise too_large(t("most-rows", most=MOST_ROWS_IN_ALL))
        if self._cells + self._height * self._width > MOST_CELLS:
            raise too_large(t("most-cells", most=MOST_CELLS))

    def _end_sheet(self) -> None:
        self._cells += self._height * self._width
        self._row = self._height = self._width = 0


class _XlsxScales(_Scales):
    """Each cell gives its address, and may name one of the texts that all sheets share."""

    def __init__(self) -> None:
        super().__init__()
        self._lengths: list[int] = []
        self._uses = Counter[int]()
        self._open = ""
        self._type = self._value = ""
        self._has_formula = self._is_shared = False

    def needs(self, part: str) -> bool:
        return part.lower().endswith((".xml", ".rels"))

    def _start(self, tag: str, attributes: Attributes) -> None:
        self._open = tag.rpartition(":")[2]
        if self._open == "c":
            self._type, self._value, self._has_formula = attributes.get("t", ""), "", False
            self._move_to(attributes.get("r"))
        elif self._open == "row":
            self._row, self._column = _count(attributes, "r", self._row + 1), 0
        elif self._open in ("v", "is"):
            self._fill()
        elif self._open == "f":
            self._has_formula = True
        elif self._open == "si":
            self._lengths.append(0)
            self._is_shared = True
        elif self._open == "sheet":
            self._count_a_sheet()

    def _move_to(self, address: str | None) -> None:
        if address is None:
            self._column += 1
        elif match := _ADDRESS.fullmatch(address):
            self._row, self._column = int(match[2]), 0
            for letter in match[1].upper():
                self._column = 26 * self._column + ord(letter) - ord("A") + 1
        else:
            _refuse()

    def _text(self, text: str) -> None:
        if self._open == "v":
            self._value = (self._value + text)[:20]
        elif self._is_shared:
            self._lengths[-1] += len(text)

    def _end(self, tag: str) -> None:
        name, self._open = tag.rpartition(":")[2], ""
        if name == "sst":
            self._is_shared = False
        elif name == "c" and self._type == "s":
            self._uses[int(self._value or 0)] += 1
        elif name == "c" and self._has_formula and not self._value and self._type not in ("str", "inlineStr"):
            raise InvalidInputError(t("uncomputed"))

    def finish(self) -> None:
        """As if the longest text were the most used, and so on down."""
        uses, lengths = (sorted(each, reverse=True) for each in (self._uses.values(), self._lengths))
        require_light(sum(count * length for count, length in zip(uses, lengths, strict=False)) // _ALLOWANCE)


class _OdsScales(_Scales):
    """Cells come one after the other. Any cell, row or space may be repeated any number of times."""

    _CELLS = ("table:table-cell", "table:covered-table-cell")

    def __init__(self) -> None:
        super().__init__()
        self._characters = self._copies = 0
        self._rows = 1
        self._within: set[str] = set()

    def needs(self, part: str) -> bool:
        return part in _OF_AN_ODS

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table:table":
            self._enter(tag)
            self._count_a_sheet()
        elif tag == "table:table-row":
            self._enter(tag)
            self._rows, self._column = _count(attributes, "table:number-rows-repeated"), 0
            self._row += self._rows
        elif tag in self._CELLS:
            self._enter(tag)
            columns = _count(attributes, "table:number-columns-repeated")
            self._column += columns
            self._copies = max(columns, 1) * max(self._rows, 1)
            for name, value in attributes.items():
                if "value" in name or name == "table:formula":
                    self._add(len(value))
        elif tag == "text:s":
            self._add(_count(attributes, "text:c"))
        elif tag.startswith("text:"):
            self._add(1)

    def _enter(self, tag: str) -> None:
        """One within another would start the count again."""
        if tag in self._within or self._copies:
            _refuse()
        self._within.add(tag)

    def _text(self, text: str) -> None:
        self._add(len(text))

    def _add(self, length: int) -> None:
        if self._copies:
            self._fill()
            self._characters += self._copies * length
            self.finish()

    def _end(self, tag: str) -> None:
        self._within.discard(tag)
        if tag in self._CELLS:
            self._copies = 0
        elif tag == "table:table":
            self._end_sheet()

    def finish(self) -> None:
        require_light(self._characters)
