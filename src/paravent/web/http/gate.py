"""Who gets in at all: under a name of ours, through a proxy that the GM has named, and within their share."""

from fastapi import Response
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paravent.language import Text
from paravent.web.http.access import hosts_of, is_forwarded, language_of, limits_of
from paravent.web.http.gate_page import gate_page
from paravent.web.http.limits import TooManyError
from paravent.web.http.shares import visitor_of
from paravent.web.http.tunnel import TunnelClosedError
from paravent.web.words import t

TUNNEL_CLOSED = 4403


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        if objection := _objection_to(connection):
            return await _refusal(connection, objection)(scope, receive, send)
        hosts = hosts_of(connection)
        by_tunnel = hosts.tunnel.origin is not None and hosts.is_public(connection.headers["host"])
        try:
            with limits_of(connection).request(visitor_of(connection), by_tunnel):
                await (self._until_it_closes if by_tunnel else self._app)(scope, receive, send)
        except TooManyError as error:
            refusal = _refusal(connection, error.text, 429)
            refusal.headers["retry-after"] = str(error.wait)
            await refusal(scope, receive, send)

    async def _until_it_closes(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, last_sent = HTTPConnection(scope), None

        async def noting(message: Message) -> None:
            nonlocal last_sent
            last_sent = message["type"]
            await send(message)

        try:
            async with hosts_of(connection).tunnel.passage():
                await self._app(scope, receive, noting)
        except TunnelClosedError:
            if last_sent is None:
                await _refusal(connection, t("closed-to-afar"))(scope, receive, send)
            elif last_sent in ("websocket.accept", "websocket.send"):
                await send({"type": "websocket.close", "code": TUNNEL_CLOSED})


def _objection_to(connection: HTTPConnection) -> Text | None:
    hosts, host = hosts_of(connection), connection.headers.get("host", "")
    if is_forwarded(connection) and not (hosts.fixed_origin or hosts.is_public(host)):
        # Let in under a local name, it would pass for a neighbour, and closing the tunnel would miss it.
        return t("host-rewritten" if hosts.tunnel.origin and hosts.include(host) else "closed-to-afar")
    return None if hosts.include(host) else t("unknown-host", host=host[:80])


def _refusal(connection: HTTPConnection, text: Text, status: int = 403) -> Response:
    language = language_of(connection)
    message = text.render(language)
    refusal: Response
    if "text/html" in connection.headers.get("accept", ""):
        refusal = gate_page(message, language, status)
    else:
        refusal = JSONResponse({"code": text.name, "message": message}, status)
    if connection.scope["type"] == "http":
        # A request whose body never comes would otherwise keep its connection.
        refusal.headers["connection"] = "close"
    return refusal
