"""A whole table as one file: gzipped JSON lines, a header and then one line an entry. It holds no token."""

import gzip
import io
import json
import sqlite3
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from paravent.engine.codec import InvalidDataError, problems
from paravent.engine.registry import find_game
from paravent.language import InvalidInputError, ParaventError
from paravent.table.commands import Name
from paravent.table.errors import NotFoundError
from paravent.table.records import Entry, Pending, Standing
from paravent.table.seats import EVERYONE, GM, Seat
from paravent.table.state import State
from paravent.table.words import t

FORMAT = 1
LARGEST_FILE, LARGEST_UNPACKED = 50_000_000, 400_000_000
_MARK = "paravent-table"


class _Header(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["paravent-table"]
    format: Literal[1]
    game: str
    name: Name
    entries: int
    state: dict[str, Any]
    seats: list[Seat]
    pending: list[Pending]


class Line(BaseModel):
    model_config = ConfigDict(extra="forbid")

    standing: Standing
    seen_by: list[str]
    entry: Entry


@dataclass(frozen=True)
class Archive:
    game: str
    name: str
    state: State
    seats: list[Seat]
    pending: list[Pending]
    lines: list[Line]


def write_archive(connection: sqlite3.Connection, table_id: str) -> bytes:
    """As the table stood at one instant, though another connection may be writing."""
    connection.execute("BEGIN")
    try:
        return gzip.compress(
            "".join(f"{line}\n" for line in _lines(connection, table_id)).encode(), 6, mtime=0
        )
    finally:
        connection.execute("ROLLBACK")


def _lines(connection: sqlite3.Connection, table_id: str) -> Iterator[str]:
    def rows(query: str) -> list[Any]:
        return connection.execute(query, (table_id,)).fetchall()

    for game, name, state in rows("SELECT game, name, state FROM tables WHERE id = ?") or _no_such_table():
        entries = rows(
            "SELECT standing, (SELECT json_group_array(seat) FROM sightings WHERE entry = number), body"
            " FROM entries WHERE table_id = ? ORDER BY number"
        )
        header = {"kind": _MARK, "format": FORMAT, "game": game, "name": name, "entries": len(entries)}
        for part in ("seats", "pending"):
            header[part] = [
                json.loads(x) for (x,) in rows(f"SELECT body FROM {part} WHERE table_id = ? ORDER BY rowid")
            ]
        yield json.dumps(header | {"state": json.loads(state)}, ensure_ascii=False)
        for standing, seen_by, body in entries:
            seats = json.dumps(sorted(json.loads(seen_by)))
            yield f'{{"standing":"{standing}","seen_by":{seats},"entry":{body}}}'


def _no_such_table() -> list[Any]:
    raise NotFoundError(t("no-such-table"))


def read_archive(data: bytes) -> Archive:
    """Checks all of it, and runs no rule."""
    first, *others = [
        line for line in _unpacked(data).removeprefix(b"\xef\xbb\xbf").splitlines() if line.strip()
    ] or [b""]
    header = _header(first)
    game = find_game(header.game)
    try:
        state = State.read(game, header.state)
    except (KeyError, TypeError, AttributeError):
        raise _damaged(1) from None
    lines = [_line(text, number) for number, text in enumerate(others, 2)]
    if len(lines) != header.entries:
        raise _damaged(len(lines) + 2)
    _check_references(header, lines)
    return Archive(game.id, header.name, state, header.seats, header.pending, lines)


def _unpacked(data: bytes) -> bytes:
    too_large = InvalidInputError(t("archive-too-large", megabytes=LARGEST_FILE // 1_000_000))
    if len(data) > LARGEST_FILE:
        raise too_large
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(LARGEST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise InvalidInputError(t("archive-cut-short")) from None
    if len(unpacked) > LARGEST_UNPACKED:
        raise too_large
    return unpacked


def _header(text: bytes) -> _Header:
    try:
        data = from_json(text, allow_inf_nan=False)
    except ValueError:
        data = None
    if not isinstance(data, dict) or data.get("kind") != _MARK:
        raise InvalidInputError(t("not-an-archive"))
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise InvalidInputError(t("newer-archive"))
    try:
        return _Header.model_validate(data)
    except ValidationError as error:
        raise InvalidDataError(problems(error.errors(), data)) from None


def _line(text: bytes, number: int) -> Line:
    try:
        return Line.model_validate_json(text)
    except (ValidationError, ParaventError):
        raise _damaged(number) from None


def _check_references(header: _Header, lines: list[Line]) -> None:
    seats, known = {seat.id for seat in header.seats}, set[str]()
    if GM not in seats or EVERYONE in seats or len(seats) < len(header.seats):
        raise _damaged(1)
    for number, line in enumerate(lines, 2):
        entry, seen_by = line.entry, set(line.seen_by)
        named = {*entry.reverses, *entry.standings, *(entry.deed.replaces if entry.deed else ())}
        has_seats = {entry.seat, entry.deed.seat if entry.deed else GM, *seen_by - {EVERYONE}} <= seats
        is_seen_once = GM in seen_by and len(seen_by) == len(line.seen_by)
        if entry.id in known or not (named <= known and has_seats and is_seen_once):
            raise _damaged(number)
        known.add(entry.id)
    for pending in header.pending:
        if pending.id in known or not (
            {pending.seat, pending.deed.seat} <= seats and set(pending.deed.replaces) <= known
        ):
            raise _damaged(1)
        known.add(pending.id)


def _damaged(line: int) -> InvalidInputError:
    return InvalidInputError(t("damaged-archive", line=line))
