"""Keys alone. Imputrescibles stands in for all: its John runs with FOR 4 + CON 4, under a threshold of 8."""

import pytest
from playwright.sync_api import expect

from tests.browser.fighting import ids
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


def give_the_party_real_dice(gm):
    for switch, key in (("#real-dice", "Tab"), ("#party-dice", "Shift+Tab")):
        press(gm, switch, key=key)
        expect(gm.locator(switch)).to_have_attribute("aria-pressed", "true")


def test_a_scenario_is_run_from_its_page_to_its_rewards_on_real_dice(stage):
    api = stage.table("imputrescibles", scenario=True)
    gm = stage.screen(api)
    give_the_party_real_dice(gm)

    def call(*totals):
        for total in totals:
            expect(gm.locator(".call:not([data-busy]) input:focus")).to_have_count(1)
            gm.keyboard.type(f"{total}\n")

    # Their thresholds in Percevoir are 8, 8, 4 and 6.
    press(gm, "#scene [data-asks]")
    expect(gm.locator(".prompt .call")).to_have_count(4)
    expect(gm.locator(".prompt .choices")).to_have_count(0)
    call(7, 9, 3, 8)
    verdicts = ["Réussite, MR 1", "Échec, ME 1", "Réussite, MR 1", "Échec, ME 2"]
    expect(gm.locator(".roll-call .verdict")).to_have_text(verdicts)

    press(gm, "#pages li:nth-child(4) button", key="Shift+Tab")
    press(gm, "[data-starts]")
    stage.dice.faces += [4, 4] * 10
    press(gm, "#next-armed", key="Shift+Tab")
    call(3, 3, 3, 3)
    expect(gm.locator("#lead-move .call input")).to_be_focused()
    press(gm, "#places .way")
    expect(gm.locator("#places .way.shut")).to_have_count(1)
    press(gm, ".crowd .who", key="Shift+Tab")
    expect(gm.locator(".of-a-crowd")).to_have_count(10)

    press(gm, "#end-fight")
    press(gm, "#log [data-dialog*=reward]")
    press(gm, "#experience .chip")
    press(gm, "#send:not([aria-disabled])")
    expect(newest_card(gm)).to_have_attribute("data-type", "reward")


def test_enter_after_the_initiative_makes_a_move_and_never_passes_a_turn(stage):
    api = stage.table("imputrescibles")
    gm = stage.screen(api)
    api.send("start_fight", sides=[ids(api, "player")[:1], ids(api, "foe")[:1]])
    give_the_party_real_dice(gm)
    stage.dice.faces += [6, 5]
    gm.keyboard.press("s")
    expect(gm.locator(".prompt .call input")).to_be_focused()
    gm.keyboard.type("3\n")
    expect(gm.locator("#turn :focus")).to_have_count(1)
    assert not focus_is_on(gm, "#next")


def test_a_page_a_power_and_a_librarys_foe_are_written(stage):
    gm = stage.gm("imputrescibles")
    press(gm, "#new-page")
    expect(gm.locator(".page-title")).to_be_focused()
    gm.keyboard.type("Prologue")
    press(gm, "#write-secret")
    gm.keyboard.type("C'est le chat.")
    expect(gm.locator(".preview .secret-block")).to_contain_text("C'est le chat.")
    press(gm, "#done-writing", key="Shift+Tab")

    for button in ("#edit-sheet", "#write-power", "#model-fear", "#send:not([aria-disabled])"):
        press(gm, button, within=150)
    expect(newest_card(gm)).to_contain_text("reçoit le pouvoir")

    gm.goto("/library/imputrescibles")
    press(gm, "#new-entry")
    tab_to(gm, "[name='edited.name']")
    gm.keyboard.type("Basilic")
    press(gm, "#send:not([aria-disabled])")
    press(gm, "#kept-foes-Basilic [data-command]")
    expect(gm.locator("#kept-foes-Basilic")).to_have_count(0)
    title = newest_card(gm).locator("h3").bounding_box()
    assert title["width"] > newest_card(gm).bounding_box()["width"] / 2
