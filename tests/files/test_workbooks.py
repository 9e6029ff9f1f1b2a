"""Workbooks go out and come back whole, and no file of lists can bring the program down."""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from paravent.engine.registry import all_games, find_game
from paravent.files.spreadsheets import read_spreadsheet, write_workbook
from paravent.language import LANGUAGES, InvalidInputError
from tests.files.test_books import BOOKS, FORMATS, problems, read
from tests.files.workbooks import cells, ods_cell, ods_of, ods_row, unzipped, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
ARMS = {"Armes": cells("Nom;Prix\nPic;3")}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_list_survives_a_workbook(game, language):
    rules = game.rules_type()
    imported = read_spreadsheet(game, rules, write_workbook(game, rules, None, (), language))
    assert {table: len(rows) for table, rows in imported.lists.items()} == {
        table: len(getattr(rules, table)) for table in imported.lists
    }
    assert {"weapons", "powers", "conditions"} <= imported.lists.keys()
    assert imported.added_to(game, rules) == rules
    foes = read_spreadsheet(
        game, rules, write_workbook(game, rules, "creatures", game.foes.values(), language)
    )
    assert {name: game.character("", sheet).sheet for name, sheet in foes.creatures.items()} == {
        x["name"]: game.character("", x["sheet"]).sheet for x in game.foes.values()
    }


@pytest.mark.parametrize(
    "text", ["=1+1", "1/2", "007", "https://example.org", "_x000D_", "<r>a</r>", "{=A1}"]
)
def test_text_stays_text_in_a_workbook(text):
    game = find_game("imputrescibles")
    usual = game.rules_type()
    rules = replace(usual, weapons=(*usual.weapons, replace(usual.weapons[1], name=text, text=text)))
    book = write_workbook(game, rules, "weapons", (), "fr")
    assert b"<f" not in unzipped(book)[SHEET]
    assert read_spreadsheet(game, usual, book).added_to(game, usual) == rules


def test_what_a_spreadsheet_does_to_cells():
    rows = [["Nom", "Combat", "Armure"], ["Lynx", 9, date(2030, 2, 1)]]
    assert "est une date" in problems("simulacres", xlsx({"A": rows}))[0]

    def worked_out(book):
        book.worksheets()[0].write_formula(1, 1, "=10/8", None, 1.125)
        book.worksheets()[1].hide()

    book = xlsx(ARMS | {"Brouillon": cells("Nom;Prix\nEssai;1")}, worked_out)
    rows, (rounded, hidden) = read("imputrescibles", book)
    assert ({name: x["price"] for name, x in rows.items()}, "arrondi" in rounded) == ({"Pic": 1}, True)
    assert "masquée" in hidden
    parts = unzipped(book)
    never_opened = zipped(parts | {SHEET: parts[SHEET].replace(b"<v>1.125</v>", b"<v></v>")})
    assert "jamais été calculée" in problems("imputrescibles", never_opened)[0]


def too_heavy():
    """Each with the limit that it passes."""
    parts, word = unzipped(xlsx(ARMS)), ods_cell("a")
    far = {"5000 rows": (900_000, 90), "200 columns": (2000, 16_000)}
    for limit, (row, column) in far.items():
        yield (
            limit,
            xlsx(ARMS, lambda book, row=row, column=column: book.worksheets()[0].write(row, column, "x")),
        )
    yield "10 MB", zipped(parts | {SHEET: b"<a>" + b" " * 30_000_000 + b"</a>"})
    shared = b'<row><c t="s"><v>0</v></c></row>' * 4000
    long_text = b"<sst><si><t>" + b"a" * 2_000_000 + b"</t></si></sst>"
    yield (
        "10 MB",
        zipped(parts | {SHEET: b"<sheetData>" + shared + b"</sheetData>", "xl/sharedStrings.xml": long_text}),
    )
    yield "50 sheets", xlsx({f"F{number}": [] for number in range(51)})
    yield "5000 rows", ods_of({"A": ods_row(word * 90, 1_000_000)})
    yield "5000 rows", ods_of({"A": ods_row(word * 90) + ods_row("", 1_000_000) + ods_row(word)})
    yield "200 columns", ods_of({"A": ods_row(ods_cell("a", 'table:number-columns-repeated="16000"'), 4000)})
    yield "10 MB", ods_of({"A": ods_row(ods_cell("a" * 1_000_000), 4000)})
    yield "10 MB", ods_of({"A": ods_row(word.replace(">a<", '><text:s text:c="2000000000"/><'))})
    corner = ods_row("", 4900) + ods_row('<table:table-cell table:number-columns-repeated="190"/>' + word)
    yield "1000000 cells", ods_of({f"F{number}": ods_row(word) + corner for number in range(40)})


UNDER_A_CAP = """
import json, pathlib, resource, sys
from paravent.files.lists.workbooks import read_workbook
from paravent.language import InvalidInputError

resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
for file in sys.argv[1:]:
    try:
        read_workbook(pathlib.Path(file).read_bytes())
    except InvalidInputError as error:
        print(json.dumps(error.text.render("en")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_heavy_workbook_is_refused_under_a_cap_on_memory(tmp_path):
    limits = []
    for number, (limit, content) in enumerate(too_heavy()):
        (tmp_path / str(number)).write_bytes(content)
        limits.append(limit)
    run = [sys.executable, "-c", UNDER_A_CAP, *map(str, range(len(limits)))]
    told = subprocess.run(run, cwd=tmp_path, check=True, capture_output=True, text=True).stdout.splitlines()
    assert [x for x, line in zip(limits, told, strict=True) if f"more than {x}" not in json.loads(line)] == []


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old-workbook"),
        (xlsx(ARMS)[:900], "bad-workbook"),
        (zipped({"word/document.xml": "<a/>"}), "bad-workbook"),
        (zipped({"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "bad-workbook"),
        (xlsx({"Vide": []}), "no-header"),
    ],
    ids=["xls", "cut short", "docx", "entities", "empty"],
)
def test_a_file_that_is_no_workbook_says_so(content, code):
    with pytest.raises(InvalidInputError) as caught:
        read("virrouge", content)
    assert caught.value.code == code


PIECES = [
    *';;;\n\n\t|"()[]/-+,.:#$0199²٣é\0\xa0',
    "\n|-|-|\n",
    "NA",
    "Nom",
    "Type",
    "Total",
    "d",
    "PV",
    "1e9",
    "  ",
]


def mangled(rng, text, pieces):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(pieces) + text[start + rng.choice((0, 0, 1, 5)) :]
    return text


def fuzzed(seed):
    rng = Random(seed)
    game, text, *_ = rng.choice(BOOKS)
    if seed % 3:
        return game, FORMATS[rng.choice(("pasted", "markdown"))](mangled(rng, text, PIECES))
    book = FORMATS[rng.choice(("xlsx", "ods"))](text)
    if seed % 2:
        return game, mangled(rng, book, [bytes([x]) for x in (0, 1, 8, 99, 255)])
    parts = unzipped(book)
    name = rng.choice(
        [x for x in (SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "content.xml") if x in parts]
    )
    start = rng.choice([index for index, byte in enumerate(parts[name]) if chr(byte).isdigit()])
    changed = (
        parts[name][:start] + rng.choice((b"", b"0", b"-1", b"x", b"99999999999")) + parts[name][start + 1 :]
    )
    return game, zipped(parts | {name: changed})


def test_a_mangled_file_gives_rows_or_a_known_error():
    read_whole = 0
    for seed in range(180):
        with suppress(InvalidInputError):
            read_whole += bool(read(*fuzzed(seed))[0])
    assert 20 < read_whole < 160
