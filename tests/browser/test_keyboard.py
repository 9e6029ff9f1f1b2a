"""Keys alone. Imputrescibles stands in for all: its John runs with FOR 4 + CON 4, under a threshold of 8."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import PHONE, invite_link, newest_card, wait_until_live

RUN = """#dialog [data-set*='"values.preset": "run"']"""


def focus_is_on(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)


def tab_to(page, selector, key="Tab", within=80):
    page.locator(selector).first.wait_for()
    for _ in range(within):
        if focus_is_on(page, selector):
            return
        page.keyboard.press(key)
    assert focus_is_on(page, selector), f"{selector} is more than {within} keys away"


def press(page, selector, **how):
    tab_to(page, selector, **how)
    page.keyboard.press("Enter")


@pytest.fixture
def table(stage):
    gm = stage.gm("imputrescibles")
    phone = stage.device(PHONE, invite_link(gm))
    tab_to(phone, "input[name=name]")
    phone.keyboard.type("Zoé")
    john = phone.locator(".pick-one button", has_text="John").get_attribute("value")
    press(phone, f".pick-one [value='{john}']")
    wait_until_live(phone)
    return gm, phone


def test_a_player_rolls_then_enters_real_dice_and_the_gm_undoes(stage, table):
    gm, phone = table
    stage.dice.faces += [2, 3]
    for button in ("#other-check", RUN, "#send"):
        press(phone, button)
    verdict = newest_card(phone).locator(".verdict.success")
    expect(phone.locator("#announcer")).to_contain_text(verdict.inner_text())
    expect(phone.locator("#other-check")).to_be_focused()

    for button in ("#other-check", RUN, "#send-otherwise"):
        press(phone, button)
    expect(phone.locator("#rising .prompt")).to_be_focused()
    for button in ("[data-face='4']", "[data-face='5']", ".pad [type=submit]"):
        press(phone, button, within=5)
    expect(newest_card(gm).locator(".verdict.failure")).to_contain_text("ME 1")

    gm.keyboard.press("z")
    expect(phone.locator(".verdict.failure")).to_have_count(0)
    expect(phone.locator(".verdict.success")).to_have_count(1)


def test_a_rising_prompt_is_announced_and_in_reach_but_steals_no_focus(table):
    gm, phone = table
    tab_to(phone, "#menu summary")
    gm.keyboard.press("t")
    expect(gm.locator("#dialog :focus")).to_have_count(1)
    for button in (RUN, "#send"):
        press(gm, button)
    prompt = phone.locator("#rising .prompt")
    expect(phone.locator("#announcer")).to_contain_text(prompt.get_attribute("aria-label"))
    expect(phone.locator("#menu summary")).to_be_focused()
    press(phone, "#your-turn", key="Shift+Tab", within=2)
    expect(prompt).to_be_focused()
    press(phone, "#rising [data-choice=roll]", within=2)
    expect(gm.locator(".prompt")).to_have_count(3)


def test_a_phones_dialog_holds_the_focus_then_gives_it_back(stage):
    phone = stage.phone(stage.table("imputrescibles"))
    press(phone, "#other-check")
    expect(phone.locator("#dialog h2")).to_be_focused()
    for key in ["Shift+Tab"] * 5 + ["Tab"] * 10:
        phone.keyboard.press(key)
        assert not focus_is_on(phone, "#screen *")
    press(phone, "#dialog [data-rule]")
    expect(phone.locator("#rule-title")).to_be_focused()
    phone.keyboard.press("Shift+Tab")
    assert not focus_is_on(phone, "#screen *, #dialog *")
    phone.keyboard.press("Escape")
    assert focus_is_on(phone, "#dialog [data-rule]")
    phone.keyboard.press("Escape")
    expect(phone.locator("#other-check")).to_be_focused()


def test_the_focus_comes_back_when_a_dialogs_opener_has_gone(stage):
    gm = stage.gm("imputrescibles")
    gm.keyboard.press("c")
    press(gm, "#dialog [data-dialog*=forecast]")
    gm.locator("#dialog [data-draft*=tactics]").wait_for()
    gm.keyboard.press("Escape")
    expect(gm.locator("#start-fight")).to_be_focused()
    press(gm, "#menu summary", key="Shift+Tab")
    press(gm, "#menu [data-dialog]")
    expect(gm.locator("#dialog :focus")).to_have_count(1)
    gm.keyboard.press("Escape")
    expect(gm.locator("#menu summary")).to_be_focused()
