"""Each limit at its boundary, and any text at all. Going just past a limit is among the parser's refusals."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paravent.dice import NotationError, RandomDice, RollError, evaluate, parse
from paravent.language import LANGUAGES, ParaventError, catalogue
from tests.dice.helpers import odds, roll


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("1+" * 499 + "10", 509),
        ("-" * 999 + "1", -1),
        ("9" * 1000, 10**1000 - 1),
        ("9*" * 499 + "9", 9**500),
        ("(" * 50 + "1" + ")" * 50, 1),
        ("(1)+" * 60 + "0", 60),
        ("-1<2+1*-(" * 50 + "1" + ")" * 50, 1),
        ("1/-(" * 50 + "1" + ")" * 50, 1),
        ("d1+" * 332 + "d1", 333),
        ("d1" + "k" * 998, 1),
        ("10000d1", 10_000),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_longest_and_deepest_formulas_work(text, total):
    assert {parse(text)} == {parse(text)}
    assert evaluate(parse(text), RandomDice(0)).total == total
    assert odds(text) == {total: 1}


def test_the_largest_die():
    assert roll("d1000000", 1_000_000).total == 1_000_000


def test_the_largest_total_can_be_printed():
    text = "*".join(["d1000000"] * 111)
    assert str(roll(text, *[1_000_000] * 111).total) == "1" + "0" * 666


@pytest.mark.parametrize("text", ["1d6!", "1d6r6"])
def test_explosions_and_rerolls_count_towards_the_dice_limit(text):
    assert len(roll(text, *[6] * 9_999, 1).dice) == 10_000
    with pytest.raises(RollError) as refusal:
        roll(text, *[6] * 10_000, 1)
    assert refusal.value.code == "roll-limit"
    assert refusal.value.message("fr") != refusal.value.message("en")


def test_both_languages_have_the_same_messages():
    french, english = (
        {entry.id.name for entry in catalogue.parse("dice", language).body if hasattr(entry, "id")}
        for language in LANGUAGES
    )
    assert french == english


def outcome(text):
    """The refusal, or None once the total is known to be among the odds."""
    try:
        assert evaluate(parse(text), RandomDice(0)).total in odds(text)
    except ParaventError as error:
        return error
    return None


def checked_code(text):
    error = outcome(text)
    if error is None:
        return "result"
    assert error.message("en").isprintable()
    if isinstance(error, NotationError):
        assert 0 <= error.position <= error.position + error.length <= len(text)
    return error.code


@given(st.text(max_size=30))
def test_any_text_gives_a_result_or_a_refusal(text):
    assert checked_code(text)


def test_so_does_any_jumble_of_notation():
    words = "d6 2d4 3dF 3g2 d 0 1 2 3 % k kl dh ! r ro min max cs < >= = + - * / x ( ) [a] [ #"
    pieces = [*words.split(), *"é’−２²İ,\ud800  \n"]
    chance = random.Random(0)
    texts = (
        chance.choice(["", "2d4"]) + "".join(chance.choices(pieces, k=chance.randint(1, 5)))
        for _ in range(3000)
    )
    outcomes = {checked_code(text) for text in texts}
    assert "result" in outcomes
    assert len(outcomes) > 15
