"""What every request must be, and what every response carries."""

from collections.abc import Callable, Coroutine
from json import JSONDecodeError
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from paravent.web.http.access import EDITION_HEADER, SAFE_METHODS, require_same_origin

LARGEST_BODY = 1_000_000

_POLICY = "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'self'"
_HEADERS = {"referrer-policy": "same-origin", "x-content-type-options": "nosniff"}


def _policy(scope: Scope) -> str:
    """Safari 15 does not count a socket as `'self'`. Behind a proxy, its scheme is not known here."""
    host = Headers(scope=scope).get("host", "")
    # A policy has no way to name an IPv6 address.
    if host.startswith("[") or not scope["app"].state.hosts.include(host):
        return _POLICY
    return f"{_POLICY}; connect-src 'self' ws://{host} wss://{host}"


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("content-security-policy", _policy(scope))
                headers[EDITION_HEADER] = scope["app"].state.club.edition
                headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        await self._app(scope, receive, send_with_headers)


class _GuardedRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise HTTPException(413)
            self._body = bytes(body)
        return self._body

    async def json(self) -> Any:
        """Stricter than the standard parser, which lets through what could not be stored or sent back."""
        try:
            return from_json(await self.body(), allow_inf_nan=False)
        except ValueError as error:
            raise JSONDecodeError(str(error), "", 0) from error


class GuardedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            if request.method not in SAFE_METHODS:
                require_same_origin(request)
            if self.body_field and "json" not in request.headers.get("content-type", "").lower():
                raise HTTPException(415)
            return await handle(_GuardedRequest(request.scope, request.receive))

        return guarded
