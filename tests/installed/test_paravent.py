"""Paravent works once installed. Building it fetches the build backend from the package index."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest

from paravent.engine.registry import all_games
from tests.api.client import open_table
from tests.installed.browsing import Page, load_assets
from tests.installed.installing import ROOT, Installation
from tests.printing.reading import squeezed, text_of


@pytest.fixture(scope="module", params=["compiled wheel", "git, with no compiler"])
def installed(request, tmp_path_factory, wheel_of):
    """From git, it is the latest commit that is installed, and not the working tree."""
    folder = tmp_path_factory.mktemp("installed")
    if request.param == "compiled wheel":
        installed = Installation(folder, wheel_of("compiled"))
        assert installed.form() == "compiled"
    else:
        if not (ROOT / ".git").exists():
            pytest.skip("not a git clone")
        installed = Installation(folder, f"git+{ROOT.as_uri()}", CC=str(folder / "no-such-compiler"))
        assert installed.form() == "plain"
    return installed


def test_only_a_compiled_wheel_is_tied_to_a_platform(wheel, form):
    with ZipFile(wheel) as archive:
        has_a_build = any("/_compiled/" in name for name in archive.namelist())
    assert has_a_build == (form == "compiled")
    assert wheel.name.endswith("-py3-none-any.whl") == (form == "plain")


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = (file for file in (ROOT / "src" / "paravent").rglob("*") if file.is_file())
    names = {file.relative_to(ROOT / "src").as_posix() for file in files}
    wanted = {name for name in names if not re.search(r"/(__pycache__/|_compiled/|\.)", name)}
    assert {Path(name).suffix for name in wanted} >= {".html", ".ftl", ".toml", ".typ", ".css", ".js", ".svg"}
    with ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_the_checkout_does_not_leak_in(installed):
    assert Path(installed.evaluate("paravent", "paravent.__file__")).is_relative_to(installed.packages)
    assert str(ROOT / "src") not in installed.evaluate("sys", "sys.path")


def test_it_runs_a_table_of_each_game(installed):
    with installed.serving() as http:
        assets = load_assets(http, Page(http.get("/")))
        assert {"/static/js/morph.js", *(f"/games/{game.id}/game.css" for game in all_games())} <= assets
        for game in all_games():
            gm = open_table(http, game.id)
            hero = gm.ok("GET")["characters"][0]
            card = gm.send("roll", expression="2d6+1", dice=[3, 4], label="Sous la pluie")
            assert gm.log()[-1]["id"] == card["id"]
            for screen in (f"/tables/{gm.table}", f"/tables/{gm.table}/as/{hero['id']}"):
                assert "Sous la pluie" in Page(http.get(screen)).text
            sheet = http.get(f"/tables/{gm.table}/characters/{hero['id']}/sheet.pdf")
            assert squeezed(hero["name"]) in text_of(sheet.content)


def test_it_prints_from_the_command_line(installed):
    installed.paravent("print", "imputrescibles", "2 zombie", "-o", "zombies.pdf")
    assert "zombie2" in text_of((installed.folder / "zombies.pdf").read_bytes())
