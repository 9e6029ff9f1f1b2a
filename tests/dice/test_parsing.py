import pytest
from hypothesis import given

from paravent.dice import NotationError, parse
from tests.dice.formulas import any_formula


@pytest.mark.parametrize(
    ("typed", "normalised"),
    [
        ("d20", "1d20"),
        ("D%", "1d%"),
        ("4Df", "4dF"),
        ("5G3", "5g3"),
        ("4d6k3", "4d6kh3"),
        ("4d6KLdh", "4d6kl1dh1"),
        ("2d6r=1ro<3", "2d6r1ro<3"),
        ("4dFr-1min-1", "4dFr-1min-1"),
        ("5d10cs>= 8!", "5d10!cs>=8"),
        ("2D6\u00a0−\u202f1", "2d6 - 1"),
        ("２ｄ６＋１０", "2d6 + 10"),
        ("3d6×10÷2", "3d6 * 10 / 2"),
        ("3d6 x 10", "3d6 * 10"),
        ("2X(d4)xd6x-1", "2 * (1d4) * 1d6 * -1"),
        ("\ufeff 2d6 ≤ 7\n", "2d6 <= 7"),
        ("+3", "3"),
        ("- - 007", "7"),
        ("1d6!>=5", "1d6!>=5"),
        ("1d6! >=5", "1d6! >= 5"),
        ("1d6!-1", "1d6! - 1"),
        ("1d6 [ Feu ]+( 2[force] )[tout]", "1d6[Feu] + (2[force])[tout]"),
    ],
)
def test_what_people_type_is_normalised(typed, normalised):
    assert str(parse(typed)) == normalised


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("1d6", None),
        ("1d6 #", None),
        ("1d6 Dégâts", "Dégâts"),
        ("1d6\u00a0épée à deux mains ", "épée à deux mains"),
        ("1d6 d’estoc", "d’estoc"),
        ("1d6 d'attaque", "d'attaque"),
        ("1d6 de porte-bonheur !", "de porte-bonheur !"),
        ("1d6 xp", "xp"),
        ("1d6 rage", "rage"),
        ("1d6 minotaure", "minotaure"),
        ("1d6 kg", "kg"),
        ("1d6 # 2d6+3 <b>", "2d6+3 <b>"),
        ("1d6#kh", "kh"),
        ("1d6 feu # salle 12", "feu # salle 12"),
    ],
)
def test_a_trailing_label_is_kept_as_typed(typed, label):
    expression = parse(typed)
    assert (str(expression), expression.label) == ("1d6", label)


@pytest.mark.parametrize(
    ("text", "is_comparison"),
    [("2d6<=7", True), ("((2d6=7))", True), ("(2d6<=7)*3", False), ("5d10cs>=7", False), ("1d6!>=5", False)],
)
def test_a_comparison_says_that_it_is_one(text, is_comparison):
    assert parse(text).is_comparison is is_comparison


REFUSALS = [
    ("  ", "empty-formula", 0, ""),
    ("# note", "empty-formula", 0, ""),
    ("1d6 + ", "unfinished-formula", 4, "+"),
    ("1d6+*2", "expected-operand", 4, "*"),
    ("1d6++2", "expected-operand", 4, "+"),
    ("1d6 + Force", "expected-operand", 6, "Force"),
    ("()", "expected-operand", 1, ")"),
    ("1d6 2", "missing-operator", 4, "2"),
    ("1d6 2d8", "missing-operator", 4, "2d8"),
    ("2(3)", "missing-operator", 1, "("),
    ("4g2zz+3", "unexpected-text", 3, "zz"),
    ("４Ｇ２ZZ+3", "unexpected-text", 3, "ZZ"),
    ("1d6²", "unexpected-text", 3, "²"),
    ("(1d6 feu)", "unexpected-text", 5, "feu"),
    ("1d6 feu + 2", "ambiguous-label", 4, "feu + 2"),
    ("1d6 feu × deux", "ambiguous-label", 4, "feu × deux"),
    ("1d6 feu - dF", "ambiguous-label", 4, "feu - dF"),
    ("1d6 d8", "ambiguous-label", 4, "d8"),
    ("1d6 dF", "ambiguous-label", 4, "dF"),
    ("3d6 x", "ambiguous-label", 4, "x"),
    ("1d6[feu", "unclosed-label", 3, "["),
    ("2*(1d6", "unclosed-bracket", 2, "("),
    ("1d6)", "unopened-bracket", 3, ")"),
    ("1d6*1,5", "not-whole", 4, "1,5"),
    ("1d6/0", "division-by-zero", 3, "/0"),
    ("1d6 / (-0) + 1", "division-by-zero", 4, "/ (-0)"),
    ("1d6!=3", "not-equal", 3, "!="),
    ("1d6 != 3", "not-equal", 4, "!="),
    ("3!=3", "not-equal", 1, "!="),
    ("1d6r!=3", "not-equal", 4, "!="),
    ("1d6=>3", "unknown-comparison", 3, "=>"),
    ("1<2d6<7", "second-comparison", 5, "<"),
    ("2d", "missing-sides", 0, "2d"),
    ("1+d", "missing-sides", 2, "d"),
    ("3d0", "zero-sides", 0, "3d0"),
    ("5g", "missing-number", 0, "5g"),
    ("1d6min", "missing-number", 3, "min"),
    ("1d6r<", "missing-number", 3, "r<"),
    ("5d10cs >= 7", "missing-condition", 4, "cs"),
    ("7r1", "modifier-without-dice", 1, "r"),
    ("(2d6)kh1", "modifier-without-dice", 5, "kh"),
    ("1d6 kh", "detached-modifier", 4, "kh"),
    ("4d6 dl1", "detached-modifier", 4, "dl"),
    ("1d6 !", "detached-modifier", 4, "!"),
    ("4d6[feu]kh3", "detached-modifier", 8, "kh"),
    ("4d6cs6cs1", "after-count", 6, "cs"),
    ("4d6cs6min2", "after-count", 6, "min"),
    ("1d6!!", "double-explosion", 3, "!!"),
    ("1d1!", "endless-explosion", 3, "!"),
    ("1d6!>=1", "endless-explosion", 3, "!>=1"),
    ("1d6r<7", "endless-reroll", 3, "r<7"),
    ("1d1r1", "endless-reroll", 3, "r1"),
    ("1" + " " * 999 + "+2", "length-limit", 1000, "+2"),
    ("(" * 51 + "1" + ")" * 51, "depth-limit", 50, "("),
    ("10001d6", "dice-limit", 0, "10001d6"),
    ("5000d6+5001d4", "dice-limit", 7, "5001d4"),
    ("1d1000001", "sides-limit", 0, "1d1000001"),
]


@pytest.mark.parametrize(("text", "cause", "position", "piece"), REFUSALS, ids=lambda value: str(value)[:20])
def test_a_refusal_names_its_cause_and_its_place(text, cause, position, piece):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    error = refusal.value
    assert (error.code, error.source, error.position) == (cause, text, position)
    assert text[position : position + error.length] == piece
    french, english = error.message("fr"), error.message("en")
    assert french != english
    if piece:
        assert f"Position {position + 1}" in french.replace("\u202f", "")
        assert f"Position {position + 1}" in english.replace(",", "")
        assert f"«\u00a0{piece}\u00a0»" in french
        assert f"“{piece}”" in english


def test_a_quoted_piece_cannot_drive_a_terminal():
    with pytest.raises(NotationError, match=r"“U\+001B”"):
        parse("1d6\x1b[2J")


def test_expressions_are_values():
    assert {parse("d6+1"), parse("1D6 + 1")} == {parse("1d6+1")}
    assert parse("1d6 feu") != parse("1d6")


@given(any_formula)
def test_the_normalised_formula_means_the_same(text):
    expression = parse(text)
    assert parse(str(expression)).root == expression.root
