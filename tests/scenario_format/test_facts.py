"""Each kind of fact holds when it is true, and fails when it is not."""

import pytest

from paravent.language import LANGUAGES

CAST = """game = "imputrescibles"
characters.ann = { sheet.ranks = { force = 4, constitution = 1 }, vitals.wounds = 1 }
characters.bob.sheet.ranks.force = 4
[[steps]]
"""
CHECK = 'type = "check"\ncharacter = "bob"\nvalues.first = "for"\n'
# 7 under a threshold of 8, which 26 throws in 36 pass.
ROLLED = CAST + CHECK + 'dice = "d6: 3 4"\n'
DUEL = """type = "oppose"
sides = [{ character = "ann", values.first = "for" }, { character = "bob", values.first = "for" }]
dice = "d6: 1 2 5 5"
"""
WON = CAST + DUEL + 'answers = ["roll", "roll"]\n'
REFUSED = CAST + CHECK + "values.modifier = 999\n"
GROWN = """game = "virrouge"
characters.zoe.sheet.skills = [{ name = "Troc", score = 50 }]
[[steps]]
type = "check"
character = "zoe"
values.skill = "Troc"
dice = "d100: 1"
"""


def causes(report):
    assert all(failure.render(language) for failure in report.failures for language in LANGUAGES)
    return [failure.values["problem"].name for failure in report.failures]


@pytest.mark.parametrize(
    ("scenario", "fact", "true", "false"),
    [
        (ROLLED, "outcome", '"success"', '"critical_success"'),
        (ROLLED, "margin", "1", "0"),
        (ROLLED, "total", "7", "0"),
        (ROLLED, "target", "8", "0"),
        (ROLLED, "chance", '"26/36"', '"0"'),
        (ROLLED, "who", '"bob"', '"ann"'),
        (ROLLED, "purpose", '"check"', '"damage"'),
        (ROLLED, "rolls", "[{ total = 7 }]", "[]"),
        (ROLLED, "rules", '["check"]', '["check", "wound-penalty"]'),
        (ROLLED, "state.ann.vitals.wounds", "1", "0"),
        (ROLLED, "state.ann.vitals.wounds", "1", "true"),
        (ROLLED, "state.bob.vitals.wounds", "0", "false"),
        (ROLLED, "state.bob.vitals", "{ wounds = 0 }", "{ wonds = 0 }"),
        (ROLLED, "status", '{ ann = "stage-bruised" }', '{ ann = "stage-dying" }'),
        (ROLLED, "status", '{ ann = "stage-bruised" }', '{ nobody = "stage-bruised" }'),
        (WON, "rolls", "[{ total = 3 }, { total = 10 }]", "[{ total = 3 }, { total = 9 }]"),
        (WON, "notes", '["wins"]', '["wins", "wins"]'),
        (WON, "notes", '[{ id = "wins", winner = "ann" }]', '[{ id = "wins", winner = "bob" }]'),
        (WON, "no_notes", '["nobody-wins"]', '["wins"]'),
        (GROWN, "notes", '["score-rises", "critical-rises"]', '["critical-rises", "score-rises"]'),
        (GROWN, "state.zoe.sheet.skills", "[{ score = 55 }]", "[]"),
        (GROWN, "state.zoe.sheet.skills", "{ 0.score = 55 }", "{ 1.score = 55 }"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_fact(play, scenario, fact, true, false):
    assert causes(play(f"{scenario}expect.{fact} = {true}")) == []
    assert causes(play(f"{scenario}expect.{fact} = {false}")) == ["mismatch"]


@pytest.mark.parametrize(
    ("scenario", "expected"),
    [
        (REFUSED + 'expect.refused = "out-of-range"', []),
        (REFUSED + 'expect = { refused = "out-of-range", total = 7 }', ["mismatch"]),
        (REFUSED + 'expect.refused = "too-dear"', ["refused"]),
        (REFUSED, ["refused"]),
        (ROLLED + 'expect.refused = "out-of-range"', ["not-refused"]),
        (ROLLED + 'expect.no_notes = ["winz"]', ["no-such-note"]),
        (CAST + CHECK + 'dice = "d6: 3"', ["out-of-dice"]),
        (CAST + CHECK + 'expect.refused = "out-of-dice"', ["out-of-dice"]),
        (CAST + CHECK + 'dice = "d8: 3 4"', ["wrong-die"]),
        (CAST + CHECK + 'dice = "d6: 3 4 5"', ["dice-left-over"]),
        (ROLLED + 'answers = ["roll"]', ["answer-left-over"]),
        (CAST + DUEL + 'answers = ["roll"]', ["question-left-open"]),
    ],
    ids=lambda value: "-".join(value) if isinstance(value, list) else "",
)
def test_a_run_keeps_to_its_script(play, scenario, expected):
    assert causes(play(scenario)) == expected


def test_a_run_stops_at_its_first_failed_step_and_gives_its_line(play):
    wrong = f'[[steps]]\n{CHECK}dice = "d6: 3 4"\nexpect.total = 2\n'
    report = play(ROLLED + wrong + wrong)
    assert [failure.values["step"] for failure in report.failures] == [2]
    assert report.line == ROLLED.count("\n") + 1
