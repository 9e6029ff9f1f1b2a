"""A GM writes powers and conditions with no syntax."""

import json
import re

import pytest

from paravent.engine.powers.drafting import power_lists
from paravent.engine.registry import all_games, find_game
from paravent.web.dialogs.powers.models import ICONS
from paravent.web.dialogs.powers.typed import whole
from tests.api.client import in_process, open_table
from tests.powers.form import Form

POWERED = [game.id for game in all_games() if game.has_powers]
RAW = re.compile(r"@|\b[a-z]+_[a-z]+\b|\b(None|True|False)\b|[{}]")


@pytest.fixture(scope="module")
def http():
    with in_process() as client:
        yield client


@pytest.fixture
def gm(http):
    return open_table(http, "imputrescibles")


def written(gm, table, name):
    """The fields that are not as by default."""
    view = gm.ok("GET")
    blank = whole(power_lists(find_game(view["game"]))[table], {"name": name})
    row = next((each for each in view["rules"][table] if each["name"] == name), None)
    return row and {key: value for key, value in row.items() if value != blank[key]}


def named(gm, name):
    return Form(gm).type("row.name", name)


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


def test_a_ghoul_whose_hit_paralyses_unless_resisted(gm):
    form = named(gm, "Griffe froide").tap("Quand son attaque blesse").new_condition("Figé")
    form.add("Empêche de", to="condition").tap("agir").tap("se défendre").type("row.lasts", "1d3")
    form.add("Résistance")
    assert not form.is_ready
    assert form.find("problem-row.resist")
    form.tap("CON", "field-row.resist.first").tap("FOR", "field-row.resist.second").save()
    assert form.sentence == (
        "Quand son attaque blesse, la cible reçoit l'état « Figé » pendant 1d3 tours, sauf si elle réussit "
        "un test de CON + FOR. Figé : son porteur ne peut plus agir ni se défendre."
    )
    assert written(gm, "powers", "Griffe froide") == {
        "trigger": "hit",
        "condition": "Figé",
        "lasts": "1d3 rounds",
        "resist": {"first": "con", "second": "for"},
    }
    assert written(gm, "conditions", "Figé") == {"prevents": ["acting", "defending"]}


def test_a_vampire_a_skeleton_and_a_troll(gm):
    form = named(gm, "Nosferatu").tap("En permanence").new_condition("Déjà mort")
    form.add("Insensible aux coups", to="condition").add("Sauf contre", to="condition").tap("magique").save()
    assert written(gm, "conditions", "Déjà mort") == {"immune": True, "unless": ["magique"]}
    named(gm, "Soif").tap("Quand son attaque blesse").add("Vol de vie").save()
    assert written(gm, "powers", "Soif") == {"trigger": "hit", "drains": True}

    form = named(gm, "Tout en os").tap("En permanence").new_condition("Ajouré")
    form.add("Pour le toucher", to="condition").type("condition.attacked", "-2")
    form.add("Seulement contre", to="condition").type("condition.only", "lame, pointe").save()
    assert written(gm, "conditions", "Ajouré") == {"attacked": -2, "only": ["lame", "pointe"]}

    named(gm, "Repousse").tap("Au début de chaque tour").add("Soins").type("row.healing", "1d3").save()
    assert written(gm, "powers", "Repousse") == {"trigger": "round", "healing": "1d3"}
    named(gm, "Tenace").tap("Quand il tombe").add("Description").type("row.text", "Il se relève.").save()
    assert written(gm, "powers", "Tenace") == {"trigger": "down", "text": "Il se relève."}


def test_a_gaze_an_armour_a_fire_and_a_backlash(gm):
    form = named(gm, "Œil").add("Test").tap("PRE", "field-row.check.first").new_condition("Charmé")
    form.tap("marge", "terms-row.lasts").tap("heures").add("En cas d'échec")
    form.type("row.on_failure.damage", "1d3").tap("Esprit", "terms-row.on_failure.damage").save()
    assert "pendant autant d'heures que la marge" in form.sentence
    assert written(gm, "powers", "Œil") == {
        "check": {"first": "pre"},
        "condition": "Charmé",
        "lasts": "@margin hours",
        "on_failure": {"damage": "1d3 + @esprit", "gauge": "", "condition": "", "lasts": ""},
    }

    form = named(gm, "Carapace").tap("Lui-même").new_condition("Cuirassé").add("Protection", to="condition")
    form.type("condition.protection", "2").tap("minutes").add("Coût").tap(
        "Plus", "control-row.cost.cases"
    ).save()
    assert written(gm, "conditions", "Cuirassé") == {"protection": 2}
    assert written(gm, "powers", "Carapace") == {
        "targets": "self",
        "condition": "Cuirassé",
        "lasts": "1 minute",
        "cost": {"cases": 1},
    }

    form = named(gm, "Brasier").tap("Plusieurs").add("Dégâts").type("row.damage", "2d6").add("Résistance")
    form.tap("AGI", "field-row.resist.first").tap("la moitié").add("Étiquettes").tap("feu").save()
    assert written(gm, "powers", "Brasier") == {
        "targets": 3,
        "damage": "2d6",
        "resist": {"first": "agi"},
        "resisted": "@damage/2",
        "tags": ["feu"],
    }


@pytest.mark.skipif("simulacres" not in POWERED, reason="not plugged in yet")
def test_a_dragon_and_a_curse(http):
    gm = open_table(http, "simulacres")
    form = named(gm, "Gueule et pattes").tap("En permanence").new_condition("Déchaîné")
    form.add("Attaques en plus", to="condition").type("condition.extra_attacks", "2").save()
    assert written(gm, "conditions", "Déchaîné") == {"extra_attacks": 2}
    named(gm, "Haleine").tap("Ses adversaires").add("Dégâts").type("row.damage", "[F]PV et [B]PS").save()
    assert written(gm, "powers", "Haleine") == {"targets": "foes", "damage": "[F]PV et [B]PS"}
    form = Form(gm, table="conditions").type("row.name", "Mauvais œil").add("Dégâts réguliers")
    form.type("row.damage", "1").tap("EP", "control-row.gauge").tap("jours", "control-row.every").save()
    assert form.sentence == "Son porteur perd 1 EP chaque jour."
    assert written(gm, "conditions", "Mauvais œil") == {"damage": 1, "gauge": "ep", "every": "1 day"}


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
    form = Form(gm, model="venom").type("row.lasts", "")
    assert form.command["changes"]["powers"][0]["lasts"] == ""
    assert form.type("row.lasts", "2").command["changes"]["powers"][0]["lasts"] == "2 hours"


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
