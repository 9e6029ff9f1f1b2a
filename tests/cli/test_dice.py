import re
from fractions import Fraction

import pytest

from paravent import odds
from paravent.cli.output.histogram import MOST_ROWS, rows
from paravent.cli.output.numbers import percentage


@pytest.mark.parametrize(
    ("line", "total", "dice"),
    [
        ("4d6kh3 --dice 1,4,5,6", 15, [1, 4, 5, 6]),
        ("2d6 - 1 --dice=2,3", 4, [2, 3]),
        ("2d6 -1 --dice 2 3", 4, [2, 3]),
        ("2d6 --dice 2, 3", 5, [2, 3]),
        ("2d6 --dice '２;３'", 5, [2, 3]),
        ("--dice 2,3 2d6 + 1", 6, [2, 3]),
        ("--dice 2 1 + 1d6", 3, [2]),
        ("-1d6 + 3 --dice 2", 1, [2]),
        ("-d20kh1 --dice 18", -18, [18]),
        ("-- -7/2", -4, []),
        ("2dF --dice -1 −1", -2, [-1, -1]),
        ("'2D6\u00a0−\u00a01' --dice 6,6", 11, [6, 6]),
        ("3d6 x 10 pièces d’or --dice 1,2,3", 60, [1, 2, 3]),
        ("d% --dice 00", 100, [100]),
        ("d% --dice 07", 7, [7]),
        ("0d6+3 --dice ''", 3, []),
        ("2d6<=7 --dice 3,4", 1, [3, 4]),
    ],
)
def test_roll(paravent, line, total, dice):
    answer = paravent(f"--json roll {line}")
    assert (answer.status, answer.err, answer.json["total"], answer.json["dice"]) == (0, "", total, dice)
    for language in ("fr", "en"):
        assert str(total).replace("-", "−") in paravent(f"--lang {language} roll {line}").out


def test_a_seed_repeats_a_roll_and_so_do_its_faces(paravent):
    first = paravent("roll 30d6! --json --seed -3").json
    assert first == paravent("roll 30d6! --json --seed -3").json
    assert first != paravent("roll 30d6! --json --seed 4").json
    assert first == paravent("roll 30d6! --json --dice", *first["dice"]).json


def test_kept_and_dropped_dice_differ_without_colour(paravent):
    shown = paravent("roll 3d6kh2 --dice 2,4,5").out
    assert (shown.count("●"), shown.count("○")) == (9, 2)


def test_a_great_many_dice_are_listed(paravent):
    assert paravent("roll 200d6 --dice", *[5] * 200).out.split().count("5") == 200


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize(
    "formula", ["1d6 # \x1b]0;x\x07\x9b\u202e", "1d6[\x1bc]+1d4", "1d6+\x1b", "1d6 #\udcff"]
)
def test_no_label_drives_the_terminal(paravent, command, formula):
    for flags in ("", "--json"):
        answer = paravent(f"{command} {flags}", formula)
        assert answer.out + answer.err
        assert not set(answer.out + answer.err) & set("\x1b\x07\x9b\u202e\udcff")


def test_a_label_is_not_markup(paravent):
    assert "[bold]feu[/] :fire:" in paravent("roll '1d6 # [bold]feu[/] :fire:'").out


@pytest.mark.parametrize("formula", ["4g2zz+3", "1+" * 200 + "4g2zz+3"])
def test_carets_point_at_the_fault(paravent, formula):
    *_, source, carets = paravent("roll", formula).err.splitlines()
    assert source[slice(*re.search(r"\^+", carets).span())] == "zz"
    assert len(source) <= 80


def test_odds_are_exact_fractions(paravent):
    answer = paravent("odds 2d6 + 1 --json").json
    assert answer["distribution"] == {str(n + 1): str(Fraction(6 - abs(n - 7), 36)) for n in range(2, 13)}
    assert (answer["mean"], answer["remainder"]) == ("8", "0")


def test_exploding_odds_own_up_to_what_they_leave_out(paravent):
    answer = paravent("odds 1d6! --json").json
    remainder = Fraction(answer["remainder"])
    assert 0 < remainder < Fraction(1, 10**12)
    assert sum(map(Fraction, answer["distribution"].values())) + remainder == 1


def test_bars_are_in_proportion(paravent):
    bars = [len(bar) for bar in re.findall("█+", paravent("odds 2d6").out)]
    assert bars == [bars[0] * ways for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]


@pytest.mark.parametrize("formula", ["7", "d100", "30d6", "d1000-500", "d20*d20", "d100*7", "3d6!"])
def test_a_histogram_is_short_and_loses_nothing(paravent, formula):
    chances = odds(formula)
    histogram = list(rows(chances))
    assert len(histogram) <= MOST_ROWS
    assert sum(row.chance for row in histogram) + chances.remainder == 1
    for row in histogram:
        assert row.chance == sum(chance for total, chance in chances.items() if row.low <= total <= row.high)
    assert max(map(len, paravent("odds", formula).out.splitlines())) <= 80


def test_a_doubt_is_never_rounded_into_a_certainty():
    tiny = Fraction(1, 10**9)
    assert [percentage(each, "en") for each in (tiny, 1 - tiny, Fraction(1))] == [
        "< 0.01%",
        "> 99.99%",
        "100.00%",
    ]
