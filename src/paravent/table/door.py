"""Who may sit where: tokens, invites, joining, handing a seat over, and removal."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace

from paravent.language import fold
from paravent.table import tokens
from paravent.table.database import transaction
from paravent.table.errors import ConflictError, NotFoundError, UnknownTokenError
from paravent.table.seats import GM, Seat
from paravent.table.table import Table
from paravent.table.words import t

MOST_PLAYERS = 50


class Door:
    def __init__(self, connection: sqlite3.Connection, host_key: str, table: Callable[[str], Table]) -> None:
        self._connection = connection
        self._table = table
        self.host_key = host_key

    def is_host(self, token: str | None) -> bool:
        return token is not None and tokens.same(token, self.host_key)

    def seat_for(self, token: str | None, table_id: str) -> tuple[Table, Seat]:
        if self.is_host(token):
            table = self._table(table_id)
            return table, table.seats[GM]
        table, seat = self.player_for(token)
        if table.id != table_id:
            raise NotFoundError(t("no-such-table"))
        return table, seat

    def player_for(self, token: str | None) -> tuple[Table, Seat]:
        row = token and self._one("SELECT table_id, id FROM seats WHERE token = ?", tokens.digest(token))
        if not row:
            raise UnknownTokenError(t("unknown-token"))
        table = self._table(row[0])
        return table, table.seats[row[1]]

    def invite(self, table: Table) -> str:
        (nonce,) = self._one("SELECT invite FROM tables WHERE id = ?", table.id)
        return tokens.signed(self.host_key, nonce)

    def renew_invite(self, table: Table) -> str:
        """Those who are seated stay."""
        with transaction(self._connection):
            self._connection.execute("UPDATE tables SET invite = ? WHERE id = ?", (tokens.new_id(), table.id))
        return self.invite(table)

    def invited_to(self, invite: str) -> tuple[Table, Seat | None]:
        """The table that an invite opens, and the seat too if it hands one over."""
        nonce = invite.partition("-")[0]
        if tokens.same(invite, tokens.signed(self.host_key, nonce)):
            if row := self._one("SELECT id FROM tables WHERE invite = ?", nonce):
                return self._table(row[0]), None
            if row := self._one("SELECT table_id, id FROM seats WHERE handover = ?", nonce):
                table = self._table(row[0])
                return table, table.seats[row[1]]
        raise NotFoundError(t("unknown-invite"))

    def join(self, invite: str, name: str) -> tuple[Table, Seat, str]:
        """A seat and its new token."""
        table, seat = self.invited_to(invite)
        if seat is None:
            if any(fold(player.name) == fold(name) for player in table.players):
                raise ConflictError(t("name-taken", name=name))
            if len(table.players) >= MOST_PLAYERS:
                raise ConflictError(t("table-full", most=MOST_PLAYERS))
            seat = Seat(tokens.new_id(), name)
        token = tokens.new_token()
        self._set_access(table, seat, token=tokens.digest(token))
        return table, seat, token

    def hand_over(self, table: Table, seat: Seat) -> str:
        """End a seat's access, and return an invite that gives the same seat to one other device."""
        nonce = tokens.new_id()
        self._set_access(table, seat, handover=nonce)
        return tokens.signed(self.host_key, nonce)

    def open_handover(self, table: Table, seat_id: str) -> str | None:
        """The invite that hands this seat over, until someone has used it."""
        row = self._one("SELECT handover FROM seats WHERE table_id = ? AND id = ?", table.id, seat_id)
        return tokens.signed(self.host_key, row[0]) if row and row[0] else None

    def remove(self, table: Table, seat: Seat) -> None:
        self._set_access(table, replace(seat, removed=True, character=None))

    def _set_access(
        self, table: Table, seat: Seat, token: str | None = None, handover: str | None = None
    ) -> None:
        query = "UPDATE seats SET token = ?, handover = ? WHERE table_id = ? AND id = ?"
        table.save_seats(
            seat, also=lambda: self._connection.execute(query, (token, handover, table.id, seat.id))
        )

    def _one(self, query: str, *parameters: str) -> tuple[str, ...]:
        return self._connection.execute(query, parameters).fetchone() or ()
