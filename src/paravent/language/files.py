"""Reads text files as people really save them."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from paravent.language.errors import InvalidInputError
from paravent.language.normalizing import normalized
from paravent.language.pasted import unpasted, with_quoted_keys
from paravent.language.text import Messages, Text

t = Messages("files", __file__)

LARGEST_FILE = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
# How .xlsx and .ods, .xls and .doc, .pdf and .rtf begin.
_OFFICE_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


class BadFileError(InvalidInputError):
    """A file of the right kind, with everything that is wrong in it."""

    def __init__(self, problems: Iterable[Text]) -> None:
        self.problems = tuple(problems)
        super().__init__(t("bad-file", count=len(self.problems)))


def read_text(file: Path, largest: int = LARGEST_FILE) -> str:
    return decode_text(read_bytes(file, largest), largest)


def read_bytes(file: Path, largest: int) -> bytes:
    """One byte more than `largest` at most, which is enough to refuse it."""
    try:
        with file.open("rb") as stream:
            data = stream.read(largest + 1)
    except FileNotFoundError:
        raise InvalidInputError(t("no-such-file")) from None
    except OSError as error:
        raise InvalidInputError(t("unreadable-file", cause=error.strerror)) from error
    return data


def require_size(size: int, largest: int) -> None:
    if size > largest:
        raise InvalidInputError(t("file-too-large", kilobytes=largest // 1000))


def decode_text(data: bytes, largest: int = LARGEST_FILE) -> str:
    require_size(len(data), largest)
    if data.startswith(_OFFICE_DOCUMENTS):
        raise InvalidInputError(t("not-plain-text"))
    # It takes longer to import than a roll takes to run.
    from charset_normalizer import from_bytes

    if (match := from_bytes(data, cp_isolation=_ENCODINGS).best()) is None:
        raise InvalidInputError(t("not-plain-text"))
    return plain_text(str(match))


def plain_text(text: str) -> str:
    """With one kind of line end, and each accent joined to its letter."""
    return re.sub(r"\r\n?", "\n", normalized("NFC", text.lstrip("\ufeff")))


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(with_quoted_keys(unpasted(text)))
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        place = re.search(r"line (\d+), column (\d+)", str(error))
        line, column = place.groups() if place else (str(text.count("\n") + 1), "1")
        cause = str(error).partition(" (at ")[0]
        raise InvalidInputError(t("bad-toml", line=line, column=column, cause=cause)) from None
