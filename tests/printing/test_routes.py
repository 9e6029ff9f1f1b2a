import asyncio

import pytest

from paravent.web.api import printouts
from tests.api.conftest import gm, http, nahia, zoe  # noqa: F401
from tests.printing.reading import squeezed, text_of

# ruff: noqa: F811


def fetch(caller, path, **params):
    return caller.http.get(f"/tables/{caller.table}/{path}", headers=caller.headers, params=params)


def printed(response):
    assert response.status_code == 200, response.text
    assert response.headers["content-type"] == "application/pdf"
    return text_of(response.content)


def test_a_player_prints_only_their_own_sheet(gm, zoe, nahia):
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": nahia})
    for each in gm.ok("GET")["characters"]:
        path = f"characters/{each['id']}/sheet.pdf"
        if each["id"] == nahia:
            assert squeezed(each["name"]) in printed(fetch(zoe, path))
        else:
            assert fetch(zoe, path).status_code == 404


@pytest.mark.parametrize("path", ["screen.pdf", "stat-blocks.pdf"])
def test_the_gms_aids_are_the_gms(gm, zoe, path):
    assert printed(fetch(gm, path))
    assert fetch(zoe, path).status_code == 403


@pytest.mark.parametrize("file", ["sheet.pdf", "screen.pdf"])
def test_a_blank_sheet_and_a_screen_need_no_table(http, file):
    assert "virrouge" in printed(http.get(f"/rules/virrouge/{file}"))
    assert http.get(f"/rules/nothing/{file}").status_code == 404


def test_the_foes_at_the_table_are_printed_without_the_party(gm):
    cards = printed(fetch(gm, "stat-blocks.pdf"))
    for each in gm.ok("GET")["characters"]:
        assert (squeezed(each["name"]) in cards) is (each["role"] == "foe")


def test_an_encounter_has_a_card_for_each_fighter(gm):
    gm.send("save_encounter", name="Gué / nuit & jour", foes="2 pillard, 1 pillard")
    cards = printed(fetch(gm, "stat-blocks.pdf", encounter="Gué / nuit & jour"))
    assert [f"pillard{number}" in cards for number in (1, 2, 3, 4)] == [True, True, True, False]
    assert fetch(gm, "stat-blocks.pdf", encounter="Ailleurs").status_code == 404


def test_typst_runs_off_the_event_loop(gm, monkeypatch):
    def draw(*_):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        return b"drawn"

    monkeypatch.setattr(printouts, "sheet_pdf", draw)
    assert fetch(gm, "sheet.pdf").content == b"drawn"


def test_the_queue_of_pdfs_has_an_end(gm, monkeypatch):
    monkeypatch.setattr(printouts, "MOST_WAITING", 1)
    meanwhile = []
    monkeypatch.setattr(printouts, "sheet_pdf", lambda *_: meanwhile.append(fetch(gm, "sheet.pdf")) or b"")
    assert [fetch(gm, "sheet.pdf").status_code for _ in range(2)] == [200, 200]
    assert [response.json()["code"] for response in meanwhile] == ["press-busy"] * 2
