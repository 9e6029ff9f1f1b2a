"""Later changes, on either side: each is offered, and none is lost in silence."""

import re
from dataclasses import replace
from html import unescape
from urllib.parse import unquote

import pytest

from paravent.engine.registry import find_game
from paravent.table.commands.newcomers import demo_state
from paravent.table.state import Model
from tests.api.client import HOST_KEY, Caller, command, open_table, refusal
from tests.library.books import Library, character, dialog, foe, names, row_at, state_of, usual_rules, weapon
from tests.table.evening import GAMES

SERPE = {"weapons": ["Serpe"]}


def offered(gm):
    return [unquote(unescape(x)) for x in re.findall(r'id="change-\w+-([^"]+)"', dialog(gm, "library"))]


def change_at_the_table(gm, name, **fields):
    was = row_at(gm, "weapons", name)
    gm.send("set_rules", changes={"weapons": [was | fields]}, based_on={"weapons": [was]})


@pytest.mark.parametrize("game", GAMES)
def test_a_change_waits_for_the_gm_and_can_be_undone(library, gm, game):
    gm.send("add_foes", foes="goulafre")
    assert offered(gm) == []
    library.add(weapons=[weapon(game, tags=["feu"])], foes=[foe(game, powers=[])])
    assert row_at(gm, "weapons", "Fléau d'os")["tags"] == ["os"]
    assert offered(gm) == ["Goulafre", "Fléau d'os"]
    gm.send("borrow", take={"foes": ["Goulafre"], "weapons": ["Fléau d'os"]})
    assert row_at(gm, "weapons", "Fléau d'os")["tags"] == ["feu"]
    assert state_of(gm).bestiary["goulafre"].sheet["powers"] == []
    assert names(character(gm, "Goulafre")["sheet"]["powers"]) == ["Bave noire"], "it is at the table already"
    assert row_at(gm.join("Zoé"), "weapons", "Fléau d'os") is None
    assert offered(gm) == []
    gm.send("undo")
    assert offered(gm) == ["Goulafre", "Fléau d'os"]


def test_changes_to_different_fields_add_up(library, gm, game):
    gm.send("borrow", take=SERPE)
    change_at_the_table(gm, "Serpe", price=3)
    assert offered(gm) == []
    library.add(weapons=[weapon(game, "Serpe", bonus=5)])
    gm.send("borrow", take=SERPE)
    assert row_at(gm, "weapons", "Serpe") == weapon(game, "Serpe", price=3, bonus=5)


def test_changes_to_one_field_take_a_choice(library, gm, game):
    gm.send("borrow", take=SERPE)
    change_at_the_table(gm, "Serpe", price=3)
    library.add(weapons=[weapon(game, "Serpe", price=4)])
    assert refusal(gm.call("POST", "commands", command("borrow", take=SERPE))) == (
        409,
        "changed-on-both-sides",
    )
    gm.send("borrow", decline=SERPE)
    assert (offered(gm), row_at(gm, "weapons", "Serpe")["price"]) == ([], 3)
    library.add(weapons=[weapon(game, "Serpe", price=5)])
    assert offered(gm) == ["Serpe"]
    gm.send("borrow", take=SERPE, overwrite=True)
    assert row_at(gm, "weapons", "Serpe")["price"] == 5


def test_the_librarys_version_of_a_row_of_the_game_is_a_change(library, gm, game):
    knife = usual_rules(game)["weapons"][1]
    change_at_the_table(gm, knife["name"], bonus=3)
    assert offered(gm) == []
    library.add(weapons=[knife | {"price": 77}])
    gm.send("borrow", take={"weapons": offered(gm)})
    assert row_at(gm, "weapons", knife["name"]) == knife | {"bonus": 3, "price": 77}


@pytest.mark.parametrize("game", GAMES)
def test_a_foe_that_a_table_keeps_is_whole_at_the_next(http, gm, game):
    rows = {"weapons": [weapon(game)], "powers": [{"name": "Bave noire", "text": "Visqueuse."}]}
    gm.send("set_rules", changes=rows, based_on={listed: [] for listed in rows})
    gm.send("set_bestiary", add=[foe(game)])
    gm.send("add_foes", foes="2 goulafres")
    library, before = Library(http, game), state_of(gm)
    assert library.keep(gm, character=character(gm, "Goulafre 2")["id"]).status_code == 200
    assert state_of(gm) is before
    other = open_table(http, game)
    other.send("add_foes", foes="goulafre")
    assert character(other, "Goulafre")["sheet"] == character(gm, "Goulafre 1")["sheet"]
    assert row_at(other, "powers", "Bave noire")["text"] == "Visqueuse."
    library.add(weapons=[weapon(game, tags=[])])
    gm.send("borrow", take={"weapons": offered(gm)})
    assert row_at(gm, "weapons", "Fléau d'os")["tags"] == []


def test_keeping_never_overwrites_what_the_table_has_not_seen(library, gm, game):
    gm.send("borrow", take=SERPE)
    for price in (3, 4):
        change_at_the_table(gm, "Serpe", price=price)
        assert library.keep(gm, names=SERPE).status_code == 200
    library.add(weapons=[weapon(game, "Serpe", price=9)])
    assert refusal(library.keep(gm, names=SERPE)) == (409, "library-has-another")
    assert library.keep(gm, names=SERPE, overwrite=True).status_code == 200
    assert library.read()["weapons"][1]["price"] == 4


def test_the_gms_socket_tells_of_a_change_and_a_players_does_not(library, gm, game):
    with gm.join("Zoé").socket() as zoe, gm.socket() as socket:
        zoe.receive_json()
        first = socket.receive_json()["library"]
        library.add(weapons=[weapon(game, "Pique")])
        assert socket.receive_json()["library"] == first + 1
        zoe.send_text("heartbeat")
        assert zoe.receive_json().keys() == {"seq", "heartbeat"}


def test_a_foe_that_an_earlier_release_stored_is_the_same_once_it_is_kept(http, game):
    usual = demo_state(find_game(game), "fr")
    old = replace(usual, bestiary={"ogre": Model("Ogre", {"ranks": {"force": 5}})})
    gm = Caller(http, HOST_KEY, http.app.state.club.create(find_game(game), "Jadis", old).id)
    Library(http, game).keep(gm, names={"foes": ["Ogre"]})
    assert (offered(gm), "own-foes-Ogre" in dialog(gm, "library")) == ([], False)
