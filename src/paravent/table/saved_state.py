"""A table's state in the database."""

import json
import sqlite3

from paravent.table.changes import Document


def load_state(connection: sqlite3.Connection, table_id: str) -> Document:
    (state,) = connection.execute("SELECT state FROM tables WHERE id = ?", (table_id,)).fetchone()
    document: Document = json.loads(state)
    return document


def save_state(connection: sqlite3.Connection, table_id: str, before: Document, after: Document) -> None:
    """Within a transaction."""
    if after != before:
        connection.execute("UPDATE tables SET state = ? WHERE id = ?", (json.dumps(after), table_id))
