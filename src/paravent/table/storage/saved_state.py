"""A table's state in the database. Each character has a row, so those who are gone cost a command nothing."""

import json
import sqlite3

from paravent.table.differences.changes import Document


def load_state(connection: sqlite3.Connection, table_id: str) -> Document:
    (rest,) = connection.execute("SELECT state FROM tables WHERE id = ?", (table_id,)).fetchone()
    rows = connection.execute(
        "SELECT id, body FROM characters WHERE table_id = ? ORDER BY number", (table_id,)
    )
    return {**json.loads(rest), "characters": {id: json.loads(body) for id, body in rows}}


def save_state(connection: sqlite3.Connection, table_id: str, before: Document, after: Document) -> None:
    """Within a transaction: write what differs. A new table had `{}` before."""
    old, new = before.get("characters", {}), after["characters"]
    connection.executemany(
        "DELETE FROM characters WHERE table_id = ? AND id = ?", [(table_id, id) for id in old.keys() - new]
    )
    changed = (id for id, each in new.items() if each is not old.get(id) and each != old.get(id))
    connection.executemany(
        "INSERT INTO characters (table_id, id, body) VALUES (?, ?, ?)"
        " ON CONFLICT (table_id, id) DO UPDATE SET body = excluded.body",
        [(table_id, id, json.dumps(new[id])) for id in changed],
    )
    if _rest(after) != _rest(before):
        connection.execute("UPDATE tables SET state = ? WHERE id = ?", (json.dumps(_rest(after)), table_id))


def _rest(document: Document) -> Document:
    return {name: part for name, part in document.items() if name != "characters"}
