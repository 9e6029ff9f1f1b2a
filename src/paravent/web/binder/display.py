"""The shared display, for a screen that the whole table looks at."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from paravent.language import ParaventError
from paravent.table.errors import UnknownTokenError
from paravent.table.seats import EVERYONE
from paravent.table.sight import Sight
from paravent.web.http.access import display_cookie, remember, sight_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.rendering import page
from paravent.web.screens.log import log_of
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)

_CARDS_LOOKED_AT = 8


def _watching(request: Request, table_id: str, token: str | None) -> Sight:
    with suppress(ParaventError):
        if (sight := sight_of(request, table_id, token)).seat.id == EVERYONE:
            return sight
    raise UnknownTokenError(t("display-has-ended"))


@router.get("/watch/{token}")
async def watch(request: Request, token: str) -> Response:
    """The token leaves the address, which the room can read."""
    table_id = _watching(request, token.partition(".")[2].partition(".")[0], token).table.id
    response = RedirectResponse(f"/display/{table_id}", 303)
    remember(request, response, display_cookie(table_id), token)
    return response


@router.get("/display/{table_id}")
async def display(request: Request, table_id: str) -> Response:
    sight = _watching(request, table_id, request.cookies.get(display_cookie(table_id)))
    cards = log_of(sight, _CARDS_LOOKED_AT)["cards"]
    last = next((each for each in cards if each.type not in ("share", "set_counter", "set_places")), None)
    return page(request, "display.html", game=sight.table.game, table=sight.overview(), last=last)
