""" "Autre chose": a turn spent in one's own words."""

import pytest

from tests.fights.duel import Duel
from tests.table.evening import GAMES, notes, refused, roll, rolls

TEXT = "Je renverse la table <b>et</b> je crie"


def improvise(duel, **values):
    return duel.zoe.send("act", action="improvise", values={"text": TEXT, **values})


def actions(duel):
    return next(x["actions"] for x in duel.gm.view()["fight"]["fighters"] if x["id"] == duel.hero)


@pytest.mark.parametrize("game_id", GAMES)
def test_it_is_a_move_that_spends_an_action_and_says_the_words(game_id):
    duel = Duel(game_id).start()
    before = actions(duel)
    assert "improvise" in [each.action for each in duel.zoe.sight().moves(duel.hero)]
    card = improvise(duel)
    assert actions(duel) == before - 1
    assert TEXT in duel.max.log()[-1]["lines"][0]["text"]
    assert not rolls(card)
    assert duel.gm.log()[-1]["improvised"] == {"character": duel.hero, "text": TEXT}
    duel.gm.send("undo")
    assert actions(duel) == before


@pytest.mark.parametrize("game_id", [each for each in GAMES if each != "simulacres"])
def test_its_check_is_the_one_that_a_check_command_rolls(game_id):
    duel = Duel(game_id).start()
    favourite = duel.zoe.sight().favourites(duel.hero)[0]
    assert roll(improvise(duel, check=favourite.values))["chance"] == str(favourite.chance)


def test_it_keeps_to_the_turn_and_refuses_bad_values():
    duel = Duel("virrouge").start()
    with refused(duel.evening, "not-a-check"):
        improvise(duel, check="Tir")
    with refused(duel.evening, "misspelt-name"):
        improvise(duel, check={"skil": "Tir"})
    with refused(duel.evening, "not-words"):
        improvise(duel, text="a" * 201)
    improvise(duel)
    with refused(duel.evening, "out-of-turn"):
        improvise(duel)


def test_in_a_passe_it_is_declared_then_rolled_and_nobody_is_attacked():
    duel = Duel("simulacres").start()
    favourite = next(x for x in duel.zoe.sight().favourites(duel.hero) if x.chance)
    assert not rolls(improvise(duel, check=favourite.values))
    assert [TEXT] in [each["tags"] for each in duel.max.view()["fight"]["fighters"]]
    duel.act("pass", duel.foe)
    card = duel.gm.send("next", "d6: 3 4")
    assert "improvised" in notes(card)
    assert (roll(card)["who"]["id"], roll(card)["chance"]) == (duel.hero, str(favourite.chance))
    duel.act("pass", duel.hero)
    duel.act("pass", duel.foe)
    assert "improvised" not in notes(duel.gm.send("next"))


def test_a_foes_declaration_is_secret_until_the_passe():
    duel = Duel("simulacres").start()
    duel.act("improvise", duel.foe, text="Il éteint la lampe")
    assert "lampe" not in duel.zoe.everything()
    duel.act("pass", duel.hero)
    duel.gm.send("next")
    assert "lampe" in duel.zoe.everything()
