"""A fight's danger at a glance: a few hundred fights, and so only to the nearest five points."""

from dataclasses import dataclass, replace
from typing import Literal

from paravent.engine.places.layout import Layout
from paravent.engine.places.reach import is_a_stalemate
from paravent.engine.world.fighter import PARTY
from paravent.forecast.estimate import Estimate
from paravent.forecast.matchup import Matchup
from paravent.forecast.tally import Tally

FIGHTS = 400
"""Enough for five points either way, nineteen times in twenty."""


@dataclass(frozen=True)
class Rating:
    victory: float
    death: float
    """Of at least one hero."""

    @classmethod
    def of(cls, tally: Tally) -> "Rating":
        estimate = Estimate("sampled", tally)
        return cls(estimate.win(PARTY).value, estimate.any_death(PARTY).value)

    @property
    def level(self) -> Literal["easy", "risky", "deadly"]:
        if self.death >= 0.5 or self.victory < 0.5:
            return "deadly"
        return "risky" if self.death >= 0.1 or self.victory < 0.9 else "easy"


def once_unbarred(matchup: Matchup) -> Matchup | None:
    """Where closed ways keep the sides apart: the fight that follows when they are opened."""
    layout = matchup.world.layout
    if not layout.closed or not is_a_stalemate(matchup.game.thaw(matchup.world)):
        return None
    opened = Layout.of(layout.places, (*layout.ways, *layout.closed))
    return replace(matchup, world=replace(matchup.world, layout=opened))
