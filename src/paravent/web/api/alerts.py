"""What the GM must hear of, and settle, without opening the invite: the ways in, and who knocks."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.requests import HTTPConnection

from paravent.table.commands.shapes import Reference, Shape
from paravent.table.errors import ConflictError, ForbiddenError
from paravent.table.table import Table
from paravent.web.http.access import AsGm, Hosting, club_of, hosts_of, is_on_this_computer
from paravent.web.http.cloudflared import address_in
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.network import Network, Status
from paravent.web.words import t

router = APIRouter(route_class=GuardedRoute, include_in_schema=False)


@dataclass(frozen=True)
class Knock:
    id: str
    code: str
    seat: str
    name: str
    was_removed: bool


@dataclass(frozen=True)
class Doorstep:
    network: Status
    address: str | None
    public_url: str | None
    knocks: list[Knock]


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def doorstep(connection: HTTPConnection, table: Table) -> Doorstep:
    network, seats = network_of(connection), table.seats
    public = hosts_of(connection).public_origin
    return Doorstep(
        # A proxy lets the phones in, whatever the local network does.
        "open" if public and network.status == "closed" else network.status,
        network.chosen,
        public,
        [
            Knock(each.id, each.code, each.seat, seats[each.seat].name, seats[each.seat].removed)
            for each in club_of(connection).door.knocks(table)
        ],
    )


class Opening(Shape):
    address: Reference | None = None


@router.post("/network")
async def open_to_lan(request: Request, club: Hosting, opening: Opening) -> dict[str, list[str]]:
    network_of(request).open(opening.address)
    return {"origins": network_of(request).origins}


@router.delete("/network")
async def close_to_lan(request: Request, club: Hosting) -> dict[str, list[str]]:
    network_of(request).close()
    return {"origins": network_of(request).origins}


class Pasting(Shape):
    pasted: str


@router.post("/tunnel")
async def open_to_tunnel(request: Request, club: Hosting, pasting: Pasting) -> dict[str, str | None]:
    hosts = hosts_of(request)
    if not is_on_this_computer(request):
        raise ForbiddenError(t("tunnel-from-here"))
    if hosts.fixed_origin:
        raise ConflictError(t("public-url-fixed", address=hosts.fixed_origin))
    hosts.tunnel.switch_to(address_in(pasting.pasted))
    return {"origin": hosts.tunnel.origin}


@router.delete("/tunnel")
async def close_to_tunnel(request: Request, club: Hosting) -> dict[str, None]:
    hosts_of(request).tunnel.switch_to(None)
    return {"origin": None}


@router.post("/tables/{table_id}/knocks/{knock_id}")
async def let_in(request: Request, sight: AsGm, knock_id: str) -> Doorstep:
    club_of(request).door.let_in(sight.table, knock_id)
    return doorstep(request, sight.table)


@router.delete("/tables/{table_id}/knocks/{knock_id}")
async def turn_away(request: Request, sight: AsGm, knock_id: str) -> Doorstep:
    club_of(request).door.turn_away(sight.table, knock_id)
    request.app.state.hub.wake(sight.table.id)
    return doorstep(request, sight.table)
