"""Only the Host header varies here: the application is in this process, and no name is looked up."""

import pytest
from starlette.testclient import WebSocketDenialResponse

from paravent.language import InvalidInputError
from paravent.web.http.hosts import Hosts, read_public_url
from tests.api.client import HOST_KEY, in_process, open_table, refusal

PUBLIC = "https://table.example"
OURS = ["localhost", "LOCALHOST:7410", "localhost.", "127.0.0.1:7410", "192.0.2.7", "[::1]:7410"]
OURS += ["salon.home.example", "salon:7410", "Salon.local", "table.example", "table.example:8443"]
FOREIGN = ["", "elsewhere.example", "localhost.elsewhere.example", "127.0.0.1.elsewhere.example", "::1", "["]
FOREIGN += ["a.table.example", "salon.example", "a@localhost", "localhost/a", "localhost:a", "localhost\n"]


def test_the_server_answers_to_addresses_and_to_its_own_names(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Salon.home.example")
    assert [host for host in OURS + FOREIGN if Hosts(PUBLIC).include(host)] == OURS
    assert not any(map(Hosts().include, ["table.example", ""]))


def test_another_name_is_refused_everywhere_even_to_the_gm(http, gm):
    foreign = {"host": "table.example", "origin": "http://table.example", **gm.headers}
    for path in ("/", "/static/icons.svg", f"/host/{HOST_KEY}", gm.url(), "/nowhere"):
        assert refusal(http.get(path, headers=foreign)) == (403, "unknown-host")
    page = http.get("/", headers={**foreign, "accept": "text/html"})
    assert (page.status_code, "table.example" in page.text) == (403, True)
    with pytest.raises(WebSocketDenialResponse) as denied, gm.socket(**foreign):
        pass
    assert refusal(denied.value) == (403, "unknown-host")


def test_a_link_from_another_site_can_be_followed_but_its_form_cannot_be_sent(http, gm):
    link, headers = f"/join/{gm.invite}", {"sec-fetch-site": "cross-site"}
    assert http.get(link, headers=headers).status_code == 200
    assert refusal(http.post(link, headers=headers, data={"name": "Zoé"})) == (403, "foreign-origin")


def test_the_public_address_is_in_invites_and_its_cookies_are_secure():
    with in_process(public_origin=PUBLIC) as http:
        gm = open_table(http)
        dialog = http.post(f"/tables/{gm.table}/dialog", json={"dialog": "invite"}, headers=gm.headers)
        assert f"{PUBLIC}/join/{gm.invite}" in dialog.text
        for host, is_secure in (("table.example", True), ("localhost", False)):
            entered = http.get(f"/host/{HOST_KEY}", headers={"host": host}, follow_redirects=False)
            assert ("Secure" in entered.headers["set-cookie"]) == is_secure


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Table.Example:443/", PUBLIC),
        ("http://table.example:443", "http://table.example:443"),
        ("https://[::1]:8443", "https://[::1]:8443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_it(typed, origin):
    assert read_public_url(typed) == origin


@pytest.mark.parametrize(
    "typed",
    ["", "table.example", "ftp://a.example", "https://", "https://[", "https://a b", "https://a@b.example"]
    + [PUBLIC + end for end in ("/jeu", "?a", "#a", ":0", ":99999", ":a", "..")],
)
def test_a_public_url_is_an_origin_and_no_more(typed):
    with pytest.raises(InvalidInputError):
        read_public_url(typed)
