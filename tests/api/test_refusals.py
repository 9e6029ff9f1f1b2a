import json

import pytest

from paravent.web.http.guards import LARGEST_BODY
from tests.api.client import Caller, command, refusal

JSON = {"content-type": "application/json"}
WITH_A_BODY = [
    ("POST", "/tables"),
    ("POST", "/join"),
    ("POST", "commands"),
    ("POST", "forms"),
    ("PATCH", "seats/{seat}"),
]
GM_ONLY = [
    ("GET", "/tables"),
    ("POST", "/tables"),
    ("POST", "invite"),
    ("POST", "seats/{seat}/handover"),
    ("DELETE", "seats/{seat}"),
]
ROUTES = list(dict.fromkeys([*WITH_A_BODY, *GM_ONLY, ("GET", ""), ("GET", "log")]))
BAD_BODIES = [b"", b"{", b"[]", b"null", b"7", b"\xff\xfe", b'{"name": NaN}', b'{"name": "\\ud800"}']
BAD_BODIES += [b"[" * 5000, b'{"unheard_of": 1}', b'{"character": 7, "name": 7, "type": []}']


@pytest.fixture
def refuses(gm, zoe, stored):
    """Makes a call in both languages, sees that nothing changed, and returns its status and code."""

    def call(caller, method, path, headers=None, **options):
        before, path = stored(), path.format(seat=zoe.seat)
        french, english = (
            caller.call(method, path, headers={**JSON, **(headers or {}), "accept-language": tag}, **options)
            for tag in ("fr-FR,en;q=0.5", "de,en-GB;q=0.8")
        )
        assert refusal(french) == refusal(english)
        assert french.json()["message"] != english.json()["message"]
        assert stored() == before
        return refusal(french)

    return call


@pytest.mark.parametrize(("method", "path"), WITH_A_BODY)
def test_a_bad_body_is_refused(gm, refuses, method, path):
    for body in BAD_BODIES:
        assert refuses(gm, method, path, content=body) == (422, "invalid-data"), body
    assert refuses(gm, method, path, content=b" " * (LARGEST_BODY + 1)) == (413, "body-too-large")


def test_json_that_is_not_labelled_so_is_told_why(gm, refuses):
    form = {"content-type": "application/x-www-form-urlencoded"}
    body = json.dumps(command("roll", expression="1d6"))
    assert refuses(gm, "POST", "commands", form, content=body) == (415, "not-json")


@pytest.mark.parametrize(("method", "path"), [route for route in ROUTES if route[0] != "GET"])
def test_a_foreign_origin_is_refused(gm, refuses, method, path):
    for origin in ("http://elsewhere.example", "http://localhost:81", "null", "http://["):
        assert refuses(gm, method, path, {"origin": origin}, body={}) == (403, "foreign-origin")
    assert refuses(gm, method, path, {"sec-fetch-site": "cross-site"}, body={}) == (403, "foreign-origin")


def test_the_pages_own_origin_is_accepted(gm):
    assert gm.ok("POST", "invite", headers={"origin": "http://localhost"})["invite"] != gm.invite


@pytest.mark.parametrize(("method", "path"), [route for route in ROUTES if route[1] != "/join"])
def test_a_token_is_needed(gm, refuses, method, path):
    for token in (None, "wrong", gm.invite):
        assert refuses(Caller(gm.http, token, gm.table), method, path, body={}) == (401, "unknown-token")


@pytest.mark.parametrize(("method", "path"), [*GM_ONLY, ("PATCH", "seats/{seat}")])
def test_a_player_is_not_the_gm(gm, refuses, method, path):
    assert refuses(gm.join("Max"), method, path, body={}) == (403, "gm-only")


@pytest.mark.parametrize("after", ["-1", "soon", "1.5", "9" * 30])
def test_the_log_starts_after_a_whole_number(gm, refuses, after):
    assert refuses(gm, "GET", "log", params={"after": after}) == (422, "invalid-data")


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "\u200d", "x" * 81, None])
def test_a_player_needs_a_readable_name(gm, refuses, name):
    assert refuses(gm, "POST", "/join", body={"invite": gm.invite, "name": name}) == (422, "invalid-data")


def test_a_wrong_address_or_method_is_a_refusal_too(gm, refuses):
    assert refuses(gm, "GET", "/nowhere") == (404, "not-found")
    assert refuses(gm, "PUT", "commands") == (405, "wrong-method")


def test_values_nested_too_deep_to_store_are_refused(gm, refuses, nahia):
    body = command("check", character=nahia, values={"skill": json.loads("[" * 190 + "]" * 190)})
    assert refuses(gm, "POST", "commands", body=body) == (422, "invalid-data")


def test_no_odd_value_in_any_field_breaks_the_table(gm, nahia, stored):
    odd = [None, True, -1, 10**40, 1.5, "", "\x00", "é" * 300, [], [[7]], {}, {"skill": {"a": []}}]
    check = {"character": nahia, "values": {"skill": "Tir"}}
    gm.send("check", **check, dice=[50])
    prompt = gm.send("request", characters=[nahia], values={"skill": "Tir"})["prompts"][0]["id"]
    sound = {
        "roll": {"expression": "1d6", "label": "x", "visibility": "gm", "dice": [1], "character": nahia},
        "act": {"action": "check", **check},
        "amend": {"entry": None, "roll": None, "modifier": 1, "outcome": None, "values": {}},
        "oppose": {"sides": []},
        "request": {"characters": [nahia], "values": {}},
        "answer": {"values": {}, "choice": "roll", "faces": None, "prompt": prompt},
        "edit": {"character": nahia, "changes": {}},
        "add_character": {"ready_made": None, "name": "x", "role": None},
        "set_rules": {"changes": {}},
    }
    for type, fields in sound.items():
        for name in fields:
            for value in odd:
                before = stored()
                response = gm.call("POST", "commands", command(type, **{**fields, name: value}))
                if response.status_code != 200:
                    assert (refusal(response)[0] // 100, stored()) == (4, before), (type, name, value)
    assert gm.log()
