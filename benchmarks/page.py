"""A forecast as a page runs it: on workers that have loaded the game, but have never seen this fight."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks import minimal_fight
from benchmarks.matchups import duel, two_in_each_game, with_powers
from benchmarks.rows import Row, duration, within
from benchmarks.workers import COMPILED, PLAIN, form_in_use, ready
from paravent.engine.registry import all_games
from paravent.forecast.running import ONE_POINT, forecast

MOST_SECONDS = {COMPILED: 1, PLAIN: 5}
MOST_MEGABYTES = 200


def rows() -> Iterator[Row]:
    form, firsts, lasts, peaks = form_in_use(), [], [], []
    duels = ((f"`{game.id}`, duel", duel(game)) for game in all_games())
    for name, matchup in (*two_in_each_game(), *duels):
        with ready(matchup.game_id, form) as workers:
            start = perf_counter()
            told = [(perf_counter() - start, estimate) for estimate in forecast(matchup, workers, seed=1)]
            peaks.append(workers.peak_memory(matchup.game_id))
        firsts.append(told[0][0])
        lasts.append(told[-1][0])
        sharp = next(seconds for seconds, estimate in told if estimate.margin <= ONE_POINT)
        work = f"forecast within 1 point, {name}, {form}, beside d20"
        yield within(work, sharp, MOST_SECONDS[form], minimal_fight.time_for_one_point())
    yield within("their slowest first estimate", max(firsts), 0.5)
    yield Row("their slowest end, once the exact solver has answered or given up", duration(max(lasts)))
    yield Row(
        "their largest worker",
        f"{max(peaks):.0f} MB",
        target=f"under {MOST_MEGABYTES} MB",
        holds=max(peaks) < MOST_MEGABYTES,
    )
    for game in all_games():
        with ready(game.id, form) as workers:
            start = perf_counter()
            list(forecast(with_powers(game), workers, seed=1))
            seconds = perf_counter() - start
        yield Row(
            f"forecast within 1 point, `{game.id}`, the demo table with its powers, {form}", duration(seconds)
        )
