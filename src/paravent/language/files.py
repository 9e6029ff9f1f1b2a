"""Reads text files as people really save them."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from paravent.language.errors import InvalidInputError
from paravent.language.pasted import unpasted
from paravent.language.text import Messages

t = Messages("files", __file__)

LARGEST_FILE = 1_000_000


def read_text(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise InvalidInputError(t("no-such-file")) from None
    except OSError as error:
        raise InvalidInputError(t("unreadable-file", cause=error.strerror)) from error
    if len(data) > LARGEST_FILE:
        raise InvalidInputError(t("file-too-large", megabytes=LARGEST_FILE // 1_000_000))
    return decode_text(data)


def decode_text(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return re.sub(r"\r\n?", "\n", text)


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(unpasted(text))
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        place = re.search(r"line (\d+), column (\d+)", str(error))
        line, column = place.groups() if place else (str(text.count("\n") + 1), "1")
        cause = str(error).partition(" (at ")[0]
        raise InvalidInputError(t("bad-toml", line=line, column=column, cause=cause)) from None
