"""Who may sit where: tokens, invites, joining, handing a seat over, and removal."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from paravent.language import Text, fold
from paravent.table import tokens
from paravent.table.access.lobby import Arrival, Lobby
from paravent.table.errors import ConflictError, NotFoundError, UnknownTokenError
from paravent.table.seats import EVERYONE, GM, Seat
from paravent.table.storage.database import transaction
from paravent.table.table import Table
from paravent.table.words import t

MOST_PLAYERS, MOST_PLAYERS_A_VISITOR = 50, 20
MOST_KNOCKS, MOST_KNOCKS_A_VISITOR = 10, 5
_DISPLAY = "display."


class Door:
    def __init__(self, connection: sqlite3.Connection, host_key: str, table: Callable[[str], Table]) -> None:
        self._connection = connection
        self._table = table
        self._lobby = Lobby()
        # Who took each new seat. Addresses are never stored.
        self._takers: dict[tuple[str, str], str] = {}
        self.host_key = host_key

    def is_host(self, token: str | None) -> bool:
        return token is not None and tokens.same(token, self.host_key)

    def seat_for(self, token: str | None, table_id: str) -> tuple[Table, Seat]:
        if self.is_host(token):
            table = self._table(table_id)
            return table, table.seats[GM]
        table, seat = self._display_for(token or "") or self.player_for(token)
        if table.id != table_id:
            raise NotFoundError(t("no-such-table"))
        return table, seat

    def display_token(self, table: Table) -> str:
        """It lasts as long as the invite, which cannot be worked out from it."""
        mark = tokens.signed(self.host_key, f"display {self.invite(table)}").rpartition("-")[2]
        return f"{_DISPLAY}{table.id}.{mark}"

    def _display_for(self, token: str) -> tuple[Table, Seat] | None:
        if token.startswith(_DISPLAY):
            with suppress(NotFoundError):
                table = self._table(token.removeprefix(_DISPLAY).partition(".")[0])
                if tokens.same(token, self.display_token(table)) and not table.is_library:
                    return table, Seat(EVERYONE, "")
        return None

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
        """Every way in that is not yet used ends, hand-overs and knocks too. Those who are seated stay."""
        with transaction(self._connection):
            self._connection.execute("UPDATE tables SET invite = ? WHERE id = ?", (tokens.new_id(), table.id))
            self._connection.execute("UPDATE seats SET handover = NULL WHERE table_id = ?", (table.id,))
        self._lobby.forget(lambda each: each.table == table.id)
        return self.invite(table)

    def invited_to(self, invite: str) -> tuple[Table, Seat | None]:
        """The table that an invite opens, and the seat too if it hands one over."""
        nonce = invite.partition("-")[0]
        if tokens.same(invite, tokens.signed(self.host_key, nonce)):
            if row := self._one("SELECT id FROM tables WHERE invite = ? AND NOT is_library", nonce):
                return self._table(row[0]), None
            if row := self._one("SELECT table_id, id FROM seats WHERE handover = ?", nonce):
                table = self._table(row[0])
                return table, table.seats[row[1]]
        raise NotFoundError(t("unknown-invite"))

    def join(
        self, invite: str, name: str, ticket: str | None = None, visitor: str | None = None
    ) -> tuple[Table, Seat, str]:
        """A seat and its new token. With the same `ticket`, asking twice gives the same ones."""
        if admitted := self.admitted(invite, ticket):
            return admitted
        table, seat = self.invited_to(invite)
        if seat is None:
            seat = Seat(tokens.new_id(), name)
            _require_room(table, seat, t("name-taken", name=name))
            if visitor:
                self._count_seat(table, seat, visitor)
        token = tokens.new_token()
        self._set_access(table, seat, token=tokens.digest(token))
        if ticket:
            self._lobby.add(ticket, Arrival(invite, table.id, seat.id, token))
        return table, seat, token

    def _count_seat(self, table: Table, seat: Seat, visitor: str) -> None:
        takers = [self._takers.get((table.id, player.id)) for player in table.players]
        if takers.count(visitor) >= MOST_PLAYERS_A_VISITOR:
            raise ConflictError(t("too-many-seats", most=MOST_PLAYERS_A_VISITOR))
        self._takers[table.id, seat.id] = visitor

    def admitted(self, invite: str, ticket: str | None) -> tuple[Table, Seat, str] | None:
        """What this device was just given, unless it has ended since."""
        if (arrival := self.arrival(invite, ticket)) and arrival.token:
            with suppress(UnknownTokenError):
                return *self.player_for(arrival.token), arrival.token
        return None

    def arrival(self, invite: str, ticket: str | None) -> Arrival | None:
        return self._lobby.find(invite, ticket) if ticket else None

    def knock(self, invite: str, name: str, ticket: str, visitor: str | None = None) -> None:
        """A device says that it is the player of that name. It gets nothing until the GM agrees."""
        table, handed_over = self.invited_to(invite)
        if handed_over or (seat := seat_named(table, name)) is None:
            raise NotFoundError(t("no-such-seat"))
        earlier = self.arrival(invite, ticket)
        if earlier and earlier.is_knocking and earlier.seat == seat.id:
            return
        knockers = [each.visitor for each in self.knocks(table)]
        if len(knockers) >= MOST_KNOCKS or (visitor and knockers.count(visitor) >= MOST_KNOCKS_A_VISITOR):
            raise ConflictError(t("too-many-knocks"))
        self._lobby.add(ticket, Arrival(invite, table.id, seat.id, visitor=visitor))

    def stop_knocking(self, invite: str, ticket: str) -> None:
        arrival = self.arrival(invite, ticket)
        self._lobby.forget(lambda each: each is arrival and each.token is None)

    def knocks(self, table: Table) -> list[Arrival]:
        waiting = [each for each in self._lobby.at(table.id) if each.is_knocking]
        # A restore can end the invite, or take the seat away.
        return [each for each in waiting if each.seat in table.seats and each.invite == self.invite(table)]

    def let_in(self, table: Table, knock_id: str) -> None:
        """The seat's other device loses it."""
        knock, token = self._knock(table, knock_id), tokens.new_token()
        seat = table.seats[knock.seat]
        self._set_access(table, _readmitted(table, seat), token=tokens.digest(token), sparing=knock)
        knock.token = token

    def turn_away(self, table: Table, knock_id: str) -> None:
        self._knock(table, knock_id).is_refused = True

    def _knock(self, table: Table, knock_id: str) -> Arrival:
        for knock in self.knocks(table):
            if knock.id == knock_id:
                return knock
        raise NotFoundError(t("no-such-knock"))

    def hand_over(self, table: Table, seat: Seat) -> str:
        """End a seat's access, and return an invite that gives the same seat to one other device."""
        nonce = tokens.new_id()
        self._set_access(table, seat, handover=nonce)
        return tokens.signed(self.host_key, nonce)

    def readmit(self, table: Table, seat_id: str) -> str:
        """Like a hand-over, for a player who was removed. The seat has kept its notes and drafts."""
        seat = table.seats.get(seat_id)
        if seat is None or not seat.removed:
            raise NotFoundError(t("no-such-seat"))
        return self.hand_over(table, _readmitted(table, seat))

    def open_handover(self, table: Table, seat_id: str) -> str | None:
        """The invite that hands this seat over, until someone has used it."""
        row = self._one("SELECT handover FROM seats WHERE table_id = ? AND id = ?", table.id, seat_id)
        return tokens.signed(self.host_key, row[0]) if row and row[0] else None

    def remove(self, table: Table, seat: Seat) -> None:
        self._set_access(table, replace(seat, removed=True))

    def _set_access(
        self,
        table: Table,
        seat: Seat,
        token: str | None = None,
        handover: str | None = None,
        sparing: Arrival | None = None,
    ) -> None:
        """Every other claim to the seat ends."""
        comes_back = seat.id in table.seats and table.seats[seat.id].removed and not seat.removed

        def write() -> None:
            query = "UPDATE seats SET token = ?, handover = ? WHERE table_id = ? AND id = ?"
            self._connection.execute(query, (token, handover, table.id, seat.id))
            if comes_back:
                table.log.open_to(seat.id)

        table.save_seats(seat, also=write)
        self._lobby.forget(
            lambda each: (each.table, each.seat) == (table.id, seat.id) and each is not sparing
        )

    def _one(self, query: str, *parameters: str) -> tuple[str, ...]:
        return self._connection.execute(query, parameters).fetchone() or ()


def seat_named(table: Table, name: str) -> Seat | None:
    """A seated player's or, failing that, the latest that was removed."""
    candidates = (*table.players, *reversed(former_players(table)))
    return next((seat for seat in candidates if fold(seat.name) == fold(name)), None)


def former_players(table: Table) -> list[Seat]:
    return [seat for seat in table.seats.values() if seat.removed]


def _require_room(table: Table, seat: Seat, namesake: Text) -> None:
    if any(fold(player.name) == fold(seat.name) for player in table.players):
        raise ConflictError(namesake)
    if len(table.players) >= MOST_PLAYERS:
        raise ConflictError(t("table-full", most=MOST_PLAYERS))


def _readmitted(table: Table, seat: Seat) -> Seat:
    """With the character that it had, if that is still free."""
    if not seat.removed:
        return seat
    _require_room(table, seat, t("namesake-seated", name=seat.name))
    profile = table.state.profiles.get(seat.character or "")
    is_free = profile and profile.role == "player" and not table.holder(seat.character)
    return replace(seat, removed=False, character=seat.character if is_free else None)
