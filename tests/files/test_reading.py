import pytest

from paravent.engine.registry import find_game
from paravent.engine.sheets.codec import InvalidDataError
from paravent.files.characters import read_character
from paravent.files.documents import LARGEST_FILE, read_document
from paravent.files.spreadsheets import read_spreadsheet
from paravent.language import InvalidInputError
from paravent.language.files import BadFileError, decode_text

GAME = find_game("imputrescibles")
HEAD = 'format = 1\ngame = "evolution1"\nname = "Zoé"\n[sheet]\n'


def character(text):
    document = read_document(text)
    return read_character(document, document.game.rules_type()).character


def spreadsheet(text):
    return read_spreadsheet(GAME, GAME.rules_type(), text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("key", ["scores.genie", "Génie", "Caractéristiques.GÉNIE"])
def test_a_sheet_as_people_save_it(encoding, key):
    text = f'{HEAD}{key} = 5\nCaractéristique faible = "GÉNIE"\n'.replace("\n", "\r\n")
    sheet = character(decode_text(text.encode(encoding))).sheet
    assert (sheet.scores.genie, sheet.weakness) == (5, "genie")


@pytest.mark.parametrize("delimiter", [";", ",", "\t"])
def test_a_spreadsheet_as_people_type_it(delimiter):
    text = 'Mes monstres\n\nNOM|agilite|Skills|Mort-vivant\n|||\nGoule|4|"bagarre 3, Esquive"|Oui\n'
    skills = [{"name": "Bagarre", "bonus": 3}, {"name": "Esquive"}]
    expected = {"Goule": {"ranks": {"agilite": 4}, "skills": skills, "undead": True}}
    assert spreadsheet(text.replace("|", delimiter)).rows == expected


def test_a_row_is_added_or_replaces_its_namesake():
    usual = GAME.rules_type()
    rules = spreadsheet("Nom;Faces\nREVOLVER;12\nFronde;4\n").added_to(GAME, usual)
    assert [x.name for x in rules.weapons] == [*(x.name for x in usual.weapons), "Fronde"]
    assert rules.weapon("Revolver").sides == 12


def test_every_problem_of_a_sheet_is_told():
    with pytest.raises(BadFileError) as caught:
        character(HEAD + 'nexts = true\nconcpet = ""\nscores = { genie = 999 }\nweakness = "harnge"')
    told = [problem.render("en").lower() for problem in caught.value.problems]
    assert all(x in y for x, y in zip(("nexts", "concept", "genie", "hargne"), told, strict=True))


def test_every_problem_of_a_spreadsheet_has_its_line():
    with pytest.raises(BadFileError) as caught:
        spreadsheet("Titre\nNom;Faces;Munitoins\nArc;six;1\n\n;6\narc;6\nPic;6;1;9\n")
    assert [problem.values["line"] for problem in caught.value.problems] == [3, 5, 6, 7]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"format = 2", "newer-format"),
        (b"", "no-game"),
        (b"PK\3\4", "not-plain-text"),
        (b"#" * 500_001, "file-too-large"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_read_at_all(data, code):
    with pytest.raises(InvalidInputError) as caught:
        read_document(decode_text(data, LARGEST_FILE))
    assert caught.value.code == code


def test_true_is_not_an_integer():
    with pytest.raises(InvalidDataError) as caught:
        GAME.character("", {"undead": True, "skills": [{"name": "Soins", "bonus": True}]})
    assert list(caught.value.problems) == ["sheet.skills.0.bonus"]


def test_a_spreadsheet_pasted_from_a_chat_on_a_mac():
    text = decode_text("```csv\nNom;Faces\nE\u0301pe\u0301e;8\n```\n".encode())
    assert spreadsheet(text).rows == {"Épée": {"name": "Épée", "sides": 8}}
