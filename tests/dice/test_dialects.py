"""Formulas as other tools spell them."""

import re

import pytest

import paravent
from paravent.dice import NotationError, parse, parse_single
from tests.dice.test_reference import PAGE

WARNED = re.findall(r"^\| \w[^|]*\| `([^`]+)` \| (\d[^|`]*) \|$", PAGE, re.MULTILINE)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("2d6", ["/r 2d6", "/roll 2d6", "!roll 2d6", "!R 2D6", "/r2d6", ".r 2d6", "/jet 2d6", "roll 2d6"]),
        ("2d6", ["[[2d6]]", " [[ 2d6 ]] ", "[[/r 2d6]]", "/r [[2d6]]", "`2d6`", "`dice: 2d6`"]),
        (
            "2d6",
            ["2 d6", "2 D 6", "2d 6", "2 dés 6", "2 DÉS 6", "2 de\u0301s 6", "2 dés à 6 faces", "2 dice 6"],
        ),
        ("1d20", ["/r d20", "/rd20", "dé 20", "1 dé de 20"]),
        ("1d6[feu]", ["[[1d6[feu]]]"]),
        ("2d6 + 1 # hache", ["/r 2d6+1 hache", "[[2d6+1]] hache", "[[2d6+1 # hache]]", "2 dés 6 + 1 hache"]),
        ("4d6dl1", ["4d6d1", "4 d6d1"]),
        ("5d6r1dl2 + 1", ["5d6r1D2+1"]),
        ("1d%", ["d00", "1D00", "1 d%", "1 d00"]),
        ("4dF", ["4 dF"]),
        ("5g3", ["5 g 3", "5 g3", "5g 3"]),
        ("1d6 + 2d8", ["1 d6 + 2 d8"]),
        ("6#4d6kh3", ["6 # 4d6kh3", "/r 6#4d6k3", "!rr 6 4d6kh3", "[[6#4 d6kh3]]"]),
    ],
)
def test_they_mean_what_ours_does(ours, theirs):
    assert {text: parse(text) for text in theirs} == dict.fromkeys(theirs, parse(ours))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/gmroll 2d6", "other-command"),
        ("/r", "empty-formula"),
        ("[[2d6", "unclosed-bracket"),
        ("2d6d8", "missing-operator"),
        ("d000", "zero-sides"),
        ("0#1d6", "repeats-limit"),
        ("31#1d6", "repeats-limit"),
        ("30#400d6", "dice-limit"),
        ("6#4d6zz", "unexpected-text"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    assert refusal.value.code == cause


def test_a_fault_is_placed_in_the_text_as_typed():
    with pytest.raises(NotationError) as refusal:
        parse("/roll [[2d6+?]]")
    assert refusal.value.position == 12


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("3d6e6", "3d6!6"),
        ("3d6 e>4", "3d6!>4"),
        ("3d6x+1", "3d6! + 1"),
        ("4d6-L", "4d6dl1"),
        ("6#4d6p1", "6#4d6dl1"),
        ("4d6 d1", "4d6dl1"),
        ("4d6b3", "4d6kh3"),
        ("5d10 t8", "5d10cs>=8"),
    ],
)
def test_a_foreign_modifier_is_refused_with_our_spelling(text, meant):
    with pytest.raises(NotationError, match=re.escape(f"Did you mean {meant}?")):
        parse(text)


def test_each_of_several_rolls_has_its_own_dice():
    rolled = paravent.roll("3#2d6kh1+1 stats", dice=[1, 2, 6, 3, 4, 4])
    assert [(each.total, each.dice) for each in rolled.rolls] == [(3, [1, 2]), (7, [6, 3]), (5, [4, 4])]
    assert (rolled.total, rolled.label) == (15, "stats")
    assert paravent.odds("6#1d2") == paravent.odds("1d2")
    with pytest.raises(NotationError, match="several rolls"):
        parse_single("2#1d6")


@pytest.mark.parametrize("text", ["6 # salle 12", "6#dégâts", "2 d’estoc", "1d6 # 2d6", "3 démons"])
def test_a_label_stays_one(text):
    expression = parse(text)
    assert (bool(expression.label), expression.repeats, expression.warnings) == (True, 1, ())


@pytest.mark.parametrize(
    ("text", "meant"),
    [*WARNED, ("1d4+1d20 tir avec avantage", "1d4 + 2d20kh1"), ("5g3 E", "5d6!kh3")],
)
def test_an_instruction_taken_for_a_label_is_warned_of(text, meant):
    assert len(WARNED) == 6
    [warning] = paravent.roll(text).warnings
    assert warning.render("en").endswith(f"Did you mean {meant}?")
    assert parse(text).root == parse(re.sub(" (?=[a-zE])", " # ", text, count=1)).root


@pytest.mark.parametrize("text", ["1d20 # adv", "2d20kh1 avantage", "3d6! e", "1d6 épée", "1d6 adversaire"])
def test_no_warning_where_nothing_is_amiss(text):
    assert parse(text).warnings == ()
