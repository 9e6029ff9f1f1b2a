"""Holds the odds to the rolls, by rolling every way the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paravent.dice import RollError, ZeroDivisorError, evaluate, parse
from tests.dice.formulas import bounded_modifiers, formulas, terms, unbounded_modifiers
from tests.dice.helpers import odds


class OutOfThrowsError(Exception):
    pass


class Throws:
    def __init__(self, throws):
        self.throws = iter(throws)

    def draw(self, part, count, die):
        for faces in self.throws:
            return faces
        raise OutOfThrowsError(count, die)


def brute_force(text, negligible=0):
    """The chance of each total, leaving out the rolls that are rarer than `negligible` and still go on."""
    expression = parse(text)
    chances = Counter()
    unfinished = [((), Fraction(1))]
    while unfinished:
        throws, chance = unfinished.pop()
        try:
            chances[evaluate(expression, Throws(throws)).total] += chance
        except OutOfThrowsError as more:
            count, die = more.args
            if chance >= negligible:
                orders = Counter(tuple(sorted(faces)) for faces in product(die.faces, repeat=count))
                for faces, ways in orders.items():
                    unfinished.append(((*throws, faces), chance * Fraction(ways, die.sides**count)))
    return dict(chances)


def assert_close_to_brute_force(text, negligible):
    exact, explored = odds(text), brute_force(text, negligible)
    # Both sum to at most 1, so this also bounds the odds from above, by the chance left unexplored.
    assert sum(max(0, chance - exact.get(total, 0)) for total, chance in explored.items()) <= exact.remainder
    assert exact.remainder < Fraction(1, 10**12)
    return 1 - sum(explored.values())


@settings(max_examples=150)
@given(terms(bounded_modifiers, most_dice=4))
def test_any_bounded_term(text):
    assert odds(text) == brute_force(text)


@given(formulas(terms(bounded_modifiers, most_dice=2, most_modifiers=1)))
def test_any_arithmetic(text):
    try:
        expected = brute_force(text)
    except RollError:
        with pytest.raises(ZeroDivisorError):
            odds(text)
    else:
        assert odds(text) == expected


@given(terms(st.one_of(bounded_modifiers, unbounded_modifiers), most_dice=2, most_modifiers=3))
def test_any_term_that_may_go_on_for_ever(text):
    assert_close_to_brute_force(text, Fraction(1, 500))


@pytest.mark.parametrize("text", ["4d4kh3ro1kl2", "3d4kl2ro<3max3dh1ro2", "4d3ro1dl1dh1min2ro2cs>=2"])
def test_a_reroll_between_two_keeps(text):
    assert odds(text) == brute_force(text)


@pytest.mark.parametrize(
    "text",
    [
        "3d4!kh2",
        "3d4!dl1dh1",
        "3d4kh2!",
        "3d4kh2!kl2",
        "2d4!kh2!1",
        "2d4r1!kh2",
        "2d4!ro1dl1",
        "2d4min4!",
        "2d4!1!4",
        "3d4kh2!max3cs3",
        "2dF!<0kl2",
    ],
)
def test_explosions_among_other_modifiers(text):
    assert assert_close_to_brute_force(text, Fraction(1, 20_000)) < Fraction(1, 100)
