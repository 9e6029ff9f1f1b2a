import gzip
import io
import json
import random

import pytest

from paravent.language import ParaventError
from paravent.table.club import Club
from paravent.table.running.history import next_to_undo
from paravent.table.storage import archive
from paravent.table.storage.archive import read_archive
from paravent.table.storage.database import connect
from tests.storage.campaign import as_seen, in_mid_attack
from tests.table.evening import GAMES, Evening, rolls


def empty_club():
    return Club(connect(None), "host key")


@pytest.fixture(scope="module")
def exported():
    brawl = in_mid_attack("imputrescibles")
    return brawl.evening.club.export(brawl.table.id)


@pytest.mark.parametrize("game", GAMES)
def test_an_export_in_mid_attack_imports_whole_and_play_goes_on(game):
    brawl, club = in_mid_attack(game), empty_club()
    data = brawl.evening.club.export(brawl.table.id)
    imported = club.adopt(read_archive(data))
    assert imported.name == brawl.table.name
    assert imported.state.document == brawl.table.state.document
    assert as_seen(imported) == as_seen(brawl.table)
    secrets = [
        brawl.evening.club.door.invite(brawl.table).partition("-")[0],
        *(x.token for x in brawl.players),
    ]
    assert not [secret for secret in secrets if secret.encode() in gzip.decompress(data)]

    brawl.evening.club, brawl.evening.table_id, brawl.players = club, imported.id, []
    while imported.pending:
        brawl.step()
    while next_to_undo(imported):
        brawl.gm.send("undo")
    assert (imported.state.world.round, imported.state.encounters) == (None, {})


def test_a_half_answered_group_check_travels_and_closes_there():
    evening, club = Evening("virrouge"), empty_club()
    party = evening.ids("player")[:2]
    zoe, _ = evening.join("Zoé", party[0]), evening.join("Max", party[1])
    evening.gm.send("request", characters=party, values={"skill": "Tir"})
    zoe.answer(falls="d100: 30")
    imported = club.adopt(read_archive(evening.club.export(evening.table_id)))
    assert as_seen(imported) == as_seen(evening.table)
    evening.club, evening.table_id = club, imported.id
    assert [each["dice"] for each in rolls(evening.gm.answer(falls="d100: 60"))] == [[30], [60]]
    assert as_seen(empty_club().adopt(read_archive(club.export(imported.id)))) == as_seen(imported)


def with_header(exported, **changes):
    first, _, rest = gzip.decompress(exported).partition(b"\n")
    return json.dumps(json.loads(first) | changes).encode() + b"\n" + rest


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda data: b"", "not-an-archive"),
        (lambda data: b'name = "Hazel"', "not-an-archive"),
        (lambda data: data[:-30], "archive-cut-short"),
        (lambda data: data[:200] + b"\0\0\0" + data[203:], "archive-cut-short"),
        (lambda data: gzip.decompress(data).rsplit(b"\n", 2)[0], "damaged-archive"),
        (lambda data: with_header(data, format=4), "newer-archive"),
        (lambda data: with_header(data, game="donjons"), "unknown-game"),
        (lambda data: with_header(data, seats=[]), "damaged-archive"),
        (lambda data: with_header(data, state={}), "damaged-archive"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(exported, spoil, code):
    club = empty_club()
    before = list(club._connection.iterdump())
    with pytest.raises(ParaventError) as refusal:
        club.adopt(read_archive(spoil(exported)))
    assert (refusal.value.code, list(club._connection.iterdump())) == (code, before)


def test_a_file_that_was_unzipped_or_saved_on_windows_reads_the_same(exported):
    text = b"\xef\xbb\xbf" + gzip.decompress(exported).replace(b"\n", b"\r\n")
    assert as_seen(empty_club().adopt(read_archive(text))) == as_seen(
        empty_club().adopt(read_archive(exported))
    )


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])


def test_any_spoiled_value_gives_a_table_that_reads_or_a_known_error(exported, monkeypatch):
    monkeypatch.setattr("paravent.language.catalogue.report_fault", lambda text, fault: text.name)
    chance, refusals = random.Random(3), 0
    for _ in range(150):
        lines = list(map(json.loads, gzip.decompress(exported).splitlines()))
        holder, key = chance.choice(list(places(chance.choice([lines[0], chance.choice(lines)]))))
        holder[key] = chance.choice([None, "", "x", -1, 10**30, 1.5, True, [], {}, [[]], {"text": 1}])
        try:
            table = empty_club().adopt(read_archive("\n".join(map(json.dumps, lines)).encode()))
        except ParaventError:
            refusals += 1
        else:
            as_seen(table)
    assert 50 < refusals < 150


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("LARGEST_FILE", "archive-too-large"),
        ("LARGEST_UNPACKED", "archive-unpacks-too-large"),
        ("LONGEST_LINE", "archive-line-too-long"),
    ],
)
def test_an_export_or_an_import_past_a_limit_names_that_limit(exported, monkeypatch, limit, code):
    club = empty_club()
    table = club.adopt(read_archive(exported))
    monkeypatch.setattr(archive, limit, 3000)
    for attempt in (lambda: club.export(table.id), lambda: club.adopt(read_archive(exported))):
        with pytest.raises(ParaventError) as refusal:
            attempt()
        assert refusal.value.code == code


@pytest.mark.parametrize("start", [b"", b'{"kind": "recipes"}\n'])
def test_a_wrong_file_is_refused_on_its_first_line(start):
    file = io.BytesIO(gzip.compress(start + random.Random(1).randbytes(2_000_000), 0))
    with pytest.raises(ParaventError) as refusal:
        read_archive(file)
    assert refusal.value.code == "not-an-archive"
    assert file.tell() < 200_000


def test_two_imports_of_one_file_are_named_apart(exported):
    club = empty_club()
    names = [
        club.adopt(read_archive(with_header(exported, name=name))).name for name in ("Été", "ete", "Été")
    ]
    assert names == ["Été", "ete (2)", "Été (3)"]
    long = [club.adopt(read_archive(with_header(exported, name="a" * 80))).name for _ in range(2)]
    assert long == ["a" * 80, "a" * 76 + " (2)"]


def test_removed_foes_add_nothing_to_what_a_command_writes():
    def written_by_an_edit(removed):
        evening, statements = Evening("virrouge"), []
        before = evening.ids("foe")
        evening.gm.send("add_foes", foes=f"{removed} pillard")
        for foe in set(evening.ids("foe")) - set(before):
            evening.gm.edit(foe, {"profile.removed": True})
        evening.club._connection.set_trace_callback(statements.append)
        evening.gm.edit(before[0], {"profile.name": "Fantômas"})
        return sum(len(each) for each in statements if each.lstrip().startswith(("INSERT", "UPDATE")))

    assert written_by_an_edit(20) == pytest.approx(written_by_an_edit(1), abs=50)
