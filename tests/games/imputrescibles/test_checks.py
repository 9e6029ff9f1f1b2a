from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import paravent
from paravent.games.imputrescibles import IMPUTRESCIBLES
from tests.brute_force import brute_force

ranks = st.integers(1, 6)


@pytest.mark.parametrize(
    ("values", "dice", "outcome", "margin"),
    [
        ({"first": 4, "second": 2}, [1, 1], "critical_success", 4),
        ({"first": 4, "second": 2}, [5, 1], "success", 0),
        ({"first": 4, "second": 2}, [5, 4], "failure", -3),
        ({"first": 4}, [4, 4], "success", 0),
        ({"first": 1, "second": 2, "modifier": -4}, [1, 1], "critical_success", 0),
        ({"first": 6, "second": 5, "modifier": 4}, [6, 6], "critical_failure", 0),
        ({"first": 6}, [6, 6], "failure", 0),
        ({"first": 6, "modifier": -3}, [6, 6], "failure", -3),
        ({"first": 1, "modifier": 4}, [1, 1], "success", 0),
        ({"first": 1, "second": 1, "modifier": -4}, [1, 1], "success", 0),
    ],
)
def test_reading(values, dice, outcome, margin):
    result = paravent.check("imputrescibles", dice=dice, **values)
    assert (result.outcome, result.margin, result.total) == (outcome, margin, sum(dice))


@pytest.mark.parametrize(
    ("values", "ways"),
    [
        ({"first": 4, "second": 2}, 15),
        ({"first": 4, "second": 2, "options": {"tie_succeeds": False}}, 10),
        ({"first": 6, "modifier": 4}, 35),
        ({"first": 1, "modifier": -4}, 1),
    ],
)
def test_chance(values, ways):
    assert paravent.chance("imputrescibles", **values) == Fraction(ways, 36)


@given(ranks, st.none() | ranks, st.integers(-8, 8), st.booleans())
def test_distribution_is_that_of_the_reading(first, second, modifier, tie_succeeds):
    values = {"first": first, "second": second, "modifier": modifier}
    check = IMPUTRESCIBLES.bare_check(values, {"tie_succeeds": tie_succeeds})
    assert check.distribution() == brute_force(check)
