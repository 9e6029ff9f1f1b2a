"""How many foes of a kind a party can face at a given risk."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum

from paravent.engine.fight import PARTY
from paravent.forecast.estimate import Chance, Estimate
from paravent.forecast.matchup import Matchup
from paravent.forecast.running import compare
from paravent.forecast.workers import Workers

MOST_FIGHTS_A_COUNT, FEWEST_FIGHTS_A_COUNT = 4000, 400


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


@dataclass(frozen=True)
class Balance:
    danger: Danger
    limit: float
    estimates: dict[int, Estimate]
    """By number of foes, from 1."""
    progress: float

    @property
    def proposal(self) -> int:
        """The most foes before the risk first passes the limit: 0 when one is already too many."""
        too_many = (
            count for count, each in self.estimates.items() if self.danger.risk(each).value > self.limit
        )
        return next(too_many, len(self.estimates) + 1) - 1


def balance(
    against: Callable[[int], Matchup], most: int, danger: Danger, limit: float, workers: Workers, seed: int
) -> Generator[Balance, None, None]:
    """Tries one more foe at a time, to two past the limit. Close calls get the most fights."""
    estimates: dict[int, Estimate] = {}
    for count in range(1, most + 1):
        with closing(compare([against(count)], workers, seed, MOST_FIGHTS_A_COUNT)) as sharpening:
            for (estimate,) in sharpening:
                estimates[count], risk = estimate, danger.risk(estimate)
                yield Balance(danger, limit, dict(estimates), progress=count / (count + 3))
                if estimate.tally.total >= FEWEST_FIGHTS_A_COUNT and not risk.low <= limit <= risk.high:
                    break
        if count >= Balance(danger, limit, estimates, 0).proposal + 2:
            break
    yield Balance(danger, limit, estimates, progress=1)
