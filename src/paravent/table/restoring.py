"""Going back to a backup. Play goes back; who has access does not."""

import sqlite3
from contextlib import closing
from pathlib import Path

from paravent.table.database import checked_version, migrate, open_read_only, transaction
from paravent.table.errors import DamagedError, StorageError
from paravent.table.tokens import new_id
from paravent.table.words import t


def read_backup(file: Path) -> sqlite3.Connection:
    """A checked copy in memory, brought up to date. The file is not touched."""
    if not checked_version(file):
        raise DamagedError(t("not-a-backup", file=str(file)))
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    with closing(open_read_only(file)) as source:
        source.backup(copy)
    migrate(copy)
    return copy


def overwrite(connection: sqlite3.Connection, past: sqlite3.Connection) -> None:
    """All at once or not at all."""
    with transaction(past):
        for table_id, invite in connection.execute("SELECT id, invite FROM tables"):
            past.execute("UPDATE tables SET invite = ? WHERE id = ?", (invite, table_id))
        for access in connection.execute("SELECT token, handover, table_id, id FROM seats"):
            past.execute("UPDATE seats SET token = ?, handover = ? WHERE table_id = ? AND id = ?", access)
        past.execute("UPDATE club SET edition = ?", (new_id(),))
    try:
        past.backup(connection)
    except sqlite3.Error as error:
        raise StorageError(t("cannot-save", cause=str(error))) from error
