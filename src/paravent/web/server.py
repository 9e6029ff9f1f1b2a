"""Starts the table, and keeps it running until the GM stops it."""

import asyncio
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import uvicorn

from paravent.dice import Dice
from paravent.table.club import Club
from paravent.table.folder import open_club
from paravent.web.app import create_app
from paravent.web.hosts import read_public_url
from paravent.web.keeping import back_up_during_play
from paravent.web.limits import LARGEST_SOCKET_MESSAGE, MOST_SOCKETS
from paravent.web.network import EVERY_ADDRESS, LOOPBACK, Network, listen

# Always the same, since a phone finds its seat again by the address that it joined at.
USUAL_PORT = 7410
_COLLECTION_THRESHOLDS = 10_000, 5, 200


@dataclass(frozen=True)
class Started:
    gm_link: str
    folder: Path
    lan_addresses: list[str]
    public_gm_link: str | None = None


class _Companion(uvicorn.Server):
    """Serves one more address, and leaves signals to the main server."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server:
    def __init__(
        self, club: Club, listener: socket.socket, dice: Dice | None = None, public_origin: str | None = None
    ) -> None:
        address, port = listener.getsockname()
        self.network = Network(port, self._serve_also, everywhere=address == EVERY_ADDRESS)
        self._app = create_app(club, self.network, dice, public_origin)
        self._config = uvicorn.Config(
            self._app,
            lifespan="off",
            log_level="warning",
            # The GM's link and the invites are secrets, and they are paths.
            access_log=False,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            # On a local network, compressing a push costs more than it saves.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        self._listener = listener
        self._main = uvicorn.Server(self._config)
        self._companions: dict[uvicorn.Server, asyncio.Task[None]] = {}

    def run(self) -> None:
        try:
            asyncio.run(self._serve())
        finally:
            self._app.state.forecasts.close()
            self._app.state.lab.close()

    def stop(self) -> None:
        self._main.should_exit = True

    async def _serve(self) -> None:
        backing_up = asyncio.create_task(back_up_during_play(self._app.state.club))
        try:
            await self._main.serve([self._listener])
        finally:
            backing_up.cancel()
            for companion in self._companions:
                companion.should_exit = True
            await asyncio.gather(*self._companions.values())

    def _serve_also(self, listener: socket.socket) -> None:
        companion = _Companion(self._config)
        self._companions[companion] = asyncio.create_task(companion.serve([listener]))


def _make_room_for_sockets() -> None:
    """Each is an open file, of which a process may be allowed as few as 256 until it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * MOST_SOCKETS if hard == resource.RLIM_INFINITY else min(4 * MOST_SOCKETS, hard)
        if 0 < soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _shorten_pauses() -> None:
    """A full collection stops every table while it walks them all. Young garbage is still swept often."""
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)


def serve(
    *,
    folder: Path,
    port: int | None,
    lan: bool,
    public_url: str | None,
    open_browser: bool,
    announce: Callable[[Started], None],
) -> None:
    public_origin = None if public_url is None else read_public_url(public_url)
    _make_room_for_sockets()
    with (
        listen(EVERY_ADDRESS if lan else LOOPBACK, USUAL_PORT if port is None else port) as listener,
        open_club(folder, os.environ.get("PARAVENT_HOST_KEY")) as club,
    ):
        server = Server(club, listener, public_origin=public_origin)
        path = f"/host/{quote(club.door.host_key, safe='')}"
        link = f"http://{LOOPBACK}:{server.network.port}{path}"
        announce(Started(link, folder, server.network.origins, public_origin and public_origin + path))
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        _shorten_pauses()
        with suppress(KeyboardInterrupt):
            server.run()
