"""What was stored with any released format opens, whole."""

import gzip
import json
from pathlib import Path

import pytest

from paravent.cli import main
from paravent.dice import RandomDice
from paravent.files.library import read_library
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import execute, read_command
from paravent.table.running.history import next_to_undo
from paravent.table.seats import GM
from paravent.table.sight.library import contents_of
from paravent.table.storage.archive import read_archive, stored_archive
from paravent.table.storage.database import MIGRATIONS
from paravent.table.storage.folder import database_in, open_club
from paravent.table.storage.restoring import read_backup
from tests.storage.campaign import as_seen

FIXTURES = Path(__file__).parent / "fixtures"
FORMATS = sorted(FIXTURES.iterdir())


def holds(now, then):
    """Later formats may add fields, but lose none."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], part) for name, part in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def assert_whole(table, exported):
    header, *lines = map(json.loads, gzip.decompress(exported.read_bytes()).splitlines())
    assert holds(table.state.document, header["state"])
    assert list(table.state.profiles) == list(header["state"]["characters"])
    lines = lines[header.get("binder", 0) :]
    assert len([*table.binder.pages.all(), *table.binder.images.all()]) == header.get("binder", 0)
    stored = [line["entry"]["id"] for line in lines if GM in line["seen_by"]]
    assert [each.entry.id for each in table.log.page(GM, 0, len(lines))] == stored
    (waiting,) = table.pending
    assert "Se méfier du Masque" in [view["notes"] for view, _ in as_seen(table)]
    context = Context(table, table.seats[GM], RandomDice(1), "fr")
    ids = (f"later-{number}" for number in range(1000))
    while pending := table.pending.get(waiting):
        execute(context, read_command({"id": next(ids), "type": "answer", "prompt": pending.prompts[0].id}))
    assert table.log.find(GM, waiting).entry.rolls, "the attack that waited was played, not withdrawn"
    while next_to_undo(table):
        execute(context, read_command({"id": next(ids), "type": "undo"}))
    assert (table.state.world.round, table.state.bestiary) == (None, {})


def test_every_format_has_its_fixture():
    assert [folder.name for folder in FORMATS] == [str(number + 1) for number in range(len(MIGRATIONS))]


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda folder: folder.name)
def test_the_database_and_the_exports_open_resume_and_undo_to_their_start(fixture, tmp_path):
    database_in(tmp_path).write_bytes(gzip.decompress((fixture / "paravent.sqlite3.gz").read_bytes()))
    with open_club(tmp_path) as club:
        listings = club.listings()
        assert len(listings) == len(list(fixture.glob("*.paravent"))) > 0
        for listing in listings:
            exported = fixture / f"{listing.game}.paravent"
            assert_whole(club.table(listing.id), exported)
            assert_whole(club.adopt(read_archive(exported.read_bytes())), exported)
            library = fixture / f"{listing.game}-library.toml"
            kept = read_library(library.read_bytes())[1] if library.exists() else {}
            found = contents_of(club, club.table(listing.id).game)
            assert holds(found, kept)
            assert {listed for listed, rows in found.items() if rows} == kept.keys()


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda folder: folder.name)
def test_a_backup_restores_and_gives_its_tables_one_by_one(fixture, tmp_path):
    """Those of format 1 were not compressed."""
    packed = (fixture / "paravent.sqlite3.gz").read_bytes()
    ending, content = ("", gzip.decompress(packed)) if fixture.name == "1" else (".gz", packed)
    with open_club(tmp_path) as club:
        club.backups.folder.mkdir()
        (club.backups.folder / f"2026-01-01_20-00-00_000000-play.sqlite3{ending}").write_bytes(content)
        with read_backup(club.backups.find("2026-01-01_20-00-00_000000-play").file) as past:
            club.restore(past)
            for listing in club.listings():
                assert as_seen(club.adopt(stored_archive(past, listing.id, club.backups.images))) == as_seen(
                    club.table(listing.id)
                )
        assert_whole(club.table(listing.id), fixture / f"{listing.game}.paravent")


@pytest.mark.parametrize(
    "file",
    sorted({*FIXTURES.glob("*/*.toml")} - {*FIXTURES.glob("*/*-library.toml")}),
    ids=lambda file: f"{file.parent.name}/{file.stem}",
)
def test_characters_and_house_rules_read(file):
    assert main(["house-rules" if file.stem.endswith("rules") else "sheet", "check", str(file)]) == 0
