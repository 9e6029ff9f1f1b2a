"""The tables of a database, as a list shows them."""

import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True)
class Listing:
    id: str
    game: str
    name: str
    played: str


def listings(connection: sqlite3.Connection, libraries: bool = False) -> list[Listing]:
    """A table is listed from the end of its import to the start of its deletion."""
    query = "SELECT id, game, name, played FROM tables WHERE listed AND is_library = ? ORDER BY played DESC"
    return [Listing(*row) for row in connection.execute(query, (libraries,))]
