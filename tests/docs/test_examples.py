"""The examples that their subject's own tests do not run."""

import json
import re
import shlex
import tomllib

import pytest

from paravent.cli import main
from tests.api.client import HOST_KEY, Caller
from tests.docs.pages import DOCS, PAGES, ROOT, blocks

README_LINES = [line for block in blocks(ROOT / "README.md", "sh") for line in block.splitlines()]


def paravent(capsys, *arguments):
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def saved(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_the_commands_of_the_readme_run(capsys):
    commands = [shlex.split(line, comments=True) for line in README_LINES if line.startswith("paravent ")]
    assert commands
    for _, *arguments in commands:
        assert main(arguments) == 0, arguments
        assert capsys.readouterr().out


def test_no_toml_or_csv_block_goes_untested():
    found = {page.name for page in PAGES if blocks(page, "toml") or blocks(page, "csv")}
    assert found == {"files.md", "scenarios.md", "add-a-game.md", "library.md"}


def test_the_character_and_the_house_rules(capsys, tmp_path):
    character, rules, powers = blocks(DOCS / "files.md", "toml")
    verdict = paravent(capsys, "sheet", "check", saved(tmp_path, "hazel.toml", character))
    assert (verdict["name"], verdict["problems"]) == ("Hazel Whitmore", [])
    verdict = paravent(capsys, "house-rules", "check", saved(tmp_path, "rules.toml", rules))
    assert verdict["changes"] == {"tie_succeeds": False}
    file = saved(tmp_path, "powers.toml", f'game = "imputrescibles"\n{powers}')
    assert "Flamme" in str(paravent(capsys, "house-rules", "check", file)["changes"]["powers"])


def test_the_library(capsys, tmp_path):
    [text] = blocks(DOCS / "library.md", "toml")
    paravent(capsys, "library", "import", saved(tmp_path, "library.toml", text), "--data", tmp_path / "data")
    kept = paravent(capsys, "library", "list", "imputrescibles", "--data", tmp_path / "data")
    assert [each["name"] for each in kept["foes"][0]["sheet"]["weapons"]] == [kept["weapons"][0]["name"]]


def test_the_spreadsheet(capsys, tmp_path):
    [rows] = blocks(DOCS / "files.md", "csv")
    paravent(
        capsys, "csv", "read", "imputrescibles", saved(tmp_path, "foes.csv", rows), "-o", tmp_path / "out"
    )
    [file] = (tmp_path / "out").iterdir()
    sheet = tomllib.loads(file.read_text(encoding="utf-8"))["sheet"]
    assert (sheet["ranks"]["force"], sheet["ranks"]["agilite"], sheet["undead"]) == (5, 4, True)
    assert [(each["name"], each["bonus"]) for each in sheet["skills"]] == [("Bagarre", 3), ("Esquive", 1)]


def test_the_requests_of_the_api(http):
    page = DOCS / "api.md"
    path, body = re.search(r"/api/v1(\S+).+--json '(.+)'", blocks(page, "sh")[0], re.DOTALL).groups()
    opened = Caller(http, HOST_KEY).ok("POST", path, json.loads(body))
    player = Caller(http).join("Zoé", opened["invite"])
    player.ok("PATCH", f"seats/{player.seat}", {"character": player.ok("GET")["characters"][0]["id"]})
    card = player.ok("POST", "commands", json.loads(blocks(page, "json")[0]))
    assert card["lines"][0]["kind"] == "roll"


@pytest.mark.parametrize("path", ["/odds", "/odds.csv"])
def test_the_address_of_the_odds_lab(http, path):
    query = re.search(r"`/odds(\?.+)`", (DOCS / "odds-lab.md").read_text(encoding="utf-8"))[1]
    answer = http.get(path + query)
    assert answer.status_code == 200
    assert "3d6" in answer.text
    assert 'class="problem"' not in answer.text
