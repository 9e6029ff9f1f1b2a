"""A file changes only what it gives, and the dialog tells all of it first."""

import html
import json
import re
import subprocess
import sys
import tomllib
from base64 import b64encode

import pytest

from paravent.engine.registry import find_game
from paravent.files.spreadsheets import read_spreadsheet
from paravent.language import InvalidInputError
from paravent.language.files import decode_text
from tests.api.client import command, open_table
from tests.files.workbooks import cells, xlsx


def page(gm, path, body=None):
    headers = gm.headers | {"accept-language": "fr"}
    return gm.http.request(
        "POST" if body else "GET", f"/tables/{gm.table}/{path}", json=body, headers=headers
    )


def preview(gm, filename, content, **more):
    draft = {"dialog": "import", "filename": filename, "content": b64encode(content).decode(), **more}
    return page(gm, "dialog", draft).text


def imported(gm, filename, content, **more):
    """The lines of the preview, once its button is pressed."""
    dialog = preview(gm, filename, content, **more)
    gm.send(**json.loads(html.unescape(re.search(r"data-sends=(['\"])(.*?)\1", dialog)[2])))
    lines = re.findall("<li>(.*?)</li>", dialog.partition('id="changes"')[2], re.DOTALL)
    return [words(line) for line in lines]


def words(markup):
    return " ".join(html.unescape(re.sub("<.*?>", "", markup)).split())


def weapon(gm, name):
    return next(row for row in gm.ok("GET")["rules"]["weapons"] if row["name"] == name)


def character(gm, name):
    return next(each for each in gm.ok("GET")["characters"] if each["name"].startswith(name))


def test_a_spreadsheet_changes_only_its_columns(gm):
    before = weapon(gm, "Revolver")
    lines = imported(gm, "prix.csv", b"Nom;Prix ($)\nrevolver;30\nThompson;")
    assert weapon(gm, "Revolver") == before | {"price": 30}
    assert weapon(gm, "Thompson")["price"] == 200
    assert lines == ["Prix ($) 25 → 30"]


def test_so_it_does_on_the_command_line(tmp_path):
    (tmp_path / "prix.csv").write_text("Nom;Prix ($)\nRevolver;30")
    run = [sys.executable, "-m", "paravent", "csv", "read", "imputrescibles", "prix.csv", "-o", "out.toml"]
    subprocess.run(run, cwd=tmp_path, check=True, capture_output=True)
    revolver = tomllib.loads((tmp_path / "out.toml").read_text("utf-8"))["rules"]["weapons"][3]
    assert (revolver["name"], revolver["shots"], revolver["price"]) == ("Revolver", 6, 30)


def test_so_does_one_of_creatures(gm):
    imported(gm, "a.csv", "Nom;Force;Armes;Compétences\nGoule;5;Couteau;Bagarre 3".encode())
    lines = imported(gm, "b.csv", "Nom;Agilité;Armes\ngoule;4;".encode())
    gm.send("add_foes", foes="goule")
    sheet = character(gm, "Goule")["sheet"]
    assert (sheet["ranks"]["force"], sheet["ranks"]["agilite"], sheet["weapons"]) == (5, 4, [])
    assert sheet["skills"] == [{"name": "Bagarre", "bonus": 3}]
    assert lines == ["Caractéristiques › Agilité 3 → 4", "Armes Couteau → —"]


def test_the_gm_corrects_columns_mends_cells_and_keeps_or_leaves_rows(gm):
    text = b"Truc;Machin;Prix\nPic;1d8;3\nArc;fort;4\nDard;x;5\nCaillou;;"
    columns = {"table": "weapons", "columns": {1: "damage", 2: "(skipped)"}}
    assert "2 lignes sont à corriger" in preview(gm, "a.csv", text, parts={0: columns})
    rows = {3: {"cells": {1: "2d4"}}, 4: {"is_left_out": True}, 5: {"is_left_out": False}}
    before = len(gm.ok("GET")["rules"]["weapons"])
    imported(gm, "a.csv", text, parts={0: columns | {"rows": rows}})
    added = [
        (x["name"], x["dice"], x["sides"], x["price"]) for x in gm.ok("GET")["rules"]["weapons"][before:]
    ]
    assert added == [("Pic", 1, 8, 0), ("Arc", 2, 4, 0), ("Caillou", 1, 6, 0)]


def test_cells_without_headings_wait_for_their_list_and_their_columns(gm):
    text = b"Pic\t1d8\nArc\t1d4"
    for chosen in ({}, {"table": "weapons"}):
        assert 'aria-disabled="true"' in preview(gm, "a.txt", text, parts={0: chosen})
    imported(gm, "a.txt", text, parts={0: {"table": "weapons", "columns": {1: "damage"}}})
    assert (weapon(gm, "Pic")["sides"], weapon(gm, "Arc")["sides"]) == (8, 4)


def test_a_workbook_is_one_entry_whose_foes_and_powers_no_player_reads(gm):
    sheets = {
        "A": "Nom;Dégâts\nPic;1d8",
        "B": "Monstre;Armes;Pouvoirs\nOgre;Pic;Cri",
        "C": "Pouvoir;Quand\nCri;hit",
    }
    zoe, before = gm.join("Zoé"), gm.ok("GET")["rules"]
    book = xlsx({name: cells(text) for name, text in sheets.items()})
    imported(gm, "a.xlsx", book)
    assert "3 déjà là" in preview(gm, "a.xlsx", book)
    gm.send("undo")
    assert gm.ok("GET")["rules"] == before
    assert "3 à ajouter" in preview(gm, "a.xlsx", book)
    seen = json.dumps([zoe.ok("GET"), zoe.log()])
    assert ("Pic" in seen, "Ogre" in seen, re.search(r"\bCri\b", seen)) == (True, False, None)
    assert "Seul le MJ" in preview(zoe, "a.xlsx", book)


def test_the_notes_beside_equipment_are_the_gms_alone(http):
    gm = open_table(http, "virrouge")
    zoe, hero = gm.join("Zoé"), gm.ok("GET")["characters"][0]["id"]
    imported(gm, "a.csv", b"Objet;Prix;Notes\nAmulette;3;maudite")
    imported(gm, "a.csv", b"Objet;Notes\nAmulette;maudite deux fois")
    assert "maudite deux fois" in json.dumps(gm.log()[-1])
    gm.send("reward", loot=[{"item": "Amulette", "to": hero}])
    assert "Amulette" in json.dumps(gm.ok("GET")["characters"])
    gm.send("undo")
    gm.send("undo")
    gm.send("redo")
    gm.send("redo")
    assert "maudite" not in json.dumps([zoe.ok("GET"), zoe.log(), gm.ok("GET")["characters"]])


def test_a_long_list_opens_on_its_faults(gm):
    rows = "".join(f"Pic {number};{'x' if number == 90 else 1}\n" for number in range(100))
    assert re.findall(r'<li id="row-0-(\d+)"', preview(gm, "a.csv", f"Nom;Prix\n{rows}".encode())) == ["92"]


def test_a_cell_with_one_skill_twice_is_refused():
    game = find_game("imputrescibles")
    with pytest.raises(InvalidInputError) as caught:
        read_spreadsheet(game, game.rules_type(), "Nom;Force;Compétences\nGoule;4;Bagarre 1, bagarre 3")
    assert "Bagarre" in caught.value.problems[0].render("fr")


def test_house_rules_carry_their_renames_and_list_every_loss(http, gm):
    other = open_table(http, "imputrescibles")
    other.send("set_rules", changes={"weapons": [*gm.ok("GET")["rules"]["weapons"], {"name": "Harpon"}]})
    other.send("set_rules", changes={"weapons.3.price": 99})
    gm.send("set_rules", changes={"weapons.3.name": "Pétoire"})
    lines = imported(other, "regles.toml", page(gm, "house-rules.toml").content)
    assert character(other, "John")["sheet"]["weapons"][0] == {"name": "Pétoire"}
    assert other.ok("GET")["rules"] == gm.ok("GET")["rules"]
    assert [line.partition(" :")[0] for line in lines] == [
        "Armes",
        "Armes › Harpon",
        "Armes › Pétoire › Prix ($)",
    ]


def test_a_downloaded_foe_keeps_its_secrets(http, gm):
    secrets = {"hidden": True, "numbers_hidden": True, "automatic": True, "alias": "Une ombre"}
    gm.send("add_character", name="Achab", role="foe")
    achab = character(gm, "Achab")["id"]
    gm.send("edit", character=achab, changes={f"profile.{name}": x for name, x in secrets.items()})
    other = open_table(http, "imputrescibles")
    zoe = other.join("Zoé")
    imported(other, "achab.toml", page(gm, f"characters/{achab}/sheet.toml").content)
    assert secrets.items() <= character(other, "Achab")["profile"].items()
    assert not re.search("Achab|Une ombre", json.dumps([zoe.ok("GET"), zoe.log()]))


@pytest.mark.parametrize(
    ("filename", "content", "limit"),
    [
        ("a.toml", b"#" * 500_001, "500 ko"),
        ("a.csv", b"Nom;Prix\n" + b"a;1\n" * 1001, "1000 lignes."),
        ("a.csv", b"Nom" + b";x" * 200 + b"\na", "200 colonnes."),
    ],
    ids=["bytes", "rows", "columns"],
)
def test_a_file_past_a_limit_names_that_limit(gm, filename, content, limit):
    assert f"dépasse {limit}" in preview(gm, filename, content)


def test_a_request_past_its_limit_names_it(gm):
    assert (
        "1000 k" in gm.call("POST", "commands", command("roll", expression="1" * 1_000_001)).json()["message"]
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["Nom;Prix\nÉpée;3", "Nom\nCœur d’acier", "Nom;Génie\nÇa;2\nŒil à 3 €;1"])
def test_short_french_text_is_read_in_any_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("type", "fields", "key", "label"),
    [
        ("amend", {"modifier": 500}, "body.modifier", "Modificateur"),
        ("add_character", {"name": " "}, "body.name", "Nom"),
        ("edit", {"changes": {"sheet.weapons.1.name": ""}}, "sheet.weapons.1.name", "Armes › ligne 2 › Nom"),
        ("act", {"action": "take-item", "values": {"name": "Corde", "count": 0}}, "count", "Combien"),
    ],
)
def test_a_refusal_gives_people_the_label_and_programs_the_key(gm, type, fields, key, label):
    who = {"character": character(gm, "John")["id"]} if type in ("edit", "act") else {}
    refusal = gm.call("POST", "commands", command(type, **who, **fields), {"accept-language": "fr"}).json()
    assert label in refusal["message"]
    assert key.rpartition(".")[2] not in refusal["message"]
    assert refusal["fields"] == [key]


def test_a_spreadsheets_problems_speak_of_its_own_headings(gm):
    problems = words(preview(gm, "a.csv", b"Nom;Prix ($);Zzz\n;3;").partition('id="changes"')[2])
    assert "Nom : valeur obligatoire" in problems
    assert "reload_actions" not in problems


def test_a_sign_tells_two_rows_apart(gm):
    imported(gm, "a.csv", b"Nom;Prix ($)\nDague +1;9")
    imported(gm, "b.csv", b"Nom;Prix ($)\nDague -1;1")
    assert (weapon(gm, "Dague +1")["price"], weapon(gm, "Dague -1")["price"]) == (9, 1)


@pytest.mark.parametrize("by_zone", [True, False])
def test_wounds_follow_a_hero_to_a_table_that_counts_them_the_other_way(http, by_zone):
    home, away = (open_table(http, "simulacres") for _ in range(2))
    (away if by_zone else home).send("set_rules", changes={"localised": False})
    hero = home.ok("GET")["characters"][0]["id"]
    home.send("edit", character=hero, changes={"profile.name": "Achab"})
    home.send("act", character=hero, action="hurt", values={"amount": 2})
    imported(away, "achab.toml", page(home, f"characters/{hero}/sheet.toml").content)
    pv = character(away, "Achab")["gauges"][0]
    assert pv["maximum"] - pv["value"] == 2


def test_wounds_healed_without_zones_do_not_come_back_from_a_file(http):
    gm = open_table(http, "simulacres")
    hero = gm.ok("GET")["characters"][0]["id"]
    gm.send("act", character=hero, action="hurt", values={"amount": 2})
    gm.send("set_rules", changes={"localised": False})
    gm.send("act", character=hero, action="heal", values={"amount": 2})
    assert "vitals" not in tomllib.loads(page(gm, f"characters/{hero}/sheet.toml").text)
