"""The pages before a table: home, the GM's link, the credits."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paravent.engine.registry import all_games
from paravent.table.errors import UnknownTokenError
from paravent.web.http.access import club_of, host_cookie, remember, seat_held, token_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    club = club_of(request)
    is_host = club.door.is_host(token_of(request))
    games = {game.id: game for game in all_games()}
    tables = [
        each for each in club.listings() if each.game in games and (is_host or seat_held(request, each.id))
    ]
    warnings = club.warnings if is_host else []
    return page(request, "home.html", games=games, tables=tables, is_host=is_host, warnings=warnings)


@router.get("/host/{key:path}")
async def gm_link(request: Request, key: str) -> Response:
    if not club_of(request).door.is_host(key):
        raise UnknownTokenError(t("wrong-host-key"))
    response = RedirectResponse("/", 303)
    remember(request, response, host_cookie(key), key)
    return response


@router.get("/about")
async def about(request: Request) -> Response:
    return page(request, "about.html", games=all_games())
