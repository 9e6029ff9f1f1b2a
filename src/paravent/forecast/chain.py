"""Solves a small fight exactly, as a Markov chain over its states."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from paravent.engine.play.exact import ExactPlay, OverBudgetError
from paravent.engine.world.frozen import AnyCharacter, AnyWorld
from paravent.forecast.course import rounds_fought, step
from paravent.forecast.matchup import MOST_ROUNDS, Matchup
from paravent.forecast.tally import Scorer, Tally

MOST_STANDING = 3
BUDGET = 140_000
"""Runs of a rule, each counted once for every fighter, since it takes about that much longer."""
_LINKS_IN_A_RUN = 250
"""Carrying a chance along this many links takes about as long as running a rule."""
_NEGLIGIBLE = 1e-15
"""A chance that floats cannot tell from rounding, next to 1."""
_LIKE_ANY_LATER_ROUND = 2
"""Rules tell round 0 and the first round from the others, but no more."""


def is_worth_trying(matchup: Matchup) -> bool:
    return len(matchup.game.combat.standing(matchup.world)) <= MOST_STANDING


def solve(matchup: Matchup) -> Tally | None:
    """`None` when the chain does not fit the budget."""
    try:
        return _Chain(matchup.interned()).solved()
    except OverBudgetError:
        return None


class _Link(NamedTuple):
    state: "_State"
    rounds: int
    """How many begin on the way."""
    chance: float


@dataclass(eq=False, slots=True)
class _State:
    world: AnyWorld
    """The first met, of all those that no rule can tell apart."""
    is_decided: bool
    links: list[_Link] | None = None


_Chances = defaultdict[_State, float]


class _Chain:
    def __init__(self, matchup: Matchup) -> None:
        self._matchup, self._combat = matchup, matchup.game.combat
        runs = BUDGET // len(matchup.world.characters)
        self._play = ExactPlay(matchup.game.messages, matchup.tactics, runs)
        self._states: dict[tuple[tuple[AnyCharacter, ...], int, int | None], _State] = {}

    def solved(self) -> Tally:
        start = self._matchup.world
        last_round = max(start.round or 0, 1) + MOST_ROUNDS - 1
        by_round: defaultdict[int, _Chances] = defaultdict(lambda: defaultdict(float))
        starts = self._matchup.starts()
        for each in starts:
            for state, rounds, chance in self._links(start, partial(each.opened, self._play)):
                by_round[(start.round or 0) + rounds][state] += chance / len(starts)
        ends: _Chances = defaultdict(float)
        lengths: defaultdict[int, float] = defaultdict(float)
        while by_round:
            now = min(by_round)
            length = min(rounds_fought(self._combat, start, replace(start, round=now)), MOST_ROUNDS)
            links_followed = 0
            for state, chance in by_round.pop(now).items():
                if state.is_decided or now > last_round:
                    ends[state] += chance
                    lengths[length] += chance
                elif chance > _NEGLIGIBLE:
                    links = self._links_from(state)
                    links_followed += len(links)
                    for following, rounds, share in links:
                        by_round[now + rounds][following] += chance * share
            self._play.spend(1 + links_followed // _LINKS_IN_A_RUN)
        tally, scorer = Tally(), Scorer(self._matchup)
        for state, chance in ends.items():
            for dying, share in self._play.chances(partial(scorer.dying, self._play, state.world)).items():
                scorer.add(tally, state.world, dying, 0, chance * share)
        return replace(tally, rounds=lengths)

    def _links_from(self, state: _State) -> list[_Link]:
        if state.links is None:
            world, tactics = state.world, self._matchup.tactics
            state.links = self._links(world, lambda: step(self._play, self._combat, world, tactics))
        return state.links

    def _links(self, world: AnyWorld, move_on: Callable[[], AnyWorld]) -> list[_Link]:
        def arrival() -> tuple[_State, int]:
            after = move_on()
            return self._state_of(after), (after.round or 0) - (world.round or 0)

        return [_Link(*reached, chance) for reached, chance in self._play.chances(arrival).items()]

    def _state_of(self, world: AnyWorld) -> _State:
        fighters = tuple(world.characters.values())
        is_timed = any(effect.until is not None for each in fighters for effect in each.effects)
        key = fighters, min(world.round or 0, _LIKE_ANY_LATER_ROUND), world.clock if is_timed else None
        if (state := self._states.get(key)) is None:
            state = self._states[key] = _State(world, self._combat.is_decided(world))
        return state
