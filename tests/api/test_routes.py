import pytest

from paravent.table.storage.log import PAGE
from paravent.web.http.access import host_cookie
from tests.api.client import HOST_KEY, Caller, command, open_table, refusal
from tests.table.evening import GAMES, roll


@pytest.mark.parametrize("game", GAMES)
def test_a_player_joins_rolls_and_the_gm_sees_it(http, game):
    gm = open_table(http, game)
    card = gm.join("Zoé").send("roll", expression="2d6", label="<b>", dice=[2, 5])
    assert (card["seq"], card["label"], roll(card)["total"]) == (1, "<b>", 7)
    assert [entry["id"] for entry in gm.log()] == [card["id"]]
    assert [each["role"] for each in gm.ok("GET")["characters"]].count("player") == 4
    assert {"id": gm.table, "game": game}.items() <= next(
        each for each in gm.ok("GET", "/tables") if each["id"] == gm.table
    ).items()


def test_a_table_starts_empty_unless_it_is_a_demo(gm):
    opened = gm.ok("POST", "/tables", {"game": "virrouge", "name": "Vide"})
    assert gm.ok("GET", f"/tables/{opened['id']}")["characters"] == []
    assert refusal(gm.call("POST", "/tables", {"game": "chess", "name": "Vide"})) == (422, "unknown-game")


def test_the_log_comes_in_pages(gm):
    for _ in range(PAGE + 1):
        gm.send("roll", expression="1")
    assert len(gm.ok("GET", "log")["entries"]) == PAGE
    assert [entry["seq"] for entry in gm.log()] == list(range(1, PAGE + 2))


def test_a_resent_command_counts_once_and_another_body_conflicts(gm):
    body = command("roll", expression="9d100")
    assert gm.ok("POST", "commands", body) == gm.ok("POST", "commands", body)
    assert refusal(gm.call("POST", "commands", {**body, "expression": "1d6"})) == (409, "command-id-reused")
    assert len(gm.log()) == 1


def test_a_refusal_says_where_the_formula_goes_wrong(gm):
    response = gm.call("POST", "commands", command("roll", expression="4g2zz+3"))
    assert (response.status_code, response.json()["position"]) == (422, 3)


def test_a_blocked_undo_names_what_is_in_the_way(gm, nahia):
    first, second = (gm.send("edit", character=nahia, changes={"sheet.phy": phy}) for phy in (7, 6))
    response = gm.call("POST", "commands", command("undo", entry=first["id"]))
    assert refusal(response) == (409, "blocked")
    assert (response.json()["entry"], response.json()["blocking"]) == (first["id"], [second["id"]])


def test_a_player_takes_a_character_and_reads_a_chance(zoe, nahia, stored):
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": nahia})
    seat = zoe.ok("PATCH", f"seats/{zoe.seat}", {"real_dice": True})["seat"]
    assert (seat["character"], seat["real_dice"]) == (nahia, True)
    before = stored()
    assert zoe.ok("POST", "forms", {})["ready"] is False
    assert zoe.ok("POST", "forms", {"values": {"skill": "Tir", "modifier": 10}})["chance"] == "49/100"
    assert stored() == before
    assert zoe.send("check", values={"skill": "Tir"})["prompts"][0]["dice"]["sides"] == 100
    assert zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": None})["seat"]["character"] is None


def test_joining_under_a_taken_name_conflicts(gm, zoe):
    response = Caller(gm.http).call("POST", "/join", {"invite": gm.invite, "name": " ZOE "})
    assert refusal(response) == (409, "name-taken")


def test_the_gm_hands_a_seat_over_then_removes_it(gm, zoe):
    borrowed = gm.join("Zoé", gm.ok("POST", f"seats/{zoe.seat}/handover")["invite"])
    assert (borrowed.seat, refusal(zoe.call("GET"))) == (zoe.seat, (401, "unknown-token"))
    assert gm.ok("DELETE", f"seats/{zoe.seat}")["players"] == []
    assert refusal(borrowed.call("GET")) == (401, "unknown-token")
    assert refusal(gm.call("DELETE", "seats/gm")) == (404, "no-such-seat")


def test_the_gm_renews_the_invite(gm):
    assert gm.join("Max", gm.ok("POST", "invite")["invite"]).table == gm.table
    assert refusal(gm.call("POST", "/join", {"invite": gm.invite, "name": "Léa"})) == (404, "unknown-invite")


def test_another_table_answers_like_no_table(http, zoe):
    other, none = (zoe.call("GET", f"/tables/{table}") for table in (open_table(http).table, "nothing"))
    assert (other.status_code, other.json()) == (404, none.json())


def test_a_cookie_stands_for_a_token(gm, zoe):
    cookies = {"cookie": f"{host_cookie(HOST_KEY)}={HOST_KEY}; paravent-seat-{gm.table}={zoe.token}"}
    browser = Caller(gm.http, table=gm.table)
    assert browser.ok("GET", headers=cookies)["seat"]["id"] == "gm"
    assert browser.ok("GET", headers=cookies, params={"as": "player"})["seat"]["id"] == zoe.seat


def test_openapi_describes_the_routes_and_every_command(gm):
    described = gm.ok("GET", "/openapi.json")
    body = described["paths"]["/api/v1/tables/{table_id}/commands"]["post"]["requestBody"]
    assert {"roll", "undo"} < set(body["content"]["application/json"]["schema"]["discriminator"]["mapping"])
    assert all(path.startswith("/api/v1/") for path in described["paths"])
