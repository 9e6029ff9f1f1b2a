"""Powers, conditions and tags in files, and in the lines that tell of their changes."""

from dataclasses import replace
from itertools import cycle

import pytest

from paravent.engine.powers.drafting import power_lists, with_rows
from paravent.engine.registry import all_games, find_game
from paravent.files.characters import read_character
from paravent.files.documents import read_document
from paravent.files.house_rules import adopting, read_rules, write_rules
from paravent.files.spreadsheets import read_spreadsheet, write_equipment
from paravent.language import LANGUAGES
from paravent.language.files import BadFileError, decode_text
from tests.table.evening import Evening

GAME = find_game("imputrescibles")
HEADING = 'game = "imputrescibles"\n'
EXAMPLE = """[rules]
conditions = [
  { name = "Empoisonné", checks = -1, damage = "1", every = "10 minutes" },
  { name = "Chair morte", immune = true, unless = ["magique", "feu"] },
]
powers = [
  { name = "Venin", trigger = "hit", condition = "Empoisonné", lasts = "1d3 hours" },
  { name = "Non-mort", trigger = "always", condition = "Chair morte" },
]
"""
EVERY_KEY = {
    "conditions": [
        {
            "name": "Las",
            "checks": "-@score",
            "attacks": -1,
            "prevents": ["moving"],
            "healing": 1,
            "then": "Mort",
        },
        {"name": "Mort", "text": 'a\n"b"', "secret": True, "only": ["a, b", "c"], "damage": "1"},
    ],
    "powers": [
        {
            "name": "Feu",
            "check": {"first": "esp", "skill": "Armes à feu", "difficulty": -2},
            "resist": {"preset": "run"},
            "resisted": "@damage/2",
            "cost": {"cases": 2},
            "targets": 3,
            "damage": "@force + 1d6",
            "uses": 2,
            "per": "day",
            "on_failure": {"damage": 1, "condition": "Las", "lasts": "2 turns"},
        },
        {"name": "Cri", "targets": "foes", "ends": "Las"},
    ],
}


def read(text):
    return read_rules(read_document(HEADING + text))


def problems(reading, *given):
    with pytest.raises(BadFileError) as caught:
        reading(*given)
    return [each.render("en") for each in caught.value.problems]


def lines(card):
    return [line["text"].replace("\xa0", " ").replace("’", "'") for line in card["lines"]]


def test_the_documented_example_is_read_and_written_back_as_tersely():
    rules = read(EXAMPLE)
    assert (rules.conditions[0].damage, rules.powers[0].lasts) == ("1", "1d3 hours")
    written = read_document(write_rules(GAME, rules)).typed
    assert written["rules"] == read_document(HEADING + EXAMPLE).typed["rules"]


def test_every_key_survives_toml():
    rules = GAME.house_rules(EVERY_KEY)
    assert read_rules(read_document(write_rules(GAME, rules))) == rules


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("table", EVERY_KEY)
def test_every_key_survives_a_spreadsheet(table, language):
    rules = GAME.house_rules(EVERY_KEY)
    text = decode_text(write_equipment(GAME, rules, table, language))
    assert read_spreadsheet(GAME, rules, text).added_to(GAME, rules) == rules
    if table == "powers":
        bare = GAME.house_rules(EVERY_KEY | {"powers": []})
        assert read_spreadsheet(GAME, bare, text).added_to(GAME, bare).powers == rules.powers


@pytest.mark.parametrize("game", [x for x in all_games() if x.has_powers], ids=lambda game: game.id)
def test_a_starting_set_survives_under_new_names(game):
    """Under its own names, it would be left out of a TOML file, and kept whatever a spreadsheet lost."""
    usual = game.rules_type()
    for language, table in zip(cycle(LANGUAGES), power_lists(game)):
        copies = [replace(row, name=f"{row.name} bis") for row in getattr(usual, table)]
        rules = with_rows(usual, {table: copies})
        assert read_rules(read_document(write_rules(game, rules))) == rules
        text = decode_text(write_equipment(game, rules, table, language))
        assert read_spreadsheet(game, usual, text).added_to(game, usual) == rules


def test_labels_stand_for_keys():
    header = "Nom;Quand;Cibles;Coût;Test\n"
    text = header + 'Cri;Quand il tombe;Tous ses adversaires;2 cases;"First=PRE, Difficulté=-1"'
    row = read_spreadsheet(GAME, GAME.rules_type(), text).rows["Cri"]
    assert row == {
        "name": "Cri",
        "trigger": "down",
        "targets": "foes",
        "cost": {"cases": 2},
        "check": {"first": "pre", "difficulty": -1},
    }


def test_each_fault_comes_with_its_line_and_its_place():
    text = EXAMPLE.replace("10 minutes", "10 minuts").replace(
        'condition = "Chair morte"', 'condition = "Chair mort"'
    )
    first, second = problems(read, text)
    assert first.startswith("Line 4: rules.conditions.1.every: ")
    assert "“minutes”" in first
    assert second.startswith("Line 9: rules.powers.2.condition: ")
    assert "“Chair morte”" in second
    (cost,) = problems(read, '[[rules.powers]]\nname = "A"\ncost = { cases = "deux" }')
    assert cost.startswith("Line 3: rules.powers.1.cost.cases: ")
    (cell,) = problems(read_spreadsheet, GAME, GAME.rules_type(), "Nom;Quand;Dégâts\nA;hit;1\nB;hit;@forse")
    assert cell.startswith("Line 3: Dégâts: ")
    assert "“@force”" in cell


def test_an_accountants_negative_is_not_taken_for_a_bonus():
    (problem,) = problems(read_spreadsheet, GAME, GAME.rules_type(), "Nom;Sur tous ses tests\nLas;(1)")
    assert problem.startswith("Line 2: ")
    assert "Write -1 or 1." in problem


def test_a_file_of_conditions_alone_leaves_the_games_powers_playable():
    rules = read('[rules]\nconditions = [{ name = "Las" }]')
    assert [each.name for each in rules.offered(rules.conditions)] == ["Las"]
    assert rules.powers == GAME.rules_type().powers


def test_a_sheet_names_powers_and_a_weapon_has_tags():
    rules = read(EXAMPLE)
    text = HEADING + 'name = "Goule"\n[sheet]\npowers = [{ name = "venin" }, "Non-mor"]'
    found = read_character(read_document(text), rules)
    assert [each.name for each in found.character.sheet.powers] == ["Venin", "Non-mor"]
    assert "“Non-mort”" in found.doubts[0].render("en")
    assert read_character(read_document(found.toml()), rules).character == found.character
    armed = read_spreadsheet(GAME, rules, "Nom;Étiquettes\nRevolver;argent, béni").added_to(GAME, rules)
    assert armed.weapon("Revolver").tags == ("argent", "béni")


def test_the_log_tells_a_change_in_sentences_and_to_the_gm_alone():
    evening = Evening("imputrescibles")
    zoe, rules = evening.join("Zoé"), GAME.rules_type()
    command = adopting(GAME, rules, read(EXAMPLE.replace("Venin", "Dard") + "rest_boxes = 2"))
    card = evening.gm.send("set_rules", changes=command.changes)
    sentence = "Quand son attaque blesse, la cible reçoit l'état « Empoisonné » pendant {}."
    assert f"Pouvoirs › Dard rejoint la liste. {sentence.format('1d3 heures')}" in lines(card)
    assert lines(next(x for x in zoe.log() if x["id"] == card["id"])) == lines(card)[:1]
    index = [each.name for each in evening.table.state.world.rules.powers].index("Dard")
    card = evening.gm.send("set_rules", changes={f"powers.{index}.lasts": "2 days"})
    before, after = sentence.format("1d3 heures"), sentence.format("2 jours")
    assert lines(card) == [f"Pouvoirs › Dard change. Avant : {before} Désormais : {after}"]
