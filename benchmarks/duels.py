"""Every duel of SimulacreS's ready-made foes, solved exactly."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from time import perf_counter

from benchmarks import minimal_fight
from benchmarks.matchups import between
from benchmarks.rows import Row, within
from benchmarks.workers import forms, ready
from paravent.engine.registry import find_game
from paravent.forecast.matchup import Matchup
from paravent.forecast.workers import Workers, pack

MOST_SECONDS = 1.8


def _solving_time(matchup: Matchup, workers: Workers) -> float:
    start = perf_counter()
    if workers.solve(pack(matchup)).result() is None:
        raise AssertionError(f"the solver gave up on {matchup.world.fighters}")
    return perf_counter() - start


def rows() -> Iterator[Row]:
    game = find_game("simulacres")
    duels = {(x, y): between(game, [x], [y]) for x, y in combinations_with_replacement(game.foes, 2)}
    for form in forms():
        with ready(game.id, form) as workers:
            seconds, pair = max((_solving_time(matchup, workers), pair) for pair, matchup in duels.items())
        work = f"the slowest of {len(duels)} exact SimulacreS duels ({' v '.join(pair)}), {form}, beside d20"
        yield within(work, seconds, MOST_SECONDS, minimal_fight.time_for_one_point())
