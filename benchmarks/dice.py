"""Exact odds of formulas, beside icepool. Only Paravent has to parse them."""

from collections.abc import Iterator
from statistics import geometric_mean

from icepool import d

from benchmarks.cold import race
from benchmarks.rows import Row, duration, faster
from paravent.dice import distribution, parse

USUAL = {
    "3d6": lambda: 3 @ d(6),
    "4d6kh3": lambda: d(6).highest(4, 3),
    "10d10kh5": lambda: d(10).highest(10, 5),
    "20d6kh10": lambda: d(6).highest(20, 10),
    "50d10kh25": lambda: d(10).highest(50, 25),
    "100d6": lambda: 100 @ d(6),
    "30d10cs>=8": lambda: 30 @ (d(10) >= 8),
}
HUGE = "1000d6"
_WARM_UP = "3d3kh2 + 2d3 + 2d3cs>=2"
_IN_ICEPOOL = USUAL | {
    # A plain 1000 @ d(6) passes Python's recursion limit.
    HUGE: lambda: 10 @ (100 @ d(6)),
    _WARM_UP: lambda: d(3).highest(3, 2) + 2 @ d(3) + 2 @ (d(3) >= 2),
}


def ours(formula: str) -> dict[int, int]:
    return dict(distribution(parse(formula)).weights)


def peer(formula: str) -> dict[int, int]:
    return dict(_IN_ICEPOOL[formula]().items())


def rows() -> Iterator[Row]:
    ratios = []
    for formula in USUAL:
        our_time, peer_time = race(ours, peer, formula, _WARM_UP)
        ratios.append(peer_time / our_time)
        yield faster(f"odds of `{formula}`, beside icepool", our_time, peer_time, 1)
    mean = geometric_mean(ratios)
    yield Row("their geometric mean", ratio=mean, target="10x", holds=mean >= 10)
    our_time, peer_time = race(ours, peer, HUGE, _WARM_UP)
    times = duration(our_time), duration(peer_time)
    yield Row(f"odds of `{HUGE}`, beside icepool", *times, peer_time / our_time, "under 1 s", our_time < 1)
