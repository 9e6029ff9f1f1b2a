"""The application is in this process: only headers vary, and no name is looked up."""

import re
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256

import pytest
from fastapi import WebSocketDisconnect
from fastapi.requests import HTTPConnection
from starlette.testclient import WebSocketDenialResponse

from paravent.language import InvalidInputError
from paravent.web.http.access import is_on_this_computer
from paravent.web.http.cloudflared import address_in, recipe
from tests.api.client import in_process, open_table, refusal, visitor

NAME = "quatre-mots-au-hasard.trycloudflare.com"
TUNNEL = f"https://{NAME}"
FORWARDED = {"x-forwarded-for": "203.0.113.7", "x-forwarded-proto": "https"}


def printed(address):
    """In the shape of cloudflared's output, which names other sites before and after the box."""
    lines = [
        "Terms (https://www.cloudflare.com/website-terms/), and https://developers.cloudflare.com/apps",
        "Requesting on trycloudflare.com...",
        f"+{'-' * 72}+",
        f"|  {'Here it is:':70}|",
        f"|  {address:70}|",
        f"+{'-' * 72}+",
        "Settings: map[protocol:quic url:http://127.0.0.1:7410]",
    ]
    return "".join(f"2026-03-05T19:30:00Z INF {line}\r\n" for line in lines)


@pytest.mark.parametrize(
    "pasted",
    [
        TUNNEL,
        NAME,
        f" {TUNNEL}/\n",
        f"{NAME}/",
        f"|\u00a0 {NAME}   |",
        f"« {TUNNEL} »",
        f"http://{NAME}",
        TUNNEL.upper(),
        f"{TUNNEL}/join/abc",
        f"{TUNNEL[:20]}\n{TUNNEL[20:]}",
        printed(TUNNEL),
        printed(TUNNEL).replace("\r\n", " "),
        printed("https://celui-d-hier.trycloudflare.com") + printed(TUNNEL),
    ],
)
def test_the_address_is_found_in_what_people_paste(pasted):
    assert address_in(pasted) == TUNNEL


def test_another_tunnels_address_is_taken_alone():
    assert address_in("Table.example:8443/") == "https://table.example:8443"


@pytest.mark.parametrize(
    "pasted",
    [
        "",
        "bonjour",
        "trycloudflare.com",
        "https://www.cloudflare.com",
        "http://127.0.0.1:7410",
        "192.168.1.12:7410",
        "localhost:7410",
        "http://table.example",
        "javascript:alert(1)",
        "a." * 200 + "example",
        "cloudflared tunnel --url http://127.0.0.1:7410",
        'Post "https://api.trycloudflare.com/tunnel": no such host',
        printed(""),
    ],
)
def test_what_holds_no_public_address_is_refused(pasted):
    with pytest.raises(InvalidInputError):
        address_in(pasted)


@pytest.mark.parametrize(
    ("system", "machine", "fetched", "program"),
    [
        ("Windows", "AMD64", "--id Cloudflare.cloudflared", "cloudflared"),
        ("Darwin", "arm64", "/cloudflared-darwin-arm64.tgz ", "~/cloudflared"),
        ("Darwin", "x86_64", "/cloudflared-darwin-amd64.tgz ", "~/cloudflared"),
        ("Linux", "aarch64", "/cloudflared-linux-arm64 ", "~/cloudflared"),
    ],
)
def test_the_commands_suit_this_computer(monkeypatch, system, machine, fetched, program):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    assert fetched in recipe(9000).install
    assert recipe(9000).run == f"{program} tunnel --url http://127.0.0.1:9000"


@pytest.mark.parametrize(
    ("arrived_at", "headers", "is_here"),
    [
        ("127.0.0.1", {"host": "127.0.0.1:7410"}, True),
        ("127.0.0.1", {"host": "localhost:7410"}, True),
        ("127.0.0.1", {"host": NAME}, False),
        ("127.0.0.1", {"host": "localhost", "x-forwarded-for": "127.0.0.1"}, False),
        ("127.0.0.1", {"host": "localhost", "forwarded": "for=unknown"}, False),
        ("192.168.1.12", {"host": "localhost"}, False),
    ],
)
def test_loopback_alone_does_not_make_a_request_local(arrived_at, headers, is_here):
    raw = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "server": (arrived_at, 7410), "path": "/", "headers": raw}
    assert is_on_this_computer(HTTPConnection(scope)) == is_here


@pytest.fixture
def afar(http):
    yield visitor(http, "203.0.113.7", TUNNEL, **FORWARDED)
    http.app.state.hosts.tunnel.switch_to(None)


def paste(gm, pasted=TUNNEL):
    return gm.http.post("/tunnel", json={"pasted": pasted}, headers=gm.headers)


def invite_dialog(gm, **draft):
    draft = {"dialog": "invite", **draft}
    return gm.http.post(f"/tables/{gm.table}/dialog", json=draft, headers=gm.headers).text


def test_a_tunnel_leads_nowhere_until_it_is_pasted_nor_once_it_is_closed(http, gm, afar):
    def answers():
        return [afar.get(path).status_code for path in ("/", "/static/icons.svg", f"/join/{gm.invite}")]

    assert answers() == [403] * 3
    assert paste(gm, printed(TUNNEL)).json() == {"origin": TUNNEL}
    assert answers() == [200] * 3
    assert refusal(paste(gm, "bonjour")) == (422, "no-tunnel-address")
    assert answers() == [200] * 3
    http.delete("/tunnel", headers=gm.headers)
    assert answers() == [403] * 3
    assert refusal(afar.get(gm.url(), headers=gm.headers)) == (403, "closed-to-afar")


def test_the_page_of_a_closed_tunnel_brings_its_own_style_and_asks_for_nothing(afar):
    refused = afar.get("/", headers={"accept": "text/html"})
    [style] = re.findall("<style>(.+)</style>", refused.text, re.DOTALL)
    allowed = f"default-src 'none'; style-src 'sha256-{b64encode(sha256(style.encode()).digest()).decode()}';"
    assert refused.headers["content-security-policy"].startswith(allowed)
    assert set(re.findall(r'(?:href|src)="(.{5})', refused.text)) == {"data:"}


@pytest.mark.parametrize("host", ["localhost:7410", "127.0.0.1:7410", "192.168.1.12"])
def test_a_tunnel_that_rewrites_the_host_never_gets_in(gm, afar, host):
    rewritten = {"host": host, "x-forwarded-host": NAME}
    assert refusal(afar.get("/", headers=rewritten)) == (403, "closed-to-afar")
    paste(gm)
    assert refusal(afar.get("/", headers=rewritten)) == (403, "host-rewritten")


def test_every_link_takes_the_address_and_gives_it_up(http, gm, zoe, afar):
    code = gm.ok("POST", f"seats/{zoe.seat}/handover")["invite"]
    paste(gm)
    assert f"<title>{TUNNEL}/join/{gm.invite}</title>" in invite_dialog(gm)
    assert f"{TUNNEL}/watch/" in invite_dialog(gm)
    assert f"{TUNNEL}/join/{code}" in invite_dialog(gm, handover=zoe.seat)
    assert NAME not in invite_dialog(gm, far=False)
    http.delete("/tunnel", headers=gm.headers)
    assert NAME not in invite_dialog(gm) + invite_dialog(gm, far=True)


def test_another_address_ends_the_sockets_of_the_last_and_no_others(gm, zoe, afar):
    paste(gm)
    distant = replace(zoe, http=afar)
    with distant.socket() as far, zoe.socket() as near:
        far.receive_json(), near.receive_json()
        paste(gm)
        far.send_text("heartbeat")
        assert far.receive_json()["heartbeat"]
        paste(gm, "table.example")
        with pytest.raises(WebSocketDisconnect) as closed:
            far.receive_json()
        assert closed.value.code == 4403
        near.send_text("heartbeat")
        assert near.receive_json()["heartbeat"]
    with pytest.raises(WebSocketDenialResponse), distant.socket():
        pass


def test_even_the_gm_opens_a_tunnel_only_from_this_computer(gm, afar):
    paste(gm)
    assert refusal(paste(replace(gm, http=afar), "table.example")) == (403, "tunnel-from-here")


def test_the_address_of_the_command_line_stays_and_its_proxy_is_not_this_computer():
    with in_process(public_origin="https://table.example") as http:
        gm = open_table(http)
        assert refusal(paste(gm)) == (409, "public-url-fixed")
        http.delete("/tunnel", headers=gm.headers)
        assert visitor(http, "203.0.113.7", "https://table.example", **FORWARDED).get("/").is_success
        assert 'id="open-lan"' in invite_dialog(gm, far=False)
        proxied = invite_dialog(replace(gm, http=visitor(http, "203.0.113.7", **FORWARDED)), far=False)
        assert ('id="invite-link"' in proxied, 'id="open-lan"' in proxied) == (True, False)
