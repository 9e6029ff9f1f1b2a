import csv
import io
from dataclasses import replace
from random import Random

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.engine.sheets.codec import encode
from paravent.files import spreadsheets
from paravent.files.characters import from_model, read_character
from paravent.files.documents import read_document
from paravent.files.house_rules import read_rules, write_rules
from paravent.language import LANGUAGES
from paravent.language.files import decode_text
from tests.files.examples import FOLDER, examples

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def random_models(game, count):
    rules = game.rules_type()
    for seed in range(count):
        sheet = game.creation.progress(rules, game.creation.completed(Random(seed), rules, {})).sheet
        yield {"name": f"Zoé {seed}", "sheet": encode(sheet)}


def through_csv(game, models, language="fr"):
    text = decode_text(spreadsheets.write_creatures(game, models, language))
    rows = spreadsheets.read_spreadsheet(game, game.rules_type(), text).rows
    return text, {name: game.character("", sheet).sheet for name, sheet in rows.items()}


@each_game
def test_every_character_is_legal_after_export_and_import(game):
    for model in [*random_models(game, 20), *game.party.values()]:
        written = from_model(game, model, "player")
        read = read_character(read_document(written.toml()), game.rules_type())
        assert read == written
        assert read.objections(game.rules_type()) == []


@each_game
@each_language
def test_creatures_survive_a_spreadsheet(game, language):
    models = [*game.foes.values(), *game.party.values(), *random_models(game, 3)]
    assert through_csv(game, models, language)[1] == {
        x["name"]: game.character("", x["sheet"]).sheet for x in models
    }


@each_game
@each_language
def test_equipment_survives_a_spreadsheet(game, language):
    rules = game.rules_type()
    for table in (name for name in spreadsheets.tables(game) if getattr(rules, name, ())):
        text = decode_text(spreadsheets.write_equipment(game, rules, table, language))
        imported = spreadsheets.read_spreadsheet(game, rules, text, table)
        assert len(imported.rows) == len(getattr(rules, table))
        assert imported.added_to(game, rules) == rules


@each_game
def test_house_rules_hold_only_what_differs(game):
    usual = game.rules_type()
    rules = replace(usual, tie_succeeds=not usual.tie_succeeds, weapons=usual.weapons[:2])
    document = read_document(write_rules(game, rules))
    assert document.typed["rules"].keys() == {"tie_succeeds", "weapons"}
    assert read_rules(document) == rules


@pytest.mark.parametrize("text", ["=1+1", "-2", "@a", "'=a", "\t=a", 'a;"b",\n(c=d) 4', "é \\ ", "Zone 51"])
def test_text_stays_text(text):
    game = find_game("imputrescibles")
    trait = {"name": " ".join(text.split()), "bonus": -1}
    model = {"name": "=Zoé", "sheet": {"description": text, "traits": [trait]}}
    written = from_model(game, model, "foe")
    assert read_character(read_document(written.toml()), game.rules_type()) == written
    grid, sheets = through_csv(game, [model])
    assert sheets == {"=Zoé": written.character.sheet}
    assert not any(
        cell.startswith(tuple("=+-@\t"))
        for row in csv.reader(io.StringIO(grid), delimiter=";")
        for cell in row
    )


@each_game
def test_the_examples_are_the_ready_made_sheets(game):
    """To mend: python -m tests.files.examples"""
    folder = FOLDER / game.id
    found = {
        file.relative_to(folder).as_posix(): decode_text(file.read_bytes()) for file in folder.rglob("*.*")
    }
    assert found == {name: decode_text(content) for name, content in examples(game)}
