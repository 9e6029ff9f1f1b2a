"""The GM stops Paravent from its page."""

import shutil

import pytest

from paravent.table.storage.backups import Occasion
from paravent.table.storage.folder import open_club
from tests.api.client import HOST_KEY, in_process, open_table, refusal

AS_GM = {"authorization": f"Bearer {HOST_KEY}"}


@pytest.fixture
def http(tmp_path):
    with (
        open_club(tmp_path, HOST_KEY) as club,
        in_process(club, public_origin="https://table.example") as http,
    ):
        # At each stop, the backups that there were by then.
        http.stops = []
        http.app.state.stop = lambda: http.stops.append([each.occasion for each in club.backups.listed()])
        yield http


def test_it_backs_up_before_it_stops(http):
    open_table(http)
    assert http.post("/quit", headers=AS_GM).is_success
    assert http.stops == [[Occasion.STOP]]


def test_a_failed_backup_stops_nothing_until_the_gm_does_without(http, tmp_path):
    open_table(http)
    shutil.rmtree(tmp_path / "backups", ignore_errors=True)
    (tmp_path / "backups").touch()
    assert (refusal(http.post("/quit", headers=AS_GM)), http.stops) == ((503, "cannot-back-up"), [])
    assert http.post("/quit?backup=false", headers=AS_GM).is_success
    assert http.stops == [[]]


@pytest.mark.parametrize(
    "way", [{"x-forwarded-for": "192.0.2.7"}, {"host": "table.example"}, {"host": "192.168.1.20:7410"}]
)
def test_it_is_neither_offered_nor_done_from_elsewhere(http, way):
    gm = open_table(http)
    for page in ("/", f"/tables/{gm.table}"):
        assert 'href="/quit' in http.get(page, headers=AS_GM).text
        elsewhere = http.get(page, headers=AS_GM | way)
        assert (elsewhere.status_code, 'href="/quit' in elsewhere.text) == (200, False)
    assert (refusal(http.post("/quit", headers=AS_GM | way)), http.stops) == (
        (403, "quit-from-elsewhere"),
        [],
    )


def test_a_visitor_is_not_offered_it_and_another_site_cannot_do_it(http):
    assert 'href="/quit' not in http.get("/").text
    answer = http.post("/quit", headers=AS_GM | {"origin": "https://example.org"})
    assert (refusal(answer), http.stops) == ((403, "foreign-origin"), [])
