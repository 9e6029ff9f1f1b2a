"""How fights ended, added up: by count when they were sampled, by chance when they were solved."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from paravent.engine import Id, Severity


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
