"""From one table to another: a hero, and house rules."""

import pytest

from tests.api.client import HOST_KEY, Caller, command, open_table, refusal
from tests.binder.files import image, upload
from tests.library.books import carried, dialog, hero, names, row_at, said, state_of, weapon
from tests.table.evening import GAMES


def new_table(http, game, **fields):
    opened = Caller(http, HOST_KEY).ok("POST", "/tables", {"game": game, "name": "Lundi", **fields})
    return Caller(http, HOST_KEY, opened["id"], invite=opened["invite"])


@pytest.mark.parametrize("game", GAMES)
def test_a_hero_comes_with_its_rows_and_its_portrait(http, library, gm, game):
    who = hero(gm)["id"]
    gear = {"sheet.weapons": [carried(game, "Serpe")], "sheet.powers": [{"name": "Bave noire"}]}
    gm.send("edit", character=who, changes=gear)
    gm.send("act", action="add-effect", character=who, values={"name": "Rhume", "value": -1})
    gm.send("set_portrait", character=who, image=(portrait := upload(gm, image())))
    library.send("undo")
    was, face, other = hero(gm), gm.call("GET", f"images/{portrait}").content, new_table(http, game)
    assert was["name"] in dialog(other, "bring")
    card = other.send("bring_character", table=gm.table, character=who)
    assert hero(gm) == was
    http.app.state.club.delete(gm.table)
    assert [hero(other)[part] for part in ("name", "sheet", "vitals")] == [
        was[x] for x in ("name", "sheet", "vitals")
    ]
    assert row_at(other, "weapons", "Serpe") == weapon(game, "Serpe")
    assert row_at(other, "conditions", "Englué")
    assert "Rhume" in said(card)
    zoe = other.join("Zoé")
    assert zoe.call("GET", f"images/{hero(zoe)['portrait']}").content == face
    assert "Jeudi" not in str(zoe.log())
    other.send("undo")
    assert (other.ok("GET")["characters"], row_at(other, "weapons", "Serpe")) == ([], None)


def test_its_skills_take_the_names_that_they_have_there(http, gm, game):
    skill, other = names(hero(gm)["sheet"]["skills"])[0], new_table(http, game)
    gm.send("set_rules", renames={"skills": {skill: "Ici"}})
    other.send("set_rules", renames={"skills": {skill: "Là"}})
    other.send("bring_character", table=gm.table, character=hero(gm)["id"])
    assert names(hero(other)["sheet"]["skills"])[0] == "Là"
    assert row_at(other, "skills", "Ici") is None


def test_nothing_comes_from_a_table_of_another_game(http, gm):
    other = open_table(http, "virrouge")
    bringing = command("bring_character", table=gm.table, character=hero(gm)["id"])
    assert refusal(other.call("POST", "commands", bringing)) == (422, "table-of-another-game")
    opening = {"game": "virrouge", "name": "Lundi", "rules_from": gm.table}
    assert refusal(gm.call("POST", "/tables", opening)) == (422, "table-of-another-game")


def test_a_new_table_starts_from_anothers_house_rules_and_nothing_else(http, library, gm, game):
    gm.send("set_rules", changes={"tie_succeeds": not gm.ok("GET")["rules"]["tie_succeeds"]})
    gm.send("borrow", take={"weapons": ["Serpe"]})
    rules = gm.ok("GET")["rules"]
    gm.send("add_foes", foes="goulafre")
    other = new_table(http, game, rules_from=gm.table)
    assert [other.ok("GET")["rules"][x] for x in ("tie_succeeds", "weapons")] == [
        rules["tie_succeeds"],
        rules["weapons"],
    ]
    assert (state_of(other).profiles, state_of(other).bestiary) == ({}, {})
    library.add(weapons=[weapon(game, "Serpe", price=9)])
    other.send("borrow", take={"weapons": ["Serpe"]})
    assert row_at(other, "weapons", "Serpe")["price"] == 9
