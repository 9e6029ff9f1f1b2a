"""The `Play` that takes every way the dice could fall, and weighs what comes of each."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from paravent.engine.fight.combat import Tactics
from paravent.engine.play.play import ArgsT, Play
from paravent.engine.play.sampled import UnattendedPlay
from paravent.engine.rolls.roll import ReadT, Roll
from paravent.engine.world.clock import affected
from paravent.engine.world.frozen import AnyCharacter
from paravent.language import Messages

Weighted = Sequence[tuple[Any, float]]


class OverBudgetError(Exception):
    """There are too many ways for the dice to fall."""


@dataclass(slots=True)
class _Fork:
    branches: Weighted
    taken: int = 0


class ExactPlay(UnattendedPlay):
    """Runs a rule again and again, taking the next branch each time, as an odometer turns."""

    def __init__(self, messages: Messages, tactics: Sequence[Tactics], runs: int) -> None:
        """`runs` is the budget of all that this play will do, sub-rules included."""
        super().__init__(messages, tactics)
        self._runs_left = runs
        self._calls: dict[Hashable, Weighted] = {}
        self._forks: list[_Fork] = []
        self._passed = 0
        self._chance = 1.0

    def spend(self, runs: int) -> None:
        self._runs_left -= runs
        if self._runs_left < 0:
            raise OverBudgetError

    def chances(self, rule: Callable[[], ReadT]) -> dict[ReadT, float]:
        """Of all that `rule` can return, when it rolls through this play."""
        caller = self._forks, self._passed, self._chance
        forks = self._forks = []
        chances: dict[ReadT, float] = defaultdict(float)
        while True:
            self.spend(1)
            self._passed, self._chance = 0, 1.0
            result = rule()
            chances[result] += self._chance
            while forks and forks[-1].taken == len(forks[-1].branches) - 1:
                forks.pop()
            if not forks:
                self._forks, self._passed, self._chance = caller
                return chances
            forks[-1].taken += 1

    def roll(
        self, who: AnyCharacter | None, purpose: str, roll: Roll[ReadT], against: AnyCharacter | None = None
    ) -> ReadT:
        if self._passed == len(self._forks):
            outcomes, bounds = affected(who, roll).urn
            shares = (high - low for low, high in pairwise((0, *bounds, 1)))
            self._forks.append(_Fork([each for each in zip(outcomes, shares, strict=True) if each[1] > 0]))
        result: ReadT = self._follow()
        return result

    def call(self, rule: Callable[[Play, *ArgsT], ReadT], *args: *ArgsT) -> ReadT:
        if self._passed == len(self._forks):
            key = (rule, args)
            if (results := self._calls.get(key)) is None:
                results = self._calls[key] = list(self.chances(lambda: rule(self, *args)).items())
            self._forks.append(_Fork(results))
        result: ReadT = self._follow()
        return result

    def _follow(self) -> Any:
        fork = self._forks[self._passed]
        outcome, share = fork.branches[fork.taken]
        self._passed += 1
        self._chance *= share
        return outcome
