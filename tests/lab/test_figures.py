import csv
import io
from urllib.parse import parse_qsl

import pytest

from paravent.engine.registry import all_games
from paravent.language import LANGUAGES, InvalidInputError
from paravent.web.lab.address import LETTERS, Lab, Series
from paravent.web.lab.examples import examples
from paravent.web.lab.plots import Plot
from paravent.web.lab.report import BARS, work_out
from paravent.web.lab.spreadsheet import spreadsheet

# 2d6 at or under 7.
CHECK = "a.game=imputrescibles&a.first=4&a.second=3"


def lab(query):
    return Lab.read(dict(parse_qsl(query, keep_blank_values=True)))


def report(query, in_full=False):
    return work_out(lab(query), in_full)


def gains(query):
    return {choice.change: choice.gain for choice in report(query).choices}


def test_formulas_share_an_axis():
    found = report("a.formula=2d2&b.formula=d4")
    assert [list(span) for span in found.bins] == [[1], [2], [3], [4]]
    assert (found.lines["a"].bars, found.lines["a"].mean) == ([0, 0.25, 0.5, 0.25], 3)
    assert found.lines["b"].at_least == [1, 0.75, 0.5, 0.25]


@pytest.mark.parametrize("formula", ["7", "0d6", "-d1000", "100d6", "3d6!", "d6*1000000", "4dF", "d6/7"])
def test_any_spread_fits_the_chart_and_keeps_nearly_all_its_chance(formula):
    found = report(f"a.formula={formula}")
    line, plot = found.lines["a"], Plot(found)
    assert len(found.bins) <= BARS
    assert sum(line.bars) == pytest.approx(1, abs=0.001)
    assert plot.ticks
    assert all(0 <= x <= 100 and 0 <= y <= 100 for x, y in (*plot.curve(line), *plot.marks(line)))


def test_a_comparison_has_a_chance():
    assert report("a.formula=2d6<=7").lines["a"].chances.success == 21 / 36


def test_what_a_point_and_a_house_rule_are_worth():
    found = gains(CHECK)
    assert found["first=5"] == found["modifier=1"] == pytest.approx(5 / 36)
    assert found["option.tie_succeeds=false"] == pytest.approx(-6 / 36)


def test_what_energies_are_worth():
    found = gains("a.game=simulacres&a.value=7")
    assert (found["modifier=1"], found["modifier=2"]) == pytest.approx((6 / 36, 11 / 36))


def test_what_hargne_is_worth():
    # One die + 1 cannot reach 10. With 6 more, a 3 or better does.
    found = gains("a.game=evolution1&a.characteristic=1&a.skill=1&a.target=10")
    assert found["hargne=true"] == pytest.approx(4 / 6)


def test_the_grid_crosses_score_and_target_for_the_chosen_series():
    grid = report(f"a.game=virrouge&a.score=5&{CHECK.replace('a.', 'b.')}&focus=b&rows=second").grid
    assert (grid.score.name, grid.here) == ("second", (3, 0))
    assert grid.rows[2][grid.columns.index(-1)] == 10 / 36


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_game_can_be_studied_along_each_of_its_scores(game):
    study, series = game.bare_checks.study, Series.example(game, game.rules_type())
    assert {*study.scores, study.target[0], *study.dilemmas} <= set(series.defaults)
    for score in study.example.keys() & study.scores.keys():
        found = work_out(Lab({"a": series}, {"rows": score}), False)
        assert all(None not in row for row in found.grid.rows.values())
    house_rules = [choice for choice in found.choices if choice.is_house_rule]
    assert len(house_rules) == sum(len(values) - 1 for values in study.options.values())
    assert all(choice.label.render(language) for choice in found.choices for language in LANGUAGES)


def test_every_example_compares_different_odds_and_survives_its_address():
    for _, example in examples():
        assert lab(example.query) == example
        curves = [tuple(line.at_least) for line in work_out(example, False).plotted]
        assert len(set(curves)) == len(example.series) > 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("a.formula=500d100kh250", "odds-too-costly"),
        ("a.formula=d6*1000000*1000000*1000000", "totals-too-large"),
        ("a.game=evolution1&a.characteristic=9&a.raw=1&a.target=9&a.roll_bonus=20", "check-too-costly"),
        ("a.game=chess", "unknown-game"),
        ("a.game=virrouge&a.score=abc", "not-a-number"),
        ("a.game=virrouge&a.score=5&a.option.zzzz=1", "unknown-name"),
    ],
)
def test_a_refused_series_spares_the_others(query, cause):
    found = report(f"{query}&b.formula=d6")
    assert found.lines["a"].problem.name == cause
    assert [line.letter for line in found.plotted] == ["b"]


def test_series_keep_their_letters():
    edited = lab(CHECK).after("add").after("copy a modifier=-2").after("remove b")
    assert list(edited.series) == ["a", "c"]
    assert edited.series["c"].values == {"first": "4", "second": "3", "modifier": "-2"}
    assert edited.after("add virrouge").series["b"].game_id == "virrouge"
    assert edited.after("copy z") == edited


def test_a_full_lab_takes_no_more():
    with pytest.raises(InvalidInputError):
        Lab.of(*[Series(formula="d6")] * len(LETTERS)).after("add")


def test_an_address_is_tidied():
    assert lab("a.game=virrouge&a.score=%2B5&a.modifier=0&a.insist=oui&utm=x").query == (
        "a.game=virrouge&a.score=5&a.insist=true"
    )


@pytest.mark.parametrize(("language", "delimiter", "mean"), [("fr", ";", "-1,5"), ("en", ",", "-1.5")])
def test_a_spreadsheet_has_labels_as_text_and_figures_as_numbers(language, delimiter, mean):
    written = spreadsheet(report("a.formula=-d2&b.formula=1&b.label=%3DA1", True), language)
    rows = list(csv.reader(io.StringIO(written.decode("utf-8-sig")), delimiter=delimiter))
    assert rows[1] == ["A", "'-d2", mean, "", "", "", "'-d2"]
    assert rows[2][1] == "'=A1"
    assert [[float(x.replace(",", ".")) for x in row] for row in rows[-3:]] == [
        [-2, -2, 0.5, 1, 0, 1],
        [-1, -1, 0.5, 0.5, 0, 1],
        [1, 1, 0, 0, 1, 1],
    ]
