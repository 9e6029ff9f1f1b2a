"""Seats: the invite, joining, what a seat plays, and ending its access."""

from dataclasses import replace
from typing import Annotated

from fastapi import Request
from pydantic import BaseModel, Field

from paravent.table.access import seating
from paravent.table.commands.shapes import Name, Reference, Shape
from paravent.table.errors import ForbiddenError
from paravent.table.seats import PARTY_ONLY, DiceHabit
from paravent.table.sight import Sight
from paravent.table.sight.views import TableView
from paravent.table.words import t
from paravent.web.api.notes import LONGEST_NOTES
from paravent.web.api.routing import BEARER, api_router
from paravent.web.http.access import AsGm, Seated, club_of, limits_of
from paravent.web.http.shares import visitor_of

router = api_router()


class Invite(BaseModel):
    invite: str


class Joining(Shape):
    invite: Reference
    name: Name
    ticket: Annotated[str, Field(min_length=16, max_length=200)] | None = None
    """A random secret of the client's own. Sent again, it gets the same seat and token."""


class Joined(BaseModel):
    token: str
    table: str
    seat: str


class SeatChanges(Shape):
    character: Reference | None = None
    """Null lets go of the character."""
    real_dice: DiceHabit = False
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
    """A seat's own: not even the GM writes or reads another's."""


@router.post("/join")
async def join(request: Request, joining: Joining) -> Joined:
    door, visitor = club_of(request).door, visitor_of(request)
    if (admitted := door.admitted(joining.invite, joining.ticket)) is None:
        limits_of(request).joins.take((door.invited_to(joining.invite)[0].id, visitor))
    table, seat, token = admitted or door.join(joining.invite, joining.name, joining.ticket, visitor)
    return Joined(token=token, table=table.id, seat=seat.id)


@router.post("/tables/{table_id}/invite", dependencies=BEARER)
async def renew_invite(request: Request, sight: AsGm) -> Invite:
    return Invite(invite=club_of(request).door.renew_invite(sight.table))


@router.patch("/tables/{table_id}/seats/{seat_id}", dependencies=BEARER)
async def change_seat(sight: Seated, seat_id: str, changes: SeatChanges) -> TableView:
    table = sight.table
    seat = sight.seat if seat_id == sight.seat.id else seating.find_player(table, seat_id)
    if seat is not sight.seat and not sight.seat.is_gm:
        raise ForbiddenError(t("gm-only"))
    if "real_dice" in changes.model_fields_set:
        if changes.real_dice == PARTY_ONLY and not seat.is_gm:
            raise ForbiddenError(t("gm-only"))
        seat = replace(seat, real_dice=changes.real_dice)
    if "notes" in changes.model_fields_set:
        if seat.id != sight.seat.id:
            raise ForbiddenError(t("not-your-notes"))
        seat = replace(seat, notes=changes.notes)
    character = changes.character if "character" in changes.model_fields_set else seat.character
    seating.give_character(table, sight.seat, seat, character)
    return Sight(table, table.seats[sight.seat.id], sight.language).overview()


@router.post("/tables/{table_id}/seats/{seat_id}/handover", dependencies=BEARER)
async def hand_seat_over(request: Request, sight: AsGm, seat_id: str) -> Invite:
    """End a player's access. The invite gives that same seat to whoever joins with it first."""
    return Invite(
        invite=club_of(request).door.hand_over(sight.table, seating.find_player(sight.table, seat_id))
    )


@router.post("/tables/{table_id}/seats/{seat_id}/readmission", dependencies=BEARER)
async def readmit_player(request: Request, sight: AsGm, seat_id: str) -> Invite:
    """A removed player's seat comes back, with its notes. The invite gives it to one device."""
    return Invite(invite=club_of(request).door.readmit(sight.table, seat_id))


@router.delete("/tables/{table_id}/seats/{seat_id}", dependencies=BEARER)
async def remove_player(request: Request, sight: AsGm, seat_id: str) -> TableView:
    club_of(request).door.remove(sight.table, seating.find_player(sight.table, seat_id))
    return sight.overview()
