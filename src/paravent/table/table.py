"""One table as it stands. It takes a change only once that change is safely on disk."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

from pydantic import TypeAdapter

from paravent.engine.game import Game
from paravent.engine.registry import find_game
from paravent.engine.world.frozen import Id
from paravent.language import InvalidInputError
from paravent.table.binder.binder import Binder
from paravent.table.errors import NotFoundError
from paravent.table.memory import Memory
from paravent.table.records import Entry, Pending, Standing
from paravent.table.seats import EVERYONE, GM, Seat
from paravent.table.state import State
from paravent.table.storage.database import transaction
from paravent.table.storage.image_files import ImageFiles
from paravent.table.storage.log import Log
from paravent.table.storage.saved_state import load_state, save_state
from paravent.table.words import t

_SEAT = TypeAdapter(Seat)
_PENDING = TypeAdapter(Pending)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Step:
    """What a command comes to."""

    card: Entry | Pending
    state: State | None = None
    standing: Standing = Standing.IN_FORCE
    seats: tuple[Seat, ...] = ()


class Neighbourhood(Protocol):
    """The other tables of a data folder."""

    def table(self, table_id: str) -> "Table": ...

    def existing_library(self, game_id: str) -> "Table | None": ...


@dataclass(frozen=True)
class _OnlyALibrary:
    library: "Table | None"

    def table(self, table_id: str) -> "Table":
        raise NotFoundError(t("no-such-table"))

    def existing_library(self, game_id: str) -> "Table | None":
        return self.library


class Table:
    def __init__(
        self,
        connection: sqlite3.Connection,
        table_id: str,
        images: ImageFiles,
        on_change: Callable[[str], None],
        others: Neighbourhood | None = None,
    ) -> None:
        self._connection = connection
        self._on_change = on_change
        self._others = others
        self.id = table_id
        self.log = Log(connection, table_id)
        self.binder = Binder(connection, table_id, images, lambda: on_change(table_id))
        query = "SELECT game, name, is_library FROM tables WHERE id = ?"
        game_id, self.name, is_library = connection.execute(query, (table_id,)).fetchone()
        self.is_library = bool(is_library)
        """A game's library is stored as a table where nobody sits, which gives it a log, undo and backups."""
        self.game = find_game(game_id)
        self.state = State.read(self.game, load_state(connection, table_id))
        self.seats = {seat.id: seat for seat in map(_SEAT.validate_json, self._bodies("seats"))}
        self.memories: dict[tuple[str, str], Memory] = defaultdict(Memory)
        """By seat and language."""
        self.pending = {card.id: card for card in map(_PENDING.validate_json, self._bodies("pending"))}

    def _bodies(self, sql_table: str) -> list[str]:
        query = f"SELECT body FROM {sql_table} WHERE table_id = ? ORDER BY rowid"
        return [body for (body,) in self._connection.execute(query, (self.id,))]

    @property
    def library(self) -> "Table | None":
        """That of its game, once there is one."""
        return self._others.existing_library(self.game.id) if self._others and not self.is_library else None

    def neighbour(self, table_id: str) -> "Table":
        """Another table of the same game."""
        if self._others is None or table_id == self.id:
            raise NotFoundError(t("no-such-table"))
        other = self._others.table(table_id)
        other.require_a_table_of(self.game)
        return other

    def require_a_table_of(self, game: Game) -> None:
        if self.is_library:
            raise NotFoundError(t("no-such-table"))
        if self.game is not game:
            raise InvalidInputError(t("table-of-another-game", name=self.name, game=self.game.title))

    def supposing(self, state: State) -> "Table":
        """A stand-in in another state, to read or to try a command on. Never to record one."""
        trial = copy(self)
        trial.state, trial.memories, trial._others = state, defaultdict(Memory), None
        return trial

    def set_apart(self) -> "Table":
        """A stand-in as it and its library now are, for another thread to read."""
        apart = self.supposing(self.state)
        apart.seats, apart.pending = dict(self.seats), dict(self.pending)
        apart._others = _OnlyALibrary(self.library and self.library.set_apart())
        return apart

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.is_gm and not seat.removed]

    def holder(self, character_id: Id | None) -> Seat | None:
        return next((seat for seat in self.players if character_id and seat.character == character_id), None)

    def receipt_for(self, seat_id: str, command_id: str) -> tuple[str, str] | None:
        """The digest of a command that was already run, and the id of its card."""
        query = "SELECT digest, card FROM receipts WHERE table_id = ? AND seat = ? AND command = ?"
        row: tuple[str, str] | None = self._connection.execute(
            query, (self.id, seat_id, command_id)
        ).fetchone()
        return row

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All that is recorded within stands or falls together, and nobody is told until it is on disk."""
        state, seats, pending = self.state, dict(self.seats), dict(self.pending)
        try:
            with transaction(self._connection):
                yield
                self._connection.execute("UPDATE tables SET played = ? WHERE id = ?", (now(), self.id))
                if self.state is not state:
                    save_state(self._connection, self.id, state.document, self.state.document)
        except BaseException:
            self.state, self.seats, self.pending = state, seats, pending
            self.memories.clear()
            raise
        self._on_change(self.id)

    def record(self, step: Step) -> None:
        """While `changing`."""
        card, execute = step.card, self._connection.execute
        if isinstance(card, Pending):
            execute(
                "INSERT INTO pending VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
                (self.id, card.id, _PENDING.dump_json(card).decode()),
            )
            self.pending[card.id] = card
        else:
            if self.pending.pop(card.id, None):
                execute("DELETE FROM pending WHERE table_id = ? AND id = ?", (self.id, card.id))
            readers = [GM, *filter(card.is_known_to, [EVERYONE, *(seat.id for seat in self.players)])]
            self.log.append(card, [] if card.part_of else readers, step.standing)
            if card.standings or card.reverses:
                self.memories.clear()  # Older cards now read otherwise.
        self._write_seats(step.seats)
        self.state = step.state or self.state
        self.seats.update({seat.id: seat for seat in step.seats})

    def keep_receipt(self, seat_id: str, command_id: str, digest: str, card_id: str) -> None:
        """While `changing`."""
        query = "INSERT INTO receipts VALUES (?, ?, ?, ?, ?)"
        self._connection.execute(query, (self.id, seat_id, command_id, digest, card_id))

    def save_seats(self, *seats: Seat, also: Callable[[], object] = lambda: None) -> None:
        """`also` runs in the same transaction, once the seats are written."""
        with transaction(self._connection):
            self._write_seats(seats)
            also()
        self.seats.update({seat.id: seat for seat in seats})
        self._on_change(self.id)

    def _write_seats(self, seats: Iterable[Seat]) -> None:
        for seat in seats:
            if seat.id not in self.seats:
                self.log.open_to(seat.id)
            self._connection.execute(
                "INSERT INTO seats (table_id, id, body) VALUES (?, ?, ?)"
                " ON CONFLICT (table_id, id) DO UPDATE SET body = excluded.body",
                (self.id, seat.id, _SEAT.dump_json(seat).decode()),
            )
