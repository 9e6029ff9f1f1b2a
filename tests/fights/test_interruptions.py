"""An attack that waits while the GM changes the table."""

import pytest

from tests.table.evening import GAMES, Evening, notes, refused, rolls


def duel(game):
    """A hero whose turn it is, with a foe to attack."""
    evening = Evening(game)
    gm, hero, foe = evening.gm, evening.ids("player")[0], evening.ids("foe")[0]
    evening.zoe, evening.hero, evening.foe = evening.join("Zoé", hero), hero, foe
    gm.send("start_fight", sides=[[hero], [foe]])
    while not any(move.action == "attack" for move in evening.zoe.sight().moves(hero)):
        gm.send("answer", prompt=gm.prompts()[0]["id"]) if gm.prompts() else gm.send("next")
    return evening


def attack(evening, **fields):
    move = next(move for move in evening.zoe.sight().moves(evening.hero) if move.action == "attack")
    return evening.zoe.send("act", action="attack", values=move.values, **fields)


TURN_BY_TURN = [game for game in GAMES if game != "simulacres"]
MISHAPS = {
    "removed": lambda gm, who: gm.edit(who, {"profile.removed": True}),
    "knocked out": lambda gm, who: gm.send("act", action="hurt", character=who, values={"amount": 60}),
    "withdrawn": lambda gm, who: gm.send("act", action="leave-fight", character=who),
}


@pytest.mark.parametrize("victim", ["hero", "foe"])
@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("game", TURN_BY_TURN)
def test_an_attack_is_withdrawn_with_its_cause(game, mishap, victim):
    evening = duel(game)
    gm, who = evening.gm, getattr(evening, victim)
    waiting, name = attack(evening, real_dice=True), gm.character(who)["name"]
    MISHAPS[mishap](gm, who)
    card = evening.zoe.sight().find_card(waiting["id"])
    assert (card.standing, card.lines[-1].message) == ("undone", "withdrawn")
    assert name in card.lines[-1].text
    assert gm.send("end_fight")["standing"] == "in_force"


@pytest.mark.parametrize("game", TURN_BY_TURN)
def test_undo_withdraws_what_waits_before_anything_older(game):
    evening = duel(game)
    gm, fight = evening.gm, evening.gm.view()["fight"]
    waiting = attack(evening, real_dice=True)
    gm.send("roll", expression="1d6")
    assert gm.send("undo")["type"] == "undo"
    assert gm.sight().reversible()[0] == waiting["title"]
    assert gm.send("undo")["id"] == waiting["id"]
    assert (gm.view()["pending"], gm.view()["fight"]) == ([], fight)


@pytest.mark.parametrize("game", TURN_BY_TURN)
def test_a_blind_attack_spends_its_action_at_once_and_only_once(game):
    evening = duel(game)
    gm = evening.gm

    def actions():
        return next(x["actions"] for x in gm.view()["fight"]["fighters"] if x["id"] == evening.hero)

    before, foe = actions(), gm.character(evening.foe)["vitals"]
    attack(evening, visibility="blind")
    assert (actions(), gm.character(evening.foe)["vitals"]) == (before - 1, foe)
    assert "overridden" not in notes(gm.send("reveal"))
    assert actions() == before - 1


def test_a_blow_that_was_seen_to_land_still_does_once_its_striker_is_weakened():
    evening = duel("virrouge")
    gm = evening.gm
    (shown,) = rolls(attack(evening, falls="d100: 15"))
    effect = {"name": "Aveuglée", "value": -90, "unit": "hours"}
    gm.send("act", action="add-effect", character=evening.hero, values=effect)
    while prompts := gm.prompts():
        card = gm.send("answer", prompt=prompts[0]["id"])
    assert shown["outcome"] == "success"
    assert {**rolls(card)[0], "key": ""} == shown
    damage = gm.send("amend", roll=rolls(card)[1]["key"], outcome="failure")
    assert {**rolls(damage)[0], "key": ""} == shown


def test_the_end_of_the_fight_still_waits_for_an_answer_that_can_be_given():
    evening = duel("virrouge")
    attack(evening, real_dice=True)
    with refused(evening, "action-under-way"):
        evening.gm.send("end_fight")
