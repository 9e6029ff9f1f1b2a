"""Sampled fights of four against four, by the full rules on two cores, beside a minimal script on one."""

from collections.abc import Iterator
from contextlib import closing
from time import perf_counter

from benchmarks import minimal_fight
from benchmarks.matchups import between, two_in_each_game
from benchmarks.rows import Row
from paravent.engine.registry import find_game
from paravent.forecast.matchup import Matchup
from paravent.forecast.running import MOST_FIGHTS, forecast
from paravent.forecast.workers import Workers

CORES, SECONDS, RUNS = 2, 3, 3
CREATURES = ["loup", "loup", "lion", "ours"]


def our_rate(matchup: Matchup) -> float:
    """From the first estimate, by which time the workers have started. Their caches fill on the clock."""
    with closing(Workers(CORES)) as workers, closing(forecast(matchup, workers, 1, MOST_FIGHTS)) as estimates:
        first, start = next(estimates), perf_counter()
        last = next(each for each in estimates if perf_counter() - start >= SECONDS)
        return (last.tally.total - first.tally.total) / (perf_counter() - start)


def peer_rate() -> float:
    fights, start = 0, perf_counter()
    while perf_counter() - start < SECONDS:
        minimal_fight.fight()
        fights += 1
    return fights / (perf_counter() - start)


def rows() -> Iterator[Row]:
    creatures = "SimulacreS creatures", between(find_game("simulacres"), CREATURES, CREATURES), 5
    games = [(name, matchup, 2) for name, matchup in two_in_each_game()]
    for name, matchup, target in (creatures, *games):
        runs = sorted(((our_rate(matchup), peer_rate()) for _ in range(RUNS)), key=lambda x: x[0] / x[1])
        ours, peer = runs[RUNS // 2]
        rates = (f"{rate:,.0f} fights/s" for rate in (ours, peer))
        yield Row(f"4 v 4, {name}, beside d20", *rates, ours / peer, f"{target}x", ours / peer >= target)
