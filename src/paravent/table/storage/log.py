"""One table's entries in the database, and each seat's own numbering of them."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

from paravent.table.records import Entry, Logged, Standing
from paravent.table.seats import EVERYONE

PAGE = 200
_ENTRY = TypeAdapter(Entry)
_NUMBER = "(SELECT number FROM entries WHERE table_id = ?1 AND id = ?2)"
_SEEN = """
    SELECT body, seq, standing FROM sightings JOIN entries ON number = entry
    WHERE sightings.table_id = ? AND seat = ?
"""


class Glimpse(NamedTuple):
    """The little of an entry that the card of its undo needs."""

    visibility: str
    retells: bool
    """Whether it is an amendment or a reveal."""
    tells: bool
    """Whether it is a message or a handout."""


@lru_cache(maxsize=2048)
def _read(body: str) -> Entry:
    return _ENTRY.validate_json(body)


class Log:
    def __init__(self, connection: sqlite3.Connection, table_id: str) -> None:
        self._connection = connection
        self._table = table_id
        self._glimpses = lru_cache(maxsize=64)(self._glimpse)

    def append(self, entry: Entry, seats: Iterable[str], standing: Standing) -> None:
        """Within a transaction: store `entry` as the next one that each of `seats` sees."""
        body = _ENTRY.dump_json(entry).decode()
        number = self._connection.execute(
            "INSERT INTO entries (table_id, id, type, standing, has_changes, body) VALUES (?, ?, ?, ?, ?, ?)",
            (self._table, entry.id, entry.type, standing, bool(entry.changes), body),
        ).lastrowid
        self._connection.executemany(
            "INSERT INTO sightings VALUES (?, ?, ?, ?)",
            [(self._table, seat, self.length(seat) + 1, number) for seat in seats],
        )
        self._connection.executemany(
            "INSERT OR IGNORE INTO ledger VALUES (?, ?, ?)",
            [(self._table, movement.character, number) for movement in entry.movements],
        )
        self._connection.executemany(
            "UPDATE entries SET standing = ? WHERE table_id = ? AND id = ?",
            [(after, self._table, entry_id) for entry_id, (_, after) in entry.standings.items()],
        )

    def open_to(self, seat: str) -> None:
        """Within a transaction: let a seat read all that has been public since it last read anything."""
        self._connection.execute(
            "INSERT INTO sightings SELECT table_id, :seat, :length + row_number() OVER (ORDER BY seq), entry"
            " FROM sightings WHERE table_id = :table AND seat = :everyone AND entry > ("
            "SELECT coalesce(max(entry), 0) FROM sightings WHERE table_id = :table AND seat = :seat)",
            {"table": self._table, "seat": seat, "length": self.length(seat), "everyone": EVERYONE},
        )

    def length(self, seat: str) -> int:
        query = "SELECT max(seq) FROM sightings WHERE table_id = ? AND seat = ?"
        return self._connection.execute(query, (self._table, seat)).fetchone()[0] or 0

    def page(self, seat: str, after: int, size: int = PAGE) -> list[Logged]:
        """What `seat` sees past its entry number `after`, oldest first."""
        return list(self._logged(f"{_SEEN} AND seq > ? ORDER BY seq LIMIT ?", self._table, seat, after, size))

    def find(self, seat: str, entry_id: str) -> Logged | None:
        query = """
            SELECT body, seq, standing FROM entries CROSS JOIN sightings INDEXED BY sightings_by_entry
            ON number = entry WHERE entries.table_id = ? AND id = ? AND seat = ?
        """
        return next(self._logged(query, self._table, entry_id, seat), None)

    def glimpses(self, seat: str, entry: Entry) -> Mapping[str, Glimpse]:
        """Of the entries that it names or affects, those that `seat` sees. An undo can name thousands."""
        named = (*entry.reverses, *entry.standings)
        return self._glimpses(seat, named, entry.id) if named else {}

    def _glimpse(self, seat: str, entry_ids: tuple[str, ...], as_of: str) -> Mapping[str, Glimpse]:
        """Once a seat sees the entry `as_of`, it never comes to see more of the earlier ones."""
        query = """
            SELECT entries.id, json_extract(body, '$.visibility'), entries.type IN ('amend', 'reveal'),
                entries.type IN ('share', 'say')
            FROM json_each(?) AS wanted CROSS JOIN entries ON entries.table_id = ? AND entries.id = value
            CROSS JOIN sightings INDEXED BY sightings_by_entry ON number = entry AND seat = ?
        """
        rows = self._connection.execute(query, (json.dumps(list(set(entry_ids))), self._table, seat))
        return {
            id: Glimpse(visibility, bool(retells), bool(tells)) for id, visibility, retells, tells in rows
        }

    def get(self, entry_id: str) -> Logged | None:
        """Whoever may see it, with its place among all the entries."""
        query = "SELECT body, number, standing FROM entries WHERE table_id = ? AND id = ?"
        return next(self._logged(query, self._table, entry_id), None)

    def in_force(self) -> Iterator[Entry]:
        """Latest first, read only as far as they are asked for. The parts of group checks are left out."""
        query = "SELECT body FROM entries WHERE table_id = ? AND standing = 'in_force' ORDER BY number DESC"
        return self._cards(query)

    def secrets(self) -> Iterator[Entry]:
        """Those of `in_force` that ran a rule and keep a secret."""
        query = """
            SELECT body FROM entries INDEXED BY entries_with_secrets WHERE table_id = ?
            AND standing = 'in_force' AND json_extract(body, '$.deed') IS NOT NULL
            AND (json_extract(body, '$.visibility') != 'public' OR json_extract(body, '$.hidden_target'))
            ORDER BY number DESC
        """
        return self._cards(query)

    def changes_since(self, entry_id: str) -> Iterator[Logged]:
        """The entries from that one on that changed the state, oldest first, read as they are asked for."""
        query = f"""
            SELECT body, number, standing FROM entries INDEXED BY entries_with_changes
            WHERE table_id = ?1 AND has_changes AND number >= {_NUMBER} ORDER BY number
        """
        rows = self._connection.execute(query, (self._table, entry_id))
        return (Logged(_read(body), number, Standing(standing)) for body, number, standing in rows)

    def second_thoughts_since(self, entry_id: str) -> list[Entry]:
        """The amendments and reveals in force that came after that entry."""
        query = f"""
            SELECT body FROM entries WHERE table_id = ?1 AND standing = 'in_force' AND number > {_NUMBER}
            AND type IN ('amend', 'reveal')
        """
        return [_read(body) for (body,) in self._connection.execute(query, (self._table, entry_id))]

    def latest_change(self) -> int:
        """A mark for `first_change_after`."""
        query = "SELECT max(number) FROM entries WHERE table_id = ? AND has_changes"
        return self._connection.execute(query, (self._table,)).fetchone()[0] or 0

    def first_change_after(self, mark: int) -> str | None:
        query = "SELECT id FROM entries WHERE table_id = ? AND has_changes AND number > ? ORDER BY number"
        return next((id for (id,) in self._connection.execute(f"{query} LIMIT 1", (self._table, mark))), None)

    def ledger(self, character_id: str) -> list[Entry]:
        """The entries that moved one of a character's scores and were not undone, oldest first."""
        query = """
            SELECT body FROM ledger JOIN entries ON number = entry
            WHERE ledger.table_id = ? AND character = ? AND standing != ? ORDER BY entry
        """
        rows = self._connection.execute(query, (self._table, character_id, Standing.UNDONE))
        return [_read(body) for (body,) in rows]

    def of_type(self, type: str) -> list[Entry]:
        """Those in force, oldest first."""
        query = "SELECT body FROM entries WHERE table_id = ? AND standing = 'in_force' AND type = ?"
        rows = self._connection.execute(f"{query} ORDER BY number", (self._table, type))
        return [_read(body) for (body,) in rows]

    def numbers(self, entry_ids: list[str]) -> dict[str, int]:
        """The place of each among all the entries."""
        query = "SELECT id, number FROM entries WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))"
        return dict(self._connection.execute(query, (self._table, json.dumps(entry_ids))))

    def times(self, seat: str) -> list[str]:
        """When each entry that `seat` sees was made."""
        query = """
            SELECT json_extract(body, '$.at') FROM sightings JOIN entries ON number = entry
            WHERE sightings.table_id = ? AND seat = ? ORDER BY seq
        """
        return [at for (at,) in self._connection.execute(query, (self._table, seat))]

    def _cards(self, query: str) -> Iterator[Entry]:
        entries = (_read(body) for (body,) in self._connection.execute(query, (self._table,)))
        return (entry for entry in entries if entry.part_of is None)

    def _logged(self, query: str, *parameters: object) -> Iterator[Logged]:
        for body, seq, standing in self._connection.execute(query, parameters).fetchall():
            yield Logged(_read(body), seq, Standing(standing))
