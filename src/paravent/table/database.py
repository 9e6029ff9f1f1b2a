"""The SQLite file: opening it, migrating it, and committing to it durably."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from paravent.table.errors import StorageError
from paravent.table.words import t

# Step N brings a database from `user_version` N to N + 1. A released step never changes.
MIGRATIONS = (
    """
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


def connect(file: Path | None) -> sqlite3.Connection:
    """The database in `file`, brought up to date, or one in memory."""
    try:
        # One thread at a time uses it, but not always the one that opened it.
        connection = sqlite3.connect(file or ":memory:", isolation_level=None, check_same_thread=False)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            connection.close()
            raise StorageError(t("newer-database", file=str(file)))
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;")
        for step, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version={step}; COMMIT;")
    except sqlite3.Error as error:
        raise StorageError(t("unreadable-database", file=str(file), cause=str(error))) from error
    return connection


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
