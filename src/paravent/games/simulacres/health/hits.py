"""Hits, and what armour takes off them."""

from typing import TYPE_CHECKING

from paravent.engine import Fighter, Hit, Open, Play
from paravent.games.simulacres.fight.dice import RANGED_ZONE
from paravent.games.simulacres.gear.columns import Columns
from paravent.games.simulacres.health.wounds import lose_points, wound
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.words import t
from paravent.language import Text

if TYPE_CHECKING:
    from paravent.games.simulacres.fighter import Figure


def past_armour(victim: "Figure", columns: Columns, total: int, protection: int) -> tuple[int, int]:
    """In PV, and in PS."""
    if victim.build.armour_cuts_total:
        return columns.points[total - protection]
    pv, ps = columns.points[total]
    return max(pv - protection, 0), max(ps - protection, 0)


def zone_struck(play: Play, user: Fighter, victim: "Figure") -> Zone | None:
    """A power's is rolled as for a shot."""
    return play.roll(user, "zone", RANGED_ZONE) if victim.build.is_localised else None


class Wound(Hit):
    """Its damage is the greater of its PV and PS with no armour. What is taken off that comes off both."""

    def __init__(
        self, attacker: Fighter, victim: "Figure", columns: Columns, total: int, zone: Zone | None
    ) -> None:
        pv, ps = columns.points[total]
        super().__init__(attacker, victim, max(pv, ps))
        self.victim = victim
        self.columns = columns
        self.total = total
        self.zone = zone
        self.as_rolled = self.damage
        self.ruled: tuple[int, int] | None = None

    def settle_at(self, points: int) -> None:
        """The GM's number goes to the gauge that suffers more. The other loses no more than that."""
        pv, ps = self.columns.points[self.total]
        is_bloody = self.columns.takes_pv and pv >= ps and self.victim.pv.size > 0
        self.ruled = (points, min(ps, points)) if is_bloody else (min(pv, points), points)
        self.damage, self.ignores_armour = points, True

    def _points(self, protection: int) -> tuple[int, int]:
        if self.ruled is not None:
            return self.ruled
        columns, spared = self.columns, self.as_rolled - self.damage
        pv, ps = past_armour(self.victim, columns, self.total, protection)
        return max(pv - spared, 0) if columns.takes_pv else 0, max(ps - spared, 0) if columns.takes_ps else 0

    def summary(self) -> Text:
        pv, ps = self._points(0)
        gauges = "pv-ps" if pv and ps else "ps" if ps or not self.columns.takes_pv else "pv"
        return t(f"columns-{gauges}", pv=Open(pv), ps=Open(ps))

    def inflict(self, play: Play) -> int:
        victim = self.victim
        protection = 0 if self.ignores_armour else victim.build.protection[self.zone]
        if protection and victim.build.armour_cuts_total:
            play.note("armour-total", "armour-off-total", who=victim, points=protection)
        elif protection:
            play.note("armour", "armour-off-points", who=victim, points=protection)
        pv, ps = self._points(protection)
        return wound(play, victim, pv, ps, self.zone)


class PlainHit(Hit):
    """So many points, with no total for armour to come off. None guards the EP."""

    def __init__(self, play: Play, user: Fighter, victim: "Figure", points: int, gauge: str) -> None:
        super().__init__(user, victim, points, gauge=gauge)
        self.victim = victim
        self.meter = victim.meter(gauge)
        self.zone = zone_struck(play, user, victim) if self.meter is victim.pv else None

    def summary(self) -> Text:
        return t("points-of", points=Open(self.damage), pool=self.meter.label)

    def inflict(self, play: Play) -> int:
        victim, meter = self.victim, self.meter
        is_bodily = meter is victim.pv or meter is victim.ps
        protection = victim.build.protection[self.zone] if is_bodily and not self.ignores_armour else 0
        if protection:
            play.note("power-damage", "armour-off-points", who=victim, points=protection)
        return lose_points(play, victim, meter, max(self.damage - protection, 0), self.zone)
