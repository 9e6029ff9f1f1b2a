"""The pages before a table: home, the GM's link, joining, the rule index, the credits."""

from contextlib import suppress
from urllib.parse import parse_qsl

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paravent.engine.codec import decode
from paravent.engine.registry import all_games
from paravent.language import InvalidInputError, ParaventError
from paravent.table import seating
from paravent.table.club import Club
from paravent.table.commands import Name, Reference, Shape
from paravent.table.errors import UnknownTokenError
from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight import Sight
from paravent.table.table import Table
from paravent.web.access import (
    Hosting,
    club_of,
    host_cookie,
    language_of,
    limits_of,
    remember,
    seat_cookie,
    token_of,
)
from paravent.web.guards import GuardedRoute
from paravent.web.refusals import status_of
from paravent.web.rendering import page
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


def _is_seated(request: Request, club: Club, table_id: str) -> bool:
    token = request.cookies.get(seat_cookie(table_id))
    with suppress(ParaventError):
        return token is not None and not club.door.seat_for(token, table_id)[1].is_gm
    return False


@router.get("/")
async def home(request: Request) -> Response:
    club = club_of(request)
    is_host = club.door.is_host(token_of(request))
    games = {game.id: game for game in all_games()}
    tables = [
        each
        for each in club.listings()
        if each.game in games and (is_host or _is_seated(request, club, each.id))
    ]
    return page(request, "home.html", games=games, tables=tables, is_host=is_host)


@router.get("/host/{key:path}")
async def gm_link(request: Request, key: str) -> Response:
    if not club_of(request).door.is_host(key):
        raise UnknownTokenError(t("wrong-host-key"))
    response = RedirectResponse("/", 303)
    remember(request, response, host_cookie(key), key)
    return response


class Opening(Shape):
    address: Reference | None = None


@router.post("/network")
async def open_to_lan(request: Request, club: Hosting, opening: Opening) -> dict[str, list[str]]:
    request.app.state.network.open(opening.address)
    return {"origins": request.app.state.network.origins}


@router.delete("/network")
async def close_to_lan(request: Request, club: Hosting) -> dict[str, list[str]]:
    request.app.state.network.close()
    return {"origins": request.app.state.network.origins}


@router.get("/join/{invite}")
async def invitation(request: Request, invite: str) -> Response:
    club = club_of(request)
    table, handed_over = club.door.invited_to(invite)
    if handed_over is None and _is_seated(request, club, table.id):
        return RedirectResponse(f"/play/{table.id}", 303)
    return _join_page(request, table, handed_over)


def _join_page(
    request: Request, table: Table, seat: Seat | None, name: str = "", refusal: ParaventError | None = None
) -> Response:
    sight = Sight(table, Seat(EVERYONE, ""), language_of(request))
    return page(
        request,
        "join.html",
        status=status_of(refusal) if refusal else 200,
        game=table.game,
        table=sight.overview(),
        handed_over=seat,
        name=name,
        problem=sight.say(refusal.text) if refusal else None,
    )


@router.post("/join/{invite}")
async def join(request: Request, invite: str) -> Response:
    club = club_of(request)
    table, handed_over = club.door.invited_to(invite)
    limits_of(request).joins.take(table.id)
    form = dict(parse_qsl((await request.body()).decode(errors="replace")))
    try:
        table, seat, token = club.door.join(
            invite, handed_over.name if handed_over else _name(form.get("name"))
        )
    except ParaventError as refusal:
        return _join_page(request, table, handed_over, form.get("name", ""), refusal)
    # If someone was quicker to that character, the player's screen offers the others.
    with suppress(ParaventError):
        seating.give_character(table, seat, seat, form.get("character") or seat.character)
    response = RedirectResponse(f"/play/{table.id}", 303)
    remember(request, response, seat_cookie(table.id), token)
    return response


def _name(typed: str | None) -> str:
    try:
        return decode(Name, typed)
    except InvalidInputError:
        raise InvalidInputError(t("name-needed")) from None


@router.get("/about")
async def about(request: Request) -> Response:
    return page(request, "about.html", games=all_games())
