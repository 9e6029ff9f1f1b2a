"""Who is asking, and in what language."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection

from paravent.language import LANGUAGES, Language, ParaventError
from paravent.table.club import Club
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.seats import EVERYONE, Seat
from paravent.table.sight import Sight
from paravent.table.tokens import digest
from paravent.table.words import t as table_words
from paravent.web.http.hosts import Hosts
from paravent.web.http.limits import Limits
from paravent.web.words import t

LANGUAGE_COOKIE = "paravent-language"
EDITION_HEADER = "paravent-edition"
SAFE_METHODS = ("GET", "HEAD")
_A_YEAR = 365 * 24 * 3600
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


def host_cookie(host_key: str) -> str:
    """Browsers share cookies between ports, so each data folder has its own name, as each table has."""
    return f"paravent-host-{digest(host_key)[:8]}"


def seat_cookie(table_id: str) -> str:
    return f"paravent-seat-{table_id}"


def display_cookie(table_id: str) -> str:
    return f"paravent-display-{table_id}"


def remember(request: Request, response: Response, name: str, value: str) -> None:
    # The public address settles it even if the proxy does not tell the scheme.
    is_public = hosts_of(request).public_origin == f"https://{request.url.netloc}"
    secure = is_public or request.url.scheme == "https"
    response.set_cookie(name, value, max_age=_A_YEAR, httponly=True, samesite="lax", secure=secure)


def is_forwarded(connection: HTTPConnection) -> bool:
    """A visitor can add these headers, which gains nothing, but cannot take off those of the proxy."""
    return any(name in connection.headers for name in _PROXY_HEADERS)


def is_on_this_computer(connection: HTTPConnection) -> bool:
    """A tunnel arrives on loopback too, and a device of the local network can claim any `Host`."""
    arrived_at, asked_for = connection.scope["server"][0], connection.url.hostname or ""
    return _is_loopback(arrived_at) and _is_loopback(asked_for) and not is_forwarded(connection)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def language_of(connection: HTTPConnection) -> Language:
    accepted = [part.strip()[:2].lower() for part in connection.headers.get("accept-language", "").split(",")]
    for wish in (connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE), *accepted):
        for language in LANGUAGES:
            if wish == language:
                return language
    return "fr"


def club_of(connection: HTTPConnection) -> Club:
    club: Club = connection.app.state.club
    return club


def hosts_of(connection: HTTPConnection) -> Hosts:
    hosts: Hosts = connection.app.state.hosts
    return hosts


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def token_of(connection: HTTPConnection, table_id: str | None = None) -> str | None:
    """A bearer token, or else a cookie. One browser can hold the GM's and a player's: `as` says which."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    door = club_of(connection).door
    host = connection.cookies.get(host_cookie(door.host_key))
    role = connection.query_params.get("as")
    if table_id and role == "display":
        return connection.cookies.get(display_cookie(table_id), host)
    if table_id and (role == "player" or not door.is_host(host)):
        return connection.cookies.get(seat_cookie(table_id))
    return host


def seat_held(connection: HTTPConnection, table_id: str) -> Seat | None:
    """The player's seat that this browser has at a table."""
    with suppress(ParaventError):
        table, seat = club_of(connection).door.player_for(connection.cookies.get(seat_cookie(table_id)))
        return seat if table.id == table_id else None
    return None


def is_same_origin(connection: HTTPConnection) -> bool:
    """Browsers name the page that a request comes from. Programs name none."""
    origin = connection.headers.get("origin")
    try:
        return origin is None or urlsplit(origin).netloc == connection.headers.get("host")
    except ValueError:
        return False


def require_same_origin(connection: HTTPConnection) -> None:
    if not is_same_origin(connection) or connection.headers.get("sec-fetch-site") == "cross-site":
        raise ForbiddenError(t("foreign-origin"))


def sight_of(connection: HTTPConnection, table_id: str, token: str | None) -> Sight:
    table, seat = club_of(connection).door.seat_for(token, table_id)
    # Kept for the error handlers, since a refusal can name things that this seat must not learn.
    connection.state.sight = Sight(table, seat, language_of(connection))
    sight: Sight = connection.state.sight
    return sight


# These are coroutines so that they run on the event loop: one thread touches the tables, in order.


async def _seated(request: Request, table_id: str) -> Sight:
    sight = sight_of(request, table_id, token_of(request, table_id))
    if request.headers.get(EDITION_HEADER, club_of(request).edition) != club_of(request).edition:
        raise ConflictError(table_words("stale-client"))
    if request.method not in SAFE_METHODS:
        if sight.seat.id == EVERYONE:
            raise ForbiddenError(t("display-only-reads"))
        limits_of(request).commands.take((table_id, sight.seat.id))
    return sight


async def _hosting(request: Request) -> Club:
    club, token = club_of(request), token_of(request)
    if not club.door.is_host(token):
        club.door.player_for(token)
        raise ForbiddenError(table_words("gm-only"))
    return club


Seated = Annotated[Sight, Depends(_seated)]
Hosting = Annotated[Club, Depends(_hosting)]


async def _as_gm(sight: Seated) -> Sight:
    if not sight.seat.is_gm:
        raise ForbiddenError(table_words("gm-only"))
    return sight


AsGm = Annotated[Sight, Depends(_as_gm)]
