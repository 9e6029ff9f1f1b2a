"""The ASGI application."""

import mimetypes
from functools import partial
from importlib.metadata import version
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.staticfiles import StaticFiles

from paravent.dice import Dice, RandomDice
from paravent.engine.registry import all_games
from paravent.table.club import Club
from paravent.web import dialogs, styles
from paravent.web.api import (
    alerts,
    archives,
    downloads,
    images,
    notes,
    pages,
    play,
    printouts,
    push,
    seats,
    tables,
)
from paravent.web.binder import display
from paravent.web.dialogs.forecasts_under_way import Forecasts
from paravent.web.http.gate import Gate
from paravent.web.http.guards import SecurityHeaders
from paravent.web.http.hosts import Hosts
from paravent.web.http.limits import Limits
from paravent.web.http.network import Network
from paravent.web.http.refusals import handle_refusals
from paravent.web.http.shares import limit_lab, limit_open_pages, limit_printouts, limit_sockets
from paravent.web.lab import routes as lab
from paravent.web.lab.worker import LabWorker
from paravent.web.library import api as library
from paravent.web.library import screen as library_screen
from paravent.web.screens import backups, danger, home, joining, quitting, recap, rule_index, table

# Windows takes these from its registry, where a script is often plain text: browsers would not run it.
_STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    club: Club, network: Network, dice: Dice | None = None, public_origin: str | None = None
) -> FastAPI:
    app = FastAPI(
        title="Paravent",
        version=version("paravent"),
        openapi_url="/api/v1/openapi.json",
        # FastAPI's own documentation pages load from a CDN.
        docs_url=None,
        redoc_url=None,
        # It would otherwise export traces to wherever `OTEL_*` points.
        telemetry={
            "tracing": False,
            "metrics": False,
            "logs": False,
            "operation_spans": False,
            "auto_configure": False,
        },
    )
    app.state.club, app.state.network, app.state.dice = club, network, dice or RandomDice()
    app.state.forecasts = Forecasts()
    app.state.trials = {}
    # The server that runs the application puts its own here.
    app.state.stop = lambda: None
    app.state.lab = LabWorker()
    app.state.hub = push.Hub()
    club.listeners.append(app.state.hub.wake)
    app.state.hosts, app.state.limits = Hosts(public_origin), Limits()
    for way_in in (network, app.state.hosts.tunnel):
        way_in.listeners.append(partial(_wake_every_table, club, app.state.hub))
    app.add_middleware(Gate)
    app.add_middleware(SecurityHeaders)
    handle_refusals(app)
    # Routes are tried in turn, and nearly every request is for a table's screen.
    app.include_router(table.router)
    for resource in (tables, seats, notes, play, archives, alerts, downloads, pages, images, library):
        app.include_router(resource.router)
    for screens in (display, danger, backups, library_screen, recap, quitting, dialogs, styles):
        app.include_router(screens.router)
    for open_to_all in (home, joining, rule_index):
        app.include_router(open_to_all.router, dependencies=[Depends(limit_open_pages)])
    app.include_router(lab.router, dependencies=[Depends(limit_open_pages), Depends(limit_lab)])
    app.include_router(push.router, dependencies=[Depends(limit_sockets)])
    app.include_router(printouts.router, dependencies=[Depends(limit_printouts)])
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for game in all_games():
        if (static := game.folder / "static").is_dir():
            app.mount(f"/games/{game.id}", StaticFiles(directory=static))
    return app


def _wake_every_table(club: Club, hub: push.Hub) -> None:
    for listing in club.listings():
        hub.wake(listing.id)
