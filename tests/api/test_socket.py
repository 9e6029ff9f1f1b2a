import pytest
from fastapi import WebSocketDisconnect

from paravent.web.api.push import ACCESS_ENDED
from tests.api.client import Caller, open_table


def test_a_socket_opens_with_the_table_then_pushes_each_entry(gm, zoe):
    gm.send("roll", expression="1d6")
    with zoe.socket() as socket:
        assert socket.receive_json() == {"seq": 1, "table": zoe.ok("GET")}
        socket.send_text("ignored")
        gm.send("roll", expression="1d6")
        assert socket.receive_json() == {"seq": 2, "entries": zoe.log()[1:]}


def test_what_is_hidden_causes_no_push(gm, zoe, nahia):
    max_ = gm.join("Max")
    with zoe.socket() as socket:
        socket.receive_json()
        gm.send("check", character=nahia, values={"skill": "Tir"}, visibility="gm", dice=[3])
        gm.send("undo")
        gm.send("add_character", ready_made="pillard", hidden=True)
        max_.send("roll", expression="1d6", visibility="private", real_dice=True)
        max_.send("roll", expression="1d6", visibility="blind")
        gm.send("roll", expression="1d6")
        assert socket.receive_json() == {"seq": 1, "entries": zoe.log()}


def test_a_prompt_is_there_once_after_a_dead_connection(gm, zoe, nahia):
    zoe.ok("PATCH", f"seats/{zoe.seat}", {"character": nahia})
    with zoe.socket() as socket:
        socket.receive_json()
        gm.send("request", characters=[nahia], values={"skill": "Tir"})
        (pending,) = socket.receive_json()["table"]["pending"]
    with zoe.socket() as socket:
        assert socket.receive_json()["table"]["pending"] == [pending]
        gm.send("answer", prompt=pending["prompts"][0]["id"], choice="decline")
        news = socket.receive_json()
        assert (news["table"]["pending"], news["entries"][0]["id"]) == ([], pending["id"])


def test_the_gm_is_told_who_is_connected(gm, zoe):
    with gm.socket() as socket:
        assert socket.receive_json()["connected"] == ["gm"]
        with zoe.socket():
            assert set(socket.receive_json()["connected"]) == {"gm", zoe.seat}
        assert socket.receive_json()["connected"] == ["gm"]


@pytest.mark.parametrize(("method", "path"), [("POST", "seats/{}/handover"), ("DELETE", "seats/{}")])
def test_the_socket_closes_when_the_access_ends(gm, zoe, method, path):
    with zoe.socket() as socket:
        socket.receive_json()
        gm.ok(method, path.format(zoe.seat))
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == ACCESS_ENDED


def test_a_socket_needs_a_seat_at_that_table_and_our_own_origin(http, gm, zoe):
    strangers = [Caller(http, table=gm.table), Caller(http, zoe.token, open_table(http).table)]
    for socket in (zoe.socket(origin="http://elsewhere.example"), *(each.socket() for each in strangers)):
        with pytest.raises(WebSocketDisconnect), socket:
            pass
