"""One visitor's share of what all have in common, so that none can use it up."""

from collections.abc import AsyncIterator
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

from fastapi import Request
from fastapi.requests import HTTPConnection

from paravent.language import ParaventError
from paravent.table.seats import EVERYONE
from paravent.web.http.access import club_of, limits_of, token_of
from paravent.web.http.limits import Visitor
from paravent.web.http.network import LOOPBACK


def visitor_of(connection: HTTPConnection) -> Visitor:
    """Behind a proxy, uvicorn gives the last address of `X-Forwarded-For`: the one that the proxy wrote."""
    try:
        address = ip_address(connection.client.host if connection.client else "")
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped is None:
            # One home has a whole /64 to pick from.
            return None if address.is_loopback else str(IPv6Network((int(address), 64), strict=False))
        address = address.ipv4_mapped
    return None if str(address) == LOOPBACK else str(address)


async def limit_open_pages(request: Request) -> None:
    if visitor := visitor_of(request):
        limits_of(request).open_pages.take(visitor)


async def limit_lab(request: Request) -> AsyncIterator[None]:
    with limits_of(request).lab_page(visitor_of(request)):
        yield


async def limit_printouts(request: Request) -> AsyncIterator[None]:
    """What is under a table needs a seat. The rest is open to anyone, so it has a rate too."""
    limits, visitor = limits_of(request), visitor_of(request)
    with limits.printout(visitor):
        if "table_id" not in request.path_params:
            limits.printouts.take(visitor)
        yield


async def limit_sockets(socket: HTTPConnection, table_id: str) -> AsyncIterator[None]:
    seat, visitor = None, visitor_of(socket)
    with suppress(ParaventError):
        _, seat = club_of(socket).door.seat_for(token_of(socket, table_id), table_id)
    if seat is None:
        # The route turns it away, and it must use up nobody's share.
        yield
        return
    # Everyone has the same link to the display.
    holder = (table_id, seat.id, visitor if seat.id == EVERYONE else None)
    with limits_of(socket).socket(holder, visitor):
        yield
