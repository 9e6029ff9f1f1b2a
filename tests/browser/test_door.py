"""The invite panel, and the ways back to one's seat."""

import re
import socket

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import say_yes
from tests.browser.stage import LAPTOP, PHONE, LoopbackAddress, invite_link, join, wait_until_live


def answering(stage):
    def answers(ip):
        with socket.socket() as caller:
            return caller.connect_ex((ip, stage.port)) == 0

    return [each.ip for each in stage.addresses if answers(each.ip)]


def test_the_gm_picks_an_address_and_closes_it_and_a_restart_remembers(stage):
    stage.addresses.append(LoopbackAddress("127.0.0.3", "Ethernet"))
    gm = stage.gm("virrouge")
    expect(gm.locator("#invite")).to_contain_text("réseau fermé")
    gm.locator("#invite").click()
    gm.locator("#open-lan").click()
    gm.locator("#addresses [aria-pressed=true]").wait_for()
    assert answering(stage) == ["127.0.0.2"]
    gm.locator("#addresses .chip", has_text="Ethernet").click()
    expect(gm.locator("#invite-link")).to_have_attribute("href", re.compile(r"//127\.0\.0\.3:"))
    stage.stop()
    stage.start()
    link = invite_link(stage.device(LAPTOP, gm.url, storage_state=gm.context.storage_state()))
    phone = join(stage.device(PHONE, link), "Zoé")
    assert answering(stage) == ["127.0.0.3"]

    gm.reload()
    gm.locator("#invite").click()
    gm.locator("#close-lan").click()
    expect(phone.locator("#offline")).to_be_visible()
    expect(gm.locator("#network-notice")).to_be_visible()
    stage.stop()
    stage.start()
    gm.reload()
    assert answering(stage) == []


def test_a_player_without_their_cookie_is_let_back_in_with_one_tap(stage):
    gm = stage.gm("virrouge")
    old = stage.player(gm, "Zoé")
    character = old.locator("h1").inner_text()
    new = stage.device(PHONE, invite_link(gm))
    new.locator("input[name=name]").fill("zoe")
    new.locator(".pick-one button").first.tap()
    expect(new.locator("#namesake .main")).to_be_in_viewport(ratio=1)
    new.locator("#namesake .main").tap()
    expect(gm.locator(".knock")).to_contain_text(new.locator(".knock-code").inner_text())
    gm.locator(".knock .main").click()
    wait_until_live(new)
    expect(new.locator("h1")).to_have_text(character)
    expect(old.locator("#favourites")).to_have_count(0)
    expect(gm.locator(".knock")).to_have_count(0)


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_hand_over_code_is_in_view_from_the_end_of_a_long_list(stage, screen):
    gm = stage.gm("virrouge", screen)
    invite = invite_link(gm).rpartition("/")[2]
    for number in range(8):
        assert gm.request.post("/api/v1/join", data={"invite": invite, "name": f"Joueur {number}"}).ok
    gm.locator("#invite").click()
    gm.locator("#open-lan").click()
    gm.locator("#invitation > svg").wait_for()
    gm.locator("[data-request*=handover]").last.click()
    say_yes(gm)
    expect(gm.locator("#dialog-title")).to_contain_text("Joueur 7")
    expect(gm.locator("#invitation > svg")).to_be_in_viewport(ratio=1)
