"""All the tables of one data folder."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from paravent.engine.codec import encode
from paravent.engine.game import Game
from paravent.language import Text
from paravent.table import restoring, tokens
from paravent.table.archive import Archive, write_archive
from paravent.table.backups import Backups, Occasion
from paravent.table.database import open_read_only, transaction
from paravent.table.door import Door
from paravent.table.errors import NotFoundError
from paravent.table.log import Log
from paravent.table.seats import GM, Seat
from paravent.table.state import State
from paravent.table.table import Table, now
from paravent.table.words import t


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    name: str
    played: str


def listings(connection: sqlite3.Connection) -> list[Listing]:
    rows = connection.execute("SELECT id, game, name, played FROM tables ORDER BY played DESC")
    return [Listing(*row) for row in rows]


class Club:
    def __init__(self, connection: sqlite3.Connection, host_key: str, backups: Backups | None = None) -> None:
        self._connection = connection
        self._open: dict[str, Table] = {}
        self.door = Door(connection, host_key, self.table)
        self.backups = backups
        """`None` for a club in memory."""
        self.backup_failure: Text | None = None
        (self.edition,) = self._one("SELECT edition FROM club")
        """Changes at each restore: what a client knew of an earlier edition may never have happened."""
        self.listeners: list[Callable[[str], object]] = []
        """Each is told a table's id after every change to it."""

    def listings(self) -> list[Listing]:
        return listings(self._connection)

    @property
    def writes(self) -> int:
        return self._connection.total_changes

    def create(self, game: Game, name: str, state: State) -> Table:
        return self.adopt(Archive(game.id, name, state, [Seat(GM, name="")], pending=[], lines=[]))

    def adopt(self, archive: Archive) -> Table:
        """A new table. Its players have their seats, which the GM hands over to their devices."""
        table_id, execute = tokens.new_id(), self._connection.execute
        with transaction(self._connection):
            row = (
                table_id,
                archive.game,
                archive.name,
                now(),
                tokens.new_id(),
                json.dumps(archive.state.document),
            )
            execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?)", row)
            for part, things in (("seats", archive.seats), ("pending", archive.pending)):
                rows = [(table_id, each.id, json.dumps(encode(each))) for each in things]
                self._connection.executemany(
                    f"INSERT INTO {part} (table_id, id, body) VALUES (?, ?, ?)", rows
                )
            log = Log(self._connection, table_id)
            for line in archive.lines:
                log.append(line.entry, line.seen_by, line.standing)
        return self.table(table_id)

    def export(self, table_id: str) -> bytes:
        """Safe in another thread."""
        if self.backups is None:
            return write_archive(self._connection, table_id)
        with closing(open_read_only(self.backups.database)) as reader:
            return write_archive(reader, table_id)

    def delete(self, table_id: str) -> None:
        """It stays in the backup that is taken first."""
        if not self._one("SELECT id FROM tables WHERE id = ?", table_id):
            raise NotFoundError(t("no-such-table"))
        if self.backups:
            self.backups.take(Occasion.DELETION)
        with transaction(self._connection):
            for part in ("receipts", "pending", "ledger", "sightings", "entries", "seats"):
                self._connection.execute(f"DELETE FROM {part} WHERE table_id = ?", (table_id,))
            self._connection.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        self._open.pop(table_id, None)
        self._announce(table_id)

    def restore(self, backup: Path) -> None:
        """The present is backed up first, so that a restore can be taken back."""
        with closing(restoring.read_backup(backup)) as past:
            if self.backups:
                self.backups.take(Occasion.RESTORE, sparing=backup)
            restoring.overwrite(self._connection, past)
        (self.edition,) = self._one("SELECT edition FROM club")
        were_open, self._open = list(self._open), {}
        for table_id in were_open:
            self._announce(table_id)

    def table(self, table_id: str) -> Table:
        if table_id not in self._open:
            if not self._one("SELECT id FROM tables WHERE id = ?", table_id):
                raise NotFoundError(t("no-such-table"))
            self._open[table_id] = Table(self._connection, table_id, self._announce)
        return self._open[table_id]

    def _one(self, query: str, *parameters: str) -> tuple[str, ...]:
        return self._connection.execute(query, parameters).fetchone() or ()

    def _announce(self, table_id: str) -> None:
        for listener in self.listeners:
            listener(table_id)
