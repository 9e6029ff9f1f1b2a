""" "Me demander avant les dégâts": the GM's word on a blow, before any player sees what it does."""

import pytest

from paravent.table.storage.folder import open_club
from tests.fights.duel import Duel
from tests.table.evening import GAMES, notes, refused, rolls


def waiting(game_id, watched="foe", club=None):
    duel = Duel(game_id, club)
    duel.gm.edit(getattr(duel, watched), {"profile.confirms_blows": True})
    duel.start().until_a_blow_waits()
    return duel


def amounts(card):
    return [line for line in rolls(card) if line["outcome"] is None]


def points(duel):
    """What the hero's weapon bears on: in SimulacreS it is a Taser, which takes PS."""
    return (
        duel.gm.character(duel.foe)["gauges"][1]["value"] if duel.is_simultaneous else duel.health(duel.foe)
    )


def last_card(chair):
    return (chair.view()["pending"] or chair.log())[-1]


@pytest.mark.parametrize("watched", ["foe", "hero"])
@pytest.mark.parametrize("game_id", GAMES)
def test_players_see_the_check_and_nothing_of_the_blow(game_id, watched):
    duel = waiting(game_id, watched)
    assert [each["id"] for each in duel.blow()["choices"]] == ["apply", "none", "change"]
    assert last_card(duel.gm)["awaits_you"]
    for player in (duel.zoe, duel.max):
        card = last_card(player)
        assert rolls(card)
        assert not card["prompts"]
        assert card["waiting_for"] == ["le MJ"]
        assert not [x for x in amounts(card) if "dégâts" in x["caption"].lower()]
        assert not {"hits", "damage-total"} & set(notes(card))
        with refused(duel.evening, "prompt-closed"):
            player.send("answer", prompt=duel.blow()["id"], choice="apply")


@pytest.mark.parametrize("game_id", GAMES)
def test_applied_it_is_the_blow_of_a_table_that_never_asked(game_id):
    asked, twin = waiting(game_id), waiting(game_id)
    asked.gm.answer(choice="apply")
    twin.gm.edit(twin.foe, {"profile.confirms_blows": False})
    cards = [next(x for x in reversed(each.max.log()) if rolls(x)) for each in (asked, twin)]
    assert not twin.blow()
    assert notes(cards[0]) == notes(cards[1])
    assert [x["dice"] for x in rolls(cards[0])] == [x["dice"] for x in rolls(cards[1])]
    assert asked.health(asked.foe) == twin.health(twin.foe)


@pytest.mark.parametrize(
    ("answer", "lost"), [({"choice": "none"}, 0), ({"choice": "change", "values": {"amount": 1}}, 1)]
)
@pytest.mark.parametrize("game_id", GAMES)
def test_changed_or_cancelled_its_dice_are_never_shown(game_id, answer, lost):
    duel = waiting(game_id)
    before = points(duel)
    duel.gm.answer(**answer)
    card = last_card(duel.zoe)
    assert points(duel) == before - lost
    assert ("blow-changed" if lost else "blow-cancelled") in notes(card)
    assert not [x for x in amounts(card) if "dégâts" in x["caption"].lower()]
    duel.gm.send("undo")
    assert points(duel) == before


def test_an_undo_or_a_removal_withdraws_it_and_shows_nothing():
    for interrupt in (lambda x: x.gm.send("undo"), lambda x: x.gm.edit(x.foe, {"profile.removed": True})):
        duel = waiting("imputrescibles")
        id = last_card(duel.gm)["id"]
        interrupt(duel)
        card = next(each for each in duel.zoe.log() if each["id"] == id)
        assert not duel.gm.view()["pending"]
        assert card["standing"] == "undone"
        assert not amounts(card)
        assert "hits" not in notes(card)


def test_it_waits_through_a_restart(tmp_path):
    with open_club(tmp_path, "host key") as club:
        duel = waiting("virrouge", club=club)
    with open_club(tmp_path, "host key") as duel.evening.club:
        before = duel.health(duel.foe)
        assert not amounts(last_card(duel.zoe))
        with refused(duel.evening, "out-of-range"):
            duel.gm.answer(choice="change", values={"amount": -2})
        duel.gm.answer(choice="change", values={"amount": 2})
        assert duel.health(duel.foe) == before - 2


def two_blows_in_a_passe():
    """Each hero shoots with a 3, which nobody parries. Then come the two throws of damage."""
    duel = Duel("simulacres")
    other = duel.evening.ids("foe")[1]
    duel.gm.send("start_fight", sides=[[duel.hero, duel.friend], [duel.foe, other]])
    duel.gm.send("next")
    for hero, foe in ((duel.hero, duel.foe), (duel.friend, other)):
        duel.gm.edit(foe, {"profile.confirms_blows": True})
        duel.act("attack", hero, target=foe)
        duel.act("pass", foe)
    duel.gm.send("next", "d6: 1 2 1 2 3 3 4 4")
    return duel, other


def test_a_passe_shows_only_the_blows_that_stand():
    duel, _ = two_blows_in_a_passe()
    assert not amounts(last_card(duel.zoe))
    duel.gm.answer(choice="apply")
    assert [x["total"] for x in amounts(last_card(duel.zoe))] == [6]
    assert notes(last_card(duel.zoe)).count("damage-total") == 1
    duel.gm.answer(choice="none")
    assert [x["total"] for x in amounts(last_card(duel.zoe))] == [6]
    assert [x["total"] for x in amounts(last_card(duel.gm))] == [6, 8]


def test_an_answer_does_not_pass_to_the_next_blow_when_its_target_leaves():
    duel, other = two_blows_in_a_passe()
    duel.gm.answer(choice="none")
    duel.gm.edit(duel.foe, {"profile.removed": True})
    assert duel.blow() or "withdrawn" in notes(last_card(duel.gm))
    assert duel.gm.character(other)["severity"] == "well"


def test_the_switch_is_the_gms_secret_and_comes_with_new_foes():
    duel = Duel("virrouge")
    seen = duel.zoe.log()
    duel.gm.edit(duel.hero, {"profile.confirms_blows": True})
    assert duel.zoe.log() == seen
    duel.gm.send("save_encounter", name="Gué", foes="2 pillards", confirms_blows=True)
    before = duel.evening.ids("foe")
    duel.gm.send("add_foes", encounter="Gué")
    new = [id for id in duel.evening.ids("foe") if id not in before]
    assert [duel.gm.character(id)["profile"]["confirms_blows"] for id in new] == [True, True]
