"""The SQLite file: opening it, migrating it, and committing to it durably."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from paravent.language import Text
from paravent.table.errors import DamagedError, StorageError
from paravent.table.words import t

APPLICATION_ID = int.from_bytes(b"PRVT")
# In seconds. Every table waits meanwhile, and only another program can be holding the lock.
_PATIENCE = 0.1

# Step N brings a database from `user_version` N to N + 1. A released step never changes.
MIGRATIONS = (
    """
    CREATE TABLE club (edition TEXT NOT NULL);
    INSERT INTO club VALUES (lower(hex(randomblob(6))));
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL, played TEXT NOT NULL,
        invite TEXT NOT NULL UNIQUE, state TEXT NOT NULL
    );
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL, body TEXT NOT NULL,
        token TEXT UNIQUE, handover TEXT UNIQUE, PRIMARY KEY (table_id, id)
    );
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL,
        type TEXT NOT NULL, standing TEXT NOT NULL, has_changes INTEGER NOT NULL, body TEXT NOT NULL,
        UNIQUE (table_id, id)
    );
    CREATE INDEX entries_by_standing ON entries (table_id, standing, number);
    CREATE INDEX entries_with_changes ON entries (table_id, number) WHERE has_changes;
    CREATE TABLE sightings (
        table_id TEXT NOT NULL, seat TEXT NOT NULL, seq INTEGER NOT NULL,
        entry INTEGER NOT NULL REFERENCES entries, PRIMARY KEY (table_id, seat, seq)
    ) WITHOUT ROWID;
    CREATE INDEX sightings_by_entry ON sightings (entry);
    CREATE TABLE ledger (
        table_id TEXT NOT NULL, character TEXT NOT NULL, entry INTEGER NOT NULL REFERENCES entries,
        PRIMARY KEY (table_id, character, entry)
    ) WITHOUT ROWID;
    CREATE INDEX ledger_by_entry ON ledger (entry);
    CREATE TABLE pending (
        table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (table_id, id)
    );
    CREATE TABLE receipts (
        table_id TEXT NOT NULL, seat TEXT NOT NULL, command TEXT NOT NULL, digest TEXT NOT NULL,
        card TEXT NOT NULL, PRIMARY KEY (table_id, seat, command)
    ) WITHOUT ROWID;
    """,
    """
    ALTER TABLE tables ADD COLUMN listed INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE characters (
        number INTEGER PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL,
        body TEXT NOT NULL, UNIQUE (table_id, id)
    );
    INSERT INTO characters (table_id, id, body)
        SELECT tables.id, key, value FROM tables, json_each(state, '$.characters') AS each
        ORDER BY tables.id, each.id;
    UPDATE tables SET state = json_remove(state, '$.characters');
    CREATE INDEX entries_with_secrets ON entries (table_id, number)
        WHERE standing = 'in_force' AND json_extract(body, '$.deed') IS NOT NULL
        AND (json_extract(body, '$.visibility') != 'public' OR json_extract(body, '$.hidden_target'));
    """,
    """
    CREATE TABLE pages (
        number INTEGER PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL,
        key TEXT NOT NULL, title TEXT NOT NULL, folder TEXT NOT NULL, saved TEXT NOT NULL,
        revision INTEGER NOT NULL, open_revision INTEGER NOT NULL, source TEXT NOT NULL,
        imported TEXT NOT NULL, removed INTEGER NOT NULL, open_digest TEXT NOT NULL,
        open_images TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (table_id, id)
    );
    CREATE INDEX pages_by_key ON pages (table_id, key);
    CREATE INDEX pages_by_source ON pages (table_id, source);
    CREATE TABLE page_versions (
        page INTEGER NOT NULL REFERENCES pages, revision INTEGER NOT NULL, saved TEXT NOT NULL,
        text TEXT NOT NULL, PRIMARY KEY (page, revision)
    );
    CREATE VIRTUAL TABLE page_words USING fts5 (title, text, open, columnsize = 0);
    CREATE TABLE images (
        table_id TEXT NOT NULL REFERENCES tables, id TEXT NOT NULL, key TEXT NOT NULL, path TEXT NOT NULL,
        seat TEXT NOT NULL, digest TEXT NOT NULL, original TEXT NOT NULL, width INTEGER NOT NULL,
        height INTEGER NOT NULL, bytes INTEGER NOT NULL, PRIMARY KEY (table_id, id)
    );
    CREATE INDEX images_by_key ON images (table_id, key);
    """,
    """
    ALTER TABLE tables ADD COLUMN is_library INTEGER NOT NULL DEFAULT 0;
    CREATE UNIQUE INDEX libraries ON tables (game) WHERE is_library;
    """,
)


def open_read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{file.resolve().as_uri()}?mode=ro",
        _PATIENCE,
        uri=True,
        isolation_level=None,
        check_same_thread=False,
    )


def checked_version(file: Path, known_as: Path | None = None) -> int:
    """The format of a sound database of ours, or 0 where there is none yet. It writes nothing to the file."""
    # SQLite would delete the `-wal` beside an empty file, which may be all that is left.
    if not file.exists() or not file.stat().st_size:
        return 0
    name = str(known_as or file)
    try:
        with closing(open_read_only(file)) as connection:
            pragmas = ("user_version", "application_id", "page_count", "quick_check(1)")
            version, mark, pages, health = (connection.execute(f"PRAGMA {x}").fetchone()[0] for x in pragmas)
    except sqlite3.OperationalError as error:
        raise _refusal(error, t("unreadable-database", file=name, cause=str(error))) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise DamagedError(t("damaged-database", file=name)) from error
    if health != "ok" or (pages > 1 and mark != APPLICATION_ID):
        raise DamagedError(t("damaged-database", file=name))
    if version > len(MIGRATIONS):
        raise StorageError(t("newer-database", file=name))
    return int(version)


def connect(file: Path | None) -> sqlite3.Connection:
    """The database in `file`, which has been checked, brought up to date. Or one in memory."""
    try:
        # One thread at a time uses it, but not always the one that opened it.
        connection = sqlite3.connect(
            file or ":memory:", _PATIENCE, isolation_level=None, check_same_thread=False
        )
        # On macOS, a plain fsync stops at the drive's cache.
        connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON;")
        _let_it_shrink(connection)
        connection.executescript("PRAGMA journal_mode=WAL")
        migrate(connection)
    except sqlite3.Error as error:
        raise _refusal(error, t("unreadable-database", file=str(file), cause=str(error))) from error
    return connection


def _let_it_shrink(connection: sqlite3.Connection) -> None:
    """So that a deleted table gives its room back. An older file is rewritten for it, once there is room."""
    if not connection.execute("PRAGMA auto_vacuum").fetchone()[0]:
        with suppress(sqlite3.OperationalError):
            connection.executescript("PRAGMA auto_vacuum=INCREMENTAL; VACUUM;")


def migrate(connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for step, script in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA user_version={step}; PRAGMA application_id={APPLICATION_ID};"
        connection.executescript(f"BEGIN; {script} {marks} COMMIT;")


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise _refusal(error, t("cannot-save", cause=str(error))) from error


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        with saving():
            connection.execute("BEGIN IMMEDIATE")
            yield
            connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")


def checkpoint(connection: sqlite3.Connection) -> bool:
    """Empties the `-wal` file into the database, and says whether the database alone now has it all."""
    with suppress(sqlite3.OperationalError):
        is_blocked, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not is_blocked
    return False


def copy_database(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """As it stands at one instant, all at once or not at all."""

    def give_up_if_locked(status: int, *_: int) -> None:
        # Python would try again for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StorageError(t("database-busy"))

    source.backup(target, progress=give_up_if_locked)


def _refusal(error: sqlite3.Error, otherwise: Text) -> StorageError:
    kind = getattr(error, "sqlite_errorname", "")
    if kind.startswith("SQLITE_BUSY"):
        return StorageError(t("database-busy"))
    # Even reading needs a few kilobytes, for the `-shm` file.
    return StorageError(t("disk-full") if kind == "SQLITE_IOERR_SHMSIZE" else otherwise)
