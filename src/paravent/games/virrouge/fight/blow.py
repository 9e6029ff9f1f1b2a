"""What protections do to damage."""

from typing import TYPE_CHECKING, Final

from paravent.engine import WOUNDS, Fighter, Hit, Play, harm
from paravent.games.virrouge.gear.arms import protection
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.gear.natures import Nature, nature_in
from paravent.games.virrouge.words import t

if TYPE_CHECKING:
    from paravent.games.virrouge.fighter import Person

TORSO: Final = Zone.TORSO
_ABSORBED: Final = {nature: f"{nature}-absorbed" for nature in Nature}
_ON_ZONE: Final = {zone: t(f"on-{zone}") for zone in Zone}


class Blow(Hit):
    """Damage on one zone. Its tags tell its nature."""

    def __init__(
        self,
        attacker: Fighter | None,
        victim: "Person",
        damage: int,
        tags: frozenset[str],
        zone: Zone,
        pierces: bool = False,
        margin: int = 0,
        gauge: str = WOUNDS,
    ) -> None:
        super().__init__(attacker, victim, damage, margin, tags, gauge)
        self.victim = victim
        self.zone = zone
        self.pierces = pierces
        """Leaves natural protection, which `ignores_armour` does not."""

    def inflict(self, play: Play) -> int:
        victim, left = self.victim, max(self.damage, 0)
        if not self.ignores_armour:
            left = self._past_protections(play, left)
        if not left:
            play.note("damage", "unscathed", who=victim)
            return 0
        if self.gauge == WOUNDS:
            play.note("zones", "wounded", who=victim, points=left, zone=_ON_ZONE[self.zone])
        else:
            play.note("natures", "pe-lost", who=victim, points=min(left, victim.left(self.gauge)))
        return harm(play, victim, left, self.gauge)

    def _past_protections(self, play: Play, left: int) -> int:
        """Less what is worn on that zone against that nature, less natural protection, and never under 0."""
        victim = self.victim
        if victim.pieces and not self.pierces:
            nature = nature_in(self.tags)
            if worn := min(protection(victim.pieces, self.zone, nature), left):
                play.note("damage", _ABSORBED[nature], who=victim, points=worn)
                left -= worn
        if natural := min(victim.natural_protection, left):
            play.note("natural-protection", "natural-absorbed", who=victim, points=natural)
            left -= natural
        return left
