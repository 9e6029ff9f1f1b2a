"""What the table is told and offered once the blows have stopped."""

import pytest

from paravent.table.sight.spoils import SpoilsSight
from tests.table.evening import Evening, notes
from tests.table.test_places import play_a_round

ARMED = {"imputrescibles": "flic", "simulacres": "fort", "virrouge": "pillard"}


def test_the_end_of_a_fight_names_the_heroes_who_are_still_down(evening, gm, nahia):
    gm.send("start_fight")
    for fallen in (nahia, evening.ids("foe")[0]):
        gm.edit(fallen, {"vitals.pv_lost": gm.character(fallen)["sheet"]["max_pv"] + 1})
    card = gm.send("end_fight")
    assert notes(card) == ["left-down"]
    assert card["lines"][0]["text"].startswith("Nahia")


def test_saving_a_life_is_the_only_urgent_offer(gm, nahia, max_):
    def urgent():
        return [each.values for each in max_.sight().offers(max_.seat.character) if each.urgent]

    assert urgent() == []
    gm.edit(nahia, {"vitals.pv_lost": gm.character(nahia)["sheet"]["max_pv"] + 1})
    assert urgent() == [{"target": nahia}]


def test_an_award_to_the_party_bears_no_one_name():
    evening = Evening("simulacres")
    first, *others = evening.ids("player")
    card = evening.gm.send("act", action="award", character=first, values={"points": 2, "also": others})
    assert evening.gm.character(first)["name"] not in card["title"]
    assert notes(card) == ["earns"] * 4


def routed(game):
    """Of three cowards in an encounter's places, one falls, one gives up, and one runs away."""
    evening = Evening(game)
    gm, ground = evening.gm, {"places": ["Quai", "Cale", "Mer"], "ways": [["Cale", "Mer"]]}
    gm.send("remove_characters", characters=evening.ids("foe"))
    foes = f"3 {ARMED[game]}"
    gm.send("save_encounter", name="Rixe", foes=foes, morale="cowardly", ground=ground, place="Cale")
    gm.send("start_encounter", encounter="Rixe")
    for _ in range(2):
        play_a_round(evening)
    fallen, captive, runaway = evening.ids("foe")
    gm.send("act", action="hurt", character=fallen, values={"amount": 90})
    gm.send("act", action="give-up", character=captive)
    while not gm.view()["fight"]["decided"]:
        play_a_round(evening)
    return evening, runaway


@pytest.mark.parametrize("game", ARMED)
def test_a_runaway_and_its_weapons_leave_with_the_fight_and_so_do_the_places_of_its_encounter(game):
    evening, runaway = routed(game)
    gm, player, foes = evening.gm, evening.join("Zoé"), evening.ids("foe")
    gm.send("end_fight", tidy=True)
    assert (evening.ids("foe"), player.view()["places"]) == (foes[:2], [])
    assert notes(player.log()[-1]) == ["runaways-leave"]
    assert runaway not in {each.foe for each in SpoilsSight(gm.sight()).trophies()}
    gm.send("undo")
    gm.send("end_fight")
    assert (evening.ids("foe"), player.view()["places"]) == (foes, ["Quai", "Cale", "Mer"])


def test_the_places_that_the_gm_named_stay_and_a_hidden_runaway_leaves_unheard_of():
    evening, runaway = routed("virrouge")
    gm, player = evening.gm, evening.join("Zoé")
    gm.edit(runaway, {"profile.hidden": True, "profile.name": "Tapi"})
    gm.send("set_places", places=["Quai", "Cale", "Pont"])
    assert notes(gm.send("end_fight", tidy=True)) == ["runaways-leave"]
    assert player.view()["places"] == ["Quai", "Cale", "Pont"]
    assert notes(player.log()[-1]) == []
    assert "Tapi" not in player.everything()


def test_of_the_beaten_who_were_cleared_away_a_runaway_alone_leaves_no_weapon():
    evening, _ = routed("virrouge")
    foes = evening.ids("foe")
    evening.gm.send("remove_characters", characters=foes)
    assert {each.foe for each in SpoilsSight(evening.gm.sight()).trophies()} == set(foes[:2])
