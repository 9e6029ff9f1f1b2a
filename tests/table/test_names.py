"""A name is a label: renaming a row, or taking it off its list, changes nobody's numbers."""

import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.engine.sheets.naming import named_lists
from paravent.files.spreadsheets import write_equipment
from paravent.forecast.matchup import Matchup
from paravent.language import ParaventError, write
from paravent.table.state import State
from tests.forecast.matchups import sample
from tests.table.evening import GAMES, Evening, notes, refused

LISTS = [(game.id, table) for game in all_games() for table in named_lists(game.rules_type)]


def with_every_foe(evening):
    for model in evening.table.game.foes:
        evening.gm.send("add_character", ready_made=model, name=f"Renfort {model}")
    return evening


def numbers(evening):
    """Favourites, stat blocks, scores, the first moves of a fight, and how a few seeded fights end."""
    game, gm, found = evening.table.game, evening.gm, {}
    world, names = evening.table.state.world, {x["id"]: x["name"] for x in gm.view()["characters"]}
    for id, name in names.items():
        block = write([stat.value for stat in game.stat_block(game.reading(world)[id])], "fr")
        found[name, "stat block"] = Counter(re.findall(r"[+−]?\d+", block))
        found[name, "scores"] = Counter(x.value for x in game.scores(world.rules, world[id].sheet) if x.value)
        found[name, "favourites"] = Counter(offer.chance for offer in gm.sight().favourites(id))
    sides = [[replace(world[id], id=names[id]) for id in evening.ids(role)] for role in ("player", "foe")]
    for foe in sides[1]:
        tally = sample(Matchup.between(game, world.rules, [sides[0], [foe]]), seed=1, fights=4)
        found[foe.id, "fights"] = dict(tally.fates), dict(tally.rounds)
    gm.send("start_fight")
    while prompts := gm.prompts():
        gm.send("answer", prompt=prompts[0]["id"])
    for id, name in names.items():
        found[name, "moves"] = Counter(offer.chance for offer in gm.sight().moves(id))
    return found


@pytest.fixture(scope="module")
def usual_numbers():
    return {game.id: numbers(with_every_foe(Evening(game.id))) for game in all_games()}


def rows_of(evening, table):
    return evening.gm.view()["rules"][table]


@pytest.mark.parametrize(("game", "table"), LISTS)
def test_renaming_every_row_of_a_list_changes_no_number(usual_numbers, game, table):
    evening = Evening(game)
    start, names = evening.table.state.document, [row["name"] for row in rows_of(evening, table)]
    evening.gm.send("set_rules", changes={f"{table}.{n}.name": f"Autre {x}" for n, x in enumerate(names)})
    assert [row["name"] for row in rows_of(evening, table)] == [f"Autre {name}" for name in names]
    evening.gm.send("undo")
    assert evening.table.state.document == start
    evening.gm.send("redo")
    assert numbers(with_every_foe(evening)) == usual_numbers[game]


@pytest.mark.parametrize(("game", "table"), [each for each in LISTS if each[1] != "wealth_levels"])
def test_taking_rows_off_a_list_changes_no_number(usual_numbers, game, table):
    evening = Evening(game)
    rows = rows_of(evening, table)
    # Some lists need a few rows, so a row of the table's own may have to stand in.
    stand_ins = [row | {"name": f"Remplaçant {number}"} for number, row in enumerate(rows)]
    for count in range(len(rows) + 1):
        with suppress(ParaventError):
            card = evening.gm.send("set_rules", changes={table: stand_ins[:count]})
            break
    assert any(line["message"] == "row-retired" for line in card["lines"]) == bool(rows)
    exported = write_equipment(find_game(game), evening.table.state.world.rules, table, "fr")
    assert len(exported.splitlines()) == 1 + count
    for (name, what), found in numbers(with_every_foe(evening)).items():
        usual = usual_numbers[game][name, what]
        # A skill that nobody owns may have been a favourite, and its button goes with it.
        assert found <= usual if what == "favourites" else found == usual, (name, what)


@pytest.fixture
def gang():
    """John holds a Revolver and a Couteau."""
    evening = Evening("imputrescibles")
    evening.john = evening.id_of("John")
    return evening


def weapons_of(sheet):
    return [each["name"] for each in sheet["weapons"]]


def test_a_rename_reaches_the_bestiary_and_encounters_in_one_entry(gang):
    gm = gang.gm
    gm.send("set_bestiary", add=[{"name": "Tueur", "sheet": {"weapons": [{"name": "Revolver"}]}}])
    gm.send("save_encounter", name="Ruelle", foes="1 tueur")
    gm.send(
        "set_bestiary", remove=["Tueur"], add=[{"name": "Garde", "sheet": {"weapons": [{"name": "Couteau"}]}}]
    )
    card = gm.send("set_rules", renames={"weapons": {"revolver": "Couteau", "Couteau": "Revolver"}})
    assert notes(card) == ["row-renamed", "row-renamed"]
    gm.send("add_foes", encounter="Ruelle")
    gm.send("add_foes", foes="garde")
    assert weapons_of(gm.character(gang.id_of("Tueur"))["sheet"]) == ["Couteau"]
    assert weapons_of(gm.character(gang.id_of("Garde"))["sheet"]) == ["Revolver"]
    assert weapons_of(gm.character(gang.john)["sheet"]) == ["Couteau", "Revolver"]


def test_a_retired_row_is_not_for_sale_and_comes_back_when_listed_again(gang):
    def is_for_sale():
        form = gang.gm.sight().form("take-weapon", gang.id_of("Novice"), {})
        return "Revolver" in [option.value for field in form.fields for option in field.options]

    gang.gm.send("add_character", name="Novice")
    rows = rows_of(gang, "weapons")
    gang.gm.send("set_rules", changes={"weapons": [row for row in rows if row["name"] != "Revolver"]})
    assert not is_for_sale()
    with refused(gang, "name-still-held"):
        gang.gm.send("set_rules", renames={"weapons": {"Thompson": "revolver"}})
    gang.gm.send("set_rules", changes={"weapons": rows})
    assert is_for_sale()


def test_a_card_does_not_tell_whether_a_hidden_foe_holds_the_row():
    def read_by_a_player(sheet):
        evening = Evening("imputrescibles")
        zoe, rows = evening.join("Zoé", evening.id_of("John")), rows_of(evening, "weapons")
        evening.gm.send("set_rules", changes={"weapons": [*rows, {"name": "Harpon"}]})
        evening.gm.send("create_character", name="Achab", role="foe", hidden=True, sheet=sheet)
        evening.gm.send("set_rules", changes={"weapons": rows})
        return zoe.log()[-1]["lines"], zoe.view()["rules"]

    assert read_by_a_player({"weapons": [{"name": "Harpon"}]}) == read_by_a_player({})


def test_an_undo_leaves_no_sheet_with_a_name_that_is_gone(gang):
    renaming = gang.gm.send("set_rules", renames={"weapons": {"Thompson": "Sulfateuse"}})
    gang.gm.send("create_character", name="Al", role="foe", sheet={"weapons": [{"name": "Sulfateuse"}]})
    with refused(gang, "undo-loses-names"):
        gang.gm.send("undo", entry=renaming["id"])


def test_a_typed_name_takes_the_listed_spelling_or_is_flagged(gang):
    card = gang.gm.edit(gang.john, {"sheet.weapons": [{"name": "COLT .45"}, {"name": "Tompson"}]})
    assert weapons_of(gang.gm.character(gang.john)["sheet"]) == ["Colt .45", "Tompson"]
    assert notes(card)[0] == "unlisted-name-near"
    assert "Thompson" in card["lines"][0]["text"]
    assert "unlisted-name-near" not in notes(gang.gm.edit(gang.john, {"sheet.dollars": 1}))


def test_a_slip_buys_no_new_skill_unless_it_is_quoted(gang):
    gang.gm.edit(gang.john, {"sheet.experience": 50})
    buying = {"action": "raise-skill", "character": gang.john}
    with refused(gang, "likely-slip") as caught:
        gang.gm.send("act", **buying, values={"skill": "Fouile"})
    assert "Fouille" in str(caught.value)
    gang.gm.send("act", **buying, override=True, values={"skill": "« Rouille »"})
    assert gang.gm.character(gang.john)["sheet"]["skills"][-1]["name"] == "Rouille"


@pytest.mark.parametrize("game", GAMES)
def test_one_skill_twice_is_refused_by_its_name(game):
    evening = Evening(game)
    hero = evening.ids("player")[0]
    sheet = evening.gm.character(hero)["sheet"]
    field = "skills" if "skills" in sheet else "talents"
    twice = [*sheet[field], sheet[field][0] | {"name": sheet[field][0]["name"].upper()}]
    with refused(evening, "invalid-data") as caught:
        evening.gm.edit(hero, {f"sheet.{field}": twice})
    assert sheet[field][0]["name"] in caught.value.message("fr")
    with refused(evening, "invalid-data"):
        evening.gm.send("create_character", name="Bis", sheet=sheet | {field: twice})


def test_faults_that_were_stored_block_no_other_change(gang):
    document = deepcopy(gang.table.state.document)
    sheet = document["characters"][gang.john]["sheet"]
    sheet["skills"].append(sheet["skills"][0])
    sheet["weapons"].append({"name": "Tromblon\u202e"})
    sheet["belongings"] = [{"name": f"Caillou {number}", "count": 1} for number in range(300)]
    gang.table.state = State.read(gang.table.game, document)
    assert (
        notes(gang.gm.edit(gang.john, {"sheet.dollars": 1, "sheet.skills.1.bonus": 3})) == ["field-set"] * 2
    )
    gang.gm.edit(gang.john, {"sheet.belongings": sheet["belongings"][1:]})
    gang.gm.send("set_rules", renames={"skills": {"Bagarre": "Pugilat"}})
    assert [each["name"] for each in gang.gm.character(gang.john)["sheet"]["skills"]].count("Pugilat") == 2
