"""What Windows and macOS do, played on any system."""

import shutil
import sys
from datetime import UTC, datetime, timedelta
from multiprocessing import spawn
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from paravent.cli import main
from paravent.language import catalogue
from paravent.language.namespaces import FOLDERS
from paravent.table.errors import StorageError
from paravent.table.storage import safe_folders
from paravent.table.storage.backups import KEPT_LATEST, Occasion
from paravent.table.storage.folder import database_in, open_club, restore_folder, usual_folder
from paravent.table.words import t
from tests.table.evening import Evening

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.1264.0_x64__qbz5n2kfra8p0"


def test_a_backup_that_an_antivirus_holds_is_pruned_later_and_fails_nothing(tmp_path, monkeypatch):
    moments = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=10 * step) for step in range(99))
    with open_club(tmp_path, "host key") as club:
        evening, unlink = Evening("virrouge", club), Path.unlink

        def play():
            evening.gm.send("roll", expression="1d6")
            return club.backups.take(Occasion.PLAY, next(moments))

        def unless_held(file, **options):
            if file == held.file:
                raise PermissionError(13, "The process cannot access the file")
            unlink(file, **options)

        held = play()
        monkeypatch.setattr(Path, "unlink", unless_held)
        later = [play() for _ in range(KEPT_LATEST + 1)]
        assert club.backups.listed()[::-1] == [held, *later[1:]]
        monkeypatch.undo()
        play()
        assert held not in club.backups.listed()


def test_the_stores_python_keeps_the_data_out_of_app_data_and_brings_it_over(tmp_path, monkeypatch):
    def running(base_prefix):
        monkeypatch.setattr(safe_folders, "sys", SimpleNamespace(platform="win32", base_prefix=base_prefix))

    local = tmp_path / "AppData/Local"
    redirected = (
        local / "Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0/LocalCache/Local/paravent"
    )
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(safe_folders, "user_data_path", lambda name, **_: local / name)
    running(r"C:\Python312")
    assert usual_folder() == local / "paravent"
    with open_club(redirected) as club:
        table, key = Evening("virrouge", club).table_id, club.door.host_key

    running(STORE)
    folder = usual_folder()
    shutil.rmtree(tmp_path / "AppData")
    running(r"C:\Python312")
    assert usual_folder() == folder
    with open_club(folder) as club:
        assert (club.listings()[0].id, club.door.host_key, len(club.backups.listed())) == (table, key, 1)


@pytest.mark.parametrize("folder", [r"\\nas\jdr\paravent", r"\\?\UNC\nas\jdr\paravent"])
def test_a_share_is_refused_as_the_data_folder(folder):
    with pytest.raises(StorageError) as refusal:
        safe_folders.refuse_a_share(PureWindowsPath(folder))
    assert refusal.value.code == "folder-on-a-share"
    for local in (r"C:\jdr", r"\\?\C:\jdr"):
        safe_folders.refuse_a_share(PureWindowsPath(local))


def test_a_backup_on_a_share_restores(tmp_path, monkeypatch):
    with open_club(tmp_path / "nas") as club:
        table, as_uri = Evening("virrouge", club).table_id, Path.as_uri
    monkeypatch.setattr(
        Path, "as_uri", lambda file: as_uri(file).replace(as_uri(tmp_path), "file:/", "nas" in file.parts)
    )
    assert database_in(tmp_path / "nas").as_uri() == "file://nas/paravent.sqlite3"
    restore_folder(tmp_path / "home", database_in(tmp_path / "nas"))
    with open_club(tmp_path / "home") as club:
        assert [each.id for each in club.listings()] == [table]


@pytest.mark.parametrize(
    ("folder", "is_synced"),
    [
        (PureWindowsPath(r"C:\Users\Zoé\OneDrive - Lycée\jdr"), True),
        (PureWindowsPath(r"G:\Mon Drive\jdr"), True),
        (PurePosixPath("/Users/zoe/Library/Mobile Documents/com~apple~CloudDocs/jdr"), True),
        (PurePosixPath("/home/zoe/Drive-in/jdr"), False),
    ],
)
def test_a_synced_folder_is_told_from_another(folder, is_synced):
    assert bool(safe_folders.warning_for(folder)) is is_synced


def test_a_synced_folder_opens_with_a_warning(tmp_path):
    with open_club(tmp_path / "Dropbox" / "jdr") as club:
        assert club.warnings == [t("folder-is-synced", service="Dropbox")]


def test_a_commit_asks_macos_to_reach_the_disk(tmp_path):
    with open_club(tmp_path) as club:
        assert club._connection.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_frozen_program_started_as_a_worker_is_one(monkeypatch):
    started = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["paravent", "--multiprocessing-fork", "parent_pid=7", "pipe_handle=8"])
    monkeypatch.setattr(spawn, "spawn_main", lambda **handles: started.append(handles))
    with pytest.raises(SystemExit):
        main()
    assert started == [{"parent_pid": 7, "pipe_handle": 8}]


def test_the_twins_that_macos_leaves_on_fat_are_not_read_as_messages(tmp_path, monkeypatch):
    (tmp_path / "fr.ftl").write_text("hello = Bonjour\n")
    (tmp_path / "._fr.ftl").write_bytes(b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X\xb0\xff")
    monkeypatch.setitem(FOLDERS, "twins", tmp_path)
    assert [message.id.name for message in catalogue.parse("twins", "fr").body] == ["hello"]
