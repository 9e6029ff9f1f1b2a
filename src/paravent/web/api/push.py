"""The WebSocket that tells a seat when what it sees has changed, and answers its heartbeat."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from paravent.language import ParaventError
from paravent.table.sight import Sight
from paravent.web.api.alerts import doorstep
from paravent.web.http.access import club_of, is_same_origin, sight_of, token_of

ACCESS_ENDED, RESTORED = 4401, 4409
HEARTBEAT = "heartbeat"
"""A page cannot see the protocol's own pings, so it asks in words."""

router = APIRouter(prefix="/api/v1")


class Hub:
    """The open sockets of every table."""

    def __init__(self) -> None:
        self._sockets: dict[str, dict[asyncio.Event, str]] = defaultdict(dict)

    def connected(self, table_id: str) -> list[str]:
        return sorted(set(self._sockets[table_id].values()))

    def wake(self, table_id: str) -> None:
        for changed in self._sockets[table_id]:
            changed.set()

    @contextmanager
    def watching(self, table_id: str, seat_id: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._sockets[table_id][changed] = seat_id
        self.wake(table_id)
        try:
            yield changed
        finally:
            del self._sockets[table_id][changed]
            self.wake(table_id)


class _Feed:
    """What one socket has been told so far."""

    def __init__(self, socket: WebSocket, seq: int) -> None:
        self._socket = socket
        self._seq = seq
        self._told: dict[str, Any] = {}
        self._basis: tuple[object, ...] = ()
        self.owes_heartbeat = False

    def news(self, sight: Sight) -> dict[str, Any]:
        current = dict(self._told)
        if sight.basis != self._basis:
            current["table"], self._basis = sight.overview(), sight.basis
        if sight.seat.is_gm:
            current["connected"] = self._socket.app.state.hub.connected(sight.table.id)
            current["door"] = doorstep(self._socket, sight.table)
            if library := sight.table.library:
                current["library"] = Sight(library, sight.seat, sight.language).last_seq
        news = {name: value for name, value in current.items() if self._told.get(name) != value}
        self._told = current
        while entries := sight.entries(self._seq):
            news.setdefault("entries", []).extend(entries)
            self._seq += len(entries)
        if self.owes_heartbeat:
            # News is answer enough.
            news, self.owes_heartbeat = news or {HEARTBEAT: True}, False
        return {"seq": self._seq, **news} if news else {}


@router.websocket("/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    token = token_of(socket, table_id)
    try:
        sight = sight_of(socket, table_id, token) if is_same_origin(socket) else None
    except ParaventError:
        sight = None
    if sight is None:
        await socket.close()
        return
    hub: Hub = socket.app.state.hub
    feed = _Feed(socket, sight.last_seq)
    await socket.accept()
    with hub.watching(table_id, sight.seat.id) as changed:
        sender = asyncio.create_task(_send_news(socket, table_id, token, feed, changed))
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                if message.get("text") == HEARTBEAT:
                    feed.owes_heartbeat = True
                    changed.set()
        finally:
            sender.cancel()


async def _send_news(
    socket: WebSocket, table_id: str, token: str | None, feed: _Feed, changed: asyncio.Event
) -> None:
    edition = club_of(socket).edition
    with suppress(WebSocketDisconnect):
        while await changed.wait():
            changed.clear()
            if club_of(socket).edition != edition:
                await socket.close(RESTORED)
                return
            try:
                sight = sight_of(socket, table_id, token)
            except ParaventError:
                await socket.close(ACCESS_ENDED)
                return
            if news := feed.news(sight):
                await socket.send_text(to_json(news).decode())
