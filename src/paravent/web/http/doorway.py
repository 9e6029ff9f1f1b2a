"""Who may hold a connection, and for how long, before any request reaches the gate."""

import asyncio
import socket
from collections.abc import Callable
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary

from uvicorn.protocols.http.h11_impl import H11Protocol

from paravent.web.http import limits
from paravent.web.http.network import LOOPBACK

_Share = WeakSet[socket.socket]


class Connections:
    """Those of all the server's addresses. A proxy has no share: the gate counts the visitors behind it."""

    def __init__(self, is_a_proxy: Callable[[str], bool]) -> None:
        self._is_a_proxy = is_a_proxy
        # A share lasts as long as one of its connections does.
        self._shares = WeakValueDictionary[str, _Share]()
        self._all = WeakKeyDictionary[socket.socket, _Share]()

    def admit(self, connection: socket.socket, address: str) -> bool:
        share = self._shares.setdefault(address, _Share())
        if self._is_full(share, address):
            for closed in [each for each in self._all if each.fileno() < 0]:
                self._all.pop(closed).discard(closed)
        if self._is_full(share, address):
            return False
        share.add(connection)
        self._all[connection] = share
        return True

    def _is_full(self, share: _Share, address: str) -> bool:
        is_a_visitor = address != LOOPBACK and not self._is_a_proxy(address)
        has_had_it_all = is_a_visitor and len(share) >= limits.MOST_CONNECTIONS_A_VISITOR
        return has_had_it_all or len(self._all) >= limits.MOST_CONNECTIONS


class Doorway(socket.socket):
    """A listener that hangs up on whoever would be one connection too many."""

    def __init__(self, listener: socket.socket, connections: Connections) -> None:
        super().__init__(fileno=listener.detach())
        self._connections = connections

    def accept(self) -> tuple[socket.socket, object]:
        connection, peer = super().accept()
        if not self._connections.admit(connection, peer[0]):
            connection.close()
            raise ConnectionAbortedError
        return connection, peer


class ImpatientHttp(H11Protocol):
    """uvicorn would wait for ever for a first request, or for the rest of one's headers."""

    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def on_response_complete(self) -> None:
        self._start_waiting()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _start_waiting(self) -> None:
        self._stop_waiting()
        self._patience = self.loop.call_later(limits.SECONDS_TO_ASK, self._hang_up_if_idle)

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()

    def _hang_up_if_idle(self) -> None:
        is_a_socket = self.transport.get_protocol() is not self
        if not is_a_socket and (self.cycle is None or self.cycle.response_complete):
            self.transport.close()
