"""Writing pages, finding them, and what a player gets of them."""

import pytest

from paravent.web.http.access import seat_cookie
from tests.api.client import command, refusal
from tests.binder.files import image, upload


def write(gm, title, text="", **fields):
    return gm.ok("POST", "pages", {"title": title, "text": text, **fields})


def titles(caller, q=""):
    return [each["title"] for each in caller.ok("GET", "pages", params={"q": q})]


def drawn(caller, page):
    return caller.http.post(
        f"/tables/{caller.table}/dialog",
        json={"dialog": "handout", "page": page["id"]},
        headers=caller.headers,
    ).text


def everything(player):
    pages = [player.ok("GET", f"pages/{each['id']}") for each in player.ok("GET", "pages")]
    cookie = {"cookie": f"{seat_cookie(player.table)}={player.token}"}
    screens = [player.http.get(f"/play/{player.table}?tab={x}", headers=cookie).text for x in ("play", "log")]
    return str([player.ok("GET"), player.log(), pages, [drawn(player, each) for each in pages], screens])


def test_an_edit_of_an_old_revision_is_refused_with_the_present_page(gm):
    page = write(gm, "Crypte", "Un")
    path, edit = f"pages/{page['id']}", {"title": "Crypte", "revision": page["revision"]}
    assert gm.ok("PUT", path, edit | {"text": "Deux"})["revision"] == page["revision"] + 1
    stale = gm.call("PUT", path, edit | {"text": "Trois"})
    assert refusal(stale) == (409, "page-has-changed")
    assert stale.json()["page"] == gm.ok("GET", path)
    assert stale.json()["page"]["text"] == "Deux"


def test_two_tabs_that_type_lose_nothing_and_a_slip_leaves_a_version(gm):
    page = write(gm, "Crypte", "Un\nDeux\n")
    path, pages = f"pages/{page['id']}/text", gm.http.app.state.club.table(gm.table).binder.pages
    gm.ok("POST", path, {"base": page["text"], "text": "Zéro\nUn\nDeux\n"})
    both = gm.ok("POST", path, {"base": page["text"], "text": "Un\nDeux\nTrois\n"})["text"]
    assert both == "Zéro\nUn\nDeux\nTrois\n"
    gm.ok("POST", path, {"base": both, "text": "x"})
    assert [each.text for each in pages.versions(page["id"])] == [both, page["text"]]


def test_search_ignores_accents_and_case_and_takes_any_signs_as_words(gm):
    write(gm, "10. Été", "Le cœur de l’abbaye")
    write(gm, "2. Abbaye", "Rien")
    assert titles(gm) == ["2. Abbaye", "10. Été"]
    assert titles(gm, "COEUR") == titles(gm, "ete") == titles(gm, "l'abb coe") == ["10. Été"]
    assert titles(gm, "abbaye") == ["2. Abbaye", "10. Été"]
    for odd in ('"', "a OR b NOT", "title:*", "(", "%", "{open}: x"):
        assert titles(gm, odd) in ([], ["10. Été"])


def test_a_player_gets_no_secret_in_a_page_a_link_a_search_or_an_image(gm, zoe):
    shown, kept = (
        upload(gm, image("red"), "repaire-du-majordome.png"),
        upload(gm, image("blue"), "visage.png"),
    )
    write(gm, "Majordome assassin")
    text = (
        "---\ntag: majordome\n---\nUne lettre de [[Majordome assassin|quelqu’un]]. %%majordome%%\n\n"
        "![[repaire-du-majordome.png]]\n\n[ici](Majordome%20assassin.md)\n\n"
        "> [!mj] majordome\n> ![[visage.png]]"
    )
    page = write(gm, "Lettre", text, folder="Pistes du majordome")
    assert refusal(zoe.call("GET", f"pages/{page['id']}")) == (404, "no-such-page")
    assert zoe.call("GET", f"images/{shown}").status_code == 404
    gm.send("share", page=page["id"])
    assert "Une lettre de quelqu’un." in everything(zoe)
    assert "majordome" not in everything(zoe).lower()
    assert kept not in everything(zoe)
    assert (titles(zoe, "quelqu"), titles(zoe, "majordome"), titles(zoe, "visage")) == (["Lettre"], [], [])
    assert [zoe.call("GET", f"images/{id}").status_code for id in (shown, kept)] == [200, 404]
    assert f"images/{shown}" in drawn(zoe, page)


def test_a_secret_edit_changes_nothing_for_a_player_and_an_open_one_does(gm, zoe):
    page = write(gm, "Lettre", "Bonjour\n\n%%un%%")
    gm.send("share", page=page["id"])
    before = everything(zoe)
    gm.ok(
        "POST", f"pages/{page['id']}/text", {"base": page["text"], "text": "Bonjour\n\n%%deux%%\n\n%%trois%%"}
    )
    assert everything(zoe) == before
    stamp = zoe.ok("GET")["binder"]
    gm.ok("POST", f"pages/{page['id']}/text", {"base": "Bonjour", "text": "Bonsoir"})
    assert zoe.ok("GET")["binder"] != stamp


def test_a_page_goes_to_those_named_and_an_undo_leaves_no_trace_of_it(gm, zoe, ugo):
    page, untouched = write(gm, "Testament", "Tout à Hazel"), everything(ugo)
    gm.send("share", page=page["id"], to=[zoe.character])
    assert (titles(zoe), zoe.log()[-1]["page"]) == (["Testament"], page["id"])
    assert everything(ugo) == untouched
    gm.send("undo")
    assert "Testament" not in everything(zoe)
    gm.send("redo")
    gm.ok("PATCH", f"pages/{page['id']}", {"removed": True})
    assert (titles(zoe), titles(gm), zoe.log()[0]["page"]) == ([], [], None)
    gm.ok("PATCH", f"pages/{page['id']}", {"removed": False})
    assert titles(zoe) == ["Testament"]
    for wrong in ({}, {"page": page["id"], "image": "x"}):
        assert refusal(gm.call("POST", "commands", command("share", **wrong))) == (422, "page-or-image")


def test_links_follow_a_renamed_page_and_keep_their_words(gm, zoe):
    target, page = write(gm, "Le notaire"), write(gm, "Lettre", "Voir [[le notaire]].")
    gm.send("share", page=page["id"])
    gm.ok("PATCH", f"pages/{target['id']}", {"title": "Le faussaire"})
    assert gm.ok("GET", f"pages/{page['id']}")["text"] == "Voir [[Le faussaire|le notaire]]."
    assert zoe.ok("GET", f"pages/{page['id']}")["text"] == "Voir le notaire."


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) [b](JaVaScRiPt:alert(1)) <javascript:alert(1)> [c](data:text/html,x)",
        "![a](https://example.org/a.png) ![b](//example.org/b.png)\n\n![c][r]\n\n[r]: https://example.org/c.png",
        '[[a"><img src=x>|<img src=x>]] `test: <img src=x>` `<img src=x>`\n\n```"><img src=x>\n```',
    ],
)
def test_a_page_runs_nothing_and_loads_nothing(gm, zoe, text):
    page = write(gm, "<img src=x>", text)
    gm.send("share", page=page["id"])
    for html in (drawn(gm, page), drawn(zoe, page)):
        assert not any(mark in html.lower() for mark in ("<script", "<img", 'href="java', 'href="data'))
