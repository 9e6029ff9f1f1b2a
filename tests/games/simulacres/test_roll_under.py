from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import paravent
from paravent.dice.sources import EnteredDice
from paravent.engine import Outcome
from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.checks.roll import PlainDice
from tests.brute_force import brute_force

EIGHT = {"component": 4, "means": 3, "domain": 1}


@pytest.mark.parametrize(
    ("values", "dice", "outcome", "margin"),
    [
        (EIGHT, [3, 4], "success", 1),
        (EIGHT, [4, 4], "failure", 0),
        ({**EIGHT, "options": {"tie_succeeds": True}}, [4, 4], "success", 0),
        ({**EIGHT, "options": {"tie_succeeds": True}}, [4, 5], "failure", -1),
        ({**EIGHT, "talent": -2, "modifier": 1}, [5, 6], "failure", -4),
        ({"value": 8}, [1, 1, 4], "critical_success", 10),
        ({"value": 8}, [1, 2], "success", 5),
        ({"value": 8}, [6, 6], "critical_failure", -4),
        ({"value": 15}, [6, 6], "critical_failure", 0),
        ({"value": 15}, [6, 5], "success", 4),
        ({"value": 2}, [1, 1, 3], "critical_success", 3),
        ({"value": 3, "modifier": -4}, [1, 1, 3], "critical_success", 3),
        ({**EIGHT, "talent": -4}, [1, 1, 5], "critical_success", 7),
        ({**EIGHT, "talent": 1}, [1, 2, 3, 4], "critical_success", 13),
        ({**EIGHT, "talent": 1}, [2, 2], "success", 5),
        ({**EIGHT, "talent": 2}, [2, 2, 1, 1, 1], "critical_success", 9),
        ({**EIGHT, "talent": 2}, [2, 3], "success", 5),
        ({**EIGHT, "talent": 3}, [2, 3, 6, 6, 6, 6], "critical_success", 30),
        ({**EIGHT, "talent": 3}, [3, 3], "success", 5),
        # A low roll that fails is no critical, whatever the talent.
        ({**EIGHT, "talent": 3, "modifier": -6}, [2, 3], "failure", 0),
        ({**EIGHT, "talent": 3, "modifier": -6}, [2, 2, 1, 1, 1, 1], "critical_success", 5),
    ],
)
def test_reading(values, dice, outcome, margin):
    result = paravent.check("simulacres", dice=dice, **values)
    assert (result.outcome, result.margin, result.total) == (outcome, margin, sum(dice[:2]))
    assert result.dice == dice


@pytest.mark.parametrize("tie_succeeds", [False, True])
@pytest.mark.parametrize("value", range(-1, 16))
def test_chance_is_a_count_of_pairs(value, tie_succeeds):
    highest = min(max(value if tie_succeeds else value - 1, 2), 11)
    ways = sum(first + second <= highest for first, second in product(range(1, 7), repeat=2))
    chance = paravent.chance("simulacres", value=value, options={"tie_succeeds": tie_succeeds})
    assert chance == Fraction(ways, 36)


@given(st.integers(-2, 16), st.integers(-4, 2), st.booleans())
def test_distribution_is_that_of_the_reading(value, talent, tie_succeeds):
    check = SIMULACRES.bare_check({"value": value, "talent": talent}, {"tie_succeeds": tie_succeeds})
    assert check.distribution() == brute_force(check)
    assert check.chance() == sum(p for result, p in check.distribution().items() if result.succeeded)


@pytest.mark.parametrize("value", [1, 9])
def test_distribution_at_the_highest_talent(value):
    check = SIMULACRES.bare_check({"value": value, "talent": 3}, {})
    assert check.distribution() == brute_force(check)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_distribution_of_critical_dice(count):
    assert PlainDice(count).distribution() == brute_force(PlainDice(count))


def remarks(value, pool):
    working = SIMULACRES.bare_check({"value": value}, {}).explain({"pool": pool})
    return {remark.text.name: remark for remark in working.remarks}


@pytest.mark.parametrize(
    ("gap", "word"),
    [
        (6, "Excellent"),
        (5, "Très bon"),
        (4, "Très bon"),
        (3, "Bon"),
        (2, "Bon"),
        (1, "Normal"),
        (0, "Presque"),
        (-1, "Presque"),
        (-2, "Mauvais"),
        (-3, "Mauvais"),
        (-4, "Très mauvais"),
    ],
)
def test_margin_words(gap, word):
    [said] = [remark for remark in remarks(7 + gap, (3, 4)).values() if remark.rule == "margin-words"]
    assert (said.text.render("fr"), said.tells_target) == (word, True)


def test_a_critical_is_worded_by_its_final_margin_and_keeps_it_secret():
    working = SIMULACRES.bare_check({"value": 3}, {}).explain({"pool": (1, 1), "critical": (5,)})
    said = {remark.text.name: remark.tells_target for remark in working.remarks}
    assert said == {"double-one": False, "margin-excellent": True}
    [margin] = working.details
    assert (margin.value, [term.value for term in margin.terms], margin.tells_target) == (6, [1, 5], True)


def test_a_double_six_under_the_value_is_no_near_miss():
    assert list(remarks(14, (6, 6))) == ["double-six"]


@pytest.mark.parametrize(
    ("value", "outcome", "margin"),
    [
        (8, Outcome.CRITICAL_SUCCESS, 11),
        (8, Outcome.SUCCESS, 6),
        (8, Outcome.FAILURE, 0),
        (-1, Outcome.SUCCESS, 0),
        (-1, Outcome.FAILURE, -3),
    ],
)
def test_a_critical_that_the_gm_overrules_loses_its_dice(value, outcome, margin):
    critical = SIMULACRES.bare_check({"value": value}, {}).read(EnteredDice([1, 1, 5]))
    assert critical.forced(outcome).margin == margin


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({}, "scores-missing"),
        ({"component": 4, "means": 2}, "scores-missing"),
        ({"value": 8, "domain": 0}, "value-and-scores"),
        ({**EIGHT, "talent": 4}, "out-of-range"),
        ({**EIGHT, "talent": -5}, "out-of-range"),
    ],
)
def test_refused_values(values, code):
    with pytest.raises(paravent.ParaventError) as refusal:
        paravent.chance("simulacres", **values)
    assert refusal.value.code == code
    assert refusal.value.message("fr") != refusal.value.message("en")
