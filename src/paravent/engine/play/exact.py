"""The `Play` that takes every way the dice could fall, and weighs what comes of each."""

from collections.abc import Callable, Sequence
from typing import Any

from paravent.engine.fight.tactics import Tactics
from paravent.engine.play.play import AnswerT, Play
from paravent.engine.play.sampled import UnattendedPlay
from paravent.engine.rolls.odds import weighed
from paravent.engine.rolls.roll import ReadT, Roll
from paravent.engine.rolls.urn import Urn
from paravent.engine.world.fighter import Fighter
from paravent.language import Messages

Branches = list[tuple[Any, float]]


class OverBudgetError(Exception):
    """There are too many ways for the dice to fall."""


class _Fork:
    def __init__(self, branches: Branches) -> None:
        self.branches = branches
        self.taken = 0


class ExactPlay(UnattendedPlay):
    """Runs a rule again and again, taking the next branch each time, as an odometer turns."""

    def __init__(self, messages: Messages, tactics: Sequence[Tactics], runs: int) -> None:
        """`runs` is the budget of all that this play will do, sub-rules included."""
        super().__init__(messages, tactics)
        self._runs_left = runs
        self._calls: dict[object, Branches] = {}
        self._forks: list[_Fork] = []
        self._passed = 0
        self._chance = 1.0

    def spend(self, runs: int) -> None:
        self._runs_left -= runs
        if self._runs_left < 0:
            raise OverBudgetError

    def foresee(self, runs: int) -> None:
        """Gives up now where about so many more are sure to be needed, and are far more than is left."""
        if runs > 2 * self._runs_left:
            raise OverBudgetError

    def chances(self, rule: Callable[[], AnswerT]) -> dict[AnswerT, float]:
        """Of all that `rule` can return, when it rolls through this play."""
        caller = self._forks, self._passed, self._chance
        forks = self._forks = []
        chances: dict[AnswerT, float] = {}
        while True:
            self.spend(1)
            self._passed, self._chance = 0, 1.0
            result = rule()
            chances[result] = chances.get(result, 0.0) + self._chance
            while forks and forks[-1].taken == len(forks[-1].branches) - 1:
                forks.pop()
            if not forks:
                self._forks, self._passed, self._chance = caller
                return chances
            forks[-1].taken += 1

    def roll(
        self, who: Fighter | None, purpose: str, roll: Roll[ReadT], against: Fighter | None = None
    ) -> ReadT:
        if self._passed == len(self._forks):
            self._forks.append(_Fork(self._outcomes(weighed(who, purpose, roll, against).urn)))
        result: ReadT = self._follow()
        return result

    def _outcomes(self, urn: Urn[Any]) -> Branches:
        if urn not in self._calls:
            shares: dict[Any, float] = {}
            for outcome, weight in urn.weighted():
                shares[outcome] = shares.get(outcome, 0.0) + weight / urn.total
            self._calls[urn] = list(shares.items())
        return self._calls[urn]

    def call(self, rule: Callable[[Play, Any], AnswerT], given: object) -> AnswerT:
        if self._passed == len(self._forks):
            self._forks.append(_Fork(self._results(rule, given)))
        result: AnswerT = self._follow()
        return result

    def _results(self, rule: Callable[[Play, Any], Any], given: object) -> Branches:
        results = self._calls.get((rule, given))
        if results is None:
            results = self._calls[rule, given] = list(self.chances(lambda: rule(self, given)).items())
        return results

    def _follow(self) -> Any:
        fork = self._forks[self._passed]
        outcome, share = fork.branches[fork.taken]
        self._passed += 1
        self._chance *= share
        return outcome
