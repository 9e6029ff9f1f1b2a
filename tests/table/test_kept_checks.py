"""Checks that the GM saves under a name, and favourites that players pin."""

from dataclasses import replace

import pytest

from paravent.table.storage.folder import open_club
from paravent.web.screens.search import search
from tests.api.client import in_process, open_table
from tests.fights.duel import Duel
from tests.table.evening import GAMES, Evening, refused, roll

FAITH = {"name": "Test de Foi", "values": {"skill": "Tir", "modifier": 10}}


def pins(chair):
    return [each for each in chair.sight().favourites(chair.seat.character) if each.pin]


def saved(chair):
    return {each["name"]: each["values"] for each in chair.view()["checks"]}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_saved_check_is_pinned_rolled_and_unpinned(game_id):
    duel = Duel(game_id)
    usual = next(x for x in duel.zoe.sight().favourites(duel.hero) if x.chance)
    duel.gm.send("save_check", name="Test de Foi", values=usual.values, character=duel.hero)
    duel.zoe.send("pin", check="test de foi")
    (pin,) = pins(duel.zoe)
    assert (pin.label, pin.opens_form) == ("Test de Foi", False)
    assert roll(duel.zoe.send("check", values=pin.values))["chance"] == str(usual.chance)
    duel.zoe.send("unpin", pin=pin.pin)
    assert not pins(duel.zoe)
    duel.gm.send("undo")
    assert pins(duel.zoe) == [pin]


def test_a_pin_follows_its_saved_check_and_outlives_it(gm, zoe):
    gm.send("save_check", name="Test de Foi", values={"skill": "Tir"})
    zoe.send("pin", check="Test de Foi")
    gm.send("save_check", name="TEST DE FOI", values=FAITH["values"])
    assert list(saved(gm)) == ["TEST DE FOI"]
    gm.send("save_check", name="test de foi", values=None)
    # Tir 40, and 10 more: she succeeds on 49 or less.
    assert (saved(gm), [str(each.chance) for each in pins(zoe)]) == ({}, ["49/100"])


def test_a_secret_check_leaves_no_trace(evening, gm, zoe):
    before = zoe.everything()
    gm.send("save_check", **FAITH, hidden_target=True)
    assert zoe.everything() == before
    with refused(evening, "unknown-name"):
        zoe.send("pin", check="Test de Foi")


def test_pins_are_ones_own_counted_once_and_bounded(evening, gm, zoe, max_):
    before = max_.everything()
    for modifier in (0, *range(12)):
        zoe.send("pin", values={"skill": "Tir", "modifier": modifier})
    assert len(pins(zoe)) == 12
    assert max_.everything() == before
    with refused(evening, "too-many-pins"):
        zoe.send("pin", values={"skill": "Tir"})
    with refused(evening, "no-such-pin"):
        max_.send("unpin", pin=pins(zoe)[0].pin)
    with refused(evening, "likely-slip"):
        gm.send("save_check", name="Foi", values={"skill": "Discrétio"})


@pytest.mark.parametrize(
    ("game_id", "table", "values"),
    [
        ("virrouge", "catalogue", {}),
        ("imputrescibles", "skills", {"first": "agi"}),
        ("simulacres", "starting_levels", {}),
    ],
)
def test_they_follow_a_renamed_skill(game_id, table, values):
    duel = Duel(game_id)
    field, old = "talent" if game_id == "simulacres" else "skill", duel.gm.view()["rules"][table][0]["name"]
    duel.gm.send("save_check", name="Foi", values={**values, field: old})
    duel.zoe.send("pin", values={**values, field: old})
    chance = pins(duel.zoe)[0].chance
    duel.gm.send("set_rules", renames={table: {old: "Prière"}})
    (pin,) = pins(duel.zoe)
    assert (saved(duel.gm)["Foi"][field], pin.values[field], pin.chance) == ("Prière", "Prière", chance)
    duel.gm.send("undo")
    assert saved(duel.gm)["Foi"][field] == old


def test_a_skill_that_only_a_check_names_is_retired_and_not_lost(evening, gm):
    skills = gm.view()["rules"]["catalogue"]
    added = gm.send("set_rules", changes={"catalogue": [*skills, {**skills[0], "name": "Prière"}]})
    gm.send("save_check", name="Foi", values={"skill": "Prière"})
    with refused(evening, "undo-loses-names"):
        gm.send("undo", entry=added["id"])
    gm.send("set_rules", changes={"catalogue": skills})
    assert gm.view()["rules"]["retired"] == [{"table": "catalogue", "name": "Prière"}]


def test_they_are_stored_with_the_table(tmp_path):
    with open_club(tmp_path, "host key") as club:
        evening = Evening("virrouge", club)
        zoe = evening.join("Zoé", evening.id_of("Nahia"))
        evening.gm.send("save_check", **FAITH)
        zoe.send("pin", check="Test de Foi")
    with open_club(tmp_path, "host key") as evening.club:
        assert (saved(zoe), len(pins(zoe))) == ({"Test de Foi": FAITH["values"]}, 1)


def test_the_search_box_finds_a_saved_check(gm):
    gm.send("save_check", **FAITH)
    found = search(gm.sight(), "test de foi", None)[0]
    assert found.label == "Test de Foi"
    assert "request" in found.does


def test_they_travel_in_an_export():
    with in_process() as http:
        gm = open_table(http)
        hero = next(each["id"] for each in gm.ok("GET")["characters"] if each["role"] == "player")
        gm.send("save_check", **FAITH)
        gm.send("pin", character=hero, check="Test de Foi")
        file = gm.call("GET", "export").content
        copy = replace(gm, table=http.post("/api/v1/import", content=file, headers=gm.headers).json()["id"])
        assert copy.ok("GET")["checks"] == gm.ok("GET")["checks"] != []
        assert copy.ok("GET", f"characters/{hero}/offers")["favourites"][0]["name"] == "Test de Foi"
