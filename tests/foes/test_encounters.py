"""A saved encounter keeps all that was prepared."""

import json

import pytest

from paravent.table.state import State
from tests.api.client import command, open_table, refusal
from tests.forecast.dialogs import Dialog
from tests.table.evening import Evening

SECRETS = {"hidden": True, "numbers_hidden": True, "automatic": False, "alias": "Ombre"}


@pytest.fixture
def gm(http):
    return open_table(http, "simulacres")


def named(gm, start):
    return [each for each in gm.ok("GET")["characters"] if each["name"].startswith(start)]


def secrets_of(character):
    return {name: character["profile"][name] for name in SECRETS}


def wolf(combat):
    return {"name": "Loup", "sheet": {"kind": "creature", "combat": combat}}


@pytest.mark.parametrize(
    "bring",
    [
        lambda gm: gm.send("add_foes", encounter="Guet"),
        lambda gm: Dialog(gm, dialog="foes", based_on="Guet", preparing=True).with_().press("send"),
        lambda gm: Dialog(gm, dialog="forecast", based_on="Guet").with_().press("bring"),
    ],
    ids=["command", "opened", "forecast"],
)
def test_its_secrets_come_to_the_table_with_it(gm, bring):
    Dialog(gm, dialog="foes", name="Guet", foes="caïman", **SECRETS).press("keep")
    before = len(named(gm, "Caïman"))
    bring(gm)
    assert secrets_of(named(gm, "Caïman")[before]) == SECRETS


def test_add_foes_may_overrule_them(gm):
    gm.send("save_encounter", name="Guet", foes="caïman", **SECRETS)
    gm.send("add_foes", encounter="Guet", hidden=False, alias="Tronc")
    assert secrets_of(named(gm, "Caïman")[-1]) == SECRETS | {"hidden": False, "alias": "Tronc"}


def test_it_follows_the_bestiary_and_keeps_its_copy_of_a_removed_foe(gm):
    gm.send("set_bestiary", add=[wolf(3)])
    gm.send("save_encounter", name="Meute", foes="loup")
    gm.send("set_bestiary", add=[wolf(4)])
    gm.send("set_bestiary", remove=["Loup"])
    Dialog(gm, dialog="foes", based_on="Meute", preparing=True).with_(foes="1 × Loup, 1 rat").press("keep")
    gm.send("add_foes", encounter="Meute")
    assert named(gm, "Loup")[-1]["sheet"]["combat"] == 4


def test_one_that_was_stored_without_copies_gets_them_in_time():
    evening = Evening("simulacres")
    evening.gm.send("set_bestiary", add=[{"name": "Goule", "sheet": wolf(4)["sheet"]}])
    table = evening.table
    stored = table.state.document | {"encounters": {"Crypte": [{"model": "goule", "count": 2}]}}
    table.state = State.read(table.game, stored)
    evening.gm.send("set_bestiary", remove=["Goule"])
    evening.gm.send("add_foes", encounter="Crypte")
    assert evening.gm.character(evening.id_of("Goule 2"))["sheet"]["combat"] == 4


def test_a_free_name_is_proposed_and_none_is_replaced_unasked(gm):
    for _ in range(2):
        Dialog(gm, dialog="foes", preparing=True).with_(foes="rat").press("keep")
    gm.send("save_encounter", name="Rencontre 1", foes=None)
    dialog = Dialog(gm, dialog="foes", preparing=True).with_(foes="ours")
    assert dialog.element(name="name")["value"] == "Rencontre 1"
    clash = dialog.with_(name="rencontre 2")
    unasked = json.loads(clash.element(id="keep")["data-sends"])
    assert refusal(gm.call("POST", "commands", command(**unasked))) == (409, "encounter-exists")
    assert "Rencontre 2" in clash.element(id="replace")["data-confirm"]
    clash.press("replace")
    assert gm.ok("GET")["encounters"] == {"rencontre 2": "1 × Ours"}
