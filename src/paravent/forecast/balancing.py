"""How many foes of a kind a party can face at a given risk."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum

from paravent.engine.world.fighter import PARTY
from paravent.forecast.estimate import Chance, Estimate
from paravent.forecast.matchup import Matchup
from paravent.forecast.running import compare
from paravent.forecast.workers import Workers

MOST_FIGHTS_A_COUNT, FEWEST_FIGHTS_A_COUNT = 4000, 400
LIKELY_DEFEAT = 0.5
"""A risk of defeat past which no count is proposed, unless the GM asks for that very risk."""


class Danger(StrEnum):
    DEATH = "death"
    """At least one of the party dies."""
    DEFEAT = "defeat"
    """The party does not win."""

    def risk(self, estimate: Estimate) -> Chance:
        if self is Danger.DEATH:
            return estimate.any_death(PARTY)
        win = estimate.win(PARTY)
        return Chance(1 - win.value, 1 - win.high, 1 - win.low)

    def most_defeats(self, limit: float) -> float:
        return max(limit, LIKELY_DEFEAT) if self is Danger.DEFEAT else LIKELY_DEFEAT


@dataclass(frozen=True)
class Balance:
    danger: Danger
    limit: float
    estimates: dict[int, Estimate]
    """By number of foes, from 1."""
    progress: float

    @property
    def proposal(self) -> int:
        """The most foes before the risk first passes the limit, or defeat is likely. It may be 0."""
        too_many = (
            count
            for count, each in self.estimates.items()
            if self.danger.risk(each).value > self.limit or _is_lost(each, self.danger, self.limit)
        )
        return next(too_many, len(self.estimates) + 1) - 1

    @property
    def is_held_by_defeat(self) -> bool:
        """Whether one more foe would keep to the limit, but would likely win."""
        following = self.estimates.get(self.proposal + 1)
        return following is not None and self.danger.risk(following).value <= self.limit


def balance(
    against: Callable[[int], Matchup], most: int, danger: Danger, limit: float, workers: Workers, seed: int
) -> Generator[Balance, None, None]:
    """Tries one more foe at a time, to two past the limit or to a likely defeat."""
    estimates: dict[int, Estimate] = {}
    for count in range(1, most + 1):
        with closing(compare([against(count)], workers, seed, MOST_FIGHTS_A_COUNT)) as sharpening:
            for (estimate,) in sharpening:
                estimates[count] = estimate
                yield Balance(danger, limit, dict(estimates), progress=count / (count + 3))
                if estimate.tally.total >= FEWEST_FIGHTS_A_COUNT and _is_clear(estimate, danger, limit):
                    break
        proposal = Balance(danger, limit, estimates, 0).proposal
        if _is_lost(estimate, danger, limit) or count >= proposal + 2:
            break
    yield Balance(danger, limit, estimates, progress=1)


def _is_lost(estimate: Estimate, danger: Danger, limit: float) -> bool:
    return Danger.DEFEAT.risk(estimate).value > danger.most_defeats(limit)


def _is_clear(estimate: Estimate, danger: Danger, limit: float) -> bool:
    """Whether more fights would not change the verdict on this count."""
    bounds = (danger.risk(estimate), limit), (Danger.DEFEAT.risk(estimate), danger.most_defeats(limit))
    return any(risk.low > most for risk, most in bounds) or all(risk.high < most for risk, most in bounds)
