"""Going back to a backup. Play goes back; who has access does not."""

import gzip
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from paravent.table.errors import DamagedError, StorageError
from paravent.table.storage.database import (
    checked_version,
    copy_database,
    migrate,
    open_read_only,
    saving,
    transaction,
)
from paravent.table.storage.privacy import private_file
from paravent.table.tokens import new_id
from paravent.table.words import t


@contextmanager
def read_backup(file: Path) -> Iterator[sqlite3.Connection]:
    """SQLite never sees the file itself, which may be compressed, read-only or on a share."""

    def unpack(copy: Path) -> None:
        with (
            gzip.open(file) if file.suffix == ".gz" else file.open("rb") as source,
            copy.open("wb") as target,
        ):
            shutil.copyfileobj(source, target)
        # A database that was copied by hand may have its last commands there.
        if (recent := Path(f"{file}-wal")).exists():
            shutil.copyfile(recent, private_file(Path(f"{copy}-wal")))

    with _scratch_copy(file, unpack) as past:
        yield past


@contextmanager
def snapshot(database: Path) -> Iterator[sqlite3.Connection]:
    """A database as it stands, though its server may be running."""

    def fill(copy: Path) -> None:
        with closing(open_read_only(database)) as source, closing(sqlite3.connect(copy)) as target:
            copy_database(source, target)

    with _scratch_copy(database, fill) as present:
        yield present


@contextmanager
def _scratch_copy(file: Path, fill: Callable[[Path], None]) -> Iterator[sqlite3.Connection]:
    """Checked, brought up to date, and on disk: a long campaign would crowd the memory."""
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(TemporaryDirectory(prefix="paravent-", ignore_cleanup_errors=True))
            fill(copy := private_file(Path(folder, "copy.sqlite3")))
            if not checked_version(copy, known_as=file):
                raise DamagedError(t("not-a-backup", file=str(file)))
            connection = sqlite3.connect(copy, isolation_level=None, check_same_thread=False)
            stack.callback(connection.close)
            connection.execute("PRAGMA synchronous=OFF")
            migrate(connection)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise DamagedError(t("damaged-database", file=str(file))) from error
        except (OSError, sqlite3.Error) as error:
            raise StorageError(t("unreadable-database", file=str(file), cause=str(error))) from error
        yield connection


def overwrite(connection: sqlite3.Connection, past: sqlite3.Connection) -> None:
    """All at once or not at all. Only the present can vouch for an access: all others end."""
    with transaction(past):
        invites = dict(connection.execute("SELECT id, invite FROM tables WHERE listed"))
        for (table_id,) in past.execute("SELECT id FROM tables").fetchall():
            invite = invites.get(table_id) or new_id()
            past.execute("UPDATE tables SET invite = ? WHERE id = ?", (invite, table_id))
        past.execute("UPDATE seats SET token = NULL, handover = NULL")
        past.executemany(
            "UPDATE seats SET token = ?, handover = ?"
            " WHERE table_id = ? AND id = ? AND NOT json_extract(body, '$.removed')",
            connection.execute("SELECT token, handover, table_id, id FROM seats"),
        )
        past.executemany(
            "UPDATE seats SET body = json_set(body, '$.removed', json('true')) WHERE table_id = ? AND id = ?",
            connection.execute("SELECT table_id, id FROM seats WHERE json_extract(body, '$.removed')"),
        )
        past.execute("UPDATE club SET edition = ?", (new_id(),))
    with saving():
        copy_database(past, connection)
