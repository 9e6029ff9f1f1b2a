import re
from pathlib import Path

import pytest

from paravent import ParaventError
from paravent.language import LANGUAGES

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.+?)```", PAGE, re.DOTALL)[1]


def test_the_example_of_the_reference_passes(play):
    report = play(EXAMPLE)
    assert report.failures == []
    assert "wound-penalty" in report.rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_however_it_was_saved(play, encoding, newline):
    report = play(EXAMPLE.replace("A wounded man", "L’Écorché").replace("\n", newline).encode(encoding))
    assert (report.title, report.failures) == ("L’Écorché runs badly", [])


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_a_pasted_file_reads_and_keeps_its_strings_and_lines(play, quote):
    pasted = EXAMPLE.replace('"A wounded man runs badly"', f"{quote}Cours ! #1{quote} # l'ami")
    pasted = pasted.replace("margin = -1", "margin = 0").replace(" ", "\u00a0")
    report = play(f"```toml\n{pasted}```\n")
    assert (report.title, len(report.failures)) == ("Cours\u00a0!\u00a0#1", 1)
    assert report.line == EXAMPLE.splitlines().index("[[steps]]") + 2


@pytest.mark.parametrize("dice", ["D6 : 5, 1", "d6: 5; d6: 1;", "d6\u00a0:\u00a0５ 1"])
def test_dice_read_however_they_were_typed(play, dice):
    assert play(EXAMPLE.replace("d6: 5 1", dice)).failures == []


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ('game = "imputrescibles"', "", "game"),
        ('"imputrescibles"', '"chess"', "chess"),
        ("title =", "format = 2\ntitle =", "format"),
        ("title =", "titel =", "titel"),
        ("tie_succeeds = true", "tie_succeeds = = true", "5"),
        ("tie_succeeds", "luck", "luck"),
        ("force = 4", 'force = "strong"', "sheet.ranks.force"),
        ("vitals.wounds", "vitals.wonds", "john"),
        ('ready_made = "luigi"', 'ready_made = "mario"', "mario"),
        ("[[steps]]", "[steps]", "steps"),
        ('type = "check"', "", "type"),
        ('type = "check"', 'type = "dance"', "dance"),
        ('type = "check"', 'type = "bare_check"', "character"),
        ("expect =", "expcet =", "expcet"),
        ("d6: 5 1", "5 1", "5 1"),
        ("d6: 5 1", "d6: 7 1", "7"),
        ("margin = -1", "marge = -1", "expect.marge"),
        ("margin = -1", "margin = true", "expect.margin"),
        ('"failure"', '"fiasco"', "expect.outcome"),
        ('"5/18"', '"5/0"', "expect.chance"),
    ],
)
def test_a_refusal_names_the_place(play, right, wrong, named):
    with pytest.raises(ParaventError) as refusal:
        play(EXAMPLE.replace(right, wrong))
    assert all(named in refusal.value.message(language) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "invalid-data"),
        ('game = "virrouge"\nsteps = []', "invalid-data"),
        (b"\x89PNG\r\n\x1a\n\0", "not-plain-text"),
        ("game = 0x" + "f" * 5000, "outsize-value"),
        ("#" * 1_000_001, "file-too-large"),
    ],
    ids=["empty", "no-step", "picture", "huge-number", "huge-file"],
)
def test_what_is_no_scenario_is_refused(play, content, code):
    with pytest.raises(ParaventError) as refusal:
        play(content)
    assert refusal.value.code == code
