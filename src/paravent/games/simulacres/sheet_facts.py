"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.gauges import Pool, left, maximum
from paravent.games.simulacres.health import Body, body_of
from paravent.language import Text


@dataclass(frozen=True)
class Track:
    """A row of points to cross out."""

    name: str
    label: Text
    field: str
    """Where the character counts what has been lost of it."""
    left: int
    maximum: int


@dataclass(frozen=True)
class SheetFacts:
    gauges: list[Track]
    body: Body | None
    zones: list[Track]


def describe(world: World, character: Character) -> SheetFacts:
    body = body_of(world.rules, character)
    gauges = [
        Track(pool, pool.label, f"vitals.{pool.field}", left(character, pool), size)
        for pool in Pool
        if (size := maximum(character, pool)) and not (body and pool is Pool.PV)
    ]
    return SheetFacts(gauges, body, _zones(body) if body else [])


def _zones(body: Body) -> list[Track]:
    return [Track(x, x.label, f"vitals.wounds.{x}", body.left(x), body.build.zones[x]) for x in Zone]
