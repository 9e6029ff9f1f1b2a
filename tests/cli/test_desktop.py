"""Paravent started by a double click: the first launch, a second one, and what can go wrong."""

import socket
import sqlite3
import threading
import webbrowser
from contextlib import ExitStack, closing, nullcontext
from queue import SimpleQueue

import httpx
import pytest

from paravent import desktop
from paravent.cli.commands import serve
from paravent.table.storage.folder import database_in, open_club
from paravent.web.http import server
from tests.table.evening import Evening


class Gm:
    """Sees the dialogs, and the addresses that the browser opens."""

    def __init__(self, folder):
        self.folder, self.read, self.agrees, self.has_a_browser = folder, [], True, True
        self.browsed, self.statuses = SimpleQueue(), SimpleQueue()
        self.launches = []

    def tell(self, message):
        self.read.append(message)

    def ask(self, question):
        self.tell(question)
        return self.agrees

    def browse(self, link):
        self.browsed.put(link)
        return self.has_a_browser

    def click(self):
        launch = threading.Thread(target=lambda: self.statuses.put(desktop.launch(self)), daemon=True)
        self.launches.append(launch)
        launch.start()

    def link(self):
        return self.browsed.get(timeout=60)

    def open(self):
        self.click()
        return self.link()


def tables_at(link):
    with httpx.Client(trust_env=False, timeout=60) as http:
        http.get(link)
        return [each["id"] for each in http.get(httpx.URL(link).join("/api/v1/tables")).json()]


@pytest.fixture
def gm(tmp_path, monkeypatch):
    gm = Gm(tmp_path / "tables")
    monkeypatch.setattr(desktop, "usual_folder", lambda: gm.folder)
    monkeypatch.setattr(desktop, "PORTS", [0])
    monkeypatch.setattr(webbrowser, "open", gm.browse)
    # These are for a process's main thread, and for a process that has no tests to run.
    monkeypatch.setattr(server, "on_stop_signals", nullcontext)
    monkeypatch.setattr(server, "_shorten_pauses", lambda: None)
    yield gm
    desktop.quit_running()
    for launch in gm.launches:
        launch.join(60)


@pytest.fixture
def taken():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener


def a_table_in(folder):
    with open_club(folder) as club:
        return Evening("virrouge", club).table_id


def test_two_launches_at_once_open_one_table_which_the_installer_can_stop(gm):
    table = a_table_in(gm.folder)
    gm.click()
    first, second = gm.open(), gm.link()
    assert (first, gm.statuses.get(timeout=60), tables_at(first)) == (second, 0, [table])
    assert gm.statuses.empty()
    assert (desktop.quit_running(), gm.statuses.get(timeout=60), gm.read) == (0, 0, [])


def test_the_bare_command_opens_the_running_table_too(gm, paravent, monkeypatch):
    link = gm.open()
    monkeypatch.setattr(serve, "read_folder", lambda _: gm.folder)
    answer = paravent("")
    assert (answer.status, gm.link(), link in answer.out) == (0, link, True)
    assert paravent("--lan").code == "folder-in-use"


def test_after_a_crash_it_shows_no_key_to_whatever_has_the_port_and_takes_the_next(gm, taken, monkeypatch):
    table, port = a_table_in(gm.folder), taken.getsockname()[1]
    (gm.folder / "port").write_text(str(port))
    monkeypatch.setattr(desktop, "PORTS", [port, 0])
    assert tables_at(gm.open()) == [table]
    taken.setblocking(False)
    with pytest.raises(BlockingIOError):
        taken.accept()


def test_with_no_browser_it_gives_the_link(gm):
    link, gm.has_a_browser = gm.open(), False
    assert desktop.launch(gm) == 0
    assert gm.read[0].endswith(link)


@pytest.mark.parametrize("agrees", [True, False])
def test_a_damaged_database_goes_back_to_the_last_sound_backup_if_the_gm_agrees(gm, agrees):
    table, gm.agrees = a_table_in(gm.folder), agrees
    [backup] = (gm.folder / "backups").glob("*.gz")
    backup.with_name("2999" + backup.name[4:]).write_text("abîmée")
    database_in(gm.folder).write_text("rien")
    if agrees:
        assert tables_at(gm.open()) == [table]
    else:
        assert (desktop.launch(gm), database_in(gm.folder).read_text()) == (1, "rien")
    [question] = gm.read
    assert backup.name[:4] in question.partition("Reprendre")[2]


@pytest.mark.parametrize(
    ("trouble", "language", "told"),
    [
        ("ports", "fr", "Aucun de ses ports"),
        ("older Paravent", "fr", "tourne déjà"),
        ("newer data", "en", "newer version"),
        ("no backup", "en", "is damaged"),
        ("file", "fr", "utiliser le dossier"),
    ],
)
def test_a_failure_is_told_with_its_cause(gm, taken, monkeypatch, trouble, language, told):
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setattr(desktop, "PATIENCE", 0)
    with ExitStack() as stack:
        match trouble:
            case "ports":
                monkeypatch.setattr(desktop, "PORTS", [taken.getsockname()[1]])
            case "older Paravent":
                stack.enter_context(open_club(gm.folder))
            case "newer data":
                a_table_in(gm.folder)
                with closing(sqlite3.connect(database_in(gm.folder))) as database:
                    database.execute("PRAGMA user_version = 999")
            case "no backup":
                gm.folder.mkdir()
                database_in(gm.folder).write_text("rien")
            case "file":
                gm.folder.touch()
        assert desktop.launch(gm) == 1
    [message] = gm.read
    assert told in message
    assert gm.browsed.empty()
