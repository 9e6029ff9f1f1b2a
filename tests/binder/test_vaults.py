"""A notes app's folder: in, in again, and out."""

import unicodedata

import pytest

from paravent.table.binder import vault
from tests.api.client import open_table, refusal
from tests.binder.files import image, post, unzipped, zipped

VAULT = {
    "Campagne/Lieux/Crypte.md": "# Crypte\n\nVoir [[Abbé]].\n\n![[plan.png]]\n\n> [!secret]\n> Un piège\n",
    "Campagne/PNJ/Abbé.md": "---\nâge: 60\n---\nIl ment. ![portrait](../Pièces%20jointes/plan.png)\n",
    "Campagne/Pièces jointes/plan.png": image(),
    "Campagne/.obsidian/app.json": "{}",
    "__MACOSX/Campagne/._Crypte.md": "x",
}


def bring(gm, files):
    answer = post(gm, "pages/import", files if isinstance(files, bytes) else zipped(files))
    assert answer.status_code == 200, answer.text
    return answer.json()


def texts(gm):
    return {x["title"]: gm.ok("GET", f"pages/{x['id']}")["text"] for x in gm.ok("GET", "pages")}


def edit(gm, title, text):
    page = gm.ok("GET", f"pages/{gm.ok('GET', 'pages', params={'q': title})[0]['id']}")
    gm.ok("PUT", f"pages/{page['id']}", {"title": page["title"], "text": text, "revision": page["revision"]})


def test_it_goes_out_as_it_came_in_and_can_come_in_again(gm):
    assert bring(gm, VAULT) == {"pages": 2, "images": 1, "warnings": []}
    exported = gm.call("GET", "pages/export").content
    files = unzipped(exported)
    assert {path: text.decode() for path, text in files.items() if path.endswith(".md")} == dict(
        [*VAULT.items()][:2]
    )
    assert sorted(files) == sorted([*VAULT][:3])
    before = gm.ok("GET", "pages")
    bring(gm, exported)
    assert (gm.ok("GET", "pages"), unzipped(gm.call("GET", "pages/export").content)) == (before, files)


def test_both_ways_of_writing_an_image_show_it(gm, zoe):
    bring(gm, VAULT)
    for page in gm.ok("GET", "pages"):
        gm.send("share", page=page["id"])
        (address,) = (
            x.rstrip(")") for x in zoe.ok("GET", f"pages/{page['id']}")["text"].split("(") if "/images/" in x
        )
        assert zoe.http.get(address.split(")")[0], headers=zoe.headers).status_code == 200


def test_a_second_import_updates_and_keeps_both_where_both_changed(gm):
    bring(gm, {"A.md": "a", "B.md": "b", "C.md": "c"})
    edit(gm, "B", "b ici")
    edit(gm, "C", "c ici")
    again = {"A.md": "a là", "B.md": "b", "C.md": "c là", "D.md": "d"}
    assert len(bring(gm, again)["warnings"]) == 1
    expected = {"A": "a là", "B": "b ici", "C": "c ici", "C (2)": "c là", "D": "d"}
    assert texts(gm) == expected
    assert (bring(gm, again)["warnings"], texts(gm)) == ([], expected)


def test_a_page_written_here_is_never_overwritten(gm):
    gm.ok("POST", "pages", {"title": "A", "text": "ici"})
    bring(gm, {"A.md": "là"})
    assert texts(gm) == {"A": "ici", "A (2)": "là"}


def test_with_or_without_its_own_folder_it_is_the_same_vault(gm):
    bring(gm, {"Coffre/A.md": "a", "Coffre/Lieux/B.md": "b"})
    bring(gm, {"A.md": "a2", "Lieux/B.md": "b"})
    assert texts(gm) == {"A": "a2", "B": "b"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_pages_and_names_as_other_systems_save_them(gm, encoding):
    text = "L’été à Noël, déjà vécu près de la forêt.\nÇa glaçait le cœur."
    name = unicodedata.normalize("NFD", "Scènes\\Été.MD")
    bring(gm, {name: text.replace("\n", "\r\n").encode(encoding), "Vide.md": ""})
    assert texts(gm) == {"Été": text, "Vide": ""}
    assert gm.ok("GET", "pages")[1]["folder"] == "Scènes"


def test_a_name_from_a_mac_is_read_though_its_zip_does_not_say_how(gm):
    bring(gm, zipped({"XXtXX.md": "x"}).replace(b"XXtXX", "Été".encode()))
    assert list(texts(gm)) == ["Été"]


def test_what_is_left_out_is_named(gm):
    told = bring(gm, {"A.md": "a", "faux.png": "<html>", "règles.pdf": "%PDF"})
    assert (told["pages"], told["images"]) == (1, 0)
    assert ["faux.png" in told["warnings"][0], "règles.pdf" in told["warnings"][1]] == [True, True]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (zipped({"A.md": "a", "../B.md": "b"}), "path-leads-outside"),
        (zipped({"A.md": "a", "/etc/B.md": "b"}), "path-leads-outside"),
        (zipped({"A.md": "a", "C:\\B.md": "b"}), "path-leads-outside"),
        (zipped({"A.md": "a", "B.md": "b" * 2000}), "vault-unpacks-too-far"),
        (zipped({"A.md": "a", "B.md": "b"})[:-30], "not-a-vault"),
        (b"# Une page", "not-a-vault"),
        (zipped({".obsidian/app.json": "{}"}), "empty-vault"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_imports_nothing(gm, monkeypatch, content, code):
    monkeypatch.setattr(vault, "MOST_TEXT", 1000)
    assert refusal(post(gm, "pages/import", content))[1] == code
    assert texts(gm) == {}


def test_a_vault_that_would_overfill_the_binder_imports_nothing(http, monkeypatch):
    gm = open_table(http)
    bring(gm, {"A.md": "a"})
    monkeypatch.setattr("paravent.table.binder.pages.MOST_PAGES", 2)
    assert (
        refusal(post(gm, "pages/import", zipped({"A.md": "x", "B.md": "b", "C.md": "c"})))[1]
        == "too-many-pages"
    )
    assert texts(gm) == {"A": "a"}
