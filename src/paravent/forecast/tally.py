"""How fights ended, added up: by count when they were sampled, by chance when they were solved."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from paravent.engine import Id, Play, Severity
from paravent.engine.world.frozen import AnyWorld
from paravent.engine.world.hashing import REMEMBERED
from paravent.forecast.matchup import Matchup

_DEAD = Severity.DEAD
_NOBODY = frozenset[Id]()


class Fate(NamedTuple):
    severity: Severity
    is_down: bool
    lost: int
    """Points of its first gauge, from the forecast's start to the fight's end."""


def _weights() -> defaultdict[Any, float]:
    return defaultdict(float)


@dataclass
class Tally:
    total: float = 0
    winners: defaultdict[int | None, float] = field(default_factory=_weights)
    """By side. `None` is a draw."""
    mourning: defaultdict[int, float] = field(default_factory=_weights)
    """By side: the fights in which at least one of its fighters died."""
    rounds: defaultdict[int, float] = field(default_factory=_weights)
    fates: defaultdict[tuple[Id, Fate], float] = field(default_factory=_weights)

    def __add__(self, other: "Tally") -> "Tally":
        merged = Tally(self.total + other.total)
        for name in ("winners", "mourning", "rounds", "fates"):
            weights = Counter(getattr(self, name))
            weights.update(getattr(other, name))
            getattr(merged, name).update(weights)
        return merged


class Scorer:
    """Reads the ends of one matchup's fights into a tally."""

    def __init__(self, matchup: Matchup) -> None:
        self._game, self._start = matchup.game, matchup.world
        self._fates: dict[tuple[Id, Any], Fate] = {}
        self._first = {each.id: self._game.status(self._start, each) for each in self._start.fighters}

    def dying(self, play: Play, end: AnyWorld) -> frozenset[Id]:
        """Those who outlive the fight, but not their wounds. Only a side left standing tends its own."""
        combat = self._game.combat
        after = combat.aftermath(play, end, frozenset(combat.sides_standing(end)))
        if after is end:
            return _NOBODY
        return frozenset(
            id
            for id, each in after.characters.items()
            if each.vitals is not end.characters[id].vitals and self._fate(after, id).severity is _DEAD
        )

    def add(self, tally: Tally, end: AnyWorld, dying: frozenset[Id], rounds: int, weight: float = 1) -> None:
        standing = self._game.combat.sides_standing(end)
        tally.total += weight
        tally.winners[standing.pop() if len(standing) == 1 else None] += weight
        tally.rounds[rounds] += weight
        bereaved = set()
        for id, first in self._first.items():
            fate = self._fate(end, id)
            if id in dying:
                fate = Fate(_DEAD, True, fate.lost)
            tally.fates[id, fate] += weight
            if fate.severity is _DEAD and first.severity is not _DEAD:
                bereaved.add(self._start[id].stance.side)
        for side in bereaved:
            tally.mourning[side] += weight

    def _fate(self, end: AnyWorld, id: Id) -> Fate:
        if known := self._fates.get((id, end.characters[id].vitals)):
            return known
        status = self._game.status(end, end[id])
        lost = sum(
            was.value - now.value for was, now in zip(self._first[id].gauges[:1], status.gauges, strict=False)
        )
        fate = Fate(status.severity, not self._game.combat.can_fight(end.rules, end[id]), lost)
        if len(self._fates) >= REMEMBERED:
            self._fates.clear()
        return self._fates.setdefault((id, end[id].vitals), fate)
