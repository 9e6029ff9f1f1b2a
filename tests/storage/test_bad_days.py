"""Through HTTP: a closed window, a full disk, another program in the way, and an import during play."""

import gc
import gzip
import re
import shutil
import signal
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from paravent.table.storage import archive, backups
from paravent.table.storage.archive import read_archive
from paravent.table.storage.backups import Backups, Occasion
from paravent.table.storage.folder import database_in, open_club
from paravent.table.storage.restoring import read_backup
from paravent.web.http.access import host_cookie
from tests.api.client import HOST_KEY, Caller, command, in_process, open_table, refusal, running_server
from tests.table.evening import Evening


def entries_in(connection):
    return connection.execute("SELECT count(*) FROM entries").fetchone()[0]


def entries_in_a_copy(folder):
    """Of `paravent.sqlite3` alone, as a GM would make it."""
    with closing(sqlite3.connect(shutil.copyfile(database_in(folder), folder / "copy"))) as copy:
        return entries_in(copy)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends none of these")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_every_way_out_leaves_a_whole_database_and_a_backup(tmp_path, name):
    with running_server(tmp_path) as (process, http):
        open_table(http).send("roll", expression="1d6")
        process.send_signal(getattr(signal, name))
        process.wait(60)
    (backup,) = Backups(database_in(tmp_path)).listed()
    with read_backup(backup.file) as past:
        assert (entries_in_a_copy(tmp_path), entries_in(past)) == (1, 1)


def test_the_database_is_whole_after_a_lull_though_the_server_gets_no_notice(tmp_path):
    with running_server(tmp_path) as (_, http):
        open_table(http).send("roll", expression="1d6")
        deadline = time.monotonic() + 60
        while (tmp_path / "paravent.sqlite3-wal").stat().st_size and time.monotonic() < deadline:
            time.sleep(0.1)
    assert entries_in_a_copy(tmp_path) == 1


@pytest.fixture
def host(tmp_path):
    with open_club(tmp_path, HOST_KEY) as club, in_process(club) as http:
        http.cookies.set(host_cookie(HOST_KEY), HOST_KEY)
        yield http


def test_a_write_lock_held_by_another_program_is_refused_by_name(host, tmp_path):
    gm = open_table(host)
    backup = host.app.state.club.backups.take(Occasion.REQUEST)
    with closing(sqlite3.connect(database_in(tmp_path), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for response in (
            gm.call("POST", "commands", command("roll", expression="1d6")),
            host.post(f"/data/backups/{backup.name}/restore"),
            host.delete(f"/data/tables/{gm.table}"),
        ):
            assert refusal(response) == (503, "database-busy")
        assert gm.log() == []
    assert gm.send("roll", expression="1d6")["seq"] == 1


def test_with_no_room_for_a_backup_it_starts_warns_and_lets_the_gm_make_room(tmp_path, monkeypatch):
    with open_club(tmp_path, HOST_KEY) as club:
        old, kept = Evening("virrouge", club), Evening("virrouge", club)
        for _ in range(20):
            old.gm.send("roll", expression="2000d6")
    with closing(sqlite3.connect(database_in(tmp_path))) as connection, connection:
        connection.execute("UPDATE tables SET name = 'Changée'")
    size = database_in(tmp_path).stat().st_size

    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backups, "_pack", full)
    with open_club(tmp_path, HOST_KEY) as club, in_process(club) as http:
        http.cookies.set(host_cookie(HOST_KEY), HOST_KEY)
        assert "No space left" in http.get(f"/tables/{kept.table_id}").text
        assert refusal(http.delete(f"/data/tables/{old.table_id}")) == (503, "cannot-back-up")
        assert f"/data/tables/{old.table_id}?backup=false" in http.get("/data").text
        assert len(Caller(http, HOST_KEY, old.table_id).log()) == 20
        assert http.delete(f"/data/tables/{old.table_id}?backup=false").status_code == 200
        assert http.delete(f"/data/backups/{club.backups.listed()[0].name}").status_code == 200
        assert [each.id for each in club.listings()] == [kept.table_id]
        assert list(club.backups.folder.iterdir()) == []
        monkeypatch.undo()
        assert http.post("/data/backups").status_code == 200
        assert "No space left" not in http.get(f"/tables/{kept.table_id}").text
    assert database_in(tmp_path).stat().st_size < size / 2


def test_other_tables_play_during_an_import_which_shows_only_once_whole(host, monkeypatch):
    gm, halfway, played = open_table(host), threading.Event(), threading.Event()
    rolls = [gm.send("roll", expression="1d6")["id"] for _ in range(4)]
    exported, read_line = gm.call("GET", "export").content, archive._line

    def slowly(text, number):
        if number == 4:
            halfway.set()
            assert played.wait(60)
        return read_line(text, number)

    monkeypatch.setattr(archive, "_line", slowly)
    monkeypatch.setattr(archive, "_BYTES_IN_A_BATCH", 1)
    with ThreadPoolExecutor(1) as thread:
        importing = thread.submit(gm.ok, "POST", "/import", content=exported)
        assert halfway.wait(60)
        try:
            assert gm.send("roll", expression="1d6")["seq"] == 5
            assert [each["id"] for each in gm.ok("GET", "/tables")] == [gm.table]
        finally:
            played.set()
    assert [entry["id"] for entry in Caller(host, HOST_KEY, importing.result()["id"]).log()] == rolls


def test_an_import_that_is_refused_halfway_leaves_nothing(host, monkeypatch):
    gm, connection = open_table(host), host.app.state.club._connection
    for _ in range(4):
        gm.send("roll", expression="1d6")
    before, whole = list(connection.iterdump()), gzip.decompress(gm.call("GET", "export").content)
    monkeypatch.setattr(archive, "_BYTES_IN_A_BATCH", 1)
    assert refusal(gm.call("POST", "/import", content=whole[:-20])) == (422, "damaged-archive")
    monkeypatch.setattr(archive, "LARGEST_FILE", len(whole) - 1)
    assert refusal(gm.call("POST", "/import", content=whole)) == (413, "archive-too-large")
    assert list(connection.iterdump()) == before


def test_an_import_that_a_crash_cut_short_is_gone_at_the_next_start(tmp_path):
    with open_club(tmp_path, HOST_KEY) as club:
        evening = Evening("virrouge", club)
        evening.gm.send("roll", expression="1d6")
        before, arriving = evening.snapshot(), read_archive(club.export(evening.table_id))
        club.extend(club.prepare(arriving), next(iter(arriving.batches)))
    with open_club(tmp_path, HOST_KEY) as evening.club:
        assert evening.snapshot() == before


def test_a_table_is_renamed_for_good_and_its_players_are_told(host):
    gm = open_table(host)
    with gm.join("Zoé").socket() as phone:
        phone.receive_json()
        assert gm.ok("PATCH", "", {"name": " Vendredi "})["name"] == "Vendredi"
        assert phone.receive_json()["table"]["name"] == "Vendredi"
    assert gm.call("PATCH", "", {"name": " "}).status_code == 422
    assert [each["name"] for each in gm.ok("GET", "/tables")] == ["Vendredi"]


def test_a_restore_takes_away_nothing_that_the_page_did_not_list(host):
    def restore_button():
        return re.search(
            r"/data/backups/[\w-]+/restore[?=\w]*", host.get(f"/data?backup={backup.name}").text
        )[0]

    gm = open_table(host)
    backup = host.app.state.club.backups.take(Occasion.REQUEST)
    stale = restore_button()
    open_table(host)
    assert refusal(host.post(stale)) == (409, "losses-changed")
    assert host.post(restore_button()).status_code == 200
    assert [each["id"] for each in gm.ok("GET", "/tables")] == [gm.table]


def test_a_refusal_that_read_half_the_log_holds_up_no_checkpoint(host, request):
    """Until the next collection, a traceback can keep a cursor open."""
    gm = open_table(host)
    hero = gm.ok("GET")["characters"][0]["id"]
    edits = [gm.send("edit", character=hero, changes={"profile.name": f"Nom {n}"})["id"] for n in range(30)]
    request.addfinalizer(gc.enable)
    gc.disable()
    assert refusal(gm.call("POST", "commands", command("undo", entry=edits[0]))) == (409, "blocked")
    assert host.app.state.club.checkpoint()
