"""Idle connections to a real server, from several addresses of loopback."""

import socket
import sys
import threading
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect as open_socket

from paravent.table.club import Club
from paravent.table.storage.database import connect
from paravent.web.http import limits
from paravent.web.http.network import LOOPBACK, listen
from paravent.web.http.server import Server
from tests.api.client import HOST_KEY, open_table

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")

SHARE, PATIENCE = 4, 20
GREEDY, NEIGHBOUR, PROXY = "127.0.0.2", "127.0.0.3", "127.0.0.9"


@pytest.fixture(scope="module")
def place():
    with pytest.MonkeyPatch.context() as patch, listen(LOOPBACK, 0) as listener:
        patch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.8/30")
        patch.setattr(limits, "MOST_CONNECTIONS", 5 * SHARE)
        patch.setattr(limits, "MOST_CONNECTIONS_A_VISITOR", SHARE)
        place, server = listener.getsockname(), Server(Club(connect(None), HOST_KEY), listener)
        thread = threading.Thread(target=server.run)
        thread.start()
        yield place
        server.stop()
        thread.join()


@pytest.fixture
def call(place):
    with ExitStack() as stack:
        yield lambda source: stack.enter_context(socket.create_connection(place, PATIENCE, (source, 0)))


def is_served(connection):
    """The server then closes it."""
    connection.sendall(b"GET /static/favicon.svg HTTP/1.0\r\nHost: localhost\r\n\r\n")
    with connection.makefile("rb") as answer:
        return answer.read().startswith(b"HTTP/1.1 200")


def test_one_machine_gets_its_share_and_no_more(call):
    held = [call(GREEDY) for _ in range(limits.MOST_CONNECTIONS + 1)]
    assert {each.recv(1) for each in held[SHARE:]} == {b""}
    assert is_served(call(NEIGHBOUR))
    assert is_served(call(LOOPBACK))
    assert all(map(is_served, held[:SHARE]))
    assert is_served(call(GREEDY))


@pytest.mark.parametrize("source", [LOOPBACK, PROXY])
def test_a_proxy_brings_in_more_than_one_share(call, source):
    assert all(map(is_served, [call(source) for _ in range(2 * SHARE)]))


def test_whoever_asks_nothing_is_let_go_and_a_socket_or_an_upload_is_not(place, call, monkeypatch):
    with httpx.Client(base_url="http://{}:{}".format(*place), trust_env=False, timeout=PATIENCE) as http:
        gm = open_table(http)
    monkeypatch.setattr(limits, "SECONDS_TO_ASK", 0.5)
    address = str(http.base_url.copy_with(scheme="ws", path=gm.url("socket")))
    with open_socket(address, additional_headers=gm.headers, proxy=None) as screen:
        uploading, silent, halting = call(NEIGHBOUR), call(LOOPBACK), call(NEIGHBOUR)
        headers = "Host: localhost\r\nContent-Type: application/json\r\nContent-Length: 2"
        uploading.sendall(f"POST /api/v1/join HTTP/1.1\r\n{headers}\r\n\r\n{{".encode())
        halting.sendall(b"HEAD /static/favicon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert halting.recv(4096).startswith(b"HTTP/1.1 200")
        halting.sendall(b"GET /about HTTP/1.1\r\nHo")
        assert (silent.recv(1), halting.recv(1)) == (b"", b"")
        uploading.sendall(b"}")
        assert uploading.recv(4096).startswith(b"HTTP/1.1 422")
        assert screen.ping().wait(PATIENCE)
