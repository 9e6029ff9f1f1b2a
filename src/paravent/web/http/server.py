"""Starts the table, and keeps it running until the GM stops it."""

import asyncio
import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from paravent.dice import Dice
from paravent.language import Text
from paravent.table.club import Club
from paravent.table.storage.folder import open_club
from paravent.web.app import create_app
from paravent.web.http import limits
from paravent.web.http.doorway import Connections, Doorway, ImpatientHttp
from paravent.web.http.hosts import read_public_url
from paravent.web.http.network import LOOPBACK, Network, NetworkError, listen
from paravent.web.http.running import Running, chosen_key, signposted
from paravent.web.http.safekeeping import back_up_during_play
from paravent.web.http.stopping import on_stop_signals

# Always the same, since a phone finds its seat again by the address that it joined at.
USUAL_PORT = 7410
_NETWORK_PAUSE = 3
_OTHER_FILES = 500
_COLLECTION_THRESHOLDS = 10_000, 5, 200
_SECONDS_FOR_A_THREAD = 0.001


@dataclass(frozen=True)
class Started:
    gm_link: str
    folder: Path
    lan_addresses: list[str]
    public_gm_link: str | None = None
    warnings: Sequence[Text] = ()


class _Site(uvicorn.Server):
    """Serves one address. Left its signals, uvicorn would die of them before the database is put away."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    def stop(self) -> None:
        self.should_exit = True

    def withdraw(self) -> None:
        """From the event loop. The address is free at once, and its connections end a moment later."""
        self.stop()
        for listening in self.servers if self.started else ():
            listening.close()


class Server:
    def __init__(
        self,
        club: Club,
        listener: socket.socket,
        dice: Dice | None = None,
        public_origin: str | None = None,
        folder: Path | None = None,
    ) -> None:
        memory = folder and folder / "lan-address"
        self.network = Network(listener.getsockname()[1], self._serve_on, memory=memory)
        self.app = create_app(club, self.network, dice, public_origin)
        self._config = uvicorn.Config(
            self.app,
            http=ImpatientHttp,
            lifespan="off",
            log_level="warning",
            # The GM's link and the invites are secrets, and they are paths.
            access_log=False,
            ws_max_size=limits.LARGEST_SOCKET_MESSAGE,
            # On a local network, compressing a push costs more than it saves.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        self._listener = listener
        proxies = ProxyHeadersMiddleware(self._config.app, self._config.forwarded_allow_ips).trusted_hosts  # type: ignore[arg-type]
        self._connections = Connections(lambda address: address in proxies)
        self._main = _Site(self._config)
        self.app.state.stop = self.stop
        self._others: dict[_Site, asyncio.Task[None]] = {}

    def run(
        self, lan: bool = False, address: str | None = None, ready: Callable[[], object] = lambda: None
    ) -> None:
        try:
            # Windows' usual loop stops listening for good if one phone hangs up too early (cpython#93821).
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self._serve(lan, address, ready))
        finally:
            self.app.state.forecasts.close()
            self.app.state.lab.close()

    def stop(self) -> None:
        self._main.stop()

    async def _serve(self, lan: bool, address: str | None, ready: Callable[[], object]) -> None:
        backing_up = asyncio.create_task(back_up_during_play(self.app.state.club))
        following = asyncio.create_task(self._follow_the_network())
        try:
            self.network.start(lan, address)
            ready()
            await self._run_site(self._main, self._listener)
        finally:
            backing_up.cancel()
            following.cancel()
            for site in self._others:
                site.stop()
            await asyncio.gather(*self._others.values())

    async def _run_site(self, site: _Site, listener: socket.socket) -> None:
        with Doorway(listener, self._connections) as doorway:
            await site.serve([doorway])

    def _serve_on(self, listener: socket.socket) -> Callable[[], None]:
        site = _Site(self._config)
        self._others = {each: task for each, task in self._others.items() if not task.done()}
        self._others[site] = asyncio.create_task(self._run_site(site, listener))
        return site.withdraw

    async def _follow_the_network(self) -> None:
        while True:
            await asyncio.sleep(_NETWORK_PAUSE)
            if self.network.is_wanted:
                with suppress(NetworkError, OSError):
                    self.network.follow(await asyncio.to_thread(self.network.find_addresses))


def _make_room_for_sockets() -> None:
    """Each is an open file, of which a process may be allowed as few as 256 until it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = limits.MOST_CONNECTIONS + _OTHER_FILES
        wanted = files if hard == resource.RLIM_INFINITY else min(files, hard)
        if 0 < soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _shorten_pauses() -> None:
    """A full collection stops every table while it walks them all. Young garbage is still swept often."""
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    # A roll waits this long for a busy thread at each of its dozens of calls to a socket or to SQLite.
    sys.setswitchinterval(_SECONDS_FOR_A_THREAD)


def serve(
    *,
    folder: Path,
    port: int | None,
    lan: bool,
    address: str | None,
    public_url: str | None,
    open_browser: bool,
    announce: Callable[[Started], None],
) -> None:
    public_origin = None if public_url is None else read_public_url(public_url)
    _make_room_for_sockets()
    with (
        # Outside the club, so that signals are still ours while it closes.
        ExitStack() as signals,
        # Before the port: of two launches at once, the one that has the folder must get the usual port too.
        open_club(folder, chosen_key()) as club,
        listen(LOOPBACK, USUAL_PORT if port is None else port) as listener,
        signposted(folder, listener.getsockname()[1]),
    ):
        server = Server(club, listener, public_origin=public_origin, folder=folder)
        signals.enter_context(on_stop_signals(server.stop))
        running = Running(server.network.port, club.door.host_key)
        link = running.gm_link

        def ready() -> None:
            public_link = public_origin and public_origin + running.gm_path
            announce(Started(link, folder, server.network.origins, public_link, club.warnings))
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
            _shorten_pauses()

        server.run(lan, address, ready)
