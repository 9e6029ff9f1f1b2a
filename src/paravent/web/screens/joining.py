"""Where an invite leads: taking a seat, or asking the GM for one's own."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paravent.engine.sheets.codec import decode
from paravent.language import InvalidInputError, ParaventError
from paravent.table.access import seating
from paravent.table.access.door import seat_named
from paravent.table.commands.shapes import Name
from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight import Sight
from paravent.table.table import Table
from paravent.table.tokens import new_token
from paravent.web.http.access import club_of, language_of, limits_of, remember, seat_cookie, seat_held
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.refusals import status_of
from paravent.web.http.shares import visitor_of
from paravent.web.rendering import page
from paravent.web.words import t

TICKET_COOKIE = "paravent-ticket"
_SECONDS_BETWEEN_LOOKS = 2

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@router.get("/join/{invite}")
async def invitation(request: Request, invite: str) -> Response:
    door, ticket = club_of(request).door, request.cookies.get(TICKET_COOKIE)
    if admitted := door.admitted(invite, ticket):
        return _to_the_table(request, admitted[0], admitted[2])
    table, handed_over = door.invited_to(invite)
    held = seat_held(request, table.id)
    if held and handed_over is None:
        return _to_the_table(request, table)
    arrival = door.arrival(invite, ticket)
    if arrival and arrival in door.knocks(table):
        response = _page(request, table, knock=arrival, name=table.seats[arrival.seat].name)
        response.headers["refresh"] = str(_SECONDS_BETWEEN_LOOKS)
        return response
    problem = t("knock-refused") if arrival and arrival.is_refused else None
    return _page(request, table, handed_over=handed_over, held=held, problem=problem)


@router.post("/join/{invite}")
async def join(request: Request, invite: str) -> Response:
    # Read first: from here on nothing waits, so a second tap finds all that the first one did.
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    door, ticket = club_of(request).door, request.cookies.get(TICKET_COOKIE)
    if admitted := door.admitted(invite, ticket):
        return _to_the_table(request, admitted[0], admitted[2])
    table, handed_over = door.invited_to(invite)
    if seat_held(request, table.id) and handed_over is None:
        return _to_the_table(request, table)
    limits_of(request).joins.take((table.id, visitor_of(request)))
    namesake, status, problem = None, 200, None
    try:
        if "knock" in form or "never-mind" in form:
            return _knock(request, invite, table, form.get("knock"))
        name = handed_over.name if handed_over else _name(form.get("name"))
        namesake = None if handed_over else seat_named(table, name)
        # A removed player would otherwise start afresh, unaware that their notes can come back.
        if not (namesake and namesake.removed) or "afresh" in form:
            table, seat, token = door.join(invite, name, ticket, visitor_of(request))
            # If someone was quicker to that character, the player's screen offers the others.
            with suppress(ParaventError):
                seating.give_character(table, seat, seat, form.get("character") or seat.character)
            return _to_the_table(request, table, token)
    except ParaventError as refusal:
        status, problem = status_of(refusal), refusal.text
    typed = form.get("name", "")
    return _page(
        request, table, status, handed_over=handed_over, name=typed, namesake=namesake, problem=problem
    )


def _knock(request: Request, invite: str, table: Table, name: str | None) -> Response:
    """Without a name, the device stops asking."""
    door, ticket = club_of(request).door, request.cookies.get(TICKET_COOKIE) or new_token()
    if name:
        door.knock(invite, name, ticket, visitor_of(request))
    else:
        door.stop_knocking(invite, ticket)
    request.app.state.hub.wake(table.id)
    response = RedirectResponse(request.url.path, 303)
    remember(request, response, TICKET_COOKIE, ticket)
    return response


def _name(typed: str | None) -> str:
    try:
        return decode(Name, typed)
    except InvalidInputError:
        raise InvalidInputError(t("name-needed")) from None


def _to_the_table(request: Request, table: Table, token: str | None = None) -> Response:
    response = RedirectResponse(f"/play/{table.id}", 303)
    if token:
        remember(request, response, seat_cookie(table.id), token)
    return response


def _page(request: Request, table: Table, status: int = 200, **shown: Any) -> Response:
    sight = Sight(table, Seat(EVERYONE, ""), language_of(request))
    nothing = dict.fromkeys(("handed_over", "held", "knock", "name", "namesake", "problem"))
    response = page(request, "join.html", status, game=table.game, table=sight.overview(), **nothing | shown)
    if TICKET_COOKIE not in request.cookies:
        remember(request, response, TICKET_COOKIE, new_token())
    return response
