"""Approval, the ledger, the bestiary, notes and recaps."""

from datetime import UTC, datetime, timedelta

import pytest

from paravent.table.running import concluding
from paravent.table.sight.story import accounts, evenings, recap
from tests.table.evening import Evening, refused, roll

TOO_GOOD = {
    "ranks": dict.fromkeys(("force", "agilite", "constitution", "perception", "esprit", "presence"), 6)
}


@pytest.fixture
def evening():
    return Evening("imputrescibles")


def test_a_sheet_over_budget_waits_for_the_gm(evening):
    zoe = evening.join("Zoé")
    zoe.send("create_character", name="Hercule", sheet=TOO_GOOD)
    with refused(evening, "awaits-approval"):
        zoe.send("check", values={"preset": "run"})
    evening.gm.edit(zoe.seat.character, {"profile.unapproved": False})
    assert roll(zoe.send("check", values={"preset": "run"}))["target"]["value"] == 12


def test_a_player_makes_no_foe_and_learns_no_hidden_name(evening):
    zoe = evening.join("Zoé")
    with refused(evening, "gm-only"):
        zoe.send("create_character", name="Monstre", sheet={}, role="foe")
    evening.gm.edit(evening.id_of("Flic"), {"profile.hidden": True})
    assert zoe.send("create_character", name="Flic", sheet={})["seq"]


def test_the_absent_stay_out_of_a_fight(evening):
    john = evening.id_of("John")
    evening.gm.edit(john, {"profile.absent": True})
    evening.gm.send("start_fight")
    fighters = [fighter["id"] for fighter in evening.gm.view()["fight"]["fighters"]]
    assert (john in fighters, len(fighters)) == (False, 7)


def test_the_ledger_tells_why_tir_is_55():
    evening = Evening("virrouge")
    nahia = evening.id_of("Nahia")
    zoe = evening.join("Zoé", nahia)
    skills = [skill["name"] for skill in evening.gm.character(nahia)["sheet"]["skills"]]
    evening.gm.edit(nahia, {f"sheet.skills.{skills.index('Tir')}.score": 50})
    zoe.send("check", values={"skill": "Tir"}, falls="d100: 3")
    zoe.send("check", values={"skill": "Tir"}, falls="d100: 4")
    evening.gm.send("undo")
    (tir,) = (account for account in accounts(zoe.sight(), nahia) if account.label == "Tir")
    assert (tir.value, [line.after for line in tir.lines]) == (55, [50, 55])
    assert [line.card.type for line in tir.lines] == ["edit", "check"]


def test_a_foe_of_ones_own_comes_by_the_handful_and_stays_the_gms(evening):
    zoe = evening.join("Zoé")
    evening.gm.send("set_bestiary", add=[{"name": "Goule d’égout", "sheet": {"ranks": {"constitution": 5}}}])
    assert "Goule" not in zoe.everything()
    evening.gm.send("add_foes", foes="2 goules")
    assert evening.gm.character(evening.id_of("Goule d’égout 2"))["gauges"][0]["maximum"] == 25
    with refused(evening, "invalid-data"):
        evening.gm.send(
            "set_bestiary", add=[{"name": "A", "sheet": {}}, {"name": "B", "sheet": {"ranks": 1}}]
        )


def test_a_house_rule_reaches_play_and_leaves_the_past_alone(evening):
    check = {"character": evening.id_of("John"), "values": {"preset": "run"}, "falls": "d6: 4 4"}
    assert roll(evening.gm.send("check", **check))["outcome"] == "success"
    past = evening.gm.log()
    evening.gm.send("set_rules", changes={"tie_succeeds": False})
    assert roll(evening.gm.send("check", **check))["outcome"] == "failure"
    assert evening.gm.log()[:1] == past


def test_belongings_change_hands(evening):
    john, ruth = evening.id_of("John"), evening.id_of("Ruth")
    zoe = evening.join("Zoé", john)
    zoe.send("act", action="take-item", values={"name": "Bille d’agate", "count": 3})
    zoe.send("act", action="drop-item", values={"name": "bille d'agate", "count": 2, "to": ruth})
    for owner, count in ((john, 1), (ruth, 2)):
        assert {"name": "Bille d’agate", "count": count} in evening.gm.character(owner)["sheet"]["belongings"]


def test_a_recap_holds_one_evening_and_no_secret_even_for_the_gm(evening, monkeypatch):
    last_week = (datetime.now(UTC) - timedelta(days=7)).isoformat()
    with monkeypatch.context() as earlier:
        earlier.setattr(concluding, "now", lambda: last_week)
        evening.gm.send("roll", expression="1d6", label="autrefois")
    evening.gm.edit(evening.id_of("Flic"), {"profile.alias": "Inconnu"})
    evening.gm.send("roll", expression="1d6", label="secret", visibility="gm")
    evening.gm.send("roll", expression="1d6", label="regretté")
    evening.gm.send("undo")
    evening.gm.send("check", character=evening.id_of("Flic"), values={"preset": "run"}, hidden_target=True)
    first, second = evenings(evening.gm.sight())
    assert [card.label for card in recap(evening.gm.sight(), first)] == ["autrefois"]
    (card,) = recap(evening.gm.sight(), second)
    assert (card.lines[0].who.name, card.lines[0].target) == ("Inconnu", None)


def test_a_villains_survival_roll_is_secret_unless_the_gm_says_otherwise():
    evening = Evening("simulacres")
    zoe = evening.join("Zoé")
    evening.gm.send("generate", generator="villain", name="Moriarty")
    survival = {"action": "survival", "character": evening.id_of("Moriarty")}
    evening.gm.send("act", **survival)
    assert zoe.log() == []
    evening.gm.send("act", visibility="public", **survival)
    assert len(zoe.log()) == 1
