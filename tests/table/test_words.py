"""A card says things as the game's book does."""

import pytest

from paravent.engine import Outcome
from paravent.engine.registry import find_game
from paravent.language.catalogue import parse
from paravent.table.differences.labels import step_label
from tests.table.evening import Evening, notes, rolls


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


@pytest.mark.parametrize(
    ("game", "row", "words"),
    [
        ("simulacres", {"pv": "B", "pv_shift": 1}, "Dégâts : [B+1] PV · Usage : Au contact"),
        ("evolution1", {"rolled": 3, "kept": 2}, "Dégâts : 3g2 · Compétence : Bagarre"),
    ],
)
def test_a_new_weapon_is_told_as_the_book_writes_it_without_its_blanks(game, row, words):
    evening = Evening(game)
    weapons = evening.table.state.document["rules"]["weapons"]
    card = evening.gm.send("set_rules", changes={"weapons": [*weapons, {"name": "Stylet", **row}]})
    assert " ".join(card["lines"][0]["text"].split()) == f"Armes : ajout de Stylet. {words}"


def test_what_a_foe_learns_from_a_blow_is_marked_and_not_told():
    evening = Evening("evolution2")
    gm, hero, foe = evening.gm, evening.ids("player")[0], evening.ids("foe")[0]
    gm.send("start_fight", sides=[[hero], [foe]])
    gm.send("next")

    def misses_with_a_6(attacker, target):
        values = {"target": target, "modifier": -15}
        card = gm.send(
            "act", "d6: 2 2 4; d6: 6", action="attack", character=attacker, values=values, override=True
        )
        if card["prompts"]:  # The hero parries, and leaves it at that.
            (prompt,) = card["prompts"]
            card = gm.send("answer", prompt=prompt["id"], choice=prompt["choices"][-1]["id"])
        assert gm.character(attacker)["sheet"]["experience"]
        return notes(card)

    assert "learnt-from-die" in misses_with_a_6(hero, foe)
    assert "learnt-from-die" not in misses_with_a_6(foe, hero)
