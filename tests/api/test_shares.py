"""One visitor takes all that they can, and another still gets in."""

import asyncio
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import replace
from threading import Event

import pytest
from fastapi.requests import HTTPConnection
from starlette.testclient import WebSocketDenialResponse

from paravent.table.access import door
from paravent.web.api import printouts
from paravent.web.http import limits
from paravent.web.http.limits import Limits
from paravent.web.http.shares import visitor_of
from paravent.web.lab.report import work_out
from paravent.web.lab.worker import MOST_WAITING
from tests.api.client import Caller, refusal, visitor

TUNNEL = "https://table.example"


@pytest.fixture(autouse=True)
def tunnel(http):
    http.app.state.limits = Limits(lambda: 0)
    http.app.state.hosts.tunnel.switch_to(TUNNEL)
    yield
    http.app.state.hosts.tunnel.switch_to(None)
    http.app.state.limits = Limits()


@pytest.fixture
def greedy(http):
    return visitor(http, "203.0.113.7", TUNNEL)


@pytest.fixture
def other(http):
    return visitor(http, "203.0.113.8", TUNNEL)


def test_a_visitor_is_an_ipv4_address_or_an_ipv6_network():
    def who(*addresses):
        return {visitor_of(HTTPConnection({"type": "http", "client": (each, 1)})) for each in addresses}

    assert who("2001:db8:0:1::1", "2001:DB8:0:1:ffff::2") == {"2001:db8:0:1::/64"}
    assert who("2001:db8:0:2::1") == {"2001:db8:0:2::/64"}
    assert who("203.0.113.7", "::ffff:203.0.113.7") == {"203.0.113.7"}
    assert who("127.0.0.1", "::1", "unknown") == {None}


def test_pages_that_need_no_token(gm, zoe, greedy, other, http):
    for _ in range(limits.OPEN_PAGES.burst):
        http.app.state.limits.open_pages.take("203.0.113.7")
    for path in ("/", "/about", "/rules/virrouge", "/odds", "/odds.csv", f"/join/{gm.invite}"):
        assert refusal(greedy.get(path)) == (429, "too-many-requests")
    assert other.get("/about").is_success
    replace(zoe, http=greedy).ok("GET")


def test_requests_of_any_kind(greedy, other, http):
    for _ in range(limits.REQUESTS_BY_TUNNEL.burst - 1):
        http.app.state.limits.by_tunnel.take("203.0.113.7")
    assert [each.get("/nowhere").status_code for each in (greedy, greedy, other)] == [404, 429, 404]


def test_seats_and_tries_at_joining(gm, greedy, other):
    def join(client, name):
        return Caller(client).call("POST", "/join", {"invite": gm.invite, "name": name})

    seats = [join(greedy, f"Sosie {n}").json()["seat"] for n in range(door.MOST_PLAYERS_A_VISITOR)]
    assert refusal(join(greedy, "Encore")) == (409, "too-many-seats")
    assert greedy.post(f"/join/{gm.invite}", data={"name": "Encore"}).status_code == 409
    gm.ok("DELETE", f"seats/{seats[0]}")
    assert join(greedy, "Encore").is_success
    tries = [join(greedy, "Encore") for _ in range(limits.JOINS.burst)]
    assert refusal(tries[-1]) == (429, "too-many-joins")
    assert join(other, "Max").is_success


def test_knocks(gm, zoe, greedy, other):
    def knock(client):
        client.cookies.clear()
        return client.post(f"/join/{gm.invite}", data={"knock": "Zoé"}, follow_redirects=False).status_code

    assert [knock(greedy) for _ in range(door.MOST_KNOCKS)] == [303] * 5 + [409] * 5
    assert knock(other) == 303


def denial(caller):
    with pytest.raises(WebSocketDenialResponse) as denied, caller.socket():
        pass
    return refusal(denied.value)


def test_sockets_whatever_their_seats(gm, zoe, greedy, other, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS_A_VISITOR", 1)
    with replace(zoe, http=greedy).socket():
        assert denial(replace(gm.join("Max"), http=greedy)) == (429, "too-many-screens-here")
        with replace(zoe, http=other).socket() as socket:
            assert "table" in socket.receive_json()


def test_sockets_of_the_display_whose_link_everyone_has(gm, greedy, other):
    display = replace(gm, http=greedy, token=gm.ok("POST", "display")["token"])
    with ExitStack() as screens:
        for _ in range(limits.MOST_SOCKETS_A_SEAT):
            screens.enter_context(display.socket())
        assert denial(display) == (429, "too-many-screens")
        assert "table" in screens.enter_context(replace(display, http=other).socket()).receive_json()


def test_connections_of_a_visitor_and_of_the_whole_tunnel(http, zoe, greedy, other, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BY_TUNNEL_A_VISITOR", 1)
    monkeypatch.setattr(limits, "MOST_BY_TUNNEL", 2)
    third = visitor(http, "203.0.113.9", TUNNEL)
    with replace(zoe, http=greedy).socket():
        assert refusal(greedy.get("/static/icons.svg")) == (429, "too-many-requests")
        with replace(zoe, http=other).socket():
            assert refusal(third.get("/about")) == (429, "server-full")
            assert http.get("/about").is_success
    assert greedy.get("/about").is_success


def statuses_while_held(release, greedy, other, path, asked, refused):
    """Nothing ends until `refused` of the greedy one's requests have been answered."""
    with ThreadPoolExecutor(asked + 1) as pool:
        try:
            answers = as_completed([pool.submit(greedy.get, path) for _ in range(asked)], timeout=20)
            early = [next(answers).result().status_code for _ in range(refused)]
            others = pool.submit(other.get, path)
        finally:
            release.set()
        return early, [each.result().status_code for each in answers], others.result().status_code


def test_the_queue_of_pdfs(greedy, other, monkeypatch):
    release = Event()
    monkeypatch.setattr(printouts, "sheet_pdf", lambda *_: b"" if release.wait() else None)
    found = statuses_while_held(
        release, greedy, other, "/rules/virrouge/sheet.pdf", printouts.MOST_WAITING, 15
    )
    assert found == ([429] * 15, [200] * 5, 200)


def test_the_queue_of_the_lab(http, greedy, other, monkeypatch):
    release = Event()

    async def report(lab, in_full):
        await asyncio.to_thread(release.wait)
        return work_out(lab, in_full)

    monkeypatch.setattr(http.app.state.lab, "report", report)
    found = statuses_while_held(release, greedy, other, "/odds.csv", MOST_WAITING, 4)
    assert found == ([429] * 4, [200] * 4, 200)
