import pytest

from paravent.engine import Basis
from paravent.engine.registry import all_games
from tools.game_pages import FOLDER, pages


def test_the_pages_are_fresh():
    """To mend: python tools/game_pages.py"""
    assert {file.name: file.read_text(encoding="utf-8") for file in FOLDER.glob("*.md")} == pages()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_page_gives_each_of_our_rulings_with_its_basis(game):
    page = pages()[f"{game.id}.md"]
    for rule in game.rules.values():
        row = f"| {rule.title.render('fr')} | {rule.basis.label.render('fr')} |"
        assert (row in page) == (rule.basis is not Basis.STATED), rule.id
