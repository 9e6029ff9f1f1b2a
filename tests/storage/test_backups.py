import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from paravent.cli import main
from paravent.table import database
from paravent.table.backups import Backups, Occasion
from paravent.table.errors import StorageError, UnknownTokenError
from paravent.table.folder import database_in, open_club, restore_folder
from paravent.web import keeping
from tests.table.evening import Evening, refused


@pytest.fixture
def evening(tmp_path):
    with open_club(tmp_path, "host key") as club:
        yield Evening("virrouge", club)


def closed_with_one_roll(folder):
    with open_club(folder, "host key") as club:
        Evening("virrouge", club).gm.send("roll", expression="1d6")


def occasions(folder):
    return [backup.occasion for backup in Backups(database_in(folder)).listed()]


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.sqlite3")}


def test_each_start_takes_a_backup_and_so_does_a_migration(tmp_path, monkeypatch):
    closed_with_one_roll(tmp_path)
    closed_with_one_roll(tmp_path)
    later = (*database.MIGRATIONS, "CREATE TABLE later (id TEXT);")
    for module in ("database", "folder"):
        monkeypatch.setattr(f"paravent.table.{module}.MIGRATIONS", later)
    with open_club(tmp_path) as club:
        assert occasions(tmp_path) == ["migration", "start"]
        club.restore(club.backups.listed()[-1].file)
        assert (len(club.listings()), database.checked_version(database_in(tmp_path))) == (1, len(later))


def test_play_is_backed_up_but_not_a_pause(evening, tmp_path, monkeypatch):
    pauses = iter([lambda: None, lambda: evening.gm.send("roll", expression="1d6"), lambda: None])

    async def sleep(seconds):
        if (meanwhile := next(pauses, None)) is None:
            raise asyncio.CancelledError
        meanwhile()

    monkeypatch.setattr(keeping.asyncio, "sleep", sleep)
    with pytest.raises(asyncio.CancelledError):
        keep_running(keeping.back_up_during_play(evening.club))
    assert occasions(tmp_path) == ["play"]


def keep_running(coroutine):
    """In a thread of its own, since the browser tests leave an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, coroutine).result()


def test_rotation_keeps_the_latest_the_days_and_the_months(evening):
    backups, first = evening.club.backups, datetime(2026, 1, 1, 20, tzinfo=UTC)
    stranger = backups.take(Occasion.DELETION, first - timedelta(days=1)).file.with_name("mine.sqlite3")
    stranger.write_text("not ours")
    weeks = [first + timedelta(weeks=week) for week in range(30)]
    tonight = [weeks[-1] + timedelta(minutes=10 * step) for step in range(1, 16)]
    for moment in weeks + tonight:
        backups.take(Occasion.PLAY, moment)
    last_of_january_and_february = [weeks[4], weeks[8]]
    expected = [first - timedelta(days=1), *last_of_january_and_february, *weeks[-20:-1], *tonight[-12:]]
    assert [backup.taken for backup in reversed(backups.listed())] == expected
    assert stranger.exists()


def test_a_restore_takes_play_back_but_not_access_and_can_be_taken_back(evening):
    club, zoe, cheat = evening.club, evening.join("Zoé"), evening.join("Tricheur")
    last_week, edition = club.backups.take(Occasion.REQUEST), club.edition
    zoe.send("roll", expression="1d6")
    club.door.remove(evening.table, cheat.seat)
    club.restore(last_week.file)
    assert (zoe.log(), club.edition != edition) == ([], True)
    with pytest.raises(UnknownTokenError):
        cheat.view()
    club.restore(club.backups.listed()[0].file)
    assert len(zoe.log()) == 1


def test_a_deleted_table_is_in_a_backup(evening):
    evening.join("Zoé").send("roll", expression="1d6")
    evening.club.delete(evening.table_id)
    assert evening.club.listings() == []
    evening.club.restore(evening.club.backups.listed()[0].file)
    assert len(evening.gm.log()) == 1


def test_a_pnj_removed_an_hour_of_play_ago_comes_back_after_a_restart(tmp_path):
    with open_club(tmp_path, "host key") as club:
        evening = Evening("virrouge", club)
        foe = evening.ids("foe")[0]
        before = evening.gm.character(foe)
        evening.gm.edit(foe, {"profile.removed": True})
        for _ in range(30):
            evening.gm.send("roll", expression="1d6")
    with open_club(tmp_path, "host key") as evening.club:
        evening.gm.edit(foe, {"profile.removed": False})
        assert evening.gm.character(foe) == before


def make_newer(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version=99")


def scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


def replace_with_anothers(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("CREATE TABLE recipes (name TEXT)")


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (make_newer, "newer-database"),
        (scribble, "damaged-database"),
        (replace_with_anothers, "damaged-database"),
        (lambda file: file.write_bytes(b"Once upon a time" * 100), "damaged-database"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_and_left_alone(tmp_path, spoil, code):
    closed_with_one_roll(tmp_path)
    spoil(database_in(tmp_path))
    before = contents(tmp_path)
    with pytest.raises(StorageError) as refusal, open_club(tmp_path):
        pass
    assert (refusal.value.code, contents(tmp_path)) == (code, before)


def test_a_damaged_database_is_restored_from_the_command_line_and_set_aside(tmp_path, capsys):
    closed_with_one_roll(tmp_path)
    closed_with_one_roll(tmp_path)
    scribble(database_in(tmp_path))
    damaged = database_in(tmp_path).read_bytes()
    assert main(["restore", "--json", "--data", str(tmp_path)]) == 0
    (backup,) = json.loads(capsys.readouterr().out)
    assert main(["restore", backup["name"], "--data", str(tmp_path)]) == 0
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*.sqlite3")] == [damaged]
    with open_club(tmp_path) as club:
        assert len(club.listings()) == 1


def test_a_damaged_backup_restores_nothing(tmp_path):
    closed_with_one_roll(tmp_path)
    backup = Backups(database_in(tmp_path)).take(Occasion.REQUEST).file
    scribble(backup)
    before = contents(tmp_path)
    with pytest.raises(StorageError):
        restore_folder(tmp_path, backup)
    assert contents(tmp_path) == before


def test_a_full_disk_refuses_the_command_and_play_resumes_once_there_is_room(evening):
    connection = evening.club._connection
    connection.execute(f"PRAGMA max_page_count={connection.execute('PRAGMA page_count').fetchone()[0]}")
    with refused(evening, "cannot-save"):
        evening.gm.send("roll", expression="2000d6")
    connection.execute("PRAGMA max_page_count=1000000")
    assert evening.gm.send("roll", expression="2000d6")["seq"] == 1


def test_a_table_travels_by_the_command_line_while_its_server_runs(evening, tmp_path_factory, tmp_path):
    evening.gm.send("roll", expression="1d6")
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    file = str(elsewhere / "jeudi.paravent")
    assert main(["export", "jeudi SOIR", "-o", file, "--data", str(tmp_path)]) == 0
    assert main(["export", "vendredi", "-o", file, "--data", str(tmp_path)]) == 2
    assert main(["import", file, "--data", str(tmp_path)]) == 2
    assert main(["import", file, "--data", str(elsewhere)]) == 0
    with open_club(elsewhere) as club:
        assert club.table(club.listings()[0].id).log.length("gm") == 1
