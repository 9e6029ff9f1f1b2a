"""Secrets that leave no trace, and reveals that show just what they say."""

from dataclasses import replace

import pytest

from tests.table.evening import GAMES, Evening, notes, roll, rolls

TIR = {"skill": "Tir"}


def infect(gm, who, visibility="gm", **values):
    values = {"name": "Infectée", "value": -10, "length": 6, "unit": "hours"} | values
    return gm.send("act", action="add-effect", character=who, values=values, visibility=visibility)


def chances(chair):
    return [offer.chance for offer in chair.sight().favourites(chair.seat.character)]


def test_a_turn_that_only_ends_a_secret_effect_is_told_like_any_other(evening, gm, zoe, nahia):
    gm.send("start_fight", sides=[[nahia], evening.ids("foe")[:1]])
    infect(gm, nahia, length=1, unit="turns")
    while gm.view()["fight"]["active"] != nahia:
        gm.send("next")
    card = zoe.send("act", action="pass")
    assert (card["visibility"], card["lines"], gm.character(nahia)["effects"]) == ("public", [], [])
    assert notes(gm.log()[-1]) == ["effect-ended"]


def test_a_secret_effect_weighs_on_a_roll_that_shows_only_its_outcome(gm, zoe, max_, nahia):
    before = chances(zoe), zoe.everything()
    infect(gm, nahia)
    assert (chances(zoe), zoe.everything()) == before
    assert gm.character(nahia)["effects"] == ["Infectée −10 (6 heures) (MJ seul)"]

    # Tir 40 succeeds on 39 or less, and on 29 or less under the effect.
    seen = roll(zoe.send("check", values=TIR, falls="d100: 35"))
    assert (seen["outcome"], seen["dice"], seen["target"], seen["chance"]) == ("failure", [], None, None)
    assert roll(gm.log()[-1])["chance"] == "29/100"
    gm.send("pass_time", seconds=6 * 3600)
    assert "effect-ended" in notes(gm.log()[-1])
    assert "Infect" not in zoe.everything() + max_.everything()


def test_a_prompt_shows_its_player_the_chance_without_the_secret_effect(gm, zoe, nahia):
    infect(gm, nahia)
    gm.send("request", characters=[nahia], values=TIR)
    assert [chair.prompts()[0]["choices"][0]["chance"] for chair in (zoe, gm)] == ["39/100", "29/100"]
    assert str(zoe.sight().answer_form(zoe.prompts()[0]["id"], {}).chance) == "39/100"
    zoe.answer(real_dice=True)
    assert [chair.prompts()[0]["dice"]["chance"] for chair in (zoe, gm)] == ["39/100", "29/100"]


def test_an_open_effect_counts_once_on_a_requested_check(gm, zoe, nahia):
    infect(gm, nahia, "public")
    gm.send("request", characters=[nahia], values=TIR)
    assert zoe.prompts()[0]["choices"][0]["chance"] == "29/100"


def test_a_private_effect_is_its_bearers_and_the_gms(gm, zoe, max_, nahia):
    infect(gm, nahia, "private")
    zoe.send("check", values=TIR, falls="d100: 35")
    assert roll(zoe.log()[-1])["chance"] == "29/100"
    gm.send("act", action="end-effect", character=nahia, values={"name": "Infectée"})
    assert notes(zoe.log()[-1]) == ["effect-ended"]
    assert [entry["type"] for entry in max_.log()] == ["check"]
    assert "Infect" not in max_.everything()


def test_revealing_a_secret_effect_shows_it_until_that_is_undone(gm, zoe, nahia):
    infect(gm, nahia)
    gm.send("reveal")
    assert zoe.character(nahia)["effects"] == ["Infectée −10 (6 heures)"]
    gm.send("undo")
    assert "Infect" not in zoe.everything()


@pytest.mark.parametrize("game", GAMES)
def test_a_hidden_pnjs_roll_is_revealed_under_the_name_that_players_know(game):
    evening = Evening(game)
    gm, zoe = evening.gm, evening.join("Zoé", evening.ids("player")[0])
    foe = evening.ids("foe")[0]
    gm.edit(foe, {"profile.hidden": True, "profile.name": "Le traître", "profile.alias": "Une ombre"})
    gm.edit(foe, {"profile.hidden": False})
    gm.edit(foe, {"profile.hidden": True})
    secret = gm.send("check", character=foe, values=gm.sight().favourites(foe)[0].values, visibility="gm")
    gm.send("reveal")
    (card,) = zoe.log()
    assert (rolls(card)[0]["who"]["name"], rolls(card)[0]["dice"]) == ("Une ombre", rolls(secret)[0]["dice"])
    assert "traître" not in zoe.everything()
    assert foe not in [each["id"] for each in zoe.view()["characters"]]


def test_an_undone_reveal_is_gone_from_the_other_phones(gm, zoe, max_):
    zoe.send("roll", expression="1d100", label="empoisonner le puits", visibility="private")
    gm.send("reveal")
    gm.send("undo")
    assert [(entry["void"], entry["lines"]) for entry in max_.log()] == [(True, []), (True, [])]
    assert "puits" not in max_.everything()
    assert "Nahia" not in str(max_.log())
    gm.send("redo")
    assert max_.log()[0]["label"] == "empoisonner le puits"


def test_a_player_learns_nothing_of_an_amendment_to_her_blind_roll(gm, zoe):
    blind = zoe.send("check", values=TIR, visibility="blind", falls="d100: 45")
    before = zoe.everything()
    for _ in range(2):
        gm.send("amend", modifier=5)
    assert zoe.everything() == before
    assert [entry["standing"] for entry in gm.log()] == ["replaced", "replaced", "in_force"]

    gm.send("reveal")
    assert roll(zoe.log()[-1])["outcome"] == "success"
    assert zoe.log()[-1]["affects"] == {blind["id"]: "replaced"}
    gm.send("undo")
    assert zoe.log()[0]["standing"] == "in_force"


@pytest.mark.parametrize("game", GAMES)
def test_a_round_never_waits_for_a_hidden_fighters_dice(game):
    evening = Evening(game)
    gm, hero, foe = evening.gm, evening.ids("player")[0], evening.ids("foe")[0]
    zoe = evening.join("Zoé", hero)
    evening.table.save_seats(replace(gm.seat, real_dice=True))
    gm.edit(foe, {"profile.hidden": True})
    gm.send("start_fight", sides=[[hero], [foe]])
    gm.send("next")
    assert all(prompt["who"]["id"] == hero for prompt in gm.prompts())
    assert all(card["prompts"] for card in zoe.view()["pending"])
