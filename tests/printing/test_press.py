"""Typst runs apart: it costs the server no memory, and its failures are refusals."""

import subprocess
import sys

import pytest

from paravent import typesetter
from paravent.engine.registry import find_game
from paravent.language import ParaventError
from paravent.printing import press, sheet_pdf


def sheet(name="Zoé"):
    game = find_game("virrouge")
    return sheet_pdf(game, game.rules_type(), game.character("a", {}), name, "fr")


def test_typst_is_never_loaded_by_the_process_that_asks_for_a_pdf():
    script = "import sys, tests.printing.test_press as t; print(t.sheet()[:4], 'typst' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["b'%PDF'", "False"]


@pytest.mark.parametrize(
    ("limit", "value"),
    [
        ("MOST_SECONDS", 0),
        pytest.param(
            "MOST_MEGABYTES", 1, marks=pytest.mark.skipif(sys.platform != "linux", reason="Linux enforces it")
        ),
    ],
)
def test_a_pdf_past_a_limit_is_refused(monkeypatch, limit, value):
    monkeypatch.setattr(typesetter, limit, value)
    with pytest.raises(ParaventError) as refusal:
        sheet()
    assert refusal.value.code == "too-heavy"


def test_a_faulty_template_says_what_is_wrong(tmp_path):
    (tmp_path / "sheet.typ").write_text("#baraka")
    with pytest.raises(RuntimeError, match="baraka"):
        typesetter.typeset(tmp_path, "sheet.typ", with_system_fonts=False)


def test_without_typst_as_on_windows_for_arm_the_refusal_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(ParaventError) as refusal:
        sheet()
    assert "x64" in refusal.value.message("fr")


@pytest.mark.parametrize(("name", "needs_them"), [("Zoé ✨", True), ("Zoé ✅", True), ("Zoé ★ → 3 €", False)])
def test_the_fonts_of_the_machine_serve_for_emoji_and_no_more(monkeypatch, name, needs_them):
    monkeypatch.setattr(press.typesetter, "typeset", lambda *_, with_system_fonts: with_system_fonts)
    assert sheet(name) is needs_them
