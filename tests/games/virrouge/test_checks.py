from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import paravent
from paravent.engine import Outcome, Result
from paravent.games.virrouge import VIRROUGE
from tests.brute_force import brute_force

thresholds = st.lists(st.integers(5, 96), min_size=2, max_size=2).map(sorted)
options = st.fixed_dictionaries(
    {"tie_succeeds": st.booleans(), "automatic_from": st.just("never") | st.integers(50, 120)}
)


@pytest.mark.parametrize(
    ("values", "face", "outcome", "margin"),
    [
        ({"score": 50}, 1, "critical_success", 49),
        ({"score": 50}, 5, "critical_success", 45),
        ({"score": 50}, 6, "success", 44),
        ({"score": 50}, 49, "success", 1),
        ({"score": 50}, 50, "failure", 0),
        ({"score": 50, "options": {"tie_succeeds": True}}, 50, "success", 0),
        ({"score": 50, "options": {"tie_succeeds": True}}, 51, "failure", -1),
        ({"score": 50}, 95, "failure", -45),
        ({"score": 50}, 96, "critical_failure", -46),
        ({"score": 50}, 100, "critical_failure", -50),
        ({"score": 50, "modifier": 15}, 64, "success", 1),
        ({"score": 50, "critical": 9}, 9, "critical_success", 41),
        ({"score": 50, "critical": 9}, 10, "success", 40),
        ({"score": 50, "fumble": 90}, 89, "failure", -39),
        ({"score": 50, "fumble": 90}, 90, "critical_failure", -40),
        # Modifiers leave the thresholds alone, and a critical wins over the score.
        ({"score": 50, "modifier": 30}, 6, "success", 74),
        ({"score": 20, "modifier": -40}, 5, "critical_success", 0),
        ({"score": 20, "modifier": -40}, 6, "failure", -26),
        ({"score": 70, "modifier": 15, "fumble": 80}, 80, "critical_failure", 0),
        # Insisting matters from 90 only.
        ({"score": 89, "insist": True}, 19, "success", 70),
        ({"score": 90, "insist": True}, 19, "critical_success", 71),
        ({"score": 90, "insist": True}, 20, "success", 70),
        ({"score": 90, "insist": True}, 90, "failure", 0),
        ({"score": 90, "modifier": 30, "insist": True}, 96, "critical_failure", 0),
        ({"score": 90, "critical": 25, "insist": True}, 25, "critical_success", 65),
        ({"score": 95, "modifier": -6}, 89, "failure", 0),
        ({"score": 95, "insist": True, "options": {"automatic_from": "never"}}, 19, "success", 76),
    ],
)
def test_reading(values, face, outcome, margin):
    result = paravent.check("virrouge", dice=[face], **values)
    assert (result.outcome, result.margin, result.total, result.dice) == (outcome, margin, face, [face])


@pytest.mark.parametrize(
    "values",
    [{"score": 90}, {"score": 70, "modifier": 20}, {"score": 75, "options": {"automatic_from": "75"}}],
)
def test_an_automatic_success_draws_no_die(values):
    result = paravent.check("virrouge", dice=[], **values)
    assert (result.outcome, result.margin, result.total, result.chance) == ("success", 0, None, 1)
    with pytest.raises(paravent.ParaventError) as refusal:
        paravent.check("virrouge", dice=[50], **values)
    assert refusal.value.code == "too-many-dice"


@pytest.mark.parametrize(
    ("values", "faces"),
    [
        ({"score": 45}, 44),
        ({"score": 45, "options": {"tie_succeeds": True}}, 45),
        ({"score": 5}, 5),
        ({"score": 30, "modifier": -100, "critical": 11}, 11),
        ({"score": 89}, 88),
        ({"score": 90}, 100),
        ({"score": 90, "insist": True}, 89),
        ({"score": 96, "modifier": 50, "insist": True}, 95),
        ({"score": 96, "modifier": 50, "options": {"automatic_from": "never"}}, 95),
        ({"score": 60, "modifier": 25, "fumble": 70}, 69),
    ],
)
def test_chance(values, faces):
    assert paravent.chance("virrouge", **values) == Fraction(faces, 100)


@given(st.integers(5, 96), st.integers(-60, 60), thresholds, st.booleans(), options)
def test_distribution_and_chance_are_those_of_the_reading(score, modifier, bounds, insist, options):
    values = {"score": score, "modifier": modifier, "critical": bounds[0], "fumble": bounds[1]}
    check = VIRROUGE.bare_check({**values, "insist": insist}, options)
    expected = brute_force(check)
    assert check.distribution() == expected
    assert check.chance() == sum(chance for result, chance in expected.items() if result.succeeded)


@given(st.integers(0, 89), thresholds)
def test_chance_is_the_faces_under_the_score_held_between_the_thresholds(score, bounds):
    critical, fumble = bounds
    faces = max(critical, min(score, fumble) - 1)
    assert paravent.chance("virrouge", score=score, critical=critical, fumble=fumble) == Fraction(faces, 100)


@pytest.mark.parametrize(
    ("values", "face", "rules"),
    [
        ({"score": 50}, 30, []),
        ({"score": 50}, 50, ["tie"]),
        ({"score": 50}, 5, ["critical"]),
        ({"score": 50}, 96, ["critical"]),
        ({"score": 4}, 4, ["critical", "critical-unmodified"]),
        ({"score": 90}, None, ["automatic", "margin"]),
        ({"score": 90, "insist": True}, 3, ["automatic"]),
        ({"score": 99, "insist": True}, 97, ["automatic-risk", "critical", "critical-unmodified"]),
    ],
)
def test_the_working_cites_the_rules_that_bore_on_the_roll(values, face, rules):
    working = VIRROUGE.bare_check(values, {}).explain({"d100": (face,)} if face else {})
    assert [remark.rule for remark in working.remarks] == rules
    assert all(remark.tells_target for remark in working.remarks)
    assert working.target.value == values["score"]


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({}, "missing-value"),
        ({"score": -1}, "out-of-range"),
        ({"score": 50, "critical": 60, "fumble": 59}, "thresholds-crossed"),
        ({"score": 50, "options": {"automatic_from": "soon"}}, "invalid-data"),
    ],
)
def test_refused_values(values, code):
    with pytest.raises(paravent.ParaventError) as refusal:
        paravent.chance("virrouge", **values)
    assert refusal.value.code == code
    assert refusal.value.message("fr") != refusal.value.message("en")


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        (("success", 12), ("success", 11)),
        (("success", 0), ("failure", 0)),
        (("critical_success", 0), ("success", 80)),
        (("critical_success", 30), ("critical_success", 29)),
    ],
)
def test_who_wins_an_opposed_check(stronger, weaker):
    one, other = (Result(Outcome(outcome), margin, None) for outcome, margin in (stronger, weaker))
    assert (VIRROUGE.opposition.winner(one, other), VIRROUGE.opposition.winner(other, one)) == (0, 1)


@pytest.mark.parametrize(
    "sides", [(("success", 7), ("success", 7)), (("failure", -1), ("critical_failure", -60))]
)
def test_nobody_wins_an_opposed_check(sides):
    results = [Result(Outcome(outcome), margin, None) for outcome, margin in sides]
    assert VIRROUGE.opposition.winner(*results) is None
