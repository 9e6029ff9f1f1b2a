"""A table is offered what the library holds, and keeps a copy of what it uses."""

import json

import pytest

from tests.api.client import HOST_KEY, Caller, command, in_process, open_table, refusal
from tests.library.books import (
    STUCK,
    VENOM,
    Library,
    carried,
    character,
    dialog,
    foe,
    hero,
    names,
    row_at,
    said,
    state_of,
    usual_rules,
    weapon,
)
from tests.table.evening import GAMES


def all_that_is_read_by(player):
    hero_id = player.ok("GET")["seat"]["character"]
    forms = [dialog(player, "action", character=hero_id), dialog(player, "creation"), dialog(player, "paper")]
    return json.dumps([player.ok("GET"), player.log(), forms], ensure_ascii=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_foe_comes_with_all_that_it_names_and_one_undo_takes_it_all_back(library, gm, game):
    zoe, before = gm.join("Zoé"), state_of(gm).document
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": hero(gm)["id"]})
    card = gm.send("add_foes", foes="2 goulafres", hidden=True)
    assert names(character(gm, "Goulafre 2")["sheet"]["powers"]) == ["Bave noire"]
    assert row_at(gm, "weapons", "Fléau d'os") == weapon(game)
    assert row_at(gm, "powers", "Bave noire").items() >= VENOM.items()
    assert row_at(gm, "conditions", "Englué").items() >= STUCK.items()
    assert row_at(gm, "weapons", "Serpe") is None
    assert "Englué" in said(card)
    read = all_that_is_read_by(zoe)
    assert [word for word in ("Goulafre", "Fléau", "Bave", "Englué", "Serpe") if word in read] == []
    gm.send("undo")
    assert state_of(gm).document == before


def test_a_table_and_its_export_are_whole_without_the_library(library, gm):
    gm.send("save_encounter", name="Marais", foes="3 goulafres")
    library.send("undo")
    assert not any(library.read().values())
    with in_process() as elsewhere:
        host = Caller(elsewhere, HOST_KEY)
        host.table = host.ok("POST", "/import", content=gm.call("GET", "export").content)["id"]
        for each in (gm, host):
            each.send("start_encounter", encounter="Marais")
            assert character(each, "Goulafre 3")
            assert row_at(each, "weapons", "Fléau d'os")
            assert row_at(each, "conditions", "Englué")


@pytest.mark.parametrize("game", GAMES)
def test_looking_at_the_offers_changes_nothing(library, gm):
    before, who = state_of(gm), hero(gm)["id"]
    screen = gm.http.get(f"/tables/{gm.table}?panel=bestiary", headers=gm.headers).text
    assert "Goulafre" in screen
    assert 'id="problem"' not in dialog(gm, "foes", foes="2 goulafres")
    assert "Fléau" in dialog(gm, "model", model="goulafre")
    assert "Serpe" in dialog(gm, "edit", character=who)
    assert "Serpe" in dialog(gm, "reward", search="ser")
    assert "Englué" in dialog(gm, "afflict", character=who)
    assert "Bave noire" in dialog(gm, "library", listed="powers")
    assert "Bave noire" in dialog(gm, "powers")
    assert state_of(gm) is before


@pytest.mark.parametrize("game", GAMES)
def test_what_the_gm_picks_is_copied(library, gm, game):
    who = hero(gm)["id"]
    gm.send("act", action="add-effect", character=who, values={"condition": "Englué"})
    assert [each.condition for each in state_of(gm).world[who].effects] == ["Englué"]
    gm.send("reward", loot=[{"item": "Serpe", "to": who}])
    assert "Serpe" in json.dumps(hero(gm)["sheet"]["weapons"])
    assert row_at(gm, "weapons", "Serpe") == weapon(game, "Serpe")
    card = gm.send("edit", character=who, changes={"sheet.weapons": [carried(game, "fleau d'os")]})
    assert "Fléau d'os" in json.dumps(hero(gm)["sheet"]["weapons"], ensure_ascii=False)
    assert row_at(gm, "weapons", "Fléau d'os") == weapon(game)
    assert "unlisted-name" not in json.dumps(card)


def test_a_refused_command_copies_nothing(library, gm):
    before = state_of(gm).document
    values = {"condition": "Englué", "targets": ["nobody"]}
    sent = command("act", action="add-effect", character=hero(gm)["id"], values=values)
    assert gm.call("POST", "commands", sent).status_code == 422
    assert state_of(gm).document == before


def test_a_player_gets_nothing_by_naming_it(library, gm):
    zoe = gm.join("Zoé")
    zoe.send("create_character", name="Zoé", sheet={"weapons": [{"name": "Serpe"}]})
    assert row_at(gm, "weapons", "Serpe") is None


def test_a_foes_weapon_stays_off_the_list_until_the_gm_takes_it(library, gm):
    zoe = gm.join("Zoé")
    gm.send("add_foes", foes="goulafre")
    gm.send("act", action="take-item", character=hero(gm)["id"], values={"name": "Fléau d'os"})
    assert row_at(zoe, "weapons", "Fléau d'os") is None
    gm.send("borrow", take={"weapons": ["Fléau d'os"]})
    assert row_at(zoe, "weapons", "Fléau d'os")
    again = command("borrow", take={"weapons": ["Fléau d'os"]})
    assert refusal(gm.call("POST", "commands", again)) == (409, "nothing-to-borrow")


def test_the_tables_own_rows_and_foes_come_first(library, gm, game):
    gm.send("set_rules", changes={"weapons": [weapon(game, bonus=4)]}, based_on={"weapons": []})
    assert "Fléau d'os" in said(gm.send("add_foes", foes="goulafre")).replace("’", "'")
    assert row_at(gm, "weapons", "Fléau d'os")["bonus"] == 4
    gm.send("set_bestiary", add=[foe(game, "Ogre", powers=[])])
    library.add(foes=[foe(game, "Ogre")])
    gm.send("add_foes", foes="ogre")
    assert character(gm, "Ogre")["sheet"]["powers"] == []


def test_it_stands_in_for_a_foe_of_the_game_but_not_in_an_encounter_that_is_prepared(http, gm, game):
    gm.send("save_encounter", name="Rue", foes="1 caid")
    Library(http, game).add(foes=[foe(game, "Caïd", powers=[], weapons=[])])
    other = open_table(http, game)
    other.send("add_foes", foes="1 caid", alias="Lui")
    gm.send("add_foes", encounter="Rue", alias="Lui")
    weapons = [
        [x["sheet"]["weapons"] for x in each.ok("GET")["characters"] if x["profile"]["alias"]]
        for each in (other, gm)
    ]
    assert weapons[0] == [[]]
    assert weapons[1] != [[]]
    assert "change-foes-Ca" in dialog(gm, "library")


def test_it_follows_the_names_that_a_table_gave_the_games_rows(http, gm, game):
    skill = "Bagarre"
    Library(http, game).add(
        skills=[{"name": "Hypnose"}],
        powers=[{"name": "Regard", "damage": f"@{skill} + @hypnose"}],
        foes=[foe(game, weapons=[], powers=[{"name": "Regard"}], skills=[{"name": skill}])],
    )
    gm.send("set_rules", renames={"skills": {skill: "Rixe"}})
    gm.send("add_foes", foes="goulafre")
    assert names(character(gm, "Goulafre")["sheet"]["skills"]) == ["Rixe"]
    assert row_at(gm, "powers", "Regard")["damage"] == "@rixe + @hypnose"
    assert (row_at(gm, "skills", skill), row_at(gm, "skills", "Hypnose")) == (None, {"name": "Hypnose"})


@pytest.mark.parametrize("game", ["virrouge"])
def test_a_row_that_does_not_fit_a_table_is_refused_by_name_and_hides_no_other(library, gm):
    gm.send("set_rules", changes={"items": [{"name": "Serpe"}]}, based_on={"items": []})
    response = gm.call("POST", "commands", command("borrow", take={"weapons": ["Serpe"]}))
    assert refusal(response) == (422, "entries-do-not-fit")
    assert "Serpe" in response.json()["message"]
    gm.send("add_foes", foes="goulafre")
    assert row_at(gm, "weapons", "Fléau d'os")


@pytest.mark.parametrize("game", ["simulacres"])
def test_a_foes_spell_is_no_spell_to_learn(library, gm, game):
    spell = usual_rules(game)["spells"][0] | {"name": "Peste grise", "school": "Fange"}
    sheet = {"kind": "creature", "spells": [{"name": "Peste grise"}]}
    library.add(schools=[{"name": "Fange"}], spells=[spell], foes=[{"name": "Vouivre", "sheet": sheet}])
    gm.send("add_foes", foes="vouivre")
    assert "Peste grise" in str(gm.ok("GET", f"characters/{character(gm, 'Vouivre')['id']}/offers"))
    zoe, who = gm.join("Zoé"), hero(gm)["id"]
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": who})
    read = all_that_is_read_by(zoe) + dialog(zoe, "action", action="learn-spell", character=who)
    assert [word for word in ("Peste", "Fange") if word in read] == []
