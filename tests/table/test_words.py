"""A card says things as the game's book does."""

import pytest

from paravent.engine import Outcome
from paravent.engine.registry import find_game
from paravent.language.catalogue import parse
from paravent.table.differences.labels import step_label
from tests.table.evening import Evening, rolls


@pytest.mark.parametrize(
    ("game", "margin", "outcome", "words"),
    [
        ("imputrescibles", -4, Outcome.FAILURE, "ME 4"),
        ("evolution1", 3, Outcome.SUCCESS, "MR 3"),
        ("evolution2", 0, Outcome.SUCCESS, "MR 0"),
        ("simulacres", 0, Outcome.FAILURE, "ME 0"),
        ("virrouge", -4, Outcome.FAILURE, "marge −4"),
    ],
)
def test_a_margin_has_its_books_name(game, margin, outcome, words):
    assert find_game(game).margin_words(margin, outcome).render("fr") == words


def test_an_initiative_is_no_success_and_a_foes_move_is_not_named_after_a_button():
    evening = Evening("imputrescibles")
    john, thug = evening.id_of("John"), evening.id_of("Truand")
    zoe = evening.join("Zoé", john)
    evening.gm.edit(thug, {"profile.numbers_hidden": True})
    evening.gm.send("start_fight", sides=[[john], [thug]])
    # A 9 for John's 6, and a 3 for the thug's 5.
    card = evening.gm.send("next", "d6: 4 5 1 2")
    assert [x["verdict"] for x in rolls(card)] == ["Initiative −3", "Initiative +2"]
    assert rolls(zoe.sight().find_card(card["id"]).model_dump())[1]["verdict"] == "Initiative lancée"
    assert evening.gm.send("act", "d6: 5 6", action="auto", character=thug)["title"] == "Truand · Son action"


def test_no_key_of_a_file_is_named_by_a_sentence_with_holes():
    ids = [entry.id.name for entry in parse("table", "fr").body if hasattr(entry, "id")]
    keys = [id.removeprefix("field-") for id in ids if id.startswith("field-")]
    labels = {key: step_label(find_game("virrouge"), key).render("fr") for key in keys}
    assert labels["value"] == "value"
    assert not [label for label in labels.values() if label.startswith("field-")]
