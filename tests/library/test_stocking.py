"""A library by itself: what it keeps, what it refuses, and who may read it."""

import pytest

from tests.api.client import HOST_KEY, Caller, command, refusal
from tests.library.books import (
    STUCK,
    VENOM,
    Library,
    book,
    dialog,
    foe,
    names,
    said,
    send_from,
    usual_rules,
    weapon,
)
from tests.table.evening import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_it_lists_what_it_was_given_and_takes_that_back_as_it_is(library, game):
    kept = library.read()
    assert {listed: names(rows) for listed, rows in kept.items() if rows} == {
        listed: names(rows) for listed, rows in book(game).items()
    }
    assert kept["weapons"] == book(game)["weapons"]
    assert library.add(**kept) == kept
    for listed in kept:
        page = library.http.get(library.path, params={"list": listed}, headers=library.headers)
        assert all(name.partition("'")[0] in page.text for name in names(kept[listed])), listed
        assert "edited.name" in dialog(library, "entry", listed=listed)


def test_reading_one_that_was_never_used_writes_nothing(http):
    writes, kept = http.app.state.club.writes, Caller(http, HOST_KEY).ok("GET", "/library/virrouge")
    assert {"foes", "weapons", "protections", "items", "powers", "conditions"} <= kept.keys()
    assert not any(kept.values())
    assert http.app.state.club.writes == writes
    assert Caller(http, HOST_KEY).call("GET", "/library/tarot").status_code == 404


def test_a_namesake_is_replaced_whatever_its_case_and_that_can_be_undone(library):
    before = library.read()
    assert library.add(conditions=[{"name": "ENGLUE", "checks": -3}])["conditions"][0]["checks"] == -3
    assert len(library.read()["conditions"]) == 1
    library.send("undo")
    assert library.read() == before


@pytest.mark.parametrize(
    ("rows", "field"),
    [
        ({"weapons": [{"name": "Pique", "sides": "beaucoup"}]}, "weapons.0.sides"),
        ({"conditions": [{"name": " "}]}, "conditions.0.name"),
        ({"conditions": [STUCK, {"name": "englue"}]}, "conditions.1.name"),
        ({"foes": [{"name": "Ogre", "sheet": {"appétit": 9}}]}, "foes.0.sheet.appétit"),
        ({"foes": [{"name": "Ogre"}]}, "foes.0.sheet"),
        ({"powers": [VENOM, {"name": "Cri", "condition": "Sourd"}]}, "powers.Cri.condition"),
    ],
)
def test_one_bad_row_is_named_and_nothing_is_kept(library, rows, field):
    before = library.read()
    response = library.call("POST", library.path, {"skills": [{"name": "Tricot"}], **rows})
    assert (response.status_code, response.json()["fields"]) == (422, [field])
    assert library.read() == before


def test_a_row_of_the_game_is_listed_while_it_differs_and_keeps_its_name(library, game):
    knife = usual_rules(game)["weapons"][1]
    assert knife["name"] in names(library.add(weapons=[knife | {"price": 77}])["weapons"])
    renaming = command("set_rules", renames={"weapons": {knife["name"]: "Surin"}})
    assert refusal(library.call("POST", "commands", renaming)) == (422, "library-keeps-names")
    library.ok("DELETE", f"{library.path}/weapons/{knife['name']}")
    assert knife["name"] not in names(library.read()["weapons"])
    assert knife in library.ok("GET")["rules"]["weapons"]


def test_a_row_stays_for_as_long_as_a_foe_holds_it(library):
    library.ok("DELETE", f"{library.path}/weapons/Fléau d'os")
    assert "Fléau d'os" in names(library.read()["weapons"])
    library.ok("DELETE", f"{library.path}/foes/goulafre")
    assert (library.read()["foes"], names(library.read()["weapons"])) == ([], ["Serpe"])


def test_the_commands_of_a_tables_dialogs_fill_it(http, game):
    library = Library(http, game)
    library.send("set_rules", changes={"weapons": [weapon(game)]}, based_on={"weapons": []})
    assert "Bave noire" in said(library.send("set_bestiary", add=[foe(game)])), "a name that no list has"
    library.send("create_character", name="Ogre", sheet={})
    assert (names(library.read()["foes"]), names(library.read()["weapons"])) == (
        ["Goulafre", "Ogre"],
        ["Fléau d'os"],
    )


def test_its_editor_renames_and_keeps_what_another_tab_changed_meanwhile(library, game):
    def save(listed, was, **typed):
        form = dialog(library, "entry", listed=listed, name=was["name"], original=was, edited=was | typed)
        send_from(library, form)

    library.add(weapons=[weapon(game, price=9)])
    save("weapons", weapon(game), name="Masse")
    save("foes", library.read()["foes"][0], name="Glouton")
    save("weapons", knife := usual_rules(game)["weapons"][1], name="Surin")
    kept = library.read()
    assert kept["weapons"] == [
        weapon(game, "Masse", price=9),
        weapon(game, "Serpe"),
        knife | {"name": "Surin"},
    ]
    assert kept["foes"] == [foe(game, "Glouton", weapons=[{"name": "Masse"}])]


def test_it_is_no_table(library, gm):
    club = library.http.app.state.club
    assert [each["id"] for each in gm.ok("GET", "/tables")] == [gm.table]
    assert refusal(library.call("POST", "commands", command("add_character"))) == (422, "not-in-a-library")
    assert refusal(gm.call("POST", "commands", command("stock"))) == (422, "only-in-a-library")
    assert library.call("PATCH", "", {"name": "Autre"}).status_code == 404
    assert library.call("GET", "export").status_code == 404
    assert library.http.delete(f"/data/tables/{library.table}", headers=gm.headers).status_code == 404
    invite, token = (ask(club.table(library.table)) for ask in (club.door.invite, club.door.display_token))
    assert Caller(gm.http).call("POST", "/join", {"invite": invite, "name": "Zoé"}).status_code == 404
    assert Caller(gm.http, token, library.table).call("GET").status_code == 401
    assert Caller(gm.http, gm.join("Zoé").token, library.table).call("GET").status_code == 404
