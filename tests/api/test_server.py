"""The real server, in a process of its own, on loopback."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from threading import Semaphore

import httpx
import pytest
from websockets import ConnectionClosedError
from websockets.sync.client import connect

from paravent.web.http.limits import LARGEST_SOCKET_MESSAGE
from tests.api.client import command, open_table, running_server, serve_command


def test_every_acknowledged_command_survives_a_kill(tmp_path):
    acknowledged, progress = [], Semaphore(0)

    def roll_until_the_end(player):
        with suppress(httpx.TransportError):
            while True:
                body = command("roll", expression="5d100")
                acknowledged.append((player, body, player.ok("POST", "commands", body)))
                progress.release()

    with running_server(tmp_path) as (process, http), ThreadPoolExecutor(5) as phones:
        gm = open_table(http)
        rolling = [phones.submit(roll_until_the_end, gm.join(f"Player {number}")) for number in range(5)]
        busy = all(progress.acquire(timeout=60) for _ in range(30))
        process.kill()
        assert busy, [each.result() for each in rolling]
    with running_server(tmp_path) as (_, http):
        log = replace(acknowledged[0][0], http=http).log()
        for player, body, card in acknowledged:
            assert log[card["seq"] - 1] == card == replace(player, http=http).ok("POST", "commands", body)
        assert len(replace(gm, http=http).log()) == len(log)


def test_a_second_start_is_refused_and_the_first_goes_on(tmp_path):
    with running_server(tmp_path / "first") as (_, http):
        gm = open_table(http)
        for second in (serve_command(tmp_path / "first"), serve_command(tmp_path / "b", http.base_url.port)):
            ended = subprocess.run(second, capture_output=True, text=True, timeout=60)
            assert (ended.returncode, bool(ended.stderr), "Traceback" in ended.stderr) == (2, True, False)
        assert gm.send("roll", expression="1d6")["seq"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_a_real_socket_gets_pushes_and_ctrl_c_ends_the_evening(tmp_path):
    with running_server(tmp_path) as (process, http):
        gm = open_table(http)
        address = str(http.base_url.copy_with(scheme="ws", path=gm.url("socket")))
        with connect(address, additional_headers=gm.headers, proxy=None) as talkative:
            talkative.recv(timeout=60)
            talkative.send("x" * (LARGEST_SOCKET_MESSAGE + 1))
            with pytest.raises(ConnectionClosedError, match="1009"):
                talkative.recv(timeout=60)
        with connect(address, additional_headers=gm.headers, proxy=None) as socket:
            socket.recv(timeout=60)
            card = gm.send("roll", expression="1d6")
            assert json.loads(socket.recv(timeout=60))["entries"] == [card]
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == 0
