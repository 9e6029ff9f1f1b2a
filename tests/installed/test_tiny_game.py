"""A game from another package, which provides nothing that it need not.

`released-tiny-game` is the example as version 0.1.0 taught it. It must run as it is: never edit it.
"""

import json
from pathlib import Path

import pytest

from paravent.language import LANGUAGES
from paravent.web.http.access import seat_cookie
from tests.api.client import command, open_table, refusal
from tests.installed.browsing import Page, load_assets, open_dialogs
from tests.installed.installing import Installation
from tests.printing.reading import text_of


@pytest.fixture(scope="module")
def installed(wheel, form, tmp_path_factory):
    game = Path(__file__).parent / "released-tiny-game"
    installed = Installation(tmp_path_factory.mktemp("tiny"), wheel, game)
    assert installed.form() == form
    return installed


@pytest.fixture(scope="module")
def http(installed):
    with installed.serving() as http:
        yield http


@pytest.fixture
def gm(http):
    http.headers["accept-language"] = "fr"
    return open_table(http, "tiny")


def cast(gm):
    ids = {each["name"]: each["id"] for each in gm.ok("GET")["characters"]}
    return ids["Mila"], ids["Troll"]


def screens(gm):
    addresses = [
        *(f"/tables/{gm.table}?panel={panel}" for panel in ("sheet", "bestiary", "rules", "notes", "player")),
        *(f"/play/{gm.table}?tab={tab}" for tab in ("play", "sheet", "log")),
        f"/tables/{gm.table}/as/everyone",
    ]
    return [Page(gm.http.get(address)) for address in addresses]


def test_the_command_line_makes_its_check(installed):
    answer = json.loads(installed.paravent("check", "tiny", "score=2", "--dice", "5", "--json"))
    assert (answer["outcome"], answer["margin"], answer["chance"]) == ("success", 1, "1/2")
    harder = installed.paravent("check", "tiny", "score=2", "--dice", "5", "--option", "target=8", "--json")
    assert (json.loads(harder)["outcome"], json.loads(harder)["chance"]) == ("failure", "1/6")


def test_the_command_line_prints(installed):
    installed.paravent("sheet", "pdf", "tiny", "-o", "blank.pdf", "--lang", "en")
    installed.paravent("print", "tiny", "-o", "screen.pdf", "--lang", "en")
    for name in ("blank.pdf", "screen.pdf"):
        assert "tinygame" in text_of((installed.folder / name).read_bytes())


def test_a_table_rolls_and_prints_a_sheet(gm):
    mila, _ = cast(gm)
    card = gm.send("check", character=mila, values={"score": "wits"}, dice=[2])
    [roll] = card["lines"]
    assert (roll["outcome"], roll["total"], roll["chance"]) == ("failure", 5, "2/3")
    printed = text_of(gm.http.get(f"/tables/{gm.table}/characters/{mila}/sheet.pdf").content)
    assert "mila" in printed
    assert "astuce3" in printed


def test_a_player_copies_a_sheet_in(gm):
    gm.join("Zoé").send("create_character", name="Noé", sheet={"brawn": 4})
    card = gm.send("check", character=gm.ok("GET")["characters"][-1]["id"], dice=[2])
    assert (card["lines"][0]["outcome"], card["lines"][0]["total"]) == ("success", 6)


def test_the_tracker_runs_a_fight(gm):
    mila, troll = cast(gm)
    gm.send("start_fight")
    turns = []
    for _ in range(4):
        gm.send("next")
        fight = gm.ok("GET")["fight"]
        turns.append((fight["round"], fight["active"]))
    assert [turn for turn in turns if turn[1]][:3] == [(1, mila), (1, troll), (2, mila)]
    gm.send("end_fight")
    assert gm.ok("GET")["fight"] is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_link_or_dialog_is_dead(http, gm, language):
    http.headers["accept-language"] = language
    mila, troll = cast(gm)
    zoe = gm.join("Zoé")
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": mila})
    http.cookies.set(seat_cookie(gm.table), zoe.token)
    zoe.send("check")
    gm.send("oppose", sides=[{"character": mila}, {"character": troll}])
    gm.send("edit", character=mila, changes={"vitals.hearts": 2})
    gm.send("save_encounter", name="Pont", foes="2 trolls")
    pages = screens(gm)
    gm.send("start_fight")
    gm.send("next")
    pages += screens(gm)
    opened = open_dialogs(http, gm.table, pages)
    assert opened >= {"action", "paper", "edit", "house-rules", "fight", "foes", "request", "oppose"}
    assert not opened & {"creation", "forecast", "balance", "advice", "generator"}
    assert not [x for page in pages for x in page.buttons("command") if x.get("action") == "auto"]
    pages += [Page(http.get(address)) for address in ("/rules/tiny", "/about", "/odds", "/")]
    styled = [any("game.css" in address for address in load_assets(http, pages[at])) for at in (0, -1)]
    assert styled == [False, True]
    links = {link for page in pages for link in page.addresses("a") if not link.startswith(("?", "/odds?"))}
    assert {link for link in links if http.get(link).status_code != 200} == set()


def test_what_it_lacks_is_refused(installed, http, gm):
    creating = gm.call("POST", "commands", command("create_character", name="Noé", values={}))
    assert refusal(creating) == (422, "no-creation")
    assert http.post(f"/tables/{gm.table}/dialog", json={"dialog": "creation"}).status_code == 422
    installed.paravent("forecast", "tiny", "--side", "mila", "--side", "troll", status=2)
    installed.paravent("balance", "tiny", "--foe", "troll", status=2)
    assert "tiny" not in Page(http.get("/odds")).text
    assert 'class="problem"' in Page(http.get("/odds?a.game=tiny&a.score=2")).text
