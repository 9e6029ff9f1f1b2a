from fractions import Fraction
from math import comb

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from paravent.dice import D6, FUDGE, Die, TooCostlyError, ZeroDivisorError, keep_highest
from paravent.dice.odds import formulas
from tests.dice.helpers import odds

TINY = Fraction(1, 10**12)


def chances(die):
    return {int(total): Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


def test_a_distribution_is_a_sorted_read_only_mapping():
    two_dice = odds("2d6")
    assert two_dice[7] == Fraction(1, 6)
    assert (two_dice.mean, two_dice.remainder, two_dice.at_least(10)) == (7, 0, Fraction(1, 6))
    assert (two_dice.weights[7], two_dice.denominator) == (6, 36)
    assert list(odds("-2*1d3")) == [-6, -4, -2]
    assert odds("1d6>6") == {0: 1}
    assert 13 not in two_dice
    with pytest.raises(TypeError):
        two_dice.weights[7] = 0


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("0d6+3", lambda: icepool.Die([3])),
        ("d%", lambda: d(100)),
        ("4dF", lambda: 4 @ (d(3) - 2)),
        ("100d6", lambda: 100 @ d(6)),
        ("5g3", lambda: d(6).highest(5, 3)),
        ("20d6kh10", lambda: d(6).highest(20, 10)),
        ("30d10kh15", lambda: d(10).highest(30, 15)),
        ("5d30kl2", lambda: d(30).lowest(5, 2)),
        ("9d8dl2dh3", lambda: d(8).pool(9)[2:-3].sum()),
        ("30d10cs>=8", lambda: 30 @ d(10).map(lambda face: int(face >= 8))),
        ("8d10kl5cs>=8", lambda: d(10).map(lambda face: int(face >= 8)).lowest(8, 5)),
        ("6d6r<3kh3", lambda: d(6).reroll([1, 2], depth="inf").highest(6, 3)),
        ("60d6ro<3", lambda: 60 @ d(6).reroll([1, 2], depth=1)),
        ("12d6r3", lambda: 12 @ d(6).reroll([3], depth="inf")),
        ("3d100min20max90", lambda: 3 @ d(100).clip(20, 90)),
        ("10d20-8d12", lambda: 10 @ d(20) - 8 @ d(12)),
        ("(2d6-7)*1d4/(2*1d4-5)", lambda: (2 @ d(6) - 7) * d(4) // (2 * d(4) - 5)),
        ("3d6>=1d20", lambda: 3 @ d(6) >= d(20)),
    ],
)
def test_odds_equal_icepool(text, oracle):
    assert odds(text) == chances(oracle())


@given(st.integers(1, 9), st.integers(1, 12), st.integers(0, 4), st.integers(0, 4))
def test_any_ranks_equal_icepool(count, sides, low, high):
    expected = d(sides).pool(count)[low : max(low, count - high)].sum()
    assert odds(f"{count}d{sides}dl{low}dh{high}") == chances(expected)


@given(st.integers(0, 12), st.integers(1, 20))
def test_any_sum_equals_icepool(count, sides):
    assert keep_highest(count, Die(sides), count) == chances(count @ d(sides))


def test_keep_highest():
    assert keep_highest(7, D6, 4) == chances(d(6).highest(7, 4))
    assert keep_highest(2, FUDGE, 1) == {-1: Fraction(1, 9), 0: Fraction(3, 9), 1: Fraction(5, 9)}


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("3d6!", lambda: 3 @ d(6).explode(depth=20)),
        ("2d6!>=5", lambda: 2 @ d(6).explode([5, 6], depth=30)),
        (
            "1d6!-1d8!+1d10!",
            lambda: d(6).explode(depth=20) - d(8).explode(depth=20) + d(10).explode(depth=20),
        ),
        ("3d10!kh2", lambda: d(10).explode_to_pool(3, depth=14).highest(2).sum()),
        ("2d8!dl1", lambda: d(8).explode_to_pool(2, depth=16).lowest(drop=1).sum()),
        ("4d6kh3!", lambda: d(6).pool(4).highest(3).expand().map(explode_each, star=False)),
        ("3d10r1!", lambda: 3 @ (d(9) + 1).map({10: 10 + d(10).explode(depth=15)})),
    ],
)
def test_exploding_odds_are_within_their_remainder_of_icepool(text, oracle):
    ours, theirs = odds(text), chances(oracle())
    assert 0 < ours.remainder < TINY
    assert sum(ours.values()) + ours.remainder == 1
    assert sum(abs(ours.get(total, 0) - theirs.get(total, 0)) for total in {*ours, *theirs}) < 2 * TINY


def explode_each(faces):
    return sum(faces) + faces.count(6) @ d(6).explode(depth=20)


def test_short_runs_of_explosions_are_exact():
    exploding = odds("1d6!")
    assert (exploding[5], exploding[7], exploding[13]) == (Fraction(1, 6), Fraction(1, 36), Fraction(1, 216))
    assert 6 not in exploding
    assert abs(exploding.mean - Fraction(21, 5)) < 100 * TINY


@pytest.mark.parametrize("text", ["+".join(["1d20!"] * 12), "100d6!", "12d6kh10!", "3d6!r1!", "1d6!>=2"])
def test_the_remainder_is_tiny_for_the_whole_formula(text):
    assert 0 < odds(text).remainder < TINY


@pytest.mark.parametrize("text", ["3d6r<3", "3d6!>6", "3d6max5!", "0d6!"])
def test_nothing_is_left_out_when_nothing_explodes(text):
    assert odds(text).remainder == 0


def test_a_thousand_dice():
    thousand = odds("1000d6")
    ways = sum((-1) ** k * comb(1000, k) * comb(3499 - 6 * k, 999) for k in range(2500 // 6 + 1))
    assert (len(thousand), thousand.mean, thousand[3500]) == (5001, 3500, Fraction(ways, 6**1000))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1d6/(1d6-3)", "divisor-can-be-zero"),
        ("1d6/0d6", "divisor-can-be-zero"),
        ("0*(1/(2-2))", "divisor-can-be-zero"),
        ("1/dF", "divisor-can-be-zero"),
        ("1/3d6cs6", "divisor-can-be-zero"),
        ("1/(1d6!-200)", "divisor-may-reach-zero"),
        ("1/-(1d6! < 200)", "divisor-may-reach-zero"),
        ("1/(1000/1d6!)", "divisor-may-reach-zero"),
    ],
)
def test_a_divisor_that_can_be_zero_is_refused(text, cause):
    with pytest.raises(ZeroDivisorError) as refusal:
        odds(text)
    assert refusal.value.code == cause
    assert refusal.value.message("fr") != refusal.value.message("en")


def test_a_divisor_that_skips_zero_is_not():
    assert odds("6/(2*1d2-3)") == {-6: Fraction(1, 2), 6: Fraction(1, 2)}
    assert odds("6/1d6!")[6] == Fraction(1, 6)
    assert odds("6/(2d6!kh1-7)")[-1] == Fraction(1, 36)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1000d1000", "odds-too-costly"),
        ("1000d100kh500", "odds-too-costly"),
        ("d10000*d10000", "odds-too-costly"),
        ("30d20kh15r1kh5", "odds-too-costly"),
        ("2d6min" + "9" * 900 + "!>5kh2", "odds-too-costly"),
        ("10000d6", "odds-too-fine"),
        ("10000d6kh1", "odds-too-fine"),
    ],
    ids=lambda value: value[:20],
)
def test_costly_odds_are_refused_before_the_work(text, cause, monkeypatch):
    plan = formulas._plan

    def plan_that_must_not_run(*arguments):
        return plan(*arguments)._replace(run=lambda: pytest.fail("the work began"))

    monkeypatch.setattr(formulas, "_plan", plan_that_must_not_run)
    with pytest.raises(TooCostlyError) as refusal:
        odds(text)
    assert refusal.value.code == cause
    assert refusal.value.message("fr") != refusal.value.message("en")
