"""What a restore would take away, told before it does."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any

from paravent.engine.registry import all_games
from paravent.language import Text
from paravent.table.seats import GM
from paravent.table.storage.listing import Listing, listings
from paravent.table.words import t


def losses(present: sqlite3.Connection, past: sqlite3.Connection) -> list[Text]:
    then, found = {table.id: table for table in listings(past)}, []
    for table in listings(present):
        if table.id not in then:
            found.append(t("loses-table", name=table.name))
        elif parts := tuple(_lost_by(table, then[table.id], present, past)):
            found.append(t("table-loses", name=table.name, parts=parts))
        then.pop(table.id, None)
    for library in listings(present, libraries=True):
        if count := len(_actions(present, library.id) - _actions(past, library.id)):
            titles = (game.title for game in all_games() if game.id == library.game)
            found.append(t("library-loses", game=next(titles, library.game), count=count))
    return [*found, *(t("returns-without-access", name=table.name) for table in then.values())]


def _lost_by(
    table: Listing, was: Listing, present: sqlite3.Connection, past: sqlite3.Connection
) -> Iterator[Text]:
    if count := len(_actions(present, table.id) - _actions(past, table.id)):
        yield t("lost-actions", count=count)
    for part, columns in (("pages", "id, revision"), ("images", "id, digest")):
        query = f"SELECT {columns} FROM {part} WHERE table_id = ?"
        if count := len({*present.execute(query, (table.id,))} - {*past.execute(query, (table.id,))}):
            yield t(f"lost-{part}", count=count)
    seats_then = _seats(past, table.id)
    for seat_id, seat in _seats(present, table.id).items():
        before = seats_then.get(seat_id, {})
        if not seat["removed"] and before.get("removed", True):
            yield t("lost-seat", name=seat["name"])
        for written in ("notes", "drafts"):
            if seat[written] and seat[written] != before.get(written):
                yield t(f"lost-gm-{written}") if seat_id == GM else t(f"lost-{written}", name=seat["name"])
    if table.name != was.name:
        yield t("lost-name", name=was.name)


def _actions(connection: sqlite3.Connection, table_id: str) -> set[tuple[str, str]]:
    query = """
        SELECT 'done', id FROM entries WHERE table_id = ?1
        UNION ALL SELECT 'waiting', id FROM pending WHERE table_id = ?1
    """
    return set(connection.execute(query, (table_id,)))


def _seats(connection: sqlite3.Connection, table_id: str) -> dict[str, dict[str, Any]]:
    rows = connection.execute("SELECT id, body FROM seats WHERE table_id = ? ORDER BY rowid", (table_id,))
    return {seat_id: json.loads(body) for seat_id, body in rows}
