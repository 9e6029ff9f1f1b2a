"""Sampled fights of four against four, by the full rules on two cores, beside a minimal script on one."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import islice
from time import perf_counter

from benchmarks import minimal_fight
from benchmarks.matchups import between, two_in_each_game
from benchmarks.rows import Row
from benchmarks.workers import COMPILED, CORES, PLAIN, forms, ready
from paravent.engine.registry import find_game
from paravent.forecast.matchup import Matchup
from paravent.forecast.running import MOST_FIGHTS, forecast

SECONDS, RUNS = 3, 3
COMPILED_TARGET = 15
RELEASED = {
    "`evolution1`, demo": 5.3,
    "`evolution1`, mirror": 2.9,
    "`evolution2`, demo": 5.8,
    "`evolution2`, mirror": 2.1,
    "`imputrescibles`, demo": 2.9,
    "`imputrescibles`, mirror": 2.2,
    "`simulacres`, demo": 2.3,
    "`simulacres`, mirror": 4.0,
    "`virrouge`, demo": 2.1,
    "`virrouge`, mirror": 2.2,
    "SimulacreS creatures": 5.5,
}
"""The first release's ratio to the script, which the plain form is to keep."""
CREATURES = ["loup", "loup", "lion", "ours"]


def our_rate(matchup: Matchup, form: str) -> float:
    """On workers that have never seen this fight: they prepare its checks on the clock."""
    with ready(matchup.game_id, form) as workers:
        start = perf_counter()
        with closing(forecast(matchup, workers, 1, MOST_FIGHTS)) as estimates:
            late = (each for each in estimates if perf_counter() - start >= SECONDS)
            # An estimate leaves out the batches under way, the least so just after the last worker's.
            return max(each.tally.total / (perf_counter() - start) for each in islice(late, CORES))


def race(work: str, matchup: Matchup, targets: Mapping[str, float]) -> Iterator[Row]:
    """A row for each form, from its median run."""
    runs = [({x: our_rate(matchup, x) for x in forms()}, minimal_fight.rate(SECONDS)) for _ in range(RUNS)]
    for form in forms():
        ours, peer = sorted(((own[form], peer) for own, peer in runs), key=lambda x: x[0] / x[1])[RUNS // 2]
        rates, target = (f"{rate:,.0f} fights/s" for rate in (ours, peer)), targets[form]
        yield Row(f"{work}, {form}, beside d20", *rates, ours / peer, f"{target:.3g}x", ours / peer >= target)


def rows() -> Iterator[Row]:
    creatures = "SimulacreS creatures", between(find_game("simulacres"), CREATURES, CREATURES)
    for name, matchup in (*two_in_each_game(), creatures):
        yield from race(f"4 v 4, {name}", matchup, {COMPILED: COMPILED_TARGET, PLAIN: RELEASED[name]})
