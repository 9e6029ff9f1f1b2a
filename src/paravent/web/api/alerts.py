"""What the GM must hear of, and settle, without opening the invite: the local network, and who knocks."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from fastapi.requests import HTTPConnection

from paravent.table.commands.shapes import Reference, Shape
from paravent.table.table import Table
from paravent.web.http.access import AsGm, Hosting, club_of
from paravent.web.http.guards import GuardedRoute
from paravent.web.http.network import Network, Status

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
    knocks: list[Knock]


def network_of(connection: HTTPConnection) -> Network:
    network: Network = connection.app.state.network
    return network


def doorstep(connection: HTTPConnection, table: Table) -> Doorstep:
    network, seats = network_of(connection), table.seats
    # A proxy lets the phones in, whatever the local network does.
    is_proxied = network.status == "closed" and connection.app.state.hosts.public_origin
    return Doorstep(
        "open" if is_proxied else network.status,
        network.chosen,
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


@router.post("/tables/{table_id}/knocks/{knock_id}")
async def let_in(request: Request, sight: AsGm, knock_id: str) -> Doorstep:
    club_of(request).door.let_in(sight.table, knock_id)
    return doorstep(request, sight.table)


@router.delete("/tables/{table_id}/knocks/{knock_id}")
async def turn_away(request: Request, sight: AsGm, knock_id: str) -> Doorstep:
    club_of(request).door.turn_away(sight.table, knock_id)
    request.app.state.hub.wake(sight.table.id)
    return doorstep(request, sight.table)
