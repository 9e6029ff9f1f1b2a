"""What a page needs of the socket, beyond the news."""


def test_a_heartbeat_goes_only_to_the_socket_that_asks(gm, zoe):
    with zoe.socket() as asking, zoe.socket() as quiet:
        asking.receive_json()
        quiet.receive_json()
        asking.send_text("heartbeat")
        assert asking.receive_json() == {"seq": 0, "heartbeat": True}
        gm.send("roll", expression="1d6")
        assert asking.receive_json() == quiet.receive_json() == {"seq": 1, "entries": zoe.log()}


def test_the_policy_names_the_sockets_origin_and_no_unknown_host(http):
    def policy(host):
        return http.get("/about", headers={"host": host}).headers["content-security-policy"]

    assert policy("localhost:8420").endswith("connect-src 'self' ws://localhost:8420 wss://localhost:8420")
    assert "elsewhere" not in policy("elsewhere.example")
