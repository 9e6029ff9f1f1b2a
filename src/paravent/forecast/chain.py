"""Solves a small fight exactly, as a Markov chain over its states."""

from collections.abc import Callable
from typing import Final

from paravent.engine import Combat, Fighter, Scene, World
from paravent.engine.play.exact import ExactPlay, OverBudgetError
from paravent.forecast.course import is_over, rounds_fought, step
from paravent.forecast.matchup import MOST_ROUNDS, Matchup
from paravent.forecast.scoring import Ending, Scorer
from paravent.forecast.tally import Tally

MOST_STANDING: Final = 3
BUDGET: Final = 140_000
"""Runs of a rule, each counted once for every fighter, since it takes about that much longer."""
_COST_OF_POWERS: Final = 8
"""A run takes about so many times longer with them."""
_LINKS_IN_A_RUN: Final = 250
"""Carrying a chance along this many links takes about as long as running a rule."""
_NEGLIGIBLE: Final = 1e-15
"""A chance that floats cannot tell from rounding, next to 1."""
_LIKE_ANY_LATER_ROUND: Final = 2
"""Rules tell round 0 and the first round from the others, but no more."""


def is_worth_trying(matchup: Matchup) -> bool:
    return len(matchup.game.reading(matchup.world).standing()) <= MOST_STANDING


def solve(matchup: Matchup) -> Tally | None:
    """`None` when the chain does not fit the budget."""
    try:
        return _Chain(matchup).solved()
    except OverBudgetError:
        return None


def _budget(matchup: Matchup) -> int:
    runs = BUDGET // len(matchup.world.characters)
    return runs // _COST_OF_POWERS if matchup.game.reading(matchup.world).has_powers else runs


class _State:
    def __init__(self, scene: Scene[Fighter]) -> None:
        self.scene = scene
        """The working copy of the start that it was reached from, which lists the fighters in its order."""
        self.world: World = scene.frozen()
        """The first met, of all those that no rule can tell apart."""
        self.is_over = is_over(scene)
        self.links: list[_Links] | None = None


class _Links:
    """The states that one move can lead to, with so many rounds begun on the way."""

    def __init__(self, rounds: int) -> None:
        self.rounds = rounds
        self.chances: list[tuple[_State, float]] = []


class _Chain:
    def __init__(self, matchup: Matchup) -> None:
        self._matchup = matchup
        self._combat: Combat[Fighter] = matchup.game.combat
        self._tactics = list(matchup.tactics)
        self._play = ExactPlay(matchup.game.messages, self._tactics, _budget(matchup))
        self._scorer = Scorer(matchup)
        self._states: dict[object, _State] = {}
        self._by_round: dict[int, dict[_State, float]] = {}
        self._open_states = 0
        self._explored = 0
        self._links_found = 0

    def solved(self) -> Tally:
        matchup = self._matchup
        first, starts = matchup.world.round or 0, matchup.starts()
        for start in starts:
            self._follow(self._links(matchup.scene(start), start, self._open), first, 1 / len(starts))
        ends: dict[_State, float] = {}
        while self._by_round:
            now = min(self._by_round)
            links_followed = 0
            for state, chance in self._by_round.pop(now).items():
                if state.is_over or now > matchup.last_round:
                    ends[state] = ends.get(state, 0.0) + chance
                    self._scorer.add_length(min(rounds_fought(self._combat, first, now), MOST_ROUNDS), chance)
                elif chance > _NEGLIGIBLE:
                    links = self._explore(state) if state.links is None else state.links
                    links_followed += self._follow(links, now, chance)
            self._play.spend(1 + links_followed // _LINKS_IN_A_RUN)
        for state, chance in ends.items():
            for ending, share in self._endings(state).items():
                self._scorer.add(ending, chance * share)
        return self._scorer.tally()

    def _open(self, scene: Scene[Fighter]) -> None:
        self._matchup.open(self._play, scene)

    def _step(self, scene: Scene[Fighter]) -> None:
        step(self._play, self._combat, scene, self._tactics)

    def _explore(self, state: _State) -> list[_Links]:
        """Each link takes a run at least, so a chain that is far too large is seen to be so early."""
        links = state.links = self._links(state.scene, state.world, self._step)
        self._explored += 1
        self._links_found += sum([len(each.chances) for each in links])
        self._play.foresee((self._open_states - self._explored) * self._links_found // self._explored)
        return links

    def _follow(self, links: list[_Links], now: int, chance: float) -> int:
        """Gives how many there were."""
        followed = 0
        for each in links:
            then = self._by_round.setdefault(now + each.rounds, {})
            for state, share in each.chances:
                then[state] = then.get(state, 0.0) + chance * share
            followed += len(each.chances)
        return followed

    def _links(
        self, scene: Scene[Fighter], world: World, move: Callable[[Scene[Fighter]], None]
    ) -> list[_Links]:
        def arrival() -> tuple[_State, int]:
            scene.load(world)
            move(scene)
            return self._state_of(scene), (scene.round or 0) - (world.round or 0)

        links: dict[int, _Links] = {}
        for (state, rounds), chance in self._play.chances(arrival).items():
            if rounds not in links:
                links[rounds] = _Links(rounds)
            links[rounds].chances.append((state, chance))
        return list(links.values())

    def _endings(self, state: _State) -> dict[Ending, float]:
        def ending() -> Ending:
            state.scene.load(state.world)
            return self._scorer.ending(self._play, state.scene)

        return self._play.chances(ending)

    def _state_of(self, scene: Scene[Fighter]) -> _State:
        fighters, clock = [], None
        for each in scene.everyone:
            fighters.append(each.key())
            if each.conditions and _reads_the_clock(each):
                clock = scene.clock
        key = scene, tuple(fighters), min(scene.round or 0, _LIKE_ANY_LATER_ROUND), clock
        state = self._states.get(key)
        if state is None:
            state = self._states[key] = _State(scene)
            self._open_states += not state.is_over
        return state


def _reads_the_clock(fighter: Fighter) -> bool:
    is_paced = any(x.ticks and (x.unit != "rounds" or x.period > 1) for x in fighter.conditions)
    return is_paced or any(each.until is not None for each in fighter.effects)
