"""Workers that have loaded a game, as a page's have, in either form of Paravent."""

import os
import resource
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from paravent import compiled
from paravent.engine.registry import find_game
from paravent.forecast.workers import Workers

CORES = 2
COMPILED, PLAIN = "compiled", "plain"


def form_in_use() -> str:
    return COMPILED if compiled.is_in_use() else PLAIN


def forms() -> list[str]:
    """Those that can run here."""
    return list(dict.fromkeys((form_in_use(), PLAIN)))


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

    def form(self) -> str:
        return self._started().submit(form_in_use).result()


@contextmanager
def ready(game_id: str, form: str) -> Iterator[WatchedWorkers]:
    with closing(WatchedWorkers(CORES)) as workers:
        with patch.dict(os.environ, PARAVENT_PLAIN=str(int(form == PLAIN))):
            workers.warm_up(game_id)
            workers.peak_memory(game_id)
        if workers.form() != form:
            raise AssertionError(f"the workers do not run the {form} form")
        yield workers
