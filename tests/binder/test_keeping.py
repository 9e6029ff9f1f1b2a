"""The binder in exports and backups."""

import shutil

from paravent.table.storage.backups import Occasion
from paravent.table.storage.folder import open_club, restore_folder
from tests.api.client import HOST_KEY, Caller, in_process, open_table
from tests.binder.files import image, photo, post, upload


def furnished(http):
    gm = open_table(http, "imputrescibles")
    page = gm.ok("POST", "pages", {"title": "Crypte", "text": "Avant ![[plan.jpg]]", "folder": "Lieux"})
    gm.ok("PUT", f"pages/{page['id']}", {"title": "Crypte", "text": "Après ![[plan.jpg]]", "revision": 1})
    gm.send("share", image=upload(gm, photo(), "plan.jpg"))
    return gm


def contents(gm):
    binder = gm.http.app.state.club.table(gm.table).binder
    (found,), id = gm.ok("GET", "pages", params={"q": "apres"}), gm.ok("GET")["picture"]["id"]
    picture = gm.call("GET", f"images/{id}")
    assert picture.status_code == gm.call("GET", f"images/{id}?size=phone").status_code == 200
    return gm.ok("GET", f"pages/{found['id']}"), binder.pages.versions(found["id"]), picture.content


def test_an_export_holds_pages_versions_images_and_what_was_shown(http):
    gm = furnished(http)
    exported = gm.call("GET", "export").content
    with in_process() as elsewhere:
        imported = post(Caller(elsewhere, HOST_KEY), "/import", exported).json()
        assert contents(Caller(elsewhere, HOST_KEY, imported["id"])) == contents(gm)


def test_backups_share_their_images_and_bring_back_one_that_is_gone(tmp_path):
    folder, other = tmp_path / "data", tmp_path / "new computer"
    with open_club(folder, HOST_KEY) as club, in_process(club) as http:
        gm = furnished(http)
        before, first = contents(gm), club.backups.take(Occasion.REQUEST)
        gm.send("roll", expression="1d6")
        club.backups.take(Occasion.REQUEST)
        assert len(list((folder / "backups/images").glob("*.full"))) == 1
        gm.ok("DELETE", f"images/{gm.ok('GET')['picture']['id']}")
    with open_club(folder, HOST_KEY) as club, in_process(club) as http:
        assert list((folder / "images").iterdir()) == []
        gm = Caller(http, HOST_KEY, gm.table)
        copy = http.post(f"/data/backups/{first.name}/tables/{gm.table}", headers=gm.headers).json()
        assert contents(Caller(http, HOST_KEY, copy["id"])) == before
    shutil.copytree(folder / "backups", tmp_path / "stick")
    restore_folder(other, tmp_path / "stick" / first.file.name)
    with open_club(other, HOST_KEY) as club, in_process(club) as http:
        assert contents(Caller(http, HOST_KEY, gm.table)) == before


def test_an_image_leaves_the_backups_with_the_last_one_that_holds_it(tmp_path):
    with open_club(tmp_path, HOST_KEY) as club, in_process(club) as http:
        gm = open_table(http)
        id = upload(gm, image())
        backup = club.backups.take(Occasion.REQUEST)
        gm.ok("DELETE", f"images/{id}")
    for is_kept in (True, False):
        with open_club(tmp_path, HOST_KEY) as club:
            assert bool(list((tmp_path / "backups/images").iterdir())) is is_kept
            if is_kept:
                club.backups.delete(backup.name)


def test_a_deleted_table_leaves_no_page_behind(http):
    gm, club = furnished(http), http.app.state.club
    counts = (
        "SELECT (SELECT count(*) FROM page_words), (SELECT count(*) FROM page_versions), count(*) FROM images"
    )
    before = club._connection.execute(counts).fetchone()
    club.delete(gm.table)
    assert club._connection.execute(counts).fetchone() == tuple(count - 1 for count in before)
