"""A library in its file, in the backups, and on the command line."""

import json
from base64 import b64encode
from random import Random

import pytest

from paravent.cli import main
from paravent.files.library import LARGEST_LIBRARY
from paravent.table.storage.backups import Occasion
from paravent.table.storage.folder import open_club
from paravent.table.storage.restoring import read_backup
from tests.api.client import HOST_KEY, in_process, refusal
from tests.fuzz.mutations import spoiled_data, spoiled_text
from tests.library.books import Library, book, dialog, foe, names, said, send_from, weapon
from tests.table.evening import GAMES


def exported(library):
    return library.call("GET", f"{library.path}/export").content


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_gets_all_of_it(library, game):
    text = "Une ligne.\n« Une autre »\u00a0: oui."
    library.add(foes=[foe(game, 'Le "Gros" \\ [[x]]')], powers=[{"name": "Récit", "text": text}])
    kept, content = library.read(), exported(library)
    library.send("undo")
    library.send("undo")
    assert not any(library.read().values())
    assert library.upload(content).status_code == 200
    assert library.read() == kept


def test_namesakes_stay_and_are_named_unless_it_is_told_to_overwrite(library, game):
    content = exported(library)
    library.add(weapons=[weapon(game, "Serpe", price=9)])
    told = said(library.upload(content).json())
    assert ("Serpe" in told, "Goulafre" in told, library.read()["weapons"][1]["price"]) == (True, False, 9)
    library.upload(content, overwrite=True)
    assert library.read()["weapons"][1] == weapon(game, "Serpe")


def test_a_file_that_is_not_one_says_why(http, library):
    content = exported(library)
    assert refusal(Library(http, "virrouge").upload(content)) == (422, "other-game")
    assert refusal(library.upload(b'game = "imputrescibles"')) == (422, "not-a-library")
    assert refusal(library.upload(content.ljust(LARGEST_LIBRARY + 1))) == (413, "library-too-large")
    message = library.upload(content.replace(b"checks = -1", b"chekcs = -1")).json()["message"]
    assert "chekcs" in message


@pytest.mark.parametrize("game", GAMES)
def test_a_spoiled_file_or_row_is_kept_or_refused_whole(library, gm, game):
    random, text, sound = Random(game), exported(library).decode(), library.read()
    for _ in range(10):
        spoiled = spoiled_text(random, text).encode(random.choice(["utf-8", "utf-16"]), errors="replace")
        for response in (
            library.upload(spoiled, overwrite=True),
            library.call("POST", library.path, spoiled_data(random, book(game))),
        ):
            assert response.is_success or refusal(response)[0] == 422
        assert library.http.get(f"{library.path}?search=e", headers=gm.headers).is_success
    assert set(names(library.read()["foes"])) >= set(names(sound["foes"]))


def test_a_backup_holds_it_and_a_restore_tells_what_it_loses(tmp_path):
    with open_club(tmp_path, HOST_KEY) as club, in_process(club) as http:
        before = club.backups.take(Occasion.REQUEST)
        kept = Library(http, "virrouge").add(**book("virrouge"))
        after = club.backups.take(Occasion.REQUEST)
        with read_backup(before.file) as past:
            assert [each.name for each in club.losses(past)] == ["library-loses"]
            club.restore(past)
        assert not any(Library(http, "virrouge").read().values())
        with read_backup(after.file) as past:
            club.restore(past)
        assert Library(http, "virrouge").read() == kept


def test_the_command_line_imports_lists_and_exports(library, game, tmp_path, capsys):
    def run(*words):
        assert main(["library", *map(str, words), "--data", str(tmp_path / "data"), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert not any(run("list", game).values())
    (tmp_path / "given.toml").write_bytes(content := exported(library))
    run("import", tmp_path / "given.toml")
    assert list((tmp_path / "data/backups").glob("*.gz")), "though the folder has no table"
    assert run("list", game) == library.read()
    run("export", game, "-o", tmp_path / "out.toml")
    assert (tmp_path / "out.toml").read_bytes() == content
    (tmp_path / "sheets").mkdir()
    (tmp_path / "sheets/ogre.toml").write_text(f'game = "{game}"\nname = "Ogre"\n[sheet]\n', encoding="utf-8")
    run("import", tmp_path / "sheets")
    assert names(run("list", game)["foes"]) == ["Goulafre", "Ogre"]


def test_a_forecast_takes_its_foes_when_asked_to(library, game, tmp_path, capsys):
    (tmp_path / "given.toml").write_bytes(exported(library))
    data = ["--data", str(tmp_path / "data")]
    main(["library", "import", str(tmp_path / "given.toml"), *data])
    forecast = [
        "forecast",
        game,
        "--side",
        "2 goulafres",
        "--side",
        "flic",
        "--fights",
        "5",
        "--workers",
        "1",
    ]
    assert main(forecast) == 2
    capsys.readouterr()
    assert main([*forecast, "--library", *data, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["ignored"] == []


def test_a_file_of_house_rules_gives_its_rows_and_takes_none_away(library):
    rules = 'game = "imputrescibles"\n[rules]\nskill_points = 3\nadvantages = [{ name = "Chanceux au jeu" }]'
    before = library.read()
    assert library.upload(rules.encode()).status_code == 200
    assert library.read() == before | {"advantages": [{"name": "Chanceux au jeu"}]}
    library.send("undo")
    form = dialog(library, "import", filename="regles.toml", content=b64encode(rules.encode()).decode())
    send_from(library, form)
    assert library.read() == before | {"advantages": [{"name": "Chanceux au jeu"}]}
