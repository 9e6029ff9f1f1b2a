"""Exact odds of a pool of Evolution 1, from hands of dice rather than from every order of faces."""

from collections import defaultdict
from collections.abc import Mapping
from math import comb
from typing import NamedTuple

from paravent.games.evolution.checks.keep import DIE, FACES, Hand, Keeper


class Pool(NamedTuple):
    rolled: int
    kept: int
    shortest_run: int
    twos_are_ones: bool


Reading = tuple[int, bool, int]
"""The score of the best keep, whether it holds a run, and how many dice of the pool count as 1."""
_Deal = tuple[Hand, int, int, int]
"""The dice so far that could be kept, the dice left to deal, the room left among the highest, and how
many runs could still go down to the next face."""


def readings(pool: Pool) -> Mapping[Reading, int]:
    """How many of the pool's throws give each reading."""
    best = Keeper(pool.shortest_run).best
    ways: dict[Reading, int] = defaultdict(int)
    for (hand, ones, room, runs), throws in _deal_down_to_two(pool).items():
        score, bonus, _ = best(hand + DIE[1] * min(ones, max(room, runs)), pool.kept)
        ways[score, bonus > 0, ones] += throws << ones if pool.twos_are_ones else throws
    return dict(ways)


def _deal_down_to_two(pool: Pool) -> Mapping[_Deal, int]:
    """The ways to deal the faces 6 to 2, merging hands that differ only by dice that cannot be kept.

    Outside a run, a die is kept only if all higher dice are. A run takes one die of a face, and a face
    too low to top a run needs a die of the face just above.
    """
    deals: dict[_Deal, int] = {(0, pool.rolled, pool.kept, pool.kept // pool.shortest_run): 1}
    for face in FACES[:-1]:
        longer: dict[_Deal, int] = defaultdict(int)
        for (hand, left, room, runs), ways in deals.items():
            useful = max(room, runs)
            for count in range(1 if face == 2 and pool.twos_are_ones else left + 1):
                deal = (
                    hand + DIE[face] * (count if count < useful else useful),
                    left - count,
                    room - count if count < room else 0,
                    count if count < runs and face <= pool.shortest_run else runs,
                )
                longer[deal] += ways * comb(left, count)
        deals = longer
    return deals
