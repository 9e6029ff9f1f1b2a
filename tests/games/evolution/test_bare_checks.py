from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import paravent
from paravent.dice.sources import RandomDice
from paravent.engine import Modifier, Outcome, total_of
from paravent.engine.rolls.roll import RecordedDice
from paravent.games.evolution import EVOLUTION_1, EVOLUTION_2
from paravent.games.evolution.checks.roll import Verdict, confrontation_winner
from paravent.language import LANGUAGES, Text
from tests.brute_force import brute_force

FUMBLE = "critical_failure"


@pytest.mark.parametrize(
    ("values", "dice", "expected"),
    [
        ({"characteristic": 4, "skill": 4}, [2, 3, 4, 6], ("success", 13, 28)),
        ({"characteristic": 4, "raw": True}, [2, 3, 4, 6], ("success", 13, 28)),
        ({"skill": 2}, [6, 2, 6], ("success", 0, 15)),
        ({"skill": 2, "options": {"tie_succeeds": False}}, [6, 2, 6], ("failure", 0, 15)),
        ({"skill": 2}, [6, 2, 5], ("failure", -1, 14)),
        ({"skill": 2, "options": {"shortest_run": 2}}, [6, 2, 5], ("success", 10, 25)),
        ({"skill": 3, "options": {"shortest_run": 4}}, [4, 5, 6], ("success", 3, 18)),
        ({"skill": 3, "quality": True}, [3, 4, 5, 5, 5], ("success", 12, 27)),
        ({"raw": True, "quality": True}, [6, 6, 6, 6, 6], ("success", 6, 21)),
        ({"skill": 0}, [4, 5, 6], ("failure", -6, 9)),
        ({"skill": 0, "keep_bonus": 2}, [4, 5, 6], ("success", 3, 18)),
        ({"skill": 6}, [6, 6, 6], ("success", 6, 21)),
        ({"skill": 2, "roll_bonus": -9, "keep_bonus": -9}, [4], ("failure", -8, 7)),
        ({"skill": 2, "roll_bonus": -9, "options": {"fewest_rolled": 2}}, [4, 4], ("failure", -4, 11)),
        ({"skill": 2, "modifier": -3}, [6, 6, 6], ("failure", -3, 12)),
        ({"skill": 3, "hargne": True}, [4, 3, 2], ("success", 2, 17)),
        ({"skill": 2}, [1, 6, 6, 4], ("success", 0, 15)),
        ({"skill": 2}, [6, 1, 1], ("failure", -5, 10)),
        ({"skill": 2, "modifier": 9}, [1, 6, 6, 5], (FUMBLE, 0, 24)),
        ({"skill": 2, "options": {"confirming_face": 6}}, [1, 6, 6, 5], ("success", 0, 15)),
        ({"skill": 2, "hargne": True}, [2, 3, 1, 6], (FUMBLE, -2, 13)),
        ({"skill": 2, "options": {"fumble": "majority"}}, [6, 1, 1], (FUMBLE, -5, 10)),
        (
            {"characteristic": 4, "skill": 2, "options": {"fumble": "majority"}},
            [1, 1, 6, 6],
            ("success", 1, 16),
        ),
        ({"skill": 2, "hargne": True, "options": {"fumble": "2"}}, [2, 1, 6], (FUMBLE, 0, 16)),
        ({"skill": 2, "options": {"fumble": 3}}, [1, 1, 6], ("failure", -5, 10)),
    ],
)
def test_first_edition_reading(values, dice, expected):
    result = paravent.check("evolution1", dice=dice, **{"characteristic": 3, "target": 15, **values})
    assert (result.outcome, result.margin, result.total) == expected


@pytest.mark.parametrize(
    ("values", "dice", "expected"),
    [
        ({"skill": 2, "quality": 1}, [2, 2, 5, 3], ("success", 0, 15)),
        ({"skill": 2, "quality": 1, "options": {"tie_succeeds": False}}, [2, 2, 5, 3], ("failure", 0, 15)),
        ({"skill": 2, "hargne": True}, [2, 3, 4, 5, 1], ("success", 18, 33)),
        ({"skill": 2}, [6, 4, 5, 3], ("success", 20, 35)),
        ({"skill": 2}, [2, 3, 6, 4], ("success", 1, 16)),
        ({"skill": 2}, [1, 3, 6, 1], ("success", 0, 15)),
        ({"skill": 2, "modifier": 9}, [1, 1, 6, 6], (FUMBLE, 0, 22)),
        ({"skill": 2, "hargne": True}, [2, 2, 1, 6, 2], ("success", 1, 16)),
        ({"skill": 2, "hargne": True}, [1, 2, 3, 1, 2], (FUMBLE, 0, 18)),
        ({"skill": 2, "options": {"fumble": 3}}, [1, 1, 6, 6], ("failure", -2, 13)),
        ({"skill": 0, "quality": 2}, [4, 5, 6, 3], ("failure", -4, 11)),
        ({"skill": 0}, [1, 1, 6, 3], (FUMBLE, -6, 9)),
        ({"raw": True, "quality": 2}, [1, 2, 3, 3], ("success", 2, 17)),
        ({"raw": True, "options": {"evolution_die": False}}, [6, 6, 6], ("success", 6, 21)),
        ({"raw": True, "hargne": True, "options": {"shortest_run": 2}}, [1, 2, 5, 6, 3], ("success", 16, 31)),
    ],
)
def test_second_edition_reading(values, dice, expected):
    result = paravent.check("evolution2", dice=dice, **{"characteristic": 3, "target": 15, **values})
    assert (result.outcome, result.margin, result.total) == expected


@pytest.mark.parametrize(
    ("game", "values", "chance"),
    [
        ("evolution1", {"skill": 2, "target": 0}, Fraction(17, 18)),
        ("evolution1", {"skill": 2, "target": 0, "hargne": True}, Fraction(8, 9)),
        (
            "evolution1",
            {"characteristic": 9, "skill": 6, "roll_bonus": 7, "keep_bonus": 4, "target": 0},
            Fraction(17, 18),
        ),
        # Two or three 1s are 3 x 5 + 1 throws.
        ("evolution1", {"skill": 2, "target": 0, "options": {"fumble": "majority"}}, Fraction(200, 216)),
        ("evolution1", {"skill": 2, "target": 0, "options": {"fumble": 1}}, Fraction(125, 216)),
        # 91 throws hold a 6; the 11 of them that start with a 1 fumble one time in three.
        ("evolution1", {"skill": 0, "target": 9}, (91 - Fraction(11, 3)) / 216),
        # Only 4, 5, 6 makes 30, and only 3, 4, 5 makes 24.
        ("evolution1", {"skill": 3, "target": 33}, Fraction(6, 216)),
        ("evolution1", {"skill": 3, "target": 27}, Fraction(12, 216)),
        ("evolution1", {"skill": 3, "target": 27, "options": {"tie_succeeds": False}}, Fraction(6, 216)),
        ("evolution1", {"skill": 3, "target": 34}, 0),
        ("evolution2", {"skill": 2, "target": 0}, Fraction(200, 216)),
        ("evolution2", {"skill": 2, "target": 0, "hargne": True}, Fraction(5**4 + 4 * 5**3, 6**4)),
        # 18 or more: 6, 6, 6 and three runs.
        ("evolution2", {"skill": 2, "quality": 1, "target": 24}, Fraction(1 + 3 * 6, 216)),
        # Of the 91 throws with a 6, three are 1, 1, 6.
        ("evolution2", {"skill": 0, "target": 9}, Fraction(88, 216)),
    ],
)
def test_chance(game, values, chance):
    assert paravent.chance(game, **{"characteristic": 3, **values}) == chance


def checks(game, values, options):
    skill = st.just({"raw": True}) | st.fixed_dictionaries({"skill": st.integers(0, 6)})
    values |= {"target": st.integers(0, 35), "hargne": st.booleans(), "modifier": st.integers(-6, 6)}
    options |= {"tie_succeeds": st.booleans(), "shortest_run": st.integers(2, 4)}
    return st.builds(
        lambda skill, values, options: game.bare_check(skill | values, options),
        skill,
        st.fixed_dictionaries(values),
        st.fixed_dictionaries(options),
    )


def first_checks(most_characteristic, quality):
    values = {"characteristic": st.integers(1, most_characteristic), "quality": quality}
    values |= {"roll_bonus": st.integers(-1, 0), "keep_bonus": st.integers(-2, 2)}
    options = {
        "fumble": st.sampled_from(["confirmed", "majority", 1, 2]),
        "confirming_face": st.integers(1, 6),
    }
    return checks(EVOLUTION_1, values, options)


second_checks = checks(
    EVOLUTION_2,
    {"characteristic": st.integers(1, 9), "quality": st.integers(0, 6)},
    {"fumble": st.integers(1, 4), "evolution_die": st.booleans()},
)


def holds_to_brute_force(check):
    expected = brute_force(check)
    assert check.distribution() == expected
    assert check.chance() == sum(chance for verdict, chance in expected.items() if verdict.succeeded)


@given(first_checks(4, quality=st.just(False)))
def test_first_distribution_is_that_of_the_reading(check):
    holds_to_brute_force(check)


@given(second_checks)
def test_second_distribution_is_that_of_the_reading(check):
    holds_to_brute_force(check)


@given(first_checks(9, quality=st.booleans()) | second_checks, st.integers(0, 10_000), st.integers(-5, 5))
def test_working_adds_up_to_the_verdict(check, seed, points):
    plain = check.read(RandomDice(seed))
    check = check.modified(Modifier(points, Text("engine.gm"), "last-word"))
    dice = RecordedDice(RandomDice(seed))
    verdict, working = check.read(dice), check.explain(dice.faces)
    assert total_of(working.rolled.terms) == verdict.total == plain.total + points
    assert sorted(die.face for throw in working.throws for die in throw.dice) == sorted(dice.flat)
    counted = sum(die.counts_as or die.face for die in working.throws[0].dice if die.kept)
    assert working.rolled.terms[0].value == counted

    terms = [term for each in (working.rolled, *working.details) for term in each.terms]
    game = EVOLUTION_1 if "pool" in dice.faces else EVOLUTION_2
    assert {each.rule for each in (*terms, *working.remarks)} <= game.rules.keys()
    for text in (*(term.source for term in terms), *(remark.text for remark in working.remarks)):
        assert all(text.render(language) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("game", "values", "code"),
    [
        ("evolution1", {}, "skill-or-raw"),
        ("evolution2", {"skill": 2, "raw": True}, "skill-and-raw"),
        ("evolution1", {"skill": 7}, "out-of-range"),
        ("evolution1", {"skill": 2, "characteristic": 0}, "out-of-range"),
        ("evolution2", {"skill": 2, "characteristic": 10}, "out-of-range"),
        ("evolution2", {"skill": 2, "quality": 7}, "out-of-range"),
        (
            "evolution1",
            {"skill": 6, "characteristic": 9, "roll_bonus": 20, "keep_bonus": 10},
            "pool-too-large",
        ),
        ("evolution1", {"skill": 2, "options": {"fumble": "often"}}, "invalid-data"),
        ("evolution2", {"skill": 2, "options": {"fumble": "majority"}}, "invalid-data"),
        ("evolution2", {"skill": 2, "options": {"shortest_run": 1}}, "invalid-data"),
    ],
)
def test_refusals(game, values, code):
    with pytest.raises(paravent.ParaventError) as refusal:
        paravent.chance(game, **{"characteristic": 3, "target": 12, **values})
    assert refusal.value.code == code
    assert refusal.value.message("fr") != refusal.value.message("en")


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        (("success", 20), ("success", 19), 0),
        (("success", 20), ("success", 20), None),
        ((FUMBLE, 30), ("success", -2), 1),
        ((FUMBLE, 30), (FUMBLE, 5), None),
        (("failure", 30), ("success", 5), 1),
        (("critical_success", 5), ("success", 30), 0),
    ],
)
def test_confrontation(first, second, winner):
    sides = (Verdict(Outcome(outcome), 0, total, False) for outcome, total in (first, second))
    assert confrontation_winner(*sides) == winner
