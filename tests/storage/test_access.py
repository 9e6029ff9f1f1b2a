"""What was ended stays ended, and our files are their owner's alone."""

import os
import shutil
import sys
import tempfile
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import pytest

from paravent.cli import main
from paravent.engine.registry import find_game
from paravent.language import ParaventError
from paravent.table.club import Club
from paravent.table.state import State
from paravent.table.storage.archive import read_archive
from paravent.table.storage.backups import Backups, Occasion
from paravent.table.storage.database import connect
from paravent.table.storage.folder import database_in, open_club, restore_folder
from paravent.table.storage.restoring import read_backup

KEY = "host key"
STEPS = {"end", "renew", "delete", "damage", "import", "restore the first", "restore the last"}
ENDED_BY = {"end": {"Zoé", "Léa's code", "Ugo"}, "renew": {"invite"}}


@dataclass(frozen=True)
class Story:
    folder: Path
    table: str
    export: bytes
    secrets: dict
    steps: tuple = ()
    ended: frozenset = frozenset()
    is_damaged: bool = False

    @property
    def backups(self):
        return Backups(database_in(self.folder))


def begin(folder):
    """Zoé, Max and Ugo are seated, Léa has a code for her new phone, and there is a backup."""
    game = find_game("virrouge")
    with open_club(folder, KEY) as club:
        table, door = club.create(game, "Jeudi soir", State.empty(game)), club.door
        secrets = {"invite": door.invite(table)}
        secrets |= {name: door.join(secrets["invite"], name)[2] for name in ("Zoé", "Max", "Léa", "Ugo")}
        secrets["Léa's code"] = door.hand_over(table, table.players[2])
        club.backups.take(Occasion.REQUEST)
        return Story(folder, table.id, club.export(table.id), secrets)


def opens(door, secret):
    for way_in in (door.player_for, door.invited_to):
        with suppress(ParaventError):
            return bool(way_in(secret))
    return False


def play(club, story, step):
    """Returns the secrets that the step gives out."""
    if step == "import":
        return {"imported invite": club.door.invite(club.adopt(read_archive(story.export)))}
    table = club.table(story.table)
    if step == "renew":
        return {"second invite": club.door.renew_invite(table)}
    if step == "end":
        zoe, _, lea, ugo = table.players
        club.door.remove(table, zoe)
        return {f"{seat.name}'s second code": club.door.hand_over(table, seat) for seat in (lea, ugo)}
    club.delete(story.table)
    return {}


def after(story, step, folder):
    """The story one step further, and the secrets that work then. `None` if the step cannot be taken."""
    if story.is_damaged and not step.startswith("restore"):
        return None
    shutil.copytree(story.folder, folder)
    story = replace(story, folder=folder, steps=(*story.steps, step), is_damaged=step == "damage")
    if step == "damage":
        database_in(folder).write_bytes(b"Once upon a time" * 100)
        return story, None
    if step.startswith("restore"):
        restore_folder(folder, story.backups.listed()[-1 if step.endswith("first") else 0].file)
    with closing(connect(database_in(folder))) as connection:
        club, secrets = Club(connection, KEY, story.backups), story.secrets
        if step in ("end", "renew", "delete") and story.table not in [each.id for each in club.listings()]:
            return None
        if step == "end" and len(club.table(story.table).players) < 4:
            return None
        if not step.startswith("restore"):
            secrets = secrets | play(club, story, step)
        if step == "renew":
            club.backups.take(Occasion.PLAY)
        working = frozenset(name for name, secret in secrets.items() if opens(club.door, secret))
    assert not working & (story.ended | ENDED_BY.get(step, set())), story.steps
    assert "Max" in working or {"delete", "damage"} & set(story.steps), story.steps
    return replace(story, secrets=secrets, ended=frozenset(secrets.keys() - working)), working


def test_no_order_of_events_brings_an_access_back(tmp_path):
    """Orders that come to the same point, with the same steps behind them, go on from there as one."""
    folders = (tmp_path / str(number) for number in count())
    stories, reached = [begin(next(folders))], set()
    for story in stories:
        for step in sorted(STEPS - set(story.steps)):
            if outcome := after(story, step, next(folders)):
                later, working = outcome
                point = frozenset(later.steps), later.ended, working, later.backups.listed()[0].occasion
                if point not in reached:
                    reached.add(point)
                    stories.append(later)
    assert set(stories[-1].steps) == STEPS


def test_a_player_who_was_excluded_is_still_excluded_after_a_restore(tmp_path):
    story, _ = after(begin(tmp_path / "0"), "end", tmp_path / "1")
    story, _ = after(story, "restore the first", tmp_path / "2")
    with open_club(story.folder, KEY) as club:
        assert [seat.name for seat in club.table(story.table).players] == ["Max", "Léa", "Ugo"]


def open_to_others(folder):
    files = (file for file in folder.rglob("*") if file.suffix != ".lock")
    return sorted(file.name for file in files if file.stat().st_mode & 0o077)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_our_files_are_their_owners_alone_in_a_folder_that_anyone_can_read(tmp_path, monkeypatch, request):
    umask = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(umask))
    tmp_path.chmod(0o755)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    begin(tmp_path)
    assert main(["export", "-o", str(tmp_path / "jeudi.paravent"), "--data", str(tmp_path)]) == 0
    assert open_to_others(tmp_path) == []
    for file in (database_in(tmp_path), *tmp_path.glob("backups/*"), tmp_path / "backups"):
        file.chmod(0o755)
    with open_club(tmp_path) as club, read_backup(club.backups.listed()[0].file):
        club.rename(club.listings()[0].id, "Vendredi")
        assert (tmp_path / "paravent.sqlite3-wal").exists()
        assert open_to_others(tmp_path) == []
    assert tmp_path.stat().st_mode & 0o777 == 0o755
