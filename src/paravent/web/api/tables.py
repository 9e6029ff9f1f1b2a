"""The HTTP API. The pages use it too, for everything that they change."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Query, Request
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field

from paravent.engine import CHECK
from paravent.engine.registry import find_game
from paravent.table import seating
from paravent.table.club import Listing
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import Command, execute
from paravent.table.commands.shapes import Name, Reference, Shape, Values
from paravent.table.errors import ForbiddenError
from paravent.table.newcomers import demo_state
from paravent.table.sight import Sight
from paravent.table.sight.views import CardView, FormView, Offers, TableView
from paravent.table.state import State
from paravent.table.words import t
from paravent.web.http.access import AsGm, Hosting, Seated, club_of, language_of, limits_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.refusals import Refusal

REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": cause}
    for status, cause in {
        401: "No token, or one that has ended",
        403: "Not for this seat, or from another site",
        404: "It does not exist, or this seat may not see it",
        409: "At odds with what has happened",
        413: "The body is too large",
        415: "The body is not sent as JSON",
        422: "Bad input, or a rule forbids it",
        429: "Too many at once: see `Retry-After`",
        503: "It could not be saved",
    }.items()
}
router = APIRouter(prefix="/api/v1", route_class=GuardedRoute, responses=REFUSALS)
# It only describes the token in OpenAPI: `access` reads it, since a cookie may stand in for it.
BEARER = [Depends(HTTPBearer(auto_error=False))]


class NewTable(Shape):
    game: Reference
    name: Name
    demo: bool = False


class Invite(BaseModel):
    invite: str


class OpenedTable(Invite):
    id: str


class Joining(Shape):
    invite: Reference
    name: Name
    ticket: Annotated[str, Field(min_length=16, max_length=200)] | None = None
    """A random secret of the client's own. Sent again, it gets the same seat and token."""


class Joined(BaseModel):
    token: str
    table: str
    seat: str


class LogPage(BaseModel):
    entries: list[CardView]


class SeatChanges(Shape):
    character: Reference | None = None
    """Null lets go of the character."""
    real_dice: bool = False
    notes: Annotated[str, Field(max_length=50_000)] = ""
    """A seat's own: not even the GM writes or reads another's."""


class FormQuery(Shape):
    action: Reference = CHECK
    character: Reference | None = None
    values: Values = Field(default_factory=dict)


@router.get("/tables", dependencies=BEARER)
async def list_tables(club: Hosting) -> list[Listing]:
    return club.listings()


@router.post("/tables", dependencies=BEARER)
async def open_table(request: Request, club: Hosting, new: NewTable) -> OpenedTable:
    game = find_game(new.game)
    table = club.create(
        game, new.name, demo_state(game, language_of(request)) if new.demo else State.empty(game)
    )
    return OpenedTable(id=table.id, invite=club.door.invite(table))


@router.post("/join")
async def join(request: Request, joining: Joining) -> Joined:
    door = club_of(request).door
    if (admitted := door.admitted(joining.invite, joining.ticket)) is None:
        limits_of(request).joins.take(door.invited_to(joining.invite)[0].id)
    table, seat, token = admitted or door.join(joining.invite, joining.name, joining.ticket)
    return Joined(token=token, table=table.id, seat=seat.id)


@router.get("/tables/{table_id}", dependencies=BEARER)
async def read_table(sight: Seated) -> TableView:
    return sight.overview()


@router.get("/tables/{table_id}/log", dependencies=BEARER)
async def read_log(sight: Seated, after: Annotated[int, Query(ge=0, lt=2**63)] = 0) -> LogPage:
    return LogPage(entries=sight.entries(after))


@router.post("/tables/{table_id}/commands", dependencies=BEARER)
async def send_command(request: Request, sight: Seated, command: Annotated[Command, Body()]) -> CardView:
    context = Context(sight.table, sight.seat, request.app.state.dice, sight.language)
    return sight.find_card(execute(context, command))


@router.post("/tables/{table_id}/forms", dependencies=BEARER)
async def read_form(sight: Seated, query: FormQuery) -> FormView:
    """What an action needs to be told, and its chance with the values so far. It changes nothing."""
    return sight.form(query.action, query.character or sight.seat.character, query.values)


@router.get("/tables/{table_id}/characters/{character_id}/offers", dependencies=BEARER)
async def read_offers(sight: Seated, character_id: str) -> Offers:
    """What a character can do now, each with its chance."""
    return Offers(
        favourites=sight.favourites(character_id),
        moves=sight.moves(character_id),
        others=sight.offers(character_id),
    )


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
