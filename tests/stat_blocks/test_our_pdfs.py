"""What we print, read back with Poppler in the order that browsers copy it."""

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.engine.sheets.codec import encode
from paravent.language import LANGUAGES
from paravent.printing import sheet_pdf, stat_blocks_pdf
from tests.printing.reading import _pdftotext
from tests.stat_blocks.pasting import causes, reading

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
each_language = pytest.mark.parametrize("language", LANGUAGES)
NOT_ON_A_CARD = {"career", "race", "nexts", "drowns", "spells", "items"}
RICHEST = {"evolution1": "doppelganger", "evolution2": "commando", "imputrescibles": "zombie"}
RICHEST |= {"simulacres": "vampire", "virrouge": "chef-de-bande"}


def comparable(sheet, without=()):
    """A Déchirure's usual Characteristic may go unsaid, and a device's power is printed as its bearer's."""
    devices = [{"name": each["power"]} for each in sheet.get("items", ()) if each["power"]]
    sheet = sheet | {"powers": [*sheet["powers"], *(x for x in devices if x not in sheet["powers"])]}
    sheet |= {"rifts": [(each["name"], each["score"]) for each in sheet.get("rifts", ())]}
    kept = {field: value for field, value in sheet.items() if field not in without}
    return {x: sorted(map(str, y)) if isinstance(y, list) else str(y).split() for x, y in kept.items()}


def printed(game, language, id):
    model = {**game.foes, **game.party}[id]
    return game.messages.term(model["name"]).render(language), game.character(id, model["sheet"])


@each_game
@each_language
def test_the_cards_of_every_ready_made_foe(game, language):
    fighters = [printed(game, language, id) for id in (*game.foes, *game.party)]
    pdf = stat_blocks_pdf(game, game.rules_type(), fighters, "Embuscade", language)
    read = reading(game.id, _pdftotext(pdf, "-raw").decode())
    assert ([foe.name for foe in read.foes], read.doubts) == ([name for name, _ in fighters], ())
    for foe, (_, character) in zip(read.foes, fighters[: len(game.foes)], strict=False):
        original = encode(character.sheet)
        if (game.id, character.id) == ("evolution1", "molosse"):
            # It rolls three dice to notice, so keeping four is keeping three.
            assert "Remarquer 3" in foe.doubts[0].render("fr")
            next(each for each in original["skills"] if each["name"] == "Remarquer")["score"] = 3
        else:
            assert set(causes(foe)) <= {"roll-of-several-scores"}
        assert comparable(foe.sheet, NOT_ON_A_CARD) == comparable(original, NOT_ON_A_CARD)


@each_game
@each_language
def test_a_whole_sheet(game, language):
    name, character = printed(game, language, RICHEST[game.id])
    pdf = sheet_pdf(game, game.rules_type(), character, name, language, secrets=True)
    read = reading(game.id, _pdftotext(pdf, "-raw").decode())
    assert ([foe.name for foe in read.foes], causes(read)) == ([name], ["from-a-sheet"])
    assert comparable(read.foes[0].sheet) == comparable(encode(character.sheet))


def test_cards_copied_a_column_at_a_time_are_flagged():
    game = find_game("imputrescibles")
    pdf = stat_blocks_pdf(
        game, game.rules_type(), [printed(game, "fr", id) for id in game.foes], "Rixe", "fr"
    )
    assert "torn" in causes(reading(game.id, _pdftotext(pdf, "-q").decode()))
