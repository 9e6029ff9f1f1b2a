import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from paravent.dice import D6, EnteredDiceError, RandomDice, RolledDie, RollError, evaluate, parse
from tests.dice.formulas import any_formula
from tests.dice.helpers import roll


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("3d6", [1, 4, 6], 11),
        ("d20", [17], 17),
        ("d%", [100], 100),
        ("4dF", [-1, 0, -1, 1], -1),
        ("0d6+3", [], 3),
        ("5g3", [6, 6, 1, 2, 5], 17),
        ("4d6kh3", [1, 4, 5, 6], 15),
        ("4d6k3", [1, 4, 5, 6], 15),
        ("4d6kl3", [1, 4, 5, 6], 10),
        ("4d6dl1", [4, 1, 5, 6], 15),
        ("4d6dh1", [6, 1, 4, 5], 10),
        ("2d20kh", [3, 12], 12),
        ("5d6kh3kl1", [1, 2, 3, 4, 5], 3),
        ("5d6kl3kh2", [1, 2, 3, 4, 5], 5),
        ("2d6kh5", [2, 3], 5),
        ("2d6dl5", [2, 3], 0),
        ("2d6kh0", [2, 3], 0),
        ("2d6!", [6, 6, 6, 1, 2], 21),
        ("1d6!>=5", [5, 6, 4], 15),
        ("1d6! >= 5", [6, 1], 1),
        ("2d6!kh1", [6, 2, 3], 6),
        ("2d6kh1!", [6, 6, 3], 9),
        ("2d6kl1!", [6, 2], 2),
        ("2d6r1", [1, 1, 1, 3, 5], 8),
        ("2d6ro<3", [2, 3, 1], 4),
        ("1d6!r1", [6, 1, 6], 12),
        ("1d6r1!", [1, 6, 1], 7),
        ("3d6min2", [1, 2, 6], 10),
        ("3d6max5", [1, 5, 6], 11),
        ("1d6max5!", [6], 5),
        ("1d6min2r2", [1, 1], 1),
        ("4d10cs>=7", [7, 6, 10, 1], 2),
        ("2d10cs>=7!", [10, 3, 8], 2),
        ("3d10kl2cs>=7", [7, 8, 9], 2),
        ("3d10cs>=7>=2", [7, 8, 1], 1),
        ("10-7/2", [], 7),
        ("-7/2", [], -4),
        ("7/-2", [], -4),
        ("2+3*4", [], 14),
        ("(2+3)*4", [], 20),
        ("10-3-2", [], 5),
        ("100/10/5", [], 2),
        ("-2d6kh1", [2, 5], -5),
        ("3d6 x 10", [1, 2, 3], 60),
        ("2d6<=7", [3, 4], 1),
        ("2d6<7", [3, 4], 0),
        ("2d6=7", [3, 4], 1),
        ("2d6>=7", [3, 4], 1),
        ("2d6>7", [3, 4], 0),
        ("1d6+2>=2*1d4", [4, 3], 1),
        ("(1d20>=15)*1d6", [15, 4], 4),
        ("1d4!-1d8", [4, 1, 8], -3),
    ],
)
def test_totals(text, faces, total):
    rolled = roll(text, *faces)
    assert (rolled.total, rolled.dice) == (total, faces)
    assert type(rolled.total) is int


def test_each_die_tells_what_became_of_it():
    (term,) = roll("3d6r1!min3dl1cs>=4[tir]", 1, 6, 2, 4, 3).terms
    assert (term.formula, term.label, term.value) == ("3d6r1!min3dl1cs>=4", "tir", 2)
    assert term.dice == (
        RolledDie(D6, face=1, value=1, kept=False, counted=False),
        RolledDie(D6, face=6, value=6, exploded=True, counted=True),
        RolledDie(D6, face=2, value=3, counted=False),
        RolledDie(D6, face=4, value=4, counted=True),
        RolledDie(D6, face=3, value=3, kept=False, counted=False),
    )


@pytest.mark.parametrize("modifier", ["kh2", "kl2", "dh1", "dl1"])
def test_the_first_of_equal_dice_stay(modifier):
    (term,) = roll(f"3d6{modifier}", 4, 4, 4).terms
    assert [(die.kept, die.counted) for die in term.dice] == [(True, None), (True, None), (False, None)]


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("4d6kh3+3", [1, 4, 5, 6], "15 + 3"),
        ("2d6<=7", [4, 5], "9 <= 7"),
        ("(1d6[feu]+2[force])x1d4 épée", [3, 2], "(3 + 2) * 2"),
        ("dF-dF*(dF)", [-1, -1, -1], "-1 - (-1) * (-1)"),
    ],
)
def test_working(text, faces, working):
    assert roll(text, *faces).working == working


def test_a_roll_carries_its_label_and_its_kind():
    rolled = roll("2d6<=7 Discrétion", 1, 2)
    assert (rolled.label, rolled.is_comparison) == ("Discrétion", True)


@pytest.mark.parametrize(
    ("faces", "cause"), [([7, 1], "impossible-face"), ([6, 1], "too-few-dice"), ([1, 2, 3], "too-many-dice")]
)
def test_wrong_entered_dice_are_refused(faces, cause):
    with pytest.raises(EnteredDiceError) as refusal:
        roll("2d6!", *faces)
    assert refusal.value.code == cause


def test_a_divisor_that_rolls_zero_is_refused():
    assert roll("6/(1d3-1)", 3).total == 3
    with pytest.raises(RollError, match=r"“\(1d3 - 1\)” came to 0") as refusal:
        roll("6/(1d3-1)", 1)
    assert "a donné 0" in refusal.value.message("fr")


class RecordedDice(RandomDice):
    def __init__(self, seed):
        super().__init__(seed)
        self.draws = []

    def draw(self, part, count, die):
        self.draws.append((part, count))
        return super().draw(part, count, die)


def test_a_part_keeps_its_name_whatever_the_earlier_terms_drew():
    for seed in range(20):
        dice = RecordedDice(seed)
        evaluate(parse("3d2! + 0d6 + 1d6min6ro6"), dice)
        assert dice.draws[-2:] == [("term3", 1), ("term3.modifier2.wave1", 1)]


@given(any_formula, st.integers())
def test_passing_the_dice_back_repeats_the_roll(text, seed):
    dice = RecordedDice(seed)
    try:
        rolled = evaluate(parse(text), dice)
    except RollError:
        assume(False)
    assert roll(text, *rolled.dice) == rolled
    assert rolled.dice == [die.face for term in rolled.terms for die in term.dice]
    assert roll(rolled.working).total == rolled.total
    assert len(dict(dice.draws)) == len(dice.draws)
    assert all(count > 0 for _, count in dice.draws)
