"""Stops Paravent from the page, which is the only way when it has no console."""

import asyncio

from fastapi import APIRouter, Request, Response

from paravent.table.errors import ForbiddenError
from paravent.table.storage.backups import Occasion
from paravent.web.api.archives import alone
from paravent.web.http.access import Hosting, is_on_this_computer
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.visits import visit_of
from paravent.web.rendering import page
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@router.get("/quit")
async def quit_page(request: Request, club: Hosting) -> Response:
    """It already holds the farewell, since nothing can be fetched afterwards."""
    _require_this_computer(request)
    return page(request, "quit.html", visit=visit_of(request))


@router.post("/quit")
async def back_up_and_quit(request: Request, club: Hosting, backup: bool = True) -> None:
    """The page offers to do without a backup only once one has failed."""
    _require_this_computer(request)
    async with alone(club):
        if backup and club.listings():
            await asyncio.to_thread(club.back_up, Occasion.STOP)
    request.app.state.stop()


def _require_this_computer(request: Request) -> None:
    """From anywhere else, the GM could not start it again."""
    if not is_on_this_computer(request):
        raise ForbiddenError(t("quit-from-elsewhere"))
