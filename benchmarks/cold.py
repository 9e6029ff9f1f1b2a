"""Times exact odds with empty caches: each run is in a fork of a process that has never worked any out."""

import gc
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import partial
from multiprocessing import get_context
from time import process_time
from typing import Any

_RUNS, _ENOUGH_SECONDS = 7, 2


def _timed(work: Callable[[], Any], warm_up: Callable[[], Any]) -> tuple[float, Any]:
    # A fork copies each page of memory when it first touches it, which would be most of a small job's time.
    gc.collect()
    warm_up()
    start = process_time()
    answer = work()
    return process_time() - start, answer


def _best(work: Callable[[], Any], warm_up: Callable[[], Any]) -> tuple[float, Any]:
    times: list[float] = []
    while len(times) < _RUNS and sum(times) < _ENOUGH_SECONDS:
        with ProcessPoolExecutor(1, get_context("fork")) as child:
            seconds, answer = child.submit(_timed, work, warm_up).result()
        times.append(seconds)
    return min(times), answer


def race(
    ours: Callable[..., Any], peer: Callable[..., Any], job: object, other_job: object
) -> tuple[float, float]:
    """Each one's best CPU time for `job`. `other_job` runs first, and must share no result with it."""
    (our_time, our_answer), (peer_time, peer_answer) = (
        _best(partial(each, job), partial(each, other_job)) for each in (ours, peer)
    )
    if _chances(our_answer) != _chances(peer_answer):
        raise AssertionError(f"Paravent and its peer disagree on {job}")
    return our_time, peer_time


def _chances(weights: dict[Any, int]) -> dict[Any, Fraction]:
    whole = sum(weights.values())
    return {outcome: Fraction(weight, whole) for outcome, weight in weights.items() if weight}
