import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from paravent.cli.input.data_folder import read_folder
from paravent.language import LANGUAGES
from paravent.web.http import running, server

LINK = "http://127.0.0.1:7410/host/" + "k" * 90
PHONES = "http://192.0.2.1:7410"


@pytest.fixture
def asked(monkeypatch):
    """What the command asked of the server, which does not start."""
    settings = {}

    def serve(*, announce, **given):
        settings.update(given)
        announce(server.Started(LINK, Path("tables"), [PHONES] if given["lan"] else []))

    monkeypatch.setattr(server, "serve", serve)
    # Whoever runs the tests may have a table open.
    monkeypatch.setattr(running, "find_running", lambda folder: None)
    return settings


@contextmanager
def serving(folder):
    command = [sys.executable, "-m", "paravent", "--json", "--no-browser", "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield process, httpx.URL(json.loads(process.stdout.readline())["gm_link"])
        finally:
            process.kill()


@pytest.mark.parametrize("line", ["", "serve"])
def test_by_default_it_stays_on_this_computer_and_opens_the_browser(paravent, asked, line):
    assert paravent(line).status == 0
    assert asked == {
        "folder": read_folder(None),
        "port": None,
        "lan": False,
        "address": None,
        "public_url": None,
        "open_browser": True,
    }


def test_flags(paravent, asked):
    assert (
        PHONES in paravent("--port 9000 --data=~/roll --lan --no-browser --public-url https://a.example").out
    )
    assert asked == {
        "folder": Path.home() / "roll",
        "port": 9000,
        "lan": True,
        "address": None,
        "public_url": "https://a.example",
        "open_browser": False,
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_link_is_whole_on_a_line_of_its_own(paravent, asked, language):
    assert LINK in paravent(f"--lang {language}").out.splitlines()


def test_a_busy_port_is_refused(paravent, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        answer = paravent("serve --no-browser --data", tmp_path, "--port", taken.getsockname()[1])
    assert (answer.status, answer.out, answer.code) == (2, "", "port-in-use")


def test_a_file_is_no_data_folder(paravent, tmp_path):
    (tmp_path / "notes").write_text("mine")
    answer = paravent("serve --no-browser --port 0 --data", tmp_path / "notes")
    assert (answer.status, answer.code, (tmp_path / "notes").read_text()) == (2, "unusable-folder", "mine")


def test_the_link_holds_the_key_and_a_second_server_is_refused(paravent, tmp_path):
    with serving(tmp_path) as (process, link), httpx.Client(trust_env=False, timeout=30) as client:
        assert link.host == "127.0.0.1"
        tables, body = link.join("/api/v1/tables"), {"game": "virrouge", "name": "Mardi"}
        assert client.post(tables, json=body).status_code == 401

        second = paravent("serve --no-browser --port 0 --data", tmp_path)
        assert (second.status, second.out, second.code) == (2, "", "folder-in-use")

        bearer = {"Authorization": f"Bearer {link.path.rpartition('/')[2]}"}
        assert client.post(tables, json=body, headers=bearer).is_success
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == (b"", b"")
        assert process.returncode == 0
