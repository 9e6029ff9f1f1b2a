"""Erases the tables that are not listed: those that were deleted, and those whose import did not finish."""

import sqlite3
from contextlib import suppress

from paravent.table.errors import StorageError
from paravent.table.storage.database import checkpoint, saving, transaction

# In entries or pages. Erasing writes to the `-wal` file, so a nearly full disk needs the smaller ones.
_STEPS = 200, 10, 1


def sweep_a_little(connection: sqlite3.Connection) -> bool:
    """Short enough for other tables not to notice. False once nothing is left, or nothing can be written."""
    for size in _STEPS:
        with suppress(StorageError):
            return _step(connection, size)
        checkpoint(connection)
    return False


def _step(connection: sqlite3.Connection, size: int) -> bool:
    if unlisted := connection.execute("SELECT id FROM tables WHERE NOT listed").fetchone():
        with transaction(connection):
            _erase_some(connection, unlisted[0], size)
        return True
    free = _free_pages(connection)
    if free:
        with saving():
            connection.executescript(f"PRAGMA incremental_vacuum({size})")
    return _free_pages(connection) < free


def _erase_some(connection: sqlite3.Connection, table_id: str, size: int) -> None:
    numbers = connection.execute(
        "SELECT number FROM entries WHERE table_id = ? ORDER BY standing, number LIMIT ?", (table_id, size)
    ).fetchall()
    for part, column in (("sightings", "entry"), ("ledger", "entry"), ("entries", "number")):
        connection.executemany(f"DELETE FROM {part} WHERE {column} = ?", numbers)
    pages = connection.execute(
        "SELECT number FROM pages WHERE table_id = ? LIMIT ?", (table_id, size)
    ).fetchall()
    for part, column in (("page_versions", "page"), ("page_words", "rowid"), ("pages", "number")):
        connection.executemany(f"DELETE FROM {part} WHERE {column} = ?", pages)
    if not (numbers or pages):
        for part in ("images", "receipts", "pending", "characters", "seats"):
            connection.execute(f"DELETE FROM {part} WHERE table_id = ?", (table_id,))
        connection.execute("DELETE FROM tables WHERE id = ?", (table_id,))


def _free_pages(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA freelist_count").fetchone()[0])
