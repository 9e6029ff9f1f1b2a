"""Sampled fights of 56, beside the minimal script's fights of eight."""

from collections.abc import Iterator

from benchmarks.fights import race
from benchmarks.matchups import crowd
from benchmarks.rows import Row
from benchmarks.workers import COMPILED, PLAIN
from paravent.engine.registry import find_game

RELEASED = {
    "evolution1": 0.35,
    "evolution2": 0.49,
    "imputrescibles": 0.24,
    "simulacres": 0.05,
    "virrouge": 0.15,
}
"""The first release's ratio to the script, on the same fights."""
GAIN = {COMPILED: 8, PLAIN: 1}


def rows() -> Iterator[Row]:
    for game_id, ratio in RELEASED.items():
        targets = {form: gain * ratio for form, gain in GAIN.items()}
        yield from race(f"28 v 28, `{game_id}`", crowd(find_game(game_id)), targets)
