"""Places, their ways, and who reaches whom."""

import pytest

from tests.table.evening import GAMES, Evening, notes, refused

BRAWLERS = {
    "evolution1": "molosse",
    "evolution2": "molosse",
    "imputrescibles": "zombie",
    "simulacres": "loup",
    "virrouge": "rodeur-des-dunes",
}


def barricaded(game, count=2, **settings):
    """The party in the shop, and foes who cannot shoot in the street, behind a closed door."""
    evening = Evening(game)
    gm = evening.gm
    gm.send("remove_characters", characters=evening.ids("foe"))
    gm.send("set_places", places=["Boutique", "Rue", "Place"], closed=[["Boutique", "Rue"]])
    gm.send("add_foes", foes=f"{count} {BRAWLERS[game]}", place="rue", automatic=True, **settings)
    return evening


def places(evening, role):
    present = (x for x in evening.gm.view()["characters"] if x["severity"] not in ("down", "dead"))
    return {each["place"] for each in present if each["role"] == role}


def settle(gm):
    while gm.prompts():
        gm.send("answer", prompt=gm.prompts()[0]["id"])


def play_a_round(evening):
    """The heroes do nothing."""
    gm, number = evening.gm, evening.table.state.world.round
    while evening.table.state.world.round == number:
        gm.send("play_foes" if gm.view()["fight"]["foes_are_due"] else "next")
        settle(gm)


@pytest.mark.parametrize("game", GAMES)
def test_foes_wait_behind_a_closed_way_and_come_once_it_opens(game):
    evening = barricaded(game)
    gm = evening.gm
    healths = [each["health"] for each in gm.view()["characters"]]
    gm.send("start_fight")
    for _ in range(2):
        play_a_round(evening)
    assert (places(evening, "player"), places(evening, "foe")) == ({"Boutique"}, {"Rue"})
    assert [each["health"] for each in gm.view()["characters"]] == healths
    gm.send("set_way", between=["Rue", "Boutique"], open=True)
    play_a_round(evening)
    assert places(evening, "foe") == {"Boutique"}


@pytest.mark.parametrize("game", GAMES)
def test_a_blow_needs_the_same_place_and_a_shot_an_open_path(game):
    evening = barricaded(game)
    gm, foe = evening.gm, evening.ids("foe")[0]
    gm.send("start_fight", weapons_drawn=True)
    gm.send("next")
    settle(gm)

    def objections(actor, target):
        """Whoever's turn it is not is told so first."""
        gm.send("act", action="move", character=actor, values={"places": -50})
        while not (fight := gm.view()["fight"])["simultaneous"] and fight["active"] != actor:
            gm.send("next")
        return gm.sight().form("attack", actor, {"target": target}).rule

    heroes = evening.ids("player")
    assert {objections(hero, foe) for hero in heroes} == {"reach"}
    gm.send("set_way", between=["Rue", "Boutique"], open=True)
    assert objections(foe, heroes[0]) == "reach"
    assert None in {objections(hero, foe) for hero in heroes}


def test_a_move_follows_one_open_way_and_says_why_not():
    evening = barricaded("virrouge")
    gm, hero = evening.gm, evening.ids("player")[0]
    player = evening.join("Zoé", hero)
    for place, code in (("Rue", "way-is-closed"), ("Place", "no-way"), ("Grenier", "unknown-place")):
        with refused(evening, code):
            player.send("act", action="go", values={"place": place})
    with refused(evening, "gm-only"):
        player.send("act", action="put", values={"place": "Rue"})
    gm.send("set_way", between=["Boutique", "Rue"], open=True)
    assert notes(player.send("act", action="go", values={"place": "rue"})) == ["goes"]
    assert player.character(hero)["place"] == "Rue"


def test_going_costs_an_action_and_being_put_costs_nothing():
    evening = barricaded("imputrescibles")
    gm = evening.gm
    gm.send("set_way", between=["Boutique", "Rue"], open=True)
    gm.send("start_fight")
    gm.send("next")
    actor = gm.view()["fight"]["active"]
    actions = evening.table.state.world[actor].stance.actions
    gm.send("act", action="put", character=actor, values={"place": "Place"})
    assert evening.table.state.world[actor].stance.actions == actions
    gm.send("act", action="go", character=actor, values={"place": "Rue"})
    assert evening.table.state.world[actor].stance.actions == actions - 1


def test_a_renamed_place_keeps_its_people_and_a_dropped_one_sends_them_to_the_first():
    evening = barricaded("virrouge")
    evening.gm.send("set_places", places=["Boutique", "Quai"], renamed={"Rue": "Quai"})
    assert places(evening, "foe") == {"Quai"}
    evening.gm.send("set_places", places=["Cave", "Boutique"])
    assert (places(evening, "player"), places(evening, "foe")) == ({"Boutique"}, {"Cave"})
    evening.gm.send("set_places", places=[])
    assert places(evening, "foe") == {None}


def test_an_encounter_keeps_its_places_to_itself_until_it_is_played():
    evening = Evening("imputrescibles")
    gm, player = evening.gm, evening.join("Zoé", evening.ids("player")[0])
    gm.send("remove_characters", characters=evening.ids("foe"))
    ground = {"places": ["Chapelle", "Crypte"], "closed": [["Chapelle", "Crypte"]]}
    with refused(evening, "unknown-place"):
        gm.send("save_encounter", name="Nuit", foes="3 zombies", ground=ground, place="Clocher")
    gm.send("save_encounter", name="Nuit", foes="3 zombies", ground=ground, place="Crypte", morale="brave")
    assert "Crypte" not in player.everything()
    gm.send("add_foes", encounter="nuit")
    assert (places(evening, "player"), places(evening, "foe")) == ({"Chapelle"}, {"Crypte"})
    assert (gm.view()["ways"], gm.view()["closed"]) == ([], [["Chapelle", "Crypte"]])
    assert {gm.character(id)["profile"]["morale"] for id in evening.ids("foe")} == {"brave"}
    gm.send("undo")
    assert gm.view()["places"] == []
    gm.send("save_encounter", name="Nuit", foes=None)
    assert evening.table.state.grounds == {}


def test_players_learn_nothing_of_where_the_hidden_are_put():
    evening = barricaded("imputrescibles", hidden=True)
    player = evening.join("Zoé", evening.ids("player")[0])
    before = player.everything()
    foes = evening.ids("foe")
    evening.gm.send("act", action="put", values={"place": "Boutique", "targets": foes})
    assert places(evening, "foe") == {"Boutique"}
    assert player.everything() == before


def test_a_target_is_offered_with_its_state_its_place_and_whom_it_is_on():
    evening = barricaded("imputrescibles")
    gm, hero, (near, far) = evening.gm, evening.ids("player")[0], evening.ids("foe")
    player = evening.join("Zoé", hero)
    gm.send("act", action="put", character=near, values={"place": "Boutique"})
    gm.send("start_fight")
    gm.send("next")
    gm.send("act", action="attack", character=near, values={"target": hero}, override=True, falls="d6: 6 5")
    (target,) = (x for x in player.sight().form("attack", hero, {}).fields if x.name == "target")
    offered = {option.value: (option.detail, option.group) for option in target.options}
    assert offered[near] == ("Intact · Boutique · sur vous", None)
    assert offered[far] == ("Intact · Rue", "Hors de portée")
