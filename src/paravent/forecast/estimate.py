"""What a tally says, with how far it can be trusted."""

from dataclasses import dataclass
from math import sqrt
from typing import Literal

from paravent.engine import Id, Severity
from paravent.forecast.tally import Tally

Method = Literal["exact", "sampled"]
_Z = 1.96


@dataclass(frozen=True)
class Chance:
    """With its 95% interval, which is a point when the chance is exact."""

    value: float
    low: float
    high: float

    @classmethod
    def wilson(cls, hits: float, trials: float) -> "Chance":
        """Wilson's interval, which stays honest near 0 and 1."""
        centre = (hits + _Z**2 / 2) / (trials + _Z**2)
        reach = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
        return cls(hits / trials, max(centre - reach, 0), min(centre + reach, 1))

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)


@dataclass(frozen=True)
class Outlook:
    """One fighter's."""

    down: Chance
    """Out of the fight at its end, the dead included."""
    dead: Chance
    severities: dict[Severity, float]
    mean_loss: float


@dataclass(frozen=True)
class Estimate:
    method: Method
    tally: Tally
    progress: float = 1

    @property
    def fights(self) -> int | None:
        return None if self.method == "exact" else round(self.tally.total)

    def _chance(self, weight: float) -> Chance:
        if self.method == "sampled":
            return Chance.wilson(weight, self.tally.total)
        return Chance(*[min(weight / self.tally.total, 1)] * 3)

    def win(self, side: int | None) -> Chance:
        """Of a draw, for `None`."""
        return self._chance(self.tally.winners.get(side, 0))

    def any_death(self, side: int) -> Chance:
        return self._chance(self.tally.mourning.get(side, 0))

    def outlook(self, fighter: Id) -> Outlook:
        fates = {fate: weight for (id, fate), weight in self.tally.fates.items() if id == fighter}
        severities = {each: sum(w for fate, w in fates.items() if fate.severity is each) for each in Severity}
        return Outlook(
            down=self._chance(sum(weight for fate, weight in fates.items() if fate.is_down)),
            dead=self._chance(severities[Severity.DEAD]),
            severities={each: weight / self.tally.total for each, weight in severities.items()},
            mean_loss=sum(fate.lost * weight for fate, weight in fates.items()) / self.tally.total,
        )

    @property
    def lengths(self) -> dict[int, float]:
        """The chance of each length, in rounds."""
        return {rounds: self.tally.rounds[rounds] / self.tally.total for rounds in sorted(self.tally.rounds)}

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * chance for rounds, chance in self.lengths.items())

    @property
    def margin(self) -> float:
        """The widest of the intervals of the sides' and the fighters' chances."""
        outlooks = map(self.outlook, {id for id, _ in self.tally.fates})
        sides = [*map(self.win, self.tally.winners), *map(self.any_death, self.tally.mourning)]
        return max(each.margin for each in (*sides, *(x for one in outlooks for x in (one.down, one.dead))))
