"""The SQLite file: opening it, migrating it, and committing to it durably."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from paravent.table.errors import DamagedError, StorageError
from paravent.table.words import t

APPLICATION_ID = int.from_bytes(b"PRVT")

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
)


def open_read_only(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def checked_version(file: Path) -> int:
    """The format of a sound database of ours, or 0 where there is none yet. It writes nothing to the file."""
    if not file.exists():
        return 0
    try:
        with closing(open_read_only(file)) as connection:
            pragmas = ("user_version", "application_id", "page_count", "quick_check(1)")
            version, mark, pages, health = (connection.execute(f"PRAGMA {x}").fetchone()[0] for x in pragmas)
    except sqlite3.OperationalError as error:
        raise StorageError(t("unreadable-database", file=str(file), cause=str(error))) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise DamagedError(t("damaged-database", file=str(file))) from error
    if health != "ok" or (pages > 1 and mark != APPLICATION_ID):
        raise DamagedError(t("damaged-database", file=str(file)))
    if version > len(MIGRATIONS):
        raise StorageError(t("newer-database", file=str(file)))
    return int(version)


def connect(file: Path | None) -> sqlite3.Connection:
    """The database in `file`, which has been checked, brought up to date. Or one in memory."""
    try:
        # One thread at a time uses it, but not always the one that opened it.
        connection = sqlite3.connect(file or ":memory:", isolation_level=None, check_same_thread=False)
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;")
        migrate(connection)
    except sqlite3.Error as error:
        raise StorageError(t("unreadable-database", file=str(file), cause=str(error))) from error
    return connection


def migrate(connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for step, script in enumerate(MIGRATIONS[version:], version + 1):
        marks = f"PRAGMA user_version={step}; PRAGMA application_id={APPLICATION_ID};"
        connection.executescript(f"BEGIN; {script} {marks} COMMIT;")


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        connection.execute("BEGIN IMMEDIATE")
        yield
        connection.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise StorageError(t("cannot-save", cause=str(error))) from error
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")
