"""The HTTP API in tests: in this process, or from a real server on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from urllib.parse import urlsplit

import httpx
from fastapi.testclient import TestClient

from paravent.dice import RandomDice
from paravent.table.club import Club
from paravent.table.storage.database import connect
from paravent.web.app import create_app
from paravent.web.http.network import Network

HOST_KEY = "the-host-key"
_command_ids = count()


@dataclass
class Caller:
    """One token at one table. A path that does not start with `/` is under the table's own."""

    http: httpx.Client
    token: str | None = None
    table: str = ""
    seat: str = "gm"
    invite: str = ""

    def url(self, path=""):
        return f"/api/v1{path}" if path.startswith("/") else f"/api/v1/tables/{self.table}/{path}".rstrip("/")

    @property
    def headers(self):
        return {"authorization": f"Bearer {self.token}"} if self.token else {}

    def call(self, method, path="", body=None, headers=None, **options):
        headers = {**self.headers, **(headers or {})}
        return self.http.request(method, self.url(path), json=body, headers=headers, **options)

    def ok(self, method, path="", body=None, **options):
        response = self.call(method, path, body, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def send(self, type, **fields):
        return self.ok("POST", "commands", command(type, **fields))

    def log(self):
        entries = []
        while page := self.ok("GET", "log", params={"after": len(entries)})["entries"]:
            entries += page
        return entries

    def join(self, name, invite=None):
        joined = Caller(self.http).ok("POST", "/join", {"invite": invite or self.invite, "name": name})
        return Caller(self.http, **joined)

    def socket(self, **headers):
        address = str(self.http.base_url.copy_with(scheme="ws", path=self.url("socket")))
        return self.http.websocket_connect(address, headers={**self.headers, **headers})


def command(type, **fields):
    return {"id": f"command-{next(_command_ids)}", "type": type, **fields}


def open_table(http, game="virrouge", scenario=False):
    """The GM of a new demo table."""
    opened = Caller(http, HOST_KEY).ok(
        "POST", "/tables", {"game": game, "name": "Jeudi soir", "demo": True, "scenario": scenario}
    )
    return Caller(http, HOST_KEY, opened["id"], invite=opened["invite"])


def refusal(response):
    """The status and code of a refusal, which must have a message too."""
    assert response.json().get("message"), response.text
    return response.status_code, response.json()["code"]


@contextmanager
def in_process(club=None, **options):
    """A client for an application that listens nowhere."""
    network = Network(0, serve_on=lambda listener: listener.close, find_addresses=list)
    app = create_app(club or Club(connect(None), HOST_KEY), network, RandomDice(seed=1), **options)
    try:
        with TestClient(app, base_url="http://localhost") as http:
            yield http
    finally:
        app.state.forecasts.close()
        app.state.lab.close()


def visitor(http, address, origin="http://localhost", **headers):
    """Another client of the same application, from an address that a test makes up."""
    client = TestClient(http.app, base_url=origin, client=(address, 1), headers=headers)
    client.portal = http.portal
    return client


def serve_command(folder, port=0):
    options = ["--json", "--no-browser", "--port", str(port), "--data", str(folder)]
    return [sys.executable, "-m", "paravent", "serve", *options]


@contextmanager
def running_server(folder):
    """`paravent serve` in a process of its own, and a client for it."""
    environment = {**os.environ, "PARAVENT_HOST_KEY": HOST_KEY}
    with subprocess.Popen(serve_command(folder), env=environment, stdout=subprocess.PIPE) as process:
        try:
            link = urlsplit(json.loads(process.stdout.readline())["gm_link"])
            with httpx.Client(base_url=f"http://{link.netloc}", trust_env=False, timeout=60) as http:
                yield process, http
        finally:
            process.kill()
