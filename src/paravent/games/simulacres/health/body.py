"""What a character can lose: the points of a gauge, or those of a body, with the malaise that they bring."""

from typing import Final

from paravent.games.simulacres.health.zones import HEAD, MOST_POINTS, TORSO, Pool, Zone
from paravent.language import Text

MALAISE_WOUND: Final = 2
"""The PV that a zone must have lost to tick a box of malaise."""
ZONES: Final = list(Zone)
_RIGHT_ARM: Final = Zone.RIGHT_ARM
_LEFT_ARM: Final = Zone.LEFT_ARM


class Meter:
    """One gauge. Its size is 0 for a character who has no such thing."""

    def __init__(self, pool: Pool, size: int) -> None:
        self.name: str = pool.value
        self.label: Text = pool.label
        self.size = size
        self.mark(0)

    def mark(self, lost: int) -> None:
        self.lost: int = lost
        self.left: int = self.size - lost if self.size > lost else 0
        self.is_drained: bool = 0 < self.size <= lost

    def spend(self, points: int) -> int:
        """Never more than is left."""
        spent = points if points < self.left else self.left
        self.mark(self.lost + spent)
        return spent


class Physique:
    def __init__(self, pv: int, zones: list[int], malaise: list[int]) -> None:
        self.pv = pv
        """For tables that do not localise wounds."""
        self.zones = zones
        self.in_all: int = sum(zones)
        self.malaise = malaise
        """The penalty of each box. One more box is a coma."""


_SLIGHT: Final = Physique(4, [3, 3, 3, 3, 3, 3], [-2, -3, -4])
_AVERAGE: Final = Physique(5, [3, 4, 3, 3, 3, 3], [-1, -2, -3, -4])
_STURDY: Final = Physique(6, [3, 5, 3, 3, 4, 4], [0, -1, -2, -3, -4])
PHYSIQUES: Final = {"≤ 5": _SLIGHT, "6-8": _AVERAGE, "≥ 9": _STURDY}
"""Under the Corps + Résistance that each takes."""


def physique_for(corps_and_resistance: int) -> Physique:
    if corps_and_resistance <= 5:
        return _SLIGHT
    return _AVERAGE if corps_and_resistance <= 8 else _STURDY


class Body:
    """What its wounds have left of a physique."""

    def __init__(self, physique: Physique, wounds: list[int]) -> None:
        self.physique = physique
        self.wounds = wounds
        self._assess()

    def _assess(self) -> None:
        boxes, sizes, ticked = self.physique.malaise, self.physique.zones, 0
        self.lost_in_all = 0
        self.is_maimed = False
        """Whether any zone is out of use."""
        for place, lost in enumerate(self.wounds):
            self.lost_in_all += lost
            if lost >= sizes[place]:
                self.is_maimed = True
            if lost >= MALAISE_WOUND:
                ticked += 1
        self.ticked: int = ticked
        self.penalty: int = boxes[min(ticked, len(boxes)) - 1] if ticked else 0
        self.in_coma: bool = ticked > len(boxes)
        self.is_failing: bool = self.is_maimed and (self.left(HEAD) <= 0 or self.left(TORSO) <= 0)
        self.weapon_arm: Zone | None = (
            _RIGHT_ARM if self.left(_RIGHT_ARM) > 0 else _LEFT_ARM if self.left(_LEFT_ARM) > 0 else None
        )

    def wound(self, zone: Zone, points: int) -> None:
        """Points below 0 heal it."""
        place: int = zone.place
        self.wounds[place] = min(max(self.wounds[place] + points, 0), MOST_POINTS)
        self._assess()

    def make_whole(self) -> None:
        self.wounds = [0] * len(ZONES)
        self._assess()

    def lost(self, zone: Zone) -> int:
        return self.wounds[zone.place]

    def left(self, zone: Zone) -> int:
        """Below 0 where a zone has lost more than it had."""
        place: int = zone.place
        return self.physique.zones[place] - self.wounds[place]

    def is_down(self) -> bool:
        return self.is_failing or self.in_coma

    def worst_zone(self) -> Zone:
        """A head or a torso that is out of use, else the one that has lost the most."""
        failing = [zone for zone in (HEAD, TORSO) if self.left(zone) <= 0]
        worst: Zone = failing[0] if failing else HEAD
        for zone in failing or ZONES:
            if self.lost(zone) > self.lost(worst):
                worst = zone
        return worst
