import doctest
from fractions import Fraction
from itertools import repeat
from pathlib import Path

import pytest

import paravent
from paravent import ParaventError, chance, check, odds, roll

JUNK = [1.5, float("nan"), b"2", object(), {1}, [[1]], 1j]
CALLS = {
    "expression": roll,
    "odds": odds,
    "dice": lambda given: roll("d6", dice=given),
    "face": lambda given: roll("d6", dice=[given]),
    "seed": lambda given: roll("d6", seed=given),
    "game": check,
    "value": lambda given: check("virrouge", score=given),
    "flag": lambda given: chance("virrouge", score=50, insist=given),
    "options": lambda given: chance("virrouge", score=50, options=given),
    "option": lambda given: chance("virrouge", score=50, options={"automatic_from": given}),
}


def test_the_examples_of_the_reference_are_true():
    page = Path(__file__).parents[1] / "docs" / "python.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_public_names():
    assert set(paravent.__all__) == {"ParaventError", "chance", "check", "odds", "roll"}


def test_faces_may_be_any_ordered_iterable():
    assert roll("3d6", dice=range(1, 4)).total == roll("3d6", dice=iter((1, 2, 3))).total == 6


def test_odds_are_a_mapping():
    assert odds("d2+1") == {2: Fraction(1, 2), 3: Fraction(1, 2)}
    assert odds("2d6").get(13) is None


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("evolution1", {"characteristic": 4, "skill": 2, "target": 12}),
        ("evolution2", {"characteristic": 3, "skill": 2, "target": 15, "hargne": True}),
        ("simulacres", {"value": 8}),
        ("imputrescibles", {"first": 3}),
        ("virrouge", {"score": 40}),
    ],
)
def test_a_seed_repeats_a_check_and_so_do_its_faces(game, values):
    for seed in range(20):
        checked = check(game, seed=seed, **values)
        assert checked == check(game, seed=seed, **values) == check(game, dice=checked.dice, **values)
        assert checked.chance == chance(game, **values)


def test_options_reach_a_check():
    tie = {"first": 3, "dice": [2, 4]}
    assert check("imputrescibles", **tie).outcome == "success"
    assert check("imputrescibles", **tie, options={"tie_succeeds": False}).outcome == "failure"


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("given", JUNK, ids=lambda given: type(given).__name__)
def test_a_wrong_type_is_refused_in_both_languages(call, given):
    with pytest.raises(ParaventError) as refusal:
        CALLS[call](given)
    assert refusal.value.message("fr") != refusal.value.message("en") == str(refusal.value)


@pytest.mark.parametrize("call", ["face", "seed", "value", "option"])
def test_true_is_not_a_number(call):
    with pytest.raises(ParaventError):
        CALLS[call](True)


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: roll("d6", dice=[1], seed=1), "dice-and-seed"),
        (lambda: roll("d6", dice=[]), "too-few-dice"),
        (lambda: roll("d6", dice=repeat(1)), "too-many-dice"),
        (lambda: roll("d6", dice=[10**5000]), "too-large"),
        (lambda: check("virrouge", score=10**5000), "too-large"),
        (lambda: check("virrouge", score=50, dice=[1, 2]), "too-many-dice"),
        (lambda: chance("chess"), "unknown-game"),
    ],
)
def test_refusals(call, code):
    with pytest.raises(ParaventError) as refusal:
        call()
    assert refusal.value.code == code
