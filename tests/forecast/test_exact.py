from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from paravent.engine import Tactics
from paravent.engine.world.frozen import Effect
from paravent.forecast import chain
from paravent.forecast.estimate import Estimate
from paravent.forecast.matchup import MOST_ROUNDS
from tests.forecast.matchups import matchup, sample

FACES = range(1, 7)
HARMLESS = {"kind": "creature", "combat": 7}
GHOST = {"kind": "creature", "combat": "absent", "pv": 1}


def duel(first, second, tactics=Tactics.SENSIBLE):
    return matchup("simulacres", [first], [second], tactics=(tactics, tactics))


def exact(fight):
    return Estimate("exact", chain.solve(fight))


def killer(combat):
    """Column K, shifted by 10, takes its foe's only PV whatever the dice."""
    return {"kind": "creature", "combat": combat, "pv": 1, "pv_damage": {"column": "K", "shift": 10}}


def margins(value):
    """From the rulebook: 2d6 under the value, a double 1 adds a die, a double 6 fails. A failure is -1."""
    chances = Counter()
    for first, second, extra in product(FACES, repeat=3):
        total = first + second
        margin = value - 2 + extra if total == 2 else value - total if total < min(value, 12) else -1
        chances[margin] += Fraction(1, 216)
    return chances


@pytest.mark.parametrize("tactics", Tactics)
@pytest.mark.parametrize(
    "pair",
    [("ours", "lion"), ("rat", "rat"), ("caiman", "loup"), ("fort", "exceptionnel"), ("faible", "moyen")],
)
def test_a_duel_of_ready_made_foes_is_exact(pair, tactics):
    fight = duel(*pair, tactics)
    assert chain.is_worth_trying(fight)
    tally = chain.solve(fight)
    assert sum(tally.winners.values()) == pytest.approx(1, abs=1e-9)
    assert sum(tally.rounds.values()) == pytest.approx(1, abs=1e-9)


def test_two_alike_who_drown_each_other_have_the_same_chance():
    drowner = {**HARMLESS, "ps": 2, "drowns": True}
    solved = exact(duel(drowner, drowner))
    assert solved.win(0).value == pytest.approx(solved.win(1).value, abs=1e-12)
    assert solved.win(None).value > 0, "both can choke in one passe"


def test_a_duel_to_the_first_hit_follows_the_geometric_law():
    pairs = list(product(margins(9).items(), margins(7).items()))
    wins = sum(p * q for (mine, p), (theirs, q) in pairs if mine > theirs)
    loses = sum(p * q for (mine, p), (theirs, q) in pairs if mine < theirs)
    solved = exact(duel(killer(9), killer(7)))
    assert solved.win(0).value == pytest.approx(wins / (wins + loses), abs=1e-12)
    assert solved.any_death(0).value == pytest.approx(loses / (wins + loses), abs=1e-12)
    assert solved.lengths[1] == pytest.approx(wins + loses, abs=1e-12)
    assert solved.mean_rounds == pytest.approx(1 / (wins + loses), abs=1e-9)


def test_a_modifier_that_runs_out_weighs_on_its_own_rounds_alone():
    fight = duel(killer(9), GHOST)
    dazzled = replace(fight.world["0-0"], effects=(Effect("Ébloui", -4, until=15),))
    lengths = exact(replace(fight, world=fight.world.put(dazzled))).lengths
    early, late = Fraction(6, 36), Fraction(26, 36)  # Under 5 for three passes of 5 seconds, then under 9.
    assert lengths[3] == pytest.approx((1 - early) ** 2 * early)
    assert lengths[4] == pytest.approx((1 - early) ** 3 * late)


@pytest.mark.parametrize("pair", [("ours", "lion"), ("caiman", "loup"), ("fort", "exceptionnel")])
def test_sampling_agrees_with_the_exact_chances(pair):
    fight = duel(*pair)
    solved, sampled = exact(fight), Estimate("sampled", sample(fight, seed=1, fights=2000))
    for read in (lambda x: x.win(0), lambda x: x.win(None), lambda x: x.any_death(1)):
        assert read(solved).value == pytest.approx(read(sampled).value, abs=2 * read(sampled).margin)
    assert solved.mean_rounds == pytest.approx(sampled.mean_rounds, rel=0.05)
    assert solved.outlook("0-0").mean_loss == pytest.approx(sampled.outlook("0-0").mean_loss, abs=0.25)


def test_a_sensible_fighter_starts_on_each_foe_as_often_and_a_plain_one_on_the_first():
    def against(foes, tactics):
        return matchup("simulacres", [killer(9)], foes, tactics=[tactics])

    pair = [killer(7), GHOST]
    at_once, later = (exact(against(foes, Tactics.PLAIN)).win(0).value for foes in (pair, pair[::-1]))
    assert at_once > later + 0.1
    fight = against(pair, Tactics.SENSIBLE)
    assert exact(fight).win(0).value == pytest.approx((at_once + later) / 2)
    sampled = Estimate("sampled", sample(fight, seed=1, fights=2000)).win(0)
    assert sampled.value == pytest.approx((at_once + later) / 2, abs=2 * sampled.margin)


def test_a_fight_that_nobody_can_win_is_a_draw():
    fight = duel(HARMLESS, HARMLESS)
    solved = exact(fight)
    assert solved.win(None).value == pytest.approx(1)
    assert solved.lengths == pytest.approx({MOST_ROUNDS: 1})
    assert sample(fight, seed=1, fights=1).rounds == {MOST_ROUNDS: 1}


def test_a_big_fight_is_given_up_inside_its_first_passe():
    fight = matchup("simulacres", ["loup"] * 10, ["lion"] * 10)
    assert not chain.is_worth_trying(fight)
    assert chain.solve(fight) is None
