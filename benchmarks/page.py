"""A forecast as a page runs it: on workers that have loaded the game, but have never seen this fight."""

import os
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.matchups import two_in_each_game
from benchmarks.rows import Row, within
from paravent.engine.registry import find_game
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
    firsts, peaks = [], []
    for name, matchup in two_in_each_game():
        with closing(WatchedWorkers()) as workers:
            workers.warm_up(matchup.game_id)
            workers.peak_memory(matchup.game_id)
            start = time.perf_counter()
            times = [time.perf_counter() - start for _ in forecast(matchup, workers, seed=1)]
            peaks.append(workers.peak_memory(matchup.game_id))
        firsts.append(times[0])
        yield within(f"forecast within 1 point, {name}", times[-1], 5)
    yield within("their slowest first estimate", max(firsts), 0.5)
    yield Row(
        "their largest worker",
        f"{max(peaks):.0f} MB",
        target=f"under {MOST_MEGABYTES} MB",
        holds=max(peaks) < MOST_MEGABYTES,
    )
