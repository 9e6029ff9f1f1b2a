"""A whole table as one file, with no token: gzipped JSON lines of a header, the binder and the entries."""

import codecs
import gzip
import io
import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO, Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from paravent.engine.registry import find_game
from paravent.engine.sheets.codec import InvalidDataError, problems
from paravent.language import InvalidInputError, ParaventError
from paravent.table.commands.shapes import Name
from paravent.table.errors import NotFoundError, TooLargeError
from paravent.table.records import Entry, Pending, Standing
from paravent.table.seats import EVERYONE, GM, Seat
from paravent.table.state import State
from paravent.table.storage.binder_lines import Arriving, binder_lines, count_lines, read_line
from paravent.table.storage.image_files import ImageFiles
from paravent.table.storage.saved_state import load_state
from paravent.table.words import t

FORMAT = 3
LARGEST_FILE, LARGEST_UNPACKED, LONGEST_LINE = 1_500_000_000, 2_000_000_000, 20_000_000
_BYTES_IN_A_BATCH = 100_000
_MARK = "paravent-table"


class _Header(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["paravent-table"]
    format: Literal[1, 2, 3]
    game: str
    name: Name
    entries: int
    binder: int = 0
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
    batches: Iterable[list[Line] | list[Arriving]]
    """The binder and the log, a few lines at a time. Each is checked when asked for, and may refuse."""


def write_archive(file: IO[bytes], connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> None:
    """As the table stood at one instant, though another connection may be writing. It can be imported."""
    connection.execute("BEGIN")
    try:
        with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6, mtime=0) as packed:
            for line in _within_limits(_stored_lines(connection, table_id, files)):
                packed.write(line)
                check_file_size(file.tell(), InvalidInputError)
    finally:
        connection.execute("ROLLBACK")
    check_file_size(file.tell(), InvalidInputError)


def read_archive(source: bytes | IO[bytes]) -> Archive:
    """Runs no rule. A file must stay open until the batches are read."""
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    return _archive(_within_limits(_lines_of(file)))


def stored_archive(connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> Archive:
    """A table of another database, whatever its size."""
    return _archive(_stored_lines(connection, table_id, files))


def check_file_size(size: int, refusal: type[InvalidInputError] = TooLargeError) -> None:
    if size > LARGEST_FILE:
        raise refusal(t("archive-too-large", megabytes=LARGEST_FILE // 1_000_000))


def _stored_lines(connection: sqlite3.Connection, table_id: str, files: ImageFiles) -> Iterator[bytes]:
    def rows(query: str) -> sqlite3.Cursor:
        return connection.execute(query, (table_id,))

    table = rows("SELECT game, name FROM tables WHERE id = ? AND listed AND NOT is_library").fetchone()
    if not table:
        raise NotFoundError(t("no-such-table"))
    (entries,) = rows("SELECT count(*) FROM entries WHERE table_id = ?").fetchone()
    header = {"kind": _MARK, "format": FORMAT, "game": table[0], "name": table[1], "entries": entries}
    header["binder"] = count_lines(connection, table_id)
    for part in ("seats", "pending"):
        bodies = rows(f"SELECT body FROM {part} WHERE table_id = ? ORDER BY rowid")
        header[part] = [json.loads(body) for (body,) in bodies]
    yield f"{json.dumps(header | {'state': load_state(connection, table_id)}, ensure_ascii=False)}\n".encode()
    yield from binder_lines(connection, table_id, files)
    # As a list of numbers, so that SQLite has no bodies to sort.
    for standing, seen_by, body in rows(
        "SELECT standing, (SELECT json_group_array(seat) FROM sightings WHERE entry = number), body"
        " FROM entries WHERE number IN (SELECT number FROM entries WHERE table_id = ?) ORDER BY number"
    ):
        seats = json.dumps(sorted(json.loads(seen_by)))
        yield f'{{"standing":"{standing}","seen_by":{seats},"entry":{body}}}\n'.encode()


def _lines_of(file: IO[bytes]) -> Iterator[bytes]:
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    check_file_size(size)
    text = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    try:
        start = text.readline(1000).removeprefix(codecs.BOM_UTF8)
        if not start.lstrip().startswith(b"{"):
            raise InvalidInputError(t("not-an-archive"))
        yield start if start.endswith(b"\n") else start + text.readline(LONGEST_LINE)
        while line := text.readline(LONGEST_LINE + 1):
            yield line
    except (OSError, EOFError, zlib.error):
        raise InvalidInputError(t("archive-cut-short")) from None


def _within_limits(lines: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for number, line in enumerate(lines, 1):
        size += len(line)
        if len(line) > LONGEST_LINE:
            raise InvalidInputError(
                t("archive-line-too-long", line=number, megabytes=LONGEST_LINE // 1_000_000)
            )
        if size > LARGEST_UNPACKED:
            raise InvalidInputError(t("archive-unpacks-too-large", megabytes=LARGEST_UNPACKED // 1_000_000))
        yield line


def _archive(texts: Iterator[bytes]) -> Archive:
    header = _header(next(texts))
    game = find_game(header.game)
    try:
        state = State.read(game, header.state)
    except (KeyError, TypeError, AttributeError):
        raise _damaged(1) from None
    return Archive(game.id, header.name, state, header.seats, header.pending, _batches(header, texts))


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


def _batches(header: _Header, texts: Iterator[bytes]) -> Iterator[list[Line] | list[Arriving]]:
    seats, known = {seat.id for seat in header.seats}, set[str]()
    if GM not in seats or EVERYONE in seats or len(seats) < len(header.seats):
        raise _damaged(1)
    lines = enumerate(filter(bytes.strip, texts), 2)
    yield from _binder(header.binder, lines)
    batch, size = list[Line](), 0
    for number, text in lines:
        line = _line(text, number)
        if not _follows(line, seats, known):
            raise _damaged(number)
        known.add(line.entry.id)
        batch.append(line)
        size += len(text)
        if size >= _BYTES_IN_A_BATCH:
            yield batch
            batch, size = [], 0
    if len(known) != header.entries:
        raise _damaged(header.binder + len(known) + 2)
    for pending in header.pending:
        has_seats = {pending.seat, pending.deed.seat} <= seats
        if pending.id in known or not (has_seats and set(pending.deed.replaces) <= known):
            raise _damaged(1)
        known.add(pending.id)
    yield batch


def _binder(count: int, lines: Iterator[tuple[int, bytes]]) -> Iterator[list[Arriving]]:
    batch, size = list[Arriving](), 0
    for wanted in range(count):
        number, text = next(lines, (wanted + 2, b""))
        try:
            batch.append(read_line(text))
        except (ValidationError, ParaventError):
            raise _damaged(number) from None
        size += len(text)
        if size >= _BYTES_IN_A_BATCH or wanted == count - 1:
            yield batch
            batch, size = [], 0


def _line(text: bytes, number: int) -> Line:
    try:
        return Line.model_validate_json(text)
    except (ValidationError, ParaventError):
        raise _damaged(number) from None


def _follows(line: Line, seats: set[str], known: set[str]) -> bool:
    """Whether it is new, and names only these seats and these earlier entries."""
    entry, seen_by = line.entry, set(line.seen_by)
    named = {
        *entry.reverses,
        *entry.standings,
        *entry.parts.values(),
        *(entry.deed.replaces if entry.deed else ()),
    }
    has_seats = {entry.seat, entry.deed.seat if entry.deed else GM, *seen_by - {EVERYONE}} <= seats
    is_seen_once = (not seen_by if entry.part_of else GM in seen_by) and len(seen_by) == len(line.seen_by)
    return entry.id not in known and named <= known and has_seats and is_seen_once


def _damaged(line: int) -> InvalidInputError:
    return InvalidInputError(t("damaged-archive", line=line))
