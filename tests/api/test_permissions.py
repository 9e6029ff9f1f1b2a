"""Tries the whole of `permissions.py`, and fails when the application has something that it leaves out."""

from typing import get_args

import pytest
from fastapi import WebSocketDisconnect
from fastapi.routing import iter_route_contexts
from fastapi.staticfiles import StaticFiles

from paravent.table.commands.dispatch import Command
from paravent.table.storage.folder import open_club
from paravent.web.dialogs import AnyDraft
from paravent.web.http.access import host_cookie, seat_cookie
from tests.api.client import HOST_KEY, command, in_process, open_table
from tests.api.permissions import API, COMMANDS, DIALOGS, PRELUDES, ROUTES, TABLE, Statuses
from tests.api.scene import Scene


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with open_club(tmp_path_factory.mktemp("club"), HOST_KEY) as club, in_process(club) as client:
        yield client


def credentials(scene, outsider, visitor, path):
    """Programs send a header, and pages a cookie. The outsider tries theirs under this table's name."""
    if visitor == "stranger":
        return {}
    caller = outsider if visitor == "outsider" else scene[visitor]
    if path.startswith("/api/"):
        return caller.headers
    if visitor == "gm":
        return {"cookie": f"{host_cookie(HOST_KEY)}={caller.token}"}
    return {"cookie": f"{seat_cookie(scene.table_id)}={caller.token}"}


def status(http, method, path, body, headers):
    http.cookies.clear()
    if method != "SOCKET":
        sent = {"content" if isinstance(body, bytes) else "json": body}
        return http.request(method, path, headers=headers, follow_redirects=False, **sent).status_code
    try:
        with http.websocket_connect(f"ws://localhost{path}", headers=headers) as socket:
            socket.receive_json()
    except WebSocketDisconnect:
        return 403
    return 101


@pytest.fixture(scope="module")
def statuses(http):
    club, outsider = http.app.state.club, open_table(http).join("Ugo")

    def try_as_everyone(route, template, prelude=None):
        (method, pattern), found, scene = route.split(), [], None
        for visitor in Statuses._fields:
            if scene is None:
                scene = Scene(http)
                if prelude:
                    scene.gm.send(prelude, **scene.fill(COMMANDS[prelude][1]))
            path, body = scene.fill(pattern), scene.fill(template)
            writes = club.writes
            found.append(status(http, method, path, body, credentials(scene, outsider, visitor, path)))
            if club.writes != writes:
                assert found[-1] < 400, f"The {visitor} was refused, and yet something was written"
                scene = None
        return Statuses(*found)

    return try_as_everyone


def tags(union, field):
    return {get_args(each.model_fields[field].annotation)[0] for each in get_args(union)}


def test_nothing_is_left_out(http):
    routes = set()
    for route in iter_route_contexts(http.app.routes):
        if not isinstance(getattr(route.original_route, "app", None), StaticFiles):
            methods = route.methods - {"HEAD"} if route.methods else {"SOCKET"}
            routes |= {f"{method} {route.path_format}" for method in methods}
    assert routes == set(ROUTES)
    assert tags(get_args(Command)[0], "type") == set(COMMANDS)
    assert tags(AnyDraft, "dialog") == set(DIALOGS)


@pytest.mark.parametrize("route", ROUTES)
def test_route(statuses, route):
    expected, body = ROUTES[route]
    assert statuses(route, body) == expected


@pytest.mark.parametrize("type", COMMANDS)
def test_command(statuses, type):
    expected, fields = COMMANDS[type]
    assert statuses(f"POST {API}/commands", command(type, **fields), PRELUDES.get(type)) == expected


@pytest.mark.parametrize("dialog", DIALOGS)
def test_dialog(statuses, dialog):
    expected, fields = DIALOGS[dialog]
    assert statuses(f"POST {TABLE}/dialog", {"dialog": dialog, **fields}) == expected


def test_the_display_changes_nothing_and_reads_no_more_than_a_player_with_no_character(http):
    scene, club = Scene(http), http.app.state.club
    requests = {
        route: (scene.fill(route.split()[1]), scene.fill(body)) for route, (_, body) in ROUTES.items()
    }
    headers, writes = {"authorization": f"Bearer {scene.token}"}, club.writes
    for route, (expected, _) in ROUTES.items():
        if expected.stranger >= 400:
            method = route.split()[0]
            is_let_in = status(http, method, *requests[route], headers) < 300
            assert not is_let_in or (method in ("GET", "SOCKET") and expected.neighbour < 300), route
    assert club.writes == writes
