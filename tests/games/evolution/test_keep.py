"""The best keep and the odds of pools, against a search that tries everything."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paravent.engine import ShownDie
from paravent.games.evolution.checks.keep import NO_RUNS, Keeper, hand_of, lay_out
from paravent.games.evolution.checks.pool_odds import Pool, readings

SHORTEST_RUNS = [2, 3, 4, 5, 6, NO_RUNS]


@cache
def run_bonus(dice, shortest):
    """The lowest of the sorted dice is in no run, or starts one of any length."""
    if not dice:
        return 0
    best, rest, run = run_bonus(dice[1:], shortest), list(dice), []
    while (face := dice[0] + len(run)) in rest:
        rest.remove(face)
        run.append(face)
        if len(run) >= shortest:
            best = max(best, sum(run) + run_bonus(tuple(rest), shortest))
    return best


def naive_keep(faces, kept, shortest):
    keeps = set(combinations(sorted(faces), kept))
    return max((sum(keep) + run_bonus(keep, shortest), run_bonus(keep, shortest)) for keep in keeps)


def hands(rolled):
    return combinations_with_replacement(range(1, 7), rolled)


@pytest.mark.parametrize(
    ("faces", "kept", "expected"),
    [
        ([2, 3, 4, 6], 4, (24, 9, ((2, 3, 4),))),
        ([3, 4, 5, 5, 5], 3, (24, 12, ((3, 4, 5),))),
        ([2, 3, 4, 6, 6, 6], 3, (18, 9, ((2, 3, 4),))),
        ([1, 2, 3, 6, 6], 3, (15, 0, ())),
        ([4, 5, 6], 2, (11, 0, ())),
        ([2, 3, 4, 4, 5, 6], 6, (48, 24, ((4, 5, 6), (2, 3, 4)))),
        ([2, 3, 4, 5, 6, 6], 6, (46, 20, ((2, 3, 4, 5, 6),))),
    ],
)
def test_best_keep(faces, kept, expected):
    assert Keeper(3).best(hand_of(faces), kept) == expected


@pytest.mark.parametrize("shortest", SHORTEST_RUNS)
def test_every_hand_of_seven_dice(shortest):
    keeper = Keeper(shortest)
    for faces in hands(7):
        for kept in range(1, 8):
            assert keeper.best(hand_of(faces), kept)[:2] == naive_keep(faces, kept, shortest)


@given(st.lists(st.integers(1, 6), min_size=8, max_size=16), st.integers(1, 16), st.sampled_from([2, 3, 4]))
def test_large_hands_are_kept_and_laid_out(faces, kept, shortest):
    kept = min(kept, len(faces))
    score, bonus, runs = Keeper(shortest).best(hand_of(faces), kept)
    assert (score, bonus) == naive_keep(faces, kept, shortest)

    shown = lay_out([ShownDie(6, face) for face in faces], kept, runs)
    assert sorted(die.face for die in shown) == sorted(faces)
    assert [die.kept for die in shown] == [True] * kept + [False] * (len(faces) - kept)
    assert sum(die.face for die in shown if die.kept) == score - bonus
    assert sum(die.face for die in shown if die.run is not None) == bonus


@given(st.integers(1, 9), st.integers(1, 9), st.sampled_from(SHORTEST_RUNS), st.booleans())
def test_merging_hands_changes_no_count(rolled, kept, shortest, hargne):
    kept, keeper, expected = min(kept, rolled), Keeper(shortest), Counter()
    for faces in hands(rolled):
        values = [1 if hargne and face == 2 else face for face in faces]
        score, bonus, _ = keeper.best(hand_of(values), kept)
        orders = factorial(rolled) // prod(map(factorial, Counter(faces).values()))
        expected[score, bonus > 0, values.count(1)] += orders
    assert readings(Pool(rolled, kept, shortest, hargne)) == expected


@pytest.mark.parametrize(("rolled", "kept", "shortest"), [(16, 10, 3), (16, 10, NO_RUNS), (14, 5, 2)])
def test_large_pools_agree_with_icepool(rolled, kept, shortest):
    keeper, pool = Keeper(shortest), icepool.d6.pool(rolled)
    if shortest == NO_RUNS:
        expected = pool.highest(kept).sum()
    else:
        expected = pool.expand().map(lambda faces: keeper.best(hand_of(faces), kept)[0], star=False)
    scores = Counter()
    for (score, _, _), throws in readings(Pool(rolled, kept, shortest, False)).items():
        scores[score] += throws
    assert scores == dict(expected.items())
