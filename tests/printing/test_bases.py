"""No figure of ours passes for the author's, on the GM's screen."""

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.language import write
from paravent.printing import gm_screen_pdf
from tests.printing.reading import squeezed, text_of


@pytest.mark.parametrize(
    ("game_id", "rule", "marks"),
    [
        ("evolution1", "round", "...‡.‡."),
        ("evolution2", "round", "..†...."),
        ("evolution1", "health", ".†.††."),
        ("evolution2", "health", ".††††."),
        ("evolution1", "usual-target", "..°°.°‡"),
        ("evolution1", "common-trunk", "...†"),
        ("imputrescibles", "modifiers", ".†.†."),
        ("imputrescibles", "chase", ".††"),
        ("simulacres", "recovery", "...†"),
        ("virrouge", "turn", ".†.†..†"),
        ("virrouge", "reserve", "‡...†"),
    ],
)
def test_rows_of_another_basis_are_marked(game_id, rule, marks):
    game = find_game(game_id)
    (panel,) = (each for each in game.reference(game.rules_type()) if each.rule == rule)
    assert "".join(panel.mark(row, game.rules) or "." for row in panel.rows) == marks
    assert {write(line, "fr")[0] for line in panel.legend(game.rules)} == set(marks) - {"."}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_marks_and_legends_are_printed(game):
    printed = text_of(gm_screen_pdf(game, game.rules_type(), "fr"))
    for panel in game.reference(game.rules_type()):
        names = [write(next(iter(row)), "fr") + panel.mark(row, game.rules) for row in panel.rows]
        legend = [write(line, "fr") for line in panel.legend(game.rules)]
        assert [each for each in (*names, *legend) if squeezed(each) not in printed] == []
