"""The processes that forecasts run in, so that a table never waits for one."""

import ctypes
import gc
import io
import os
import pickle
import signal
import sys
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import fields, is_dataclass
from functools import lru_cache
from multiprocessing import get_context, parent_process
from typing import Any

from paravent.engine.registry import find_game
from paravent.forecast import chain
from paravent.forecast.matchup import Matchup
from paravent.forecast.sampling import Sampler
from paravent.forecast.tally import Tally

MOST_WORKERS = 32
_BACKGROUND = 10
_THIS_PROCESS, _BELOW_NORMAL = ctypes.c_void_p(-1), 0x4000
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""Fights make next to no cycles, and each collection walks all that was prepared."""


class Workers:
    """They start when first needed."""

    def __init__(self, count: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        self.count = count or min(cores or 1, MOST_WORKERS)
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()
        self._warm: set[str] = set()

    def _started(self) -> ProcessPoolExecutor:
        with self._lock:
            # Spawned, not forked: a fork would inherit the server's sockets and its lock on the folder.
            self._pool = self._pool or ProcessPoolExecutor(self.count, get_context("spawn"), _settle_in)
            return self._pool

    def warm_up(self, game_id: str) -> None:
        """Have a game loaded before its first forecast is asked for."""
        if game_id not in self._warm:
            self._warm.add(game_id)
            for _ in range(self.count):
                self._started().submit(_load, game_id)

    def sample(self, packed: bytes, seed: int, fights: range) -> Future[Tally]:
        return self._started().submit(_sample, packed, seed, fights)

    def solve(self, packed: bytes) -> Future[Tally | None]:
        return self._started().submit(_solve, packed)

    def close(self) -> None:
        with self._lock:
            pool, self._pool, self._warm = self._pool, None, set()
        if pool:
            pool.shutdown(cancel_futures=True)


def pack(matchup: Matchup) -> bytes:
    """It goes only to our own child processes."""
    packed = io.BytesIO()
    _Packer(packed).dump(matchup)
    return packed.getvalue()


class _Packer(pickle.Pickler):
    """Unpickling fills in an object's `__dict__`, after which Python reads all its attributes more slowly."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type) or not is_dataclass(value):
            return NotImplemented
        return _rebuilt, (type(value), {each.name: getattr(value, each.name) for each in fields(value)})


def _rebuilt(cls: type, state: dict[str, object]) -> object:
    value: object = object.__new__(cls)
    for name, part in state.items():
        object.__setattr__(value, name, part)
    return value


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(_THIS_PROCESS, _BELOW_NORMAL)
    else:
        os.nice(_BACKGROUND)
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    threading.Thread(target=_die_with_the_parent, daemon=True).start()


def _die_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _load(game_id: str) -> None:
    find_game(game_id)


@lru_cache(maxsize=32)
def _sampler(packed: bytes) -> Sampler:
    """One for all of a matchup's batches, so that its fighters prepare their checks once."""
    return Sampler(pickle.loads(packed))


def _sample(packed: bytes, seed: int, fights: range) -> Tally:
    return _sampler(packed).sample(seed, fights)


def _solve(packed: bytes) -> Tally | None:
    return chain.solve(pickle.loads(packed))
