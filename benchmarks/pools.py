"""Exact odds of Evolution 1's pools, beside icepool: the best keep's score, its runs, and the 1s."""

from collections.abc import Iterator

import icepool

from benchmarks.cold import race
from benchmarks.rows import Row, faster
from paravent.games.evolution.checks.keep import DIE, Keeper
from paravent.games.evolution.checks.pool_odds import Pool, Reading, readings

POOLS = ((7, 4), (9, 5), (10, 6), (12, 8), (14, 9), (16, 10))
_WARM_UP = (4, 2)
_SHORTEST_RUN = 3


class BestKeep(icepool.MultisetEvaluator):
    """Deals from the 6s down and forgets the dice that cannot be kept, then scores by Paravent's rule."""

    def __init__(self, kept: int) -> None:
        self._kept = kept
        self._best = Keeper(_SHORTEST_RUN).best

    def initial_state(self, order, outcomes, size):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, self._kept, self._kept // _SHORTEST_RUN, 0

    def next_state(self, state, order, face, count):
        hand, room, runs, _ = state
        return (
            hand + DIE[face] * min(count, max(room, runs)),
            max(room - count, 0),
            min(count, runs) if face <= _SHORTEST_RUN else runs,
            count if face == 1 else 0,
        )

    def final_outcome(self, state, order, outcomes, size):
        hand, _, _, ones = state
        score, bonus, _ = self._best(hand, self._kept)
        return score, bonus > 0, ones


def ours(pool: tuple[int, int]) -> dict[Reading, int]:
    return dict(readings(Pool(*pool, _SHORTEST_RUN, twos_are_ones=False)))


def peer(pool: tuple[int, int]) -> dict[Reading, int]:
    rolled, kept = pool
    return dict(BestKeep(kept).evaluate(icepool.d6.pool(rolled)).items())


def rows() -> Iterator[Row]:
    for rolled, kept in POOLS:
        times = race(ours, peer, (rolled, kept), _WARM_UP)
        yield faster(f"Evolution 1 pool `{rolled}g{kept}`, beside icepool", *times, 2)
