"""A forecast's dice are fair, and each fighter has its own for each purpose in each fight."""

from collections import Counter
from itertools import pairwise, product
from math import sqrt
from types import SimpleNamespace

import pytest

from paravent.engine import amount
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.registry import find_game
from tests.forecast.matchups import matchup

FIGHTS = 6000
FACES = range(1, 11)
DIE = amount("1d10", "check")
SEEDS = [0, 1, 2**40 + 7]


@pytest.fixture(scope="module")
def cast():
    fight = matchup("imputrescibles", ["john", "ruth"], ["flic"])
    ann, bob, foe = fight.scene(fight.world).everyone
    return SimpleNamespace(ann=ann, bob=bob, foe=foe, gm=None)


def play_with(seed):
    return SampledPlay(find_game("imputrescibles").messages, (), seed)


def each_fight(seed, rolls, fights=FIGHTS):
    play, found = play_with(seed), []
    for fight in range(fights):
        play.begin(fight)
        found.append(rolls(play))
    return found


def assert_follows(draws, chances):
    """Pearson's test, at 4 standard deviations either way: dice that are too even are not random."""
    counts, freedom = Counter(draws), len(chances) - 1
    assert counts.keys() <= chances.keys()
    pearson = sum((counts[x] - len(draws) * p) ** 2 / (len(draws) * p) for x, p in chances.items())
    # By Wilson and Hilferty, this cube root is close to normal.
    variance = 2 / (9 * freedom)
    assert abs((pearson / freedom) ** (1 / 3) - 1 + variance) < 4 * sqrt(variance)


def assert_independent(pairs):
    assert_follows(list(pairs), dict.fromkeys(product(FACES, FACES), 1 / 100))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_face_is_as_likely_in_each_roll_of_a_fight(cast, seed):
    die = amount("1d100", "check")
    fights = each_fight(seed, lambda play: [play.roll(cast.ann, "attack", die) for _ in range(3)])
    for draws in zip(*fights, strict=True):
        assert_follows(draws, dict.fromkeys(range(1, 101), 1 / 100))


@pytest.mark.parametrize("seed", SEEDS)
def test_uneven_odds_come_up_in_their_proportions(cast, seed):
    ways, dice = Counter(map(sum, product(range(1, 7), repeat=3))), amount("3d6", "check")
    draws = each_fight(seed, lambda play: play.roll(cast.ann, "damage", dice))
    assert_follows(draws, {total: count / 216 for total, count in ways.items()})


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("who", "purpose"),
    [("ann", "attack"), ("ann", "damage"), ("bob", "attack"), ("foe", "attack"), ("gm", "attack")],
)
def test_a_roll_tells_nothing_of_another_in_the_same_fight(cast, seed, who, purpose):
    def rolls(play):
        return play.roll(cast.ann, "attack", DIE), play.roll(getattr(cast, who), purpose, DIE)

    assert_independent(each_fight(seed, rolls))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_long_run_of_rolls_has_no_pattern(cast, seed):
    play = play_with(seed)
    draws = [play.roll(cast.ann, "attack", DIE) for _ in range(2 * FIGHTS)]
    assert_independent(zip(draws[::2], draws[1::2], strict=True))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("gap", [1, 4])
def test_a_fight_tells_nothing_of_a_later_one(cast, seed, gap):
    """With four heroes, every fourth fight has the same start."""
    draws = each_fight(seed, lambda play: play.roll(cast.ann, "attack", DIE))
    assert_independent(zip(draws, draws[gap:], strict=False))


def test_a_seed_tells_nothing_of_the_next(cast):
    by_seed = (each_fight(seed, lambda play: play.roll(cast.ann, "attack", DIE)) for seed in range(3))
    for first, second in pairwise(by_seed):
        assert_independent(zip(first, second, strict=True))


def test_a_fighters_dice_do_not_depend_on_what_else_is_rolled(cast):
    def amid_others(play):
        play.roll(cast.foe, "attack", DIE)
        first = play.roll(cast.ann, "attack", DIE)
        play.roll(cast.ann, "damage", DIE)
        return [first, play.roll(cast.ann, "attack", DIE)]

    alone = each_fight(1, lambda play: [play.roll(cast.ann, "attack", DIE) for _ in range(2)], fights=50)
    assert each_fight(1, amid_others, fights=50) == alone
