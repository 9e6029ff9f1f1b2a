import shutil
import tomllib
from pathlib import Path

import pytest

from tests.files.examples import FOLDER
from tests.files.workbooks import cells, xlsx


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FOLDER / "evolution1" / "lou.toml", tmp_path)


@pytest.mark.parametrize(
    ("lines", "status"),
    [("[sheet]", 1), ("played = true\n[sheet]", 0), ("played = true\n[sheet]\nphy = true", 1), ("[", 2)],
)
def test_the_status_of_a_check(paravent, lines, status):
    skills = 'skills = [{name = "Tir", score = 89}, {name = "Esquive", score = 89}]\nmax_pv = 90'
    Path("a.toml").write_text(f'game = "virrouge"\nname = "Zo"\n{lines}\n{skills}')
    assert paravent("sheet check a.toml").status == status


def test_a_converted_sheet_is_one_of_the_next_edition(paravent):
    assert paravent("sheet convert lou.toml -o new.toml").status == 0
    assert paravent("sheet check new.toml --json").json == {
        "game": "evolution2",
        "name": "Lou Vasseur",
        "problems": [],
    }


@pytest.mark.parametrize(
    "line", ["sheet pdf lou.toml", "sheet pdf virrouge", "print virrouge", "print simulacres 3 loups, 1 ours"]
)
def test_pdfs(paravent, line):
    assert paravent(f"{line} -o out.pdf").status == 0
    assert Path("out.pdf").read_bytes().startswith(b"%PDF")


def test_an_input_is_never_overwritten(paravent):
    before = Path("lou.toml").read_bytes()
    assert paravent("sheet convert lou.toml -o", Path("lou.toml").resolve()).code == "would-overwrite-input"
    assert Path("lou.toml").read_bytes() == before


def test_house_rules_reach_a_check(paravent):
    Path("rules.toml").write_text('game = "imputrescibles"\n[rules]\ntie_succeeds = false')
    assert paravent("house-rules check rules.toml --json").json["changes"] == {"tie_succeeds": False}
    assert (
        paravent("check imputrescibles first=4 second=2 --rules rules.toml --json").json["chance"] == "5/18"
    )
    assert paravent("check virrouge score=6 --rules rules.toml").status == 2


def test_a_workbook_of_weapons_and_creatures_becomes_a_folder(paravent):
    sheets = {"Armes": cells("Nom;Dégâts\nPic;1D8"), "Monstres": cells("Nom;Force;Armes\nOgre;6;Pic")}
    Path("book.xlsx").write_bytes(xlsx(sheets))
    assert paravent("csv read imputrescibles book.xlsx -o out").status == 0
    assert paravent("sheet check out/ogre.toml --rules out/house-rules.toml").status == 0
    assert paravent("csv write imputrescibles --rules out/house-rules.toml -o all.xlsx").status == 0
    assert paravent("csv read imputrescibles all.xlsx -o again.toml").status == 0
    assert Path("again.toml").read_bytes() == Path("out/house-rules.toml").read_bytes()


def test_spreadsheets_become_files(paravent):
    Path("arms.csv").write_text("Nom;Faces\nFronde;4")
    assert paravent("csv read imputrescibles arms.csv -o rules.toml").status == 0
    assert tomllib.loads(Path("rules.toml").read_text("utf-8"))["rules"]["weapons"][-1]["name"] == "Fronde"
    assert paravent("csv write simulacres --table creatures -o foes.csv").status == 0
    assert paravent("csv read simulacres foes.csv -o foes").status == 0
    assert paravent("sheet check foes/loup.toml").status == 0
    assert paravent("csv read simulacres foes.csv -o foes").code == "files-exist"
