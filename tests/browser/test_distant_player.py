"""A real TLS proxy on loopback stands in for the tunnel."""

import json
import ssl
import time
from http.client import HTTPSConnection

import httpx
import pytest
from playwright.sync_api import expect

from paravent.web.http import limits
from paravent.web.http.hosts import Hosts
from paravent.web.http.network import LOOPBACK
from tests.api.client import command
from tests.binder.files import image, upload
from tests.browser.proxy import NAME, NGINX, tls_proxy
from tests.browser.stage import HOST_KEY, PATIENCE, PHONE, join, newest_card, wait_until_live
from tests.browser.test_accessibility import faults
from tests.browser.test_keyboard import press, tab_to

pytestmark = pytest.mark.skipif(NGINX is None, reason="needs nginx")

FAR = """#where [data-set='{"far": true}']"""


@pytest.fixture
def port(stage, tmp_path_factory):
    with tls_proxy(tmp_path_factory.mktemp("nginx"), stage.port) as port:
        yield port


def paste(api, port):
    api.http.post("/tunnel", json={"pasted": f"{NAME}:{port}"}, headers=api.headers).raise_for_status()


def test_an_evening_from_the_paste_to_the_closing(stage, port):
    origin, gm = f"https://{NAME}:{port}", stage.gm("imputrescibles")
    api = stage.api(gm)
    phone = stage.device(PHONE, f"{origin}/join/{api.invite}", ignore_https_errors=True)
    expect(phone.locator("main")).to_contain_text("pas ouverte à distance")
    expect(phone.locator("main")).to_have_css("text-align", "center")
    expect(phone.locator("img")).not_to_have_js_property("naturalWidth", 0)
    assert faults(phone) == []

    gm.locator("#invite").focus()
    for button in ("#invite", FAR, "#copy-tunnel-run"):
        press(gm, button)
    assert faults(gm, "#dialog") == []
    tab_to(gm, "#tunnel-address")
    gm.keyboard.press("ControlOrMeta+V")
    expect(gm.locator("#tunnel-address")).to_have_value(gm.locator("#tunnel-run").inner_text())
    gm.keyboard.press("Enter")
    expect(gm.locator("#toast")).to_contain_text("ne contient pas")
    gm.keyboard.type(f"{NAME}:{port}/")
    gm.keyboard.press("Enter")
    expect(gm.locator("#copy-invite-link")).to_be_focused()
    expect(gm.locator("#invite-link")).to_have_text(f"{origin}/join/{api.invite}")
    assert faults(gm, "#dialog") == []

    phone.reload()
    join(phone, "Zoé")
    assert {each["secure"] for each in phone.context.cookies()} == {True}
    hero = next(each["id"] for each in api.ok("GET")["characters"] if each["player"])
    api.send("set_portrait", character=hero, image=upload(api, image()))
    expect(phone.locator("img[src*='/images/']").first).not_to_have_js_property("naturalWidth", 0)
    phone.locator("#favourites [data-command]").first.tap()
    newest_card(gm).locator(".verdict").wait_for(state="attached")
    television = phone.context.new_page()
    television.goto(gm.locator("#display-link").get_attribute("href"))
    assert wait_until_live(television).url.startswith(origin)

    press(gm, "#close-tunnel", key="Shift+Tab", within=5)
    expect(gm.locator("#dialog-title")).to_be_focused()
    for screen in (phone, television):
        expect(screen.locator("main")).to_contain_text("pas ouverte à distance")
    expect(gm.locator("#seats .online")).to_have_count(0)
    paste(api, port)
    phone.reload()
    wait_until_live(phone)


def test_a_gm_behind_the_documented_proxy_comes_in_and_invites(stage, tmp_path_factory):
    with tls_proxy(tmp_path_factory.mktemp("nginx"), stage.port, like_cloudflare=False) as port:
        origin, api = f"https://{NAME}:{port}", stage.table("virrouge")
        stage.server.app.state.hosts = Hosts(origin)
        headers = {"host": f"{NAME}:{port}", "origin": origin}
        with httpx.Client(
            base_url=f"https://{LOOPBACK}:{port}", headers=headers, verify=False, trust_env=False
        ) as gm:
            cookie = gm.get(f"/host/{HOST_KEY}").headers["set-cookie"].partition(";")[0]
            dialog = gm.post(
                f"/tables/{api.table}/dialog", json={"dialog": "invite"}, headers={"cookie": cookie}
            )
    assert f"{origin}/join/{api.invite}" in dialog.text
    assert not any(button in dialog.text for button in ("close-tunnel", "open-lan"))


def test_a_forged_address_gets_no_new_share(stage, port, monkeypatch):
    def status(source, forged):
        transport = httpx.HTTPTransport(local_address=source, verify=False)
        headers = dict.fromkeys(("x-forwarded-for", "cf-connecting-ip", "x-real-ip"), forged)
        with httpx.Client(transport=transport, headers={"host": NAME, **headers}, trust_env=False) as client:
            return client.get(f"https://{LOOPBACK}:{port}/about").status_code

    monkeypatch.setattr(limits, "OPEN_PAGES", limits.Rate(burst=1, per_second=1))
    stage.server.app.state.limits = limits.Limits(lambda: 0)
    paste(stage.table("virrouge"), port)
    claims = ("127.0.0.4", "203.0.113.1", "127.0.0.1", "unknown")
    assert [status("127.0.0.3", forged) for forged in claims] == [200, 429, 429, 429]
    assert status("127.0.0.4", "127.0.0.3") == 200


def test_a_command_that_was_on_its_way_does_not_land_after_the_closing(stage, port):
    api = stage.table("virrouge")
    zoe, body = api.join("Zoé"), json.dumps(command("roll", expression="1d6")).encode()
    paste(api, port)
    slow = HTTPSConnection(LOOPBACK, port, timeout=PATIENCE / 1000, context=ssl._create_unverified_context())
    headers = {"host": NAME, "content-type": "application/json", "content-length": len(body), **zoe.headers}
    slow.request("POST", zoe.url("commands"), body[:-1], headers)
    deadline = time.monotonic() + PATIENCE / 1000
    while not stage.server.app.state.hosts.tunnel._passages:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    api.http.delete("/tunnel", headers=api.headers)
    assert json.load(slow.getresponse())["code"] == "closed-to-afar"
    slow.close()
    assert api.log() == []
