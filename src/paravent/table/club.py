"""All the tables of one data folder."""

import io
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import count
from typing import IO

from paravent.engine.game import Game
from paravent.engine.sheets.codec import encode
from paravent.language import Text, fold
from paravent.table import tokens
from paravent.table.access.door import Door
from paravent.table.errors import NotFoundError, StorageError
from paravent.table.seats import GM, Seat
from paravent.table.state import State
from paravent.table.storage import restoring, sweeping
from paravent.table.storage.archive import Archive, Line, write_archive
from paravent.table.storage.backups import Backups, Occasion
from paravent.table.storage.binder_lines import Arriving
from paravent.table.storage.database import checkpoint, open_read_only, transaction
from paravent.table.storage.image_files import ImageFiles, digests_in
from paravent.table.storage.listing import Listing, listings
from paravent.table.storage.log import Log
from paravent.table.storage.losses import losses
from paravent.table.storage.saved_state import save_state
from paravent.table.table import Table, now
from paravent.table.words import t

__all__ = ["Club", "Listing"]

_LONGEST_NAME = 80


class Club:
    def __init__(self, connection: sqlite3.Connection, host_key: str, backups: Backups | None = None) -> None:
        self._connection = connection
        self._open: dict[str, Table] = {}
        self._withheld: set[str] = set()
        self._libraries = _libraries_in(connection)
        self.door = Door(connection, host_key, self.table)
        self.backups = backups
        """`None` for a club in memory."""
        self.images = ImageFiles(backups.database.parent if backups else None)
        self.backup_failure: Text | None = None
        self.folder_warning: Text | None = None
        (self.edition,) = self._one("SELECT edition FROM club")
        """Changes at each restore: what a client knew of an earlier edition may never have happened."""
        self.listeners: list[Callable[[str], object]] = []
        """Each is told a table's id after every change to it."""

    def listings(self) -> list[Listing]:
        return listings(self._connection)

    def table(self, table_id: str) -> Table:
        if table_id not in self._open:
            is_listed = self._one("SELECT id FROM tables WHERE id = ? AND listed", table_id)
            if not is_listed or table_id in self._withheld:
                raise NotFoundError(t("no-such-table"))
            self._open[table_id] = Table(self._connection, table_id, self.images, self._announce, self)
        return self._open[table_id]

    def existing_library(self, game_id: str) -> Table | None:
        return self.table(self._libraries[game_id]) if game_id in self._libraries else None

    def library(self, game: Game) -> Table:
        """It is made the first time that it is asked for."""
        if game.id not in self._libraries:
            empty = Archive(game.id, game.id, State.empty(game), [Seat(GM, name="")], [], [])
            self._libraries[game.id] = self.prepare(empty, is_library=True)
        return self.table(self._libraries[game.id])

    @property
    def is_empty(self) -> bool:
        return not (self._libraries or self.listings())

    @property
    def writes(self) -> int:
        return self._connection.total_changes

    @property
    def warnings(self) -> list[Text]:
        """What the GM should know of the data folder."""
        return [warning for warning in (self.backup_failure, self.folder_warning) if warning]

    def create(
        self, game: Game, name: str, state: State | None = None, binder: Sequence[Arriving] = ()
    ) -> Table:
        table_id = self.prepare(
            Archive(game.id, name, state or State.empty(game), [Seat(GM, name="")], [], [])
        )
        if binder:
            self.extend(table_id, binder)
        return self.unveil(table_id)

    def rename(self, table_id: str, name: str) -> None:
        self._require_listed(table_id)
        table = self.table(table_id)
        with transaction(self._connection):
            self._connection.execute("UPDATE tables SET name = ? WHERE id = ?", (name, table_id))
        table.name = name
        self._announce(table_id)

    def export(self, table_id: str) -> bytes:
        self.export_to(file := io.BytesIO(), table_id)
        return file.getvalue()

    def export_to(self, file: IO[bytes], table_id: str) -> None:
        """Safe in another thread."""
        with self._reader() as reader:
            write_archive(file, reader, table_id, self.images)

    # A table arrives in short steps, between which the others play on. Until the last, nobody can find it.

    def adopt(self, archive: Archive) -> Table:
        """A new table. Its players have their seats, which the GM hands over to their devices."""
        table_id = self.prepare(self.named_apart(archive))
        try:
            for batch in archive.batches:
                self.extend(table_id, batch)
            return self.unveil(table_id)
        finally:
            self.sweep()

    def named_apart(self, archive: Archive, remark: str = "") -> Archive:
        """With `remark` after its name, and a number too if another table has that name."""
        taken = {fold(table.name) for table in self.listings()}
        endings = (remark + (f" ({number})" if number > 1 else "") for number in count(1))
        names = (archive.name[: _LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
        return replace(archive, name=next(name for name in names if fold(name) not in taken))

    def prepare(self, archive: Archive, is_library: bool = False) -> str:
        """All of a new table but its log. Returns its id. A library has no more to come."""
        table_id = tokens.new_id()
        with transaction(self._connection):
            self._connection.execute(
                "INSERT INTO tables (id, game, name, played, invite, state, listed, is_library)"
                " VALUES (?, ?, ?, ?, ?, '', ?, ?)",
                (table_id, archive.game, archive.name, now(), tokens.new_id(), is_library, is_library),
            )
            save_state(self._connection, table_id, {}, archive.state.document)
            for part, things in (("seats", archive.seats), ("pending", archive.pending)):
                self._connection.executemany(
                    f"INSERT INTO {part} (table_id, id, body) VALUES (?, ?, ?)",
                    [(table_id, each.id, json.dumps(encode(each))) for each in things],
                )
        return table_id

    def extend(self, table_id: str, lines: Iterable[Line | Arriving]) -> None:
        log = Log(self._connection, table_id)
        with transaction(self._connection):
            for line in lines:
                if isinstance(line, Line):
                    log.append(line.entry, line.seen_by, line.standing)
                else:
                    line.settle(self._connection, table_id, self.images)

    def unveil(self, table_id: str) -> Table:
        with transaction(self._connection):
            self._connection.execute("UPDATE tables SET listed = TRUE WHERE id = ?", (table_id,))
        return self.table(table_id)

    # It leaves in the same way.

    def delete(self, table_id: str) -> None:
        """It stays in the backup that is taken first."""
        with self.deleting(table_id):
            self.back_up(Occasion.DELETION)
        self.sweep()

    @contextmanager
    def deleting(self, table_id: str) -> Iterator[None]:
        """The table takes no command during the block, and is gone unless the block fails."""
        self._require_listed(table_id)
        self._withheld.add(table_id)
        self._open.pop(table_id, None)
        try:
            yield
            with transaction(self._connection):
                self._connection.execute("UPDATE tables SET listed = FALSE WHERE id = ?", (table_id,))
                self._connection.execute("DELETE FROM seats WHERE table_id = ?", (table_id,))
        finally:
            self._withheld.remove(table_id)
            self._announce(table_id)

    def sweep_a_little(self) -> bool:
        """Never while a table is arriving, since it is not listed either."""
        return sweeping.sweep_a_little(self._connection)

    def sweep(self) -> None:
        while self.sweep_a_little():
            pass

    def checkpoint(self) -> bool:
        return checkpoint(self._connection)

    def back_up(self, occasion: Occasion) -> None:
        """Safe in another thread. A failure stays on the GM's screens until a backup succeeds."""
        try:
            if self.backups:
                self.backups.take(occasion)
        except StorageError as error:
            self.backup_failure = error.text
            raise
        self.backup_failure = None

    def losses(self, past: sqlite3.Connection) -> list[Text]:
        """Safe in another thread."""
        with self._reader() as present:
            return losses(present, past)

    def restore(self, past: sqlite3.Connection) -> None:
        """The present is backed up first, so that a restore can be taken back."""
        # If another program holds the lock, refuse before the slow part.
        with transaction(self._connection):
            pass
        self.back_up(Occasion.RESTORE)
        if self.backups:
            self.images.take_from(self.backups.images, digests_in(past))
        restoring.overwrite(self._connection, past)
        self.checkpoint()
        (self.edition,) = self._one("SELECT edition FROM club")
        self._libraries = _libraries_in(self._connection)
        were_open, self._open = list(self._open), {}
        for table_id in were_open:
            self._announce(table_id)

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        if self.backups is None:
            yield self._connection
        else:
            with closing(open_read_only(self.backups.database)) as reader:
                yield reader

    def _require_listed(self, table_id: str) -> None:
        if not self._one("SELECT id FROM tables WHERE id = ? AND listed AND NOT is_library", table_id):
            raise NotFoundError(t("no-such-table"))

    def _one(self, query: str, *parameters: str) -> tuple[str, ...]:
        return self._connection.execute(query, parameters).fetchone() or ()

    def _announce(self, table_id: str) -> None:
        """A change to a library is one to what its tables are offered."""
        borrowers = (id for id, each in self._open.items() if self._libraries.get(each.game.id) == table_id)
        for id in dict.fromkeys([table_id, *borrowers]):
            for listener in self.listeners:
                listener(id)


def _libraries_in(connection: sqlite3.Connection) -> dict[str, str]:
    return {each.game: each.id for each in listings(connection, libraries=True)}
