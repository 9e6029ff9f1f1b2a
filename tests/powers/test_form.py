"""A GM writes powers and conditions with no syntax."""

import json
import re

import pytest

from paravent.engine.powers.drafting import power_lists
from paravent.engine.powers.rows import Power
from paravent.engine.registry import all_games, find_game
from paravent.language import fold
from paravent.web.dialogs.powers.models import ICONS
from paravent.web.dialogs.powers.typed import tidied, whole
from tests.api.client import open_table
from tests.powers.form import Form, named, written

POWERED = [game.id for game in all_games() if game.has_powers]
RAW = re.compile(r"@|\b[a-z]+_[a-z]+\b|\b(None|True|False)\b|[{}]")


def hero(gm):
    return gm.ok("GET")["characters"][0]


def known(gm):
    return [each["name"] for each in hero(gm)["sheet"]["powers"]]


def a_sting(gm):
    form = named(gm, "Dard").new_condition("Enflé").add("Sur tous ses tests", to="condition")
    return form.type("condition.checks", "-1").tap(hero(gm)["name"], "holders").save()


@pytest.mark.parametrize("game", POWERED)
def test_every_model_saves_as_it_comes_and_every_row_reopens_unchanged(http, game):
    gm = open_table(http, game)
    for model in ICONS:
        form = Form(gm, model=model)
        form.save()
        assert written(gm, "powers", form.draft["row"]["name"])
    for table in power_lists(find_game(game)):
        for index, row in enumerate(gm.ok("GET")["rules"][table]):
            form = Form(gm, ("fr", "en")[index % 2], table=table, name=row["name"])
            assert form.command["changes"] == {}
            assert not RAW.search(form.elements[0].text), row["name"]


def test_only_what_matters_is_shown_or_saved(gm):
    form = named(gm, "Aura").add("Dégâts").type("row.damage", "3").type("row.damage", "")
    assert form.field("row.damage")
    assert not form.field("row.healing")
    form.type("row.damage", "3").tap("En permanence")
    assert not form.field("row.damage")
    assert form.command["changes"]["powers"][0]["damage"] == ""
    assert form.tap("Comme une action").field("row.damage").attributes["value"] == "3"
    assert form.tap("Retirer : Dégâts").command["changes"]["powers"][0]["damage"] == ""


def test_erasing_a_length_keeps_its_unit(gm):
    form = named(gm, "Aura").new_condition("Las").tap("heures").type("row.lasts", "")
    assert form.command["changes"]["powers"][0]["lasts"] == ""
    assert form.type("row.lasts", "2").command["changes"]["powers"][0]["lasts"] == "2 hours"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("3 heures", "3 hours"), ("2j", "2 days"), ("1d3 tours", "1d3 rounds"), ("@mr", "@mr rounds")],
)
def test_a_length_may_be_typed_with_its_unit(typed, saved):
    assert tidied(Power, {"name": "A", "lasts": f"{typed} rounds"}, None)["lasts"] == saved


def test_a_spell_is_shown_in_french_and_may_lose_its_tags(http):
    form = Form(open_table(http, "simulacres"), table="spells", name="Berceuse")
    assert form.field("row.lasts").attributes["value"] == "@marge"
    assert "(marge + 1) minutes" in form.type("row.lasts", "@marge + 1").sentence
    assert form.tap("Retirer : Étiquettes").command["changes"]["spells"][0]["tags"] == []


def test_a_model_leaves_a_listed_condition_its_own_duration(http):
    row = Form(open_table(http, "evolution1"), model="venom").command["changes"]["powers"][0]
    assert (row["condition"], row["lasts"]) == ("Empoisonné", "")


def test_a_foe_of_the_bestiary_is_given_a_power_and_follows_its_name(gm):
    gm.send("set_bestiary", add=[{"name": "Dr. Goule", "sheet": {}}])
    named(gm, "Dard").tap("Dr. Goule (bestiaire)", "holders").save()
    Form(gm, name="Dard").type("row.name", "Croc").save()
    gm.send("add_foes", foes=[{"model": fold("Dr. Goule")}])
    (ghoul,) = (each for each in gm.ok("GET")["characters"] if each["name"] == "Dr. Goule")
    assert ghoul["sheet"]["powers"] == [{"name": "Croc"}]
    assert "Dr. Goule (bestiaire)" in Form(gm, dialog="powers").find("formulary").text
    Form(gm, name="Croc").tap("Dr. Goule (bestiaire)", "holders").save()
    assert "(bestiaire)" not in Form(gm, dialog="powers").find("formulary").text


def test_a_refusal_shows_at_its_field_with_the_nearest_name(gm):
    a_sting(gm)
    form = named(gm, "DARD").add("Dégâts").type("row.damage", "1d6 + @forse").new_condition("Raide")
    form.add("Protection", to="condition").type("condition.protection", "1d6")
    form.add("Usage limité").type("row.uses", "7")
    assert "« Dard »" in form.find("problem-row.name").text
    assert "« @force »" in form.find("problem-row.damage").text
    assert "ne se lance pas aux dés" in form.find("problem-condition.protection").text
    assert form.type("row.uses", "100").find("problem-row.uses").text == "au plus 99"
    assert not form.is_ready


def test_one_step_writes_both_and_gives_it_and_players_read_none_of_it(gm):
    zoe, before = gm.join("Zoé"), gm.ok("GET")
    card = a_sting(gm)
    assert known(gm)[-1] == "Dard"
    assert card["id"] not in [each["id"] for each in zoe.log()]
    gm.send("undo")
    after = gm.ok("GET")
    assert (after["rules"], after["characters"]) == (before["rules"], before["characters"])


def test_a_rename_reaches_sheets_and_powers(gm):
    a_sting(gm)
    form = Form(gm, name="dard").type("row.name", "Aiguillon").tap("Modifier")
    form.type("condition.name", "Gonflé").save()
    assert known(gm)[-1] == "Aiguillon"
    assert written(gm, "powers", "Aiguillon") == {"condition": "Gonflé"}
    assert (written(gm, "conditions", "Gonflé"), written(gm, "conditions", "Enflé")) == ({"checks": -1}, None)


def test_a_copy_takes_a_free_name_and_a_removed_power_stays_for_its_holder(gm):
    a_sting(gm)
    Form(gm, copies="Dard").save()
    assert written(gm, "powers", "Dard 2") == {"condition": "Enflé"}
    for name in ("Dard", "Dard 2"):
        Form(gm, name=name).press("Retirer de la liste")
    assert (written(gm, "powers", "Dard"), written(gm, "powers", "Dard 2")) == ({"condition": "Enflé"}, None)
    assert "a quitté la liste" in named(gm, "Dard").find("problem-row.name").text
    Form(gm, dialog="powers").press("Remettre")
    assert gm.ok("GET")["rules"]["retired"] == []


def test_two_tabs_keep_each_others_changes(gm):
    a_sting(gm)
    one = Form(gm, name="Dard").add("Dégâts").type("row.damage", "2")
    other = Form(gm, name="Dard").tap("Quand il est blessé")
    third = Form(gm, name="Dard").add("Dégâts").type("row.damage", "5")
    assert [len(rows) for rows in one.command["changes"].values()] == [1]
    other.save()
    one.save()
    assert written(gm, "powers", "Dard") == {"condition": "Enflé", "damage": 2, "trigger": "hurt"}
    assert not third.draw().is_ready
    third.tap("Ma valeur : 5").save()
    assert written(gm, "powers", "Dard") == {"condition": "Enflé", "damage": 5, "trigger": "hurt"}


def test_the_other_editors(gm):
    a_sting(gm)
    rules = Form(gm, dialog="house-rules", unfolded="rules.powers")
    assert not [x for x in rules.elements if x.attributes.get("name", "").startswith("rules.powers")]
    rules.type("rules.rest_boxes", "2")
    assert rules.command["changes"] == {"rest_boxes": 2}

    gm.send("edit", character=hero(gm)["id"], changes={"sheet.powers": [{"name": "Darde"}]})
    sheet = Form(gm, dialog="edit", character=hero(gm)["id"])
    assert json.loads(sheet.button("Dard").attributes["data-append"])["value"] == {"name": "Dard"}
    sheet.tap("Mettre « Dard »").save()
    assert known(gm) == ["Dard"]


@pytest.mark.parametrize("junk", [None, 1.5, True, "x", ["x", 1, None], {"x": [{}]}])
def test_anything_in_any_field_is_drawn(gm, junk):
    shapes = power_lists(find_game("imputrescibles"))
    row, condition = (dict.fromkeys(whole(shapes[table], {}), junk) for table in ("powers", "conditions"))
    Form(gm, row=row, row_was=row, condition=condition, condition_was=condition, writes_condition=True)
    Form(
        gm,
        row={"name": "A", "check": {"first": junk}, "cost": {"cases": junk}, "on_failure": {"lasts": junk}},
    )
