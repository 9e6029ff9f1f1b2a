"""A forecast as a page runs it: on workers that have loaded the game, but have never seen this fight."""

import os
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.matchups import four_against_four
from benchmarks.rows import Row, within
from paravent.engine.registry import all_games, find_game
from paravent.forecast.running import forecast
from paravent.forecast.workers import Workers

MOST_MEGABYTES = 200


def _look_inside(game_id: str) -> tuple[int, float]:
    """A worker's process id and its peak memory, in megabytes."""
    find_game(game_id)
    # Leaves the next call to another worker.
    time.sleep(0.05)
    if sys.platform == "linux":
        # There, getrusage would count what the parent held when it started this process.
        peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return os.getpid(), peak / 1e6


class WatchedWorkers(Workers):
    def peak_memory(self, game_id: str) -> float:
        """Waits until every worker has answered, and so has loaded the game."""
        peaks: dict[int, float] = {}
        while len(peaks) < self.count:
            calls = [self._started().submit(_look_inside, game_id) for _ in range(self.count)]
            peaks.update(call.result() for call in calls)
        return max(peaks.values())


def rows() -> Iterator[Row]:
    for game in all_games():
        matchup = four_against_four(game)
        with closing(WatchedWorkers()) as workers:
            workers.warm_up(game.id)
            workers.peak_memory(game.id)
            start = time.perf_counter()
            times = [time.perf_counter() - start for _ in forecast(matchup, workers, seed=1)]
            peak = workers.peak_memory(game.id)
        yield within(f"forecast, `{game.id}`: first estimate", times[0], 0.5)
        yield within(f"forecast, `{game.id}`: within 1 point", times[-1], 5)
        yield Row(
            f"forecast, `{game.id}`: a worker's peak memory",
            f"{peak:.0f} MB",
            target=f"under {MOST_MEGABYTES} MB",
            holds=peak < MOST_MEGABYTES,
        )
