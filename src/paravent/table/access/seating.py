"""Who plays which character, and with what dice."""

from dataclasses import replace

from paravent.engine.world.frozen import Id
from paravent.table.errors import ConflictError, ForbiddenError, NotFoundError
from paravent.table.seats import Seat
from paravent.table.table import Table
from paravent.table.words import t


def find_player(table: Table, seat_id: str) -> Seat:
    seat = next((seat for seat in table.players if seat.id == seat_id), None)
    if seat is None:
        raise NotFoundError(t("no-such-seat"))
    return seat


def give_character(table: Table, by: Seat, seat: Seat, character_id: Id | None) -> None:
    """A player takes a free character. The GM can also take one from whoever holds it."""
    if character_id and character_id != seat.character:
        profile = table.state.profiles.get(character_id)
        if profile is None or profile.removed or (profile.hidden and not by.is_gm):
            raise NotFoundError(t("no-such-character"))
        if profile.role != "player" or seat.is_gm:
            raise ForbiddenError(t("not-playable"))
    holder = table.holder(character_id)
    if holder and holder.id != seat.id and not by.is_gm:
        raise ConflictError(t("character-taken", player=holder.name))
    released = [replace(holder, character=None)] if holder else []
    table.save_seats(*released, replace(seat, character=character_id))
