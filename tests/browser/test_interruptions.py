"""Other people's actions, lost connections, restarts and borrowed phones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import say_yes
from tests.browser.stage import PHONE, invite_link, newest_card, wait_until_live


@pytest.fixture
def table(stage):
    gm = stage.gm("imputrescibles")
    return gm, stage.player(gm, "Zoé")


def test_a_push_spares_typing_focus_and_open_panels(table):
    gm, phone = table
    gm.locator("#free-roll").click()
    gm.locator("#more-values summary").click()
    gm.locator("input[name=label]").press_sequentially("un piège")
    phone.locator("#favourites button").first.tap()
    expect(newest_card(gm)).to_be_attached()
    gm.keyboard.type(" à loups")
    expect(gm.locator("input[name=label]")).to_have_value("un piège à loups")
    expect(gm.locator("input[name=label]")).to_be_focused()


def test_a_push_spares_the_faces_entered_so_far(table):
    gm, phone = table
    phone.locator("#real-dice").tap()
    expect(phone.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    phone.locator("#favourites button").first.tap()
    phone.locator(".faces [data-face='3']").tap()
    gm.locator("#favourites button").first.click()
    expect(phone.locator(".card")).to_have_count(2)
    expect(phone.locator(".slot").first).to_have_text("3")


def test_a_restart_shows_a_banner_then_the_same_prompt_once(stage, table):
    gm, phone = table
    gm.locator("#request").click()
    gm.locator("#dialog [data-set*=run]").click()
    gm.locator("#send").click()
    expect(phone.locator(".prompt")).to_have_count(1)
    stage.stop()
    expect(phone.locator("#offline")).to_be_visible()
    stage.start()
    expect(phone.locator("#offline")).to_be_hidden()
    expect(phone.locator(".prompt")).to_have_count(1)
    phone.locator("[data-choice=roll]").tap()
    expect(newest_card(gm).locator(".verdict:visible")).to_have_count(1)


def test_the_gm_hands_a_seat_to_a_borrowed_phone(stage, table):
    gm, flat = table
    character, invite = flat.locator("h1").inner_text(), invite_link(gm)
    gm.locator("#invite").click()
    gm.locator("[data-request*=handover]").click()
    say_yes(gm)
    expect(gm.locator("#invite-link")).not_to_have_attribute("href", invite)
    borrowed = stage.device(PHONE, gm.locator("#invite-link").get_attribute("href"))
    borrowed.locator("main form .main").tap()
    expect(borrowed.locator("h1")).to_have_text(character)
    expect(flat.locator("#favourites")).to_have_count(0)


def test_the_main_button_is_whole_with_the_keyboard_open(stage):
    phone = stage.phone(stage.table("imputrescibles"))
    phone.locator("#free-roll").tap()
    phone.locator("input[name=expression]").fill("2d6")
    phone.set_viewport_size({"width": 360, "height": 330})
    expect(phone.locator("#send")).to_be_in_viewport(ratio=1)


def test_the_gm_opens_the_table_to_the_network_without_a_restart(stage):
    gm = stage.gm("virrouge")
    gm.locator("#invite").click()
    expect(gm.locator("#invitation > svg")).to_have_count(0)
    gm.locator("#open-lan").click()
    expect(gm.locator("#invite-link")).to_have_attribute("href", re.compile(r"^http://127\.0\.0\.2:"))
    expect(gm.locator("#invitation > svg")).to_be_visible()
    phone = stage.device(PHONE, gm.locator("#invite-link").get_attribute("href"))
    phone.locator("input[name=name]").fill("Zoé")
    phone.locator(".pick-one button").first.tap()
    wait_until_live(phone)
    expect(gm.locator("#seats .online")).to_contain_text("Zoé")
