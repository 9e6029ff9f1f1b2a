"""`./run bundle check`: one computer under Wine, from installing to uninstalling. The steps go in order."""

import gzip
import io
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import time
import tomllib
from contextlib import closing, contextmanager
from dataclasses import replace
from zlib import crc32

import httpx
import pytest
from PIL import Image
from websockets.sync.client import connect

from paravent.table.storage.backups import Backups, Occasion
from paravent.table.storage.folder import database_in
from tests.api.client import Caller
from tests.binder.files import photo, post, upload
from tests.installed.browsing import Page, load_assets
from tests.printing.reading import squeezed, text_of
from tools.bundle.ageing import OLDER, make_older
from tools.bundle.wine import new_windows, on_windows
from tools.bundle.workshop import INSTALLER, PROGRAM, ROOT, VERSION

UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Paravent"
STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/paravent"
FIRST_FORMAT = ROOT / "tests/storage/fixtures/1/paravent.sqlite3.gz"
CAMPAIGN = "La Côte d'ébène"
# Stands in for the browser, and notes the addresses that Windows hands it.
BROWSER = r"C:\windows\system32\cmd.exe /c echo %1>>C:\browsed.txt"


def eventually(find, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.3)
    return found


class Computer:
    def __init__(self, wine):
        self.wine = wine
        [home] = (each for each in (wine.drive / "users").iterdir() if each.name != "Public")
        self.local = home / "AppData/Local"
        self.data, self.folder = self.local / "paravent", self.local / "Programs/Paravent"
        self.program = self.folder / "paravent-program"
        self.shortcut = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Paravent.lnk"
        wine.run("reg", "delete", r"HKCR\http\shell\open", "/f")
        wine.run("reg", "add", r"HKCR\http\shell\open\command", "/ve", "/d", BROWSER, "/f")

    def paravent(self, *arguments):
        words = (each if isinstance(each, str) else on_windows(each) for each in arguments)
        return json.loads(self.wine.run(self.program / "python.exe", "-m", "paravent", *words, "--json"))

    def browsed(self):
        file = self.wine.drive / "browsed.txt"
        return file.read_text().split() if file.exists() else []

    def click(self):
        """On the Start menu's entry."""
        return self.wine.start("start", "/wait", "/unix", self.shortcut, LANGUAGE="fr")

    def open(self):
        """Gives the link that the browser was sent to."""
        before = len(self.browsed())
        self.click()
        eventually(lambda: self.browsed()[before:])
        return self.link

    @property
    def link(self):
        return httpx.URL(self.browsed()[-1])

    def quit(self):
        with browser_at(self.link) as http:
            assert http.post("/quit").is_success
        eventually(lambda: not self.processes())

    def processes(self):
        # Now and then, Wine's debugger ends with no list.
        listed = eventually(lambda: self.wine.start("winedbg", "--command", "info proc").communicate()[0])
        names = re.findall(r"'([^']+)'", listed.decode(errors="replace"))
        assert "services.exe" in names
        return [name for name in names if re.match("paravent|python", name, re.IGNORECASE)]

    def on_screen(self, *arguments):
        done = subprocess.run(
            ["xdotool", *arguments], env=self.wine.environment, capture_output=True, text=True
        )
        return done.stdout.split()

    def answer_the_dialog(self):
        [window] = eventually(lambda: self.on_screen("search", "--onlyvisible", "--name", "^Paravent$"))
        self.on_screen("windowfocus", "--sync", window, "key", "Return")

    def backups(self):
        return Backups(database_in(self.data)).listed()


@contextmanager
def browser_at(link):
    with httpx.Client(base_url=link.join("/"), trust_env=False, timeout=240) as http:
        http.get(link.path)
        yield http


def tables_at(link):
    with browser_at(link) as http:
        return {table["name"]: table["id"] for table in Caller(http).ok("GET", "/tables")}


def roll(link, label):
    with browser_at(link) as http:
        gm = Caller(http, table=tables_at(link)[CAMPAIGN])
        gm.send("roll", expression="1d6", label=label)


def has_rolled(link, label):
    with browser_at(link) as http:
        return label in http.get(f"/tables/{tables_at(link)[CAMPAIGN]}").text


def logs_at(link):
    with browser_at(link) as http:
        return {
            table["id"]: Caller(http, table=table["id"]).log() for table in Caller(http).ok("GET", "/tables")
        }


def version_at(link):
    with browser_at(link) as http:
        return Caller(http).ok("GET", "/openapi.json")["info"]["version"]


def files_in(folder):
    return {x.relative_to(folder): crc32(x.read_bytes()) for x in folder.rglob("*") if x.is_file()}


@pytest.fixture(scope="module")
def pc():
    assert INSTALLER.exists(), "`./run bundle` builds it."
    with new_windows() as wine:
        yield Computer(wine)


def test_it_installs(pc):
    pc.wine.run(INSTALLER, "/S")
    assert pc.shortcut.exists()
    assert VERSION in pc.wine.run("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion")
    licences = (pc.folder / "licences.txt").read_text(encoding="utf-8-sig")
    assert all(part in licences for part in ("paravent", "typst", "PYTHON SOFTWARE FOUNDATION", "openssl"))
    for of_a_font in (
        "The Libertinus Project Authors",
        "PERMISSION & CONDITIONS",
        "22 June 2009, of the GUST",
    ):
        assert of_a_font in licences
    assert "Mozilla Public License Version 2.0" in licences.partition("The licence MPL-2.0")[2]
    is_compiled = any(pc.program.rglob("paravent__mypyc*"))
    assert pc.paravent("--version")["compiled"] == is_compiled


def test_it_rolls_whatever_other_python_is_there(pc):
    command = (
        "cmd",
        "/c",
        on_windows(pc.folder / "paravent.cmd"),
        "roll",
        "4d6kh3",
        "--dice=1,4,5,6",
        "--json",
    )
    assert json.loads(pc.wine.run(*command, PYTHONHOME=r"C:\Python27"))["total"] == 4 + 5 + 6


def test_it_forecasts_on_two_workers_as_linux_does_on_one(pc):
    fight = "forecast", "simulacres", "--side=loup*3", "--side=ours", "--fights=2000", "--seed=7"
    on_linux = json.loads(
        subprocess.check_output([sys.executable, "-m", "paravent", *fight, "--workers=1", "--json"])
    )
    under_wine = pc.paravent(*fight, "--workers=2")
    assert (under_wine["fights"], under_wine["wins"]) == (2000, on_linux["wins"])


def test_it_prints_a_pdf(pc, tmp_path):
    pc.paravent("print", "imputrescibles", "2 zombie", "-o", tmp_path / "horde.pdf")
    assert "zombie2" in text_of((tmp_path / "horde.pdf").read_bytes())


def test_it_writes_a_workbook_and_reads_it(pc, tmp_path):
    pc.paravent("csv", "write", "simulacres", "--table", "creatures", "-o", tmp_path / "bêtes.xlsx")
    pc.paravent("csv", "read", "simulacres", tmp_path / "bêtes.xlsx", "-o", tmp_path / "fiches")
    assert "Ours" in {
        tomllib.loads(x.read_text("utf-8"))["name"] for x in (tmp_path / "fiches").glob("*.toml")
    }


def test_it_finds_the_tables_of_the_stores_python(pc):
    (pc.local / STORE).mkdir(parents=True)
    (database := database_in(pc.local / STORE)).write_bytes(gzip.decompress(FIRST_FORMAT.read_bytes()))
    with closing(sqlite3.connect(database)) as connection:
        stored = {table for (table,) in connection.execute("SELECT id FROM tables")}
    with browser_at(pc.open()) as http:
        assert {table["id"] for table in Caller(http).ok("GET", "/tables")} == stored != set()


def test_a_second_launch_opens_the_running_table(pc):
    assert pc.open() == pc.browsed()[0]
    eventually(lambda: pc.processes() == ["Paravent.exe"])


def test_it_serves_a_table_with_no_console(pc):
    with browser_at(pc.link) as http:
        assert "/static/js/morph.js" in load_assets(http, Page(http.get("/")))
        key = (pc.data / "host.key").read_text()
        opened = Caller(http).ok(
            "POST", "/tables", {"game": "virrouge", "name": CAMPAIGN, "demo": True, "scenario": True}
        )
        gm = Caller(http, key, opened["id"], invite=opened["invite"])
        player = gm.join("Zoé")
        address = str(http.base_url.copy_with(scheme="ws", path=player.url("socket")))
        with connect(address, additional_headers=player.headers, proxy=None) as socket:
            socket.recv(timeout=60)
            card = gm.send("roll", expression="2d6", label="Sous la pluie")
            assert json.loads(socket.recv(timeout=60))["entries"][0]["id"] == card["id"]

        hero = gm.ok("GET")["characters"][0]
        sheet = http.get(f"/tables/{gm.table}/characters/{hero['id']}/sheet.pdf")
        assert squeezed(hero["name"]) in text_of(sheet.content)
        assert "10,5" in Page(http.get("/odds", params={"a.formula": "3d6"})).text
        gm.send("save_encounter", name="Ruelle", foes="1 pillard")
        eventually(
            lambda: "victoire" in http.post(f"/tables/{gm.table}/danger", json={"based_on": "Ruelle"}).text
        )
        # The workers are there now, and none is the Python that has a console.
        assert len(pc.processes()) > 1
        assert set(pc.processes()) == {"Paravent.exe"}

        picture = gm.call("GET", f"images/{upload(gm, photo((400, 200)))}").content
        assert Image.open(io.BytesIO(picture)).size == (200, 400)
        copy = post(gm, "/import", gm.call("GET", "export").content).json()["id"]
        assert len(replace(gm, table=copy).log()) == len(gm.log())
        assert http.delete(f"/data/tables/{copy}").is_success
        for page in ("/data", f"/tables/{gm.table}/recap", "/rules/virrouge"):
            assert Page(http.get(page)).text


def test_it_quits_from_the_page_and_restarts(pc):
    roll(pc.link, "Avant de quitter")
    before = pc.backups()[0]
    pc.quit()
    assert (pc.backups()[0].occasion, pc.backups()[0].taken > before.taken) == (Occasion.STOP, True)
    assert has_rolled(pc.open(), "Avant de quitter")


def test_it_replaces_an_older_version_that_runs_and_keeps_the_tables(pc):
    pc.quit()
    make_older(pc.program)
    pc.wine.run("reg", "add", UNINSTALL_KEY, "/v", "DisplayVersion", "/d", OLDER, "/f")
    assert version_at(pc.open()) == OLDER
    roll(pc.link, "Avant la mise à jour")
    backup, logs = pc.backups()[0], logs_at(pc.link)

    pc.wine.run(INSTALLER, "/S")
    assert pc.processes() == []
    assert files_in(pc.program) == files_in(PROGRAM)
    assert VERSION in pc.wine.run("reg", "query", UNINSTALL_KEY, "/v", "DisplayVersion")
    assert (pc.backups()[0].occasion, pc.backups()[0].taken > backup.taken) == (Occasion.STOP, True)
    assert version_at(pc.open()) == VERSION
    assert logs_at(pc.link) == logs
    assert has_rolled(pc.link, "Avant la mise à jour")


def test_it_uninstalls_while_it_runs_and_keeps_the_tables(pc):
    roll(pc.link, "Avant de désinstaller")
    pc.wine.run(pc.folder / "uninstall.exe", "/S")
    eventually(lambda: not pc.folder.exists())
    assert (pc.processes(), pc.shortcut.exists()) == ([], False)
    eventually(lambda: pc.wine.start("reg", "query", UNINSTALL_KEY).wait() == 1)
    pc.wine.run(INSTALLER, "/S")
    assert has_rolled(pc.open(), "Avant de désinstaller")
    pc.quit()


def test_a_dialog_mends_a_damaged_database(pc):
    database_in(pc.data).write_text("Ceci n'est pas une base de données.")
    before = len(pc.browsed())
    pc.click()
    pc.answer_the_dialog()
    eventually(lambda: pc.browsed()[before:])
    assert has_rolled(pc.link, "Avant de désinstaller")
    pc.quit()


def test_a_dialog_tells_of_a_missing_part(pc):
    shutil.rmtree(pc.program / "Lib/site-packages/pydantic_core")
    pc.click()
    pc.answer_the_dialog()
    eventually(lambda: not pc.processes())
    [log] = pc.wine.drive.rglob("paravent.log")
    assert log.read_text(encoding="utf-8").count("Traceback") == 1
    assert "pydantic_core" in log.read_text(encoding="utf-8")
