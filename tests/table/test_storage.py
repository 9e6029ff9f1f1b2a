import sqlite3
from contextlib import closing

import pytest

from paravent.table.errors import StorageError
from paravent.table.storage.folder import open_club
from tests.table.evening import Evening, refused, rolls


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


def test_a_restart_finds_the_pending_prompt_and_the_dice_already_rolled(tmp_path):
    with open_club(tmp_path) as club:
        evening = Evening("virrouge", club)
        party = evening.ids("player")[:2]
        zoe, max_ = evening.join("Zoé", party[0]), evening.join("Max", party[1])
        evening.gm.send("request", characters=party, values={"skill": "Tir"})
        zoe.answer(falls="d100: 30")
        max_.answer(real_dice=True)
        before = [chair.everything() for chair in (evening.gm, zoe, max_)]
    with open_club(tmp_path) as evening.club:
        assert [chair.everything() for chair in (evening.gm, zoe, max_)] == before
        assert [each["dice"] for each in rolls(max_.answer(faces=[60], falls=""))] == [[30], [60]]


def test_a_removed_character_can_be_recovered_after_a_restart(tmp_path):
    with open_club(tmp_path) as club:
        evening = Evening("virrouge", club)
        foe = evening.ids("foe")[0]
        before = evening.gm.character(foe)
        evening.gm.edit(foe, {"profile.removed": True})
        evening.gm.send("roll", expression="1d6")
    with open_club(tmp_path) as evening.club:
        assert foe not in evening.ids("foe")
        evening.gm.edit(foe, {"profile.removed": False})
        assert evening.gm.character(foe) == before


def test_a_second_start_is_refused_and_touches_nothing(tmp_path):
    with open_club(tmp_path) as club:
        evening = Evening("virrouge", club)
        before = contents(tmp_path)
        with refused(evening, "folder-in-use"), open_club(tmp_path):
            pass
        assert contents(tmp_path) == before


def test_the_database_holds_no_token(evening, zoe):
    stored = "".join(evening.snapshot()[0])
    assert "Zo" in stored
    assert not any(
        secret in stored for secret in (zoe.token, "host key", evening.club.door.invite(evening.table))
    )


def test_a_command_that_cannot_be_saved_does_not_count(evening, gm, nahia):
    evening.club._connection.execute("PRAGMA query_only=ON")
    with refused(evening, "cannot-save"):
        gm.edit(nahia, {"sheet.phy": 9})


def write_a_newer_database(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version=999")


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (write_a_newer_database, "newer-database"),
        (lambda file: file.write_text("Not a database." * 100), "damaged-database"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_is(tmp_path, spoil, code):
    spoil(tmp_path / "paravent.sqlite3")
    before = contents(tmp_path)
    with pytest.raises(StorageError) as caught, open_club(tmp_path):
        pass
    assert (caught.value.code, contents(tmp_path)) == (code, before)
