"""The dice of a hit: where it falls, and how hard."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from paravent.dice import D6, Dice
from paravent.engine import Faces, Roll, Throw, Working, merged
from paravent.games.simulacres.checks.roll import PlainDice
from paravent.games.simulacres.health.zones import Zone

_LEGS = (Zone.LEFT_LEG, Zone.RIGHT_LEG)
_RANGED_ZONES = (Zone.HEAD, Zone.TORSO, Zone.LEFT_ARM, Zone.RIGHT_ARM, *_LEGS)
_MELEE_ZONES = (Zone.HEAD, Zone.TORSO, Zone.TORSO, Zone.LEFT_ARM, Zone.RIGHT_ARM)


def _zone(ranged: bool, face: int, second: int) -> Zone:
    zones = _RANGED_ZONES if ranged else _MELEE_ZONES
    return zones[face - 1] if face <= len(zones) else _LEGS[second % 2]


@dataclass(frozen=True)
class ZoneDie(Roll[Zone]):
    ranged: bool

    def read(self, dice: Dice) -> Zone:
        (face,) = dice.draw("zone", 1, D6)
        needs_a_side = not self.ranged and face > len(_MELEE_ZONES)
        return _zone(self.ranged, face, dice.draw("leg", 1, D6)[0] if needs_a_side else 0)

    def distribution(self) -> Mapping[Zone, Fraction]:
        return merged((_zone(self.ranged, *faces), Fraction(1, 36)) for faces in product(D6.faces, repeat=2))

    def explain(self, faces: Faces) -> Working:
        rolled = (*faces["zone"], *faces.get("leg", ()))
        zone = _zone(self.ranged, rolled[0], rolled[-1])
        return Working(rule="localised", throws=(Throw.of(rolled),), formula=zone.label)


def zone_faces(zone: Zone, ranged: bool) -> list[int]:
    """The faces of the first die that can lead to this zone."""
    return [face for face in D6.faces if any(_zone(ranged, face, leg) is zone for leg in D6.faces)]


MELEE_ZONE, RANGED_ZONE = ZoneDie(ranged=False), ZoneDie(ranged=True)
DAMAGE = PlainDice(2, part="damage")
"""The MR is added in a note, where it can be kept from those who may not know it."""
