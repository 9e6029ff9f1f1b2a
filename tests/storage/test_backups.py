import asyncio
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from paravent.cli import main
from paravent.table.errors import StorageError, UnknownTokenError
from paravent.table.storage import database
from paravent.table.storage.backups import Backups, Occasion
from paravent.table.storage.folder import database_in, open_club, restore_folder
from paravent.table.storage.restoring import read_backup
from paravent.web.http import safekeeping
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
    return {
        file: file.read_bytes() for file in folder.rglob("*.sqlite3*") if file.suffix in (".sqlite3", ".gz")
    }


def restore(club, backup):
    with read_backup(backup.file) as past:
        club.restore(past)


def test_a_backup_is_taken_on_closing_and_before_a_migration_and_never_twice(tmp_path, monkeypatch):
    closed_with_one_roll(tmp_path)
    for _ in range(3):
        with open_club(tmp_path):
            pass
    assert occasions(tmp_path) == ["stop"]
    later = (*database.MIGRATIONS, "CREATE TABLE later (id TEXT);")
    for module in ("database", "folder"):
        monkeypatch.setattr(f"paravent.table.storage.{module}.MIGRATIONS", later)
    with open_club(tmp_path) as club:
        assert occasions(tmp_path) == ["migration", "stop"]
        restore(club, club.backups.listed()[-1])
        assert (len(club.listings()), database.checked_version(database_in(tmp_path))) == (1, len(later))


def test_a_backup_is_compressed_and_one_that_has_rotted_is_taken_again(tmp_path):
    closed_with_one_roll(tmp_path)
    (backup,) = Backups(database_in(tmp_path)).listed()
    assert backup.size < database_in(tmp_path).stat().st_size / 4
    backup.file.write_bytes(backup.file.read_bytes()[:-6])
    with open_club(tmp_path):
        assert occasions(tmp_path) == ["start", "stop"]


def test_what_a_crash_left_is_cleaned_up_and_nothing_else(tmp_path):
    closed_with_one_roll(tmp_path)
    stem = "2026-01-01_20-00-00_000000-play"
    ours = [f"{stem}.partial", f"{stem}.partial-journal", f"{stem}.gz.partial"]
    for name in [*ours, "thesis.partial"]:
        (tmp_path / "backups" / name).write_text("half")
    with open_club(tmp_path):
        assert [file.name for file in tmp_path.rglob("*.partial*")] == ["thesis.partial"]


def watch(club, monkeypatch, seconds, meanwhile):
    """That many seconds go by for the server's watch, in no time."""
    clock = 0

    async def sleep(duration):
        nonlocal clock
        clock += duration
        if clock > seconds:
            raise asyncio.CancelledError
        meanwhile(clock)

    monkeypatch.setattr(safekeeping.asyncio, "sleep", sleep)
    with pytest.raises(asyncio.CancelledError):
        keep_running(safekeeping.back_up_during_play(club))


@pytest.mark.parametrize(
    ("seconds", "is_playing", "backups"),
    [
        (700, lambda clock: False, 0),
        (50, lambda clock: clock == 2, 0),
        (700, lambda clock: clock == 2, 1),
        (590, lambda clock: clock % 30 == 2, 0),
        (610, lambda clock: clock % 30 == 2, 1),
    ],
)
def test_play_is_backed_up_after_a_minutes_pause_or_ten_of_play(
    evening, tmp_path, monkeypatch, seconds, is_playing, backups
):
    def meanwhile(clock):
        if is_playing(clock):
            evening.gm.send("roll", expression="1d6")

    watch(evening.club, monkeypatch, seconds, meanwhile)
    assert occasions(tmp_path) == ["play"] * backups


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
    pauses = [moment - timedelta(minutes=minutes) for moment in tonight[-3:] for minutes in (1, 2)]
    tonight = [moment + timedelta(minutes=9, seconds=30) for moment in tonight]
    for moment in sorted(weeks + tonight + pauses):
        evening.gm.send("roll", expression="1d6")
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
    restore(club, last_week)
    assert (zoe.log(), club.edition != edition) == ([], True)
    with pytest.raises(UnknownTokenError):
        cheat.view()
    restore(club, club.backups.listed()[0])
    assert len(zoe.log()) == 1


def test_a_deleted_table_is_in_a_backup(evening):
    evening.join("Zoé").send("roll", expression="1d6")
    evening.club.delete(evening.table_id)
    assert evening.club.listings() == []
    restore(evening.club, evening.club.backups.listed()[0])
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
        (lambda file: file.write_bytes(b""), "lost-database"),
        (lambda file: file.unlink(), "lost-database"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_and_left_alone(tmp_path, spoil, code):
    closed_with_one_roll(tmp_path)
    spoil(database_in(tmp_path))
    before = contents(tmp_path)
    with pytest.raises(StorageError) as refusal, open_club(tmp_path):
        pass
    assert (refusal.value.code, contents(tmp_path)) == (code, before)


@pytest.mark.parametrize("spoil", [scribble, lambda file: file.write_bytes(b"")])
def test_a_damaged_database_is_restored_from_the_command_line_and_set_aside(tmp_path, capsys, spoil):
    closed_with_one_roll(tmp_path)
    spoil(database_in(tmp_path))
    damaged = database_in(tmp_path).read_bytes()
    assert main(["serve", "--no-browser", "--port", "0", "--data", str(tmp_path)]) == 2
    assert "paravent restore" in " ".join(capsys.readouterr().err.split())
    assert main(["restore", "--json", "--data", str(tmp_path)]) == 0
    (backup,) = json.loads(capsys.readouterr().out)
    assert main(["restore", backup["name"], "--data", str(tmp_path)]) == 0
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*.sqlite3")] == [damaged]
    with open_club(tmp_path) as club:
        assert len(club.listings()) == 1


def test_a_damaged_backup_restores_nothing(tmp_path):
    closed_with_one_roll(tmp_path)
    backup = Backups(database_in(tmp_path)).take(Occasion.REQUEST).file
    backup.write_bytes(backup.read_bytes()[:-100])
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


@pytest.mark.parametrize(("typed", "status", "tables"), [("n", 2, 2), ("", 2, 2), ("oui", 0, 1)])
def test_the_command_line_lists_what_a_restore_loses_and_asks(
    tmp_path, capsys, monkeypatch, typed, status, tables
):
    closed_with_one_roll(tmp_path)
    (backup,) = Backups(database_in(tmp_path)).listed()
    with open_club(tmp_path) as club:
        club.rename(Evening("virrouge", club).table_id, "Importée depuis")
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: f"{typed}\n"))
    assert main(["restore", backup.name, "--data", str(tmp_path)]) == status
    assert "Importée depuis" in capsys.readouterr().out
    with open_club(tmp_path) as club:
        assert len(club.listings()) == tables


def test_a_restore_tells_each_kind_of_loss(evening):
    club, zoe = evening.club, evening.join("Zoé")
    untouched, deleted = Evening("virrouge", club), Evening("virrouge", club)
    club.rename(deleted.table_id, "Finie")
    untouched.gm.send("roll", expression="1d6")
    with read_backup(club.backups.take(Occasion.REQUEST).file) as past:
        assert club.losses(past) == []
        zoe.send("roll", expression="1d6")
        zoe.send("roll", expression="1d6", real_dice=True)
        evening.table.save_seats(replace(zoe.seat, notes="Le passeur ment"))
        evening.join("Max")
        club.rename(evening.table_id, "Vendredi")
        club.delete(deleted.table_id)
        club.rename(Evening("virrouge", club).table_id, "Nouvelle")
        assert sorted(loss.render("en") for loss in club.losses(past)) == [
            "The table “Nouvelle” goes: it is not in this backup.",
            "“Finie” comes back with a new invite: each player will need their seat handed back.",
            "“Vendredi” loses 2 actions, Zoé’s latest notes, Max’s seat, "
            "its name (it is “Jeudi soir” again).",
        ]
