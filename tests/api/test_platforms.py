"""What Windows, macOS, terminals and browsers do differently, played out here."""

import asyncio
import mimetypes
import runpy
import selectors
import signal
import socket
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import httpx
import ifaddr
import pytest

from paravent.table.club import Club
from paravent.table.storage.database import connect
from paravent.table.storage.folder import database_in
from paravent.web.http import limits, network, server
from tests.api.client import HOST_KEY, in_process, open_table, running_server

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It plays another platform's part")


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_every_way_out_leaves_the_whole_database_in_one_file(tmp_path, ending):
    with running_server(tmp_path / "data") as (process, http):
        open_table(http)
        # A terminal that closes sends its signal twice: the shell's, and the system's.
        process.send_signal(signal.Signals[ending])
        process.send_signal(signal.Signals[ending])
        process.wait(timeout=60)
    copy = tmp_path / "copy.sqlite3"
    copy.write_bytes(database_in(tmp_path / "data").read_bytes())
    assert [each.name for each in Club(connect(copy), HOST_KEY).listings()] == ["Jeudi soir"]
    assert process.returncode == 0


@posix_only
def test_on_windows_a_crowd_of_connections_never_overflows_the_loop(monkeypatch):
    class WindowsSelect(selectors.DefaultSelector):
        def select(self, timeout=None):
            if len(self.get_map()) > 512:
                raise ValueError("too many file descriptors in select()")
            return super().select(timeout)

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        there = runpy.run_path(limits.__file__)
    assert there["MOST_SOCKETS"] < there["MOST_CONNECTIONS"]
    server._make_room_for_sockets()
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", there["MOST_CONNECTIONS"])
    monkeypatch.setattr(selectors, "DefaultSelector", WindowsSelect)
    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("On Windows, a Proactor"))
    with ExitStack() as stack:
        listener = stack.enter_context(network.listen(network.LOOPBACK, 0))
        place, served = listener.getsockname(), server.Server(Club(connect(None), HOST_KEY), listener)
        thread = threading.Thread(target=served.run)
        thread.start()
        stack.callback(thread.join)
        stack.callback(served.stop)
        crowd = [stack.enter_context(socket.create_connection(place, timeout=30)) for _ in range(600)]
        assert crowd[-1].recv(1) == b""
        for leaver in crowd[:2]:
            leaver.sendall(b"GET /about HTTP/1.0\r\nHost: localhost\r\n\r\n")
            assert leaver.makefile("rb").read().startswith(b"HTTP/1.1 200")
        assert httpx.get(f"http://{place[0]}:{place[1]}/about", trust_env=False, timeout=30).is_success


def adapter(description, name, ip):
    return ifaddr.Adapter("id", description, [ifaddr.IP(ip, 24, name)])


MACHINES = {
    "Windows": [
        adapter("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.0.1"),
        adapter("Carte Ethernet Hyper-V", "vEthernet (Default Switch)", "192.168.2.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
        adapter("TAP-Windows Adapter V9", "Connexion au réseau local", "10.8.0.6"),
        adapter("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "172.20.10.2"),
    ],
    "macOS": [
        adapter("bridge100", "bridge100", "192.168.64.1"),
        adapter("utun4", "utun4", "10.8.0.6"),
        adapter("en0", "en0", "172.20.10.2"),
    ],
}


@pytest.mark.parametrize("machine", MACHINES)
def test_the_wifi_comes_before_virtual_adapters_and_only_private_addresses_are_offered(monkeypatch, machine):
    others = [adapter("eth", "eth", ip) for ip in ("127.0.0.1", "169.254.3.4", "100.64.0.9", "203.0.113.7")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: others + MACHINES[machine])
    offered = network.Network(0, serve_on=print).choices()
    assert [each.ip for each in offered if not each.is_virtual] == [offered[0].ip] == ["172.20.10.2"]
    assert len(offered) == len(MACHINES[machine])


def test_static_files_keep_their_types_whatever_the_registry_says():
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    static = Path(server.__file__).parent / "static"
    for suffix in types:
        mimetypes.add_type("text/plain", suffix)
    with in_process() as http:
        for file in static.rglob("*.*"):
            answer = http.get(f"/static/{file.relative_to(static).as_posix()}")
            assert answer.headers["content-type"].partition(";")[0] == types[file.suffix]


def test_two_paravents_on_one_computer_share_a_browser():
    with in_process(Club(connect(None), "one")) as first, in_process(Club(connect(None), "two")) as second:
        first.get("/host/one")
        second.cookies = first.cookies
        second.get("/host/two")
        first.cookies = second.cookies
        assert [http.get("/api/v1/tables").status_code for http in (first, second)] == [200, 200]


def test_a_seat_cookie_of_the_first_release_still_holds(gm, zoe, http):
    cookie = {"cookie": f"paravent-seat-{gm.table}={zoe.token}"}
    assert http.get(f"/play/{gm.table}", headers=cookie).status_code == 200
