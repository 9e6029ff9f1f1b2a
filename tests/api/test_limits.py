from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from starlette.testclient import WebSocketDenialResponse

from paravent.web.api import printouts
from paravent.web.http import limits
from paravent.web.http.limits import Limits, TooManyError
from tests.api.client import Caller, command, open_table, refusal


@pytest.fixture(autouse=True)
def clock(http):
    clock = SimpleNamespace(now=0)
    http.app.state.limits = Limits(lambda: clock.now)
    yield clock
    http.app.state.limits = Limits()


def taken(buckets, key):
    """Empties a bucket, and tells how much it held."""
    for count in range(10_000):
        try:
            buckets.take(key)
        except TooManyError:
            return count
    return None


def slowed(response):
    return (*refusal(response), int(response.headers["retry-after"]))


def test_a_bucket_refills_at_its_rate_up_to_its_burst(http, clock):
    for clock.now, held in ((0, 500), (0, 0), (0.5, 25), (2.5, 100), (9999, 500)):
        assert taken(http.app.state.limits.commands, "seat") == held


def test_buckets_that_are_full_again_are_forgotten(http, clock):
    buckets = http.app.state.limits.printouts
    for address in range(100):
        buckets.take(address)
    clock.now = 1
    buckets.take(0)
    assert len(buckets) == 1


def test_a_seat_that_floods_waits_alone_and_loses_nothing(http, gm, zoe, clock, stored):
    taken(http.app.state.limits.commands, (gm.table, "gm"))
    before, roll = stored(), command("roll", expression="1d6")
    assert slowed(gm.call("POST", "commands", roll)) == (429, "too-many-commands", 1)
    assert (stored(), gm.log()) == (before, [])
    zoe.send("roll", expression="1d6")
    open_table(http).send("roll", expression="1d6")
    clock.now = 1
    assert gm.ok("POST", "commands", roll)["seq"] == 2


def test_joins_are_counted_for_each_table_through_both_doors(http, gm, zoe, clock):
    again = {"invite": gm.invite, "name": "Zoé"}
    statuses = {Caller(http).call("POST", "/join", again).status_code for _ in range(limits.JOINS.burst - 1)}
    assert statuses == {409}
    assert slowed(Caller(http).call("POST", "/join", again)) == (429, "too-many-joins", 1)
    assert slowed(http.post(f"/join/{gm.invite}", data={"name": "Max"})) == (429, "too-many-joins", 1)
    open_table(http).join("Max")
    clock.now = 1
    gm.join("Max")


def test_pdfs_that_need_no_token_are_counted_by_address(http, gm, monkeypatch):
    monkeypatch.setattr(printouts, "sheet_pdf", lambda *arguments: b"")
    assert all(http.get("/rules/virrouge/sheet.pdf").is_success for _ in range(limits.PRINTOUTS.burst))
    assert slowed(http.get("/rules/simulacres/screen.pdf")) == (429, "too-many-printouts", 1)
    assert http.get(f"/tables/{gm.table}/sheet.pdf", headers=gm.headers).is_success
    neighbour = TestClient(http.app, base_url=str(http.base_url), client=("192.0.2.7", 1))
    assert neighbour.get("/rules/virrouge/sheet.pdf").is_success


def test_sockets_are_counted_for_each_seat_and_in_all_while_they_are_open(gm, zoe, monkeypatch):
    def denial(caller):
        with pytest.raises(WebSocketDenialResponse) as denied, caller.socket():
            pass
        return slowed(denied.value)[:2]

    monkeypatch.setattr(limits, "MOST_SOCKETS", limits.MOST_SOCKETS_A_SEAT + 1)
    with ExitStack() as screens:
        for _ in range(limits.MOST_SOCKETS_A_SEAT):
            screens.enter_context(zoe.socket())
        assert denial(zoe) == (429, "too-many-screens")
        screens.enter_context(gm.socket())
        assert denial(gm) == (429, "server-full")
    with zoe.socket() as socket:
        assert socket.receive_json()["seq"] == 0
