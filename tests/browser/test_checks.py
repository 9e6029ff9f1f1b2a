"""Imputrescibles stands in for all: its John runs with FOR 4 + CON 4, under a threshold of 8."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import say_yes
from tests.browser.stage import newest_card


@pytest.fixture
def table(stage):
    gm = stage.gm("imputrescibles")
    return gm, stage.player(gm, "Zoé", "John")


@pytest.fixture
def phone(stage):
    return stage.phone(stage.table("imputrescibles"), character="John")


def choose(page, change):
    """Taps the chip that sets `change`."""
    page.locator(f"#dialog [data-set*='{change}']").first.click()


def ask_to_run(gm, *changes):
    gm.keyboard.press("t")
    choose(gm, '"values.preset": "run"')
    gm.locator("#more-values summary").click()
    for change in changes:
        choose(gm, change)
    gm.locator("#send").click()


def outcome(page, name):
    return newest_card(page).locator(f".verdict.{name}")


def test_real_dice_take_a_tap_each_and_one_more(table):
    gm, phone = table
    phone.locator("#other-check").tap()
    choose(phone, '"values.preset": "run"')
    phone.locator("#send-otherwise").tap()
    for face in (5, 4):
        phone.locator(f".faces [data-face='{face}']").tap()
    phone.locator(".pad [type=submit]").tap()
    expect(outcome(gm, "failure")).to_contain_text("ME 1")


def test_double_zero_and_zero_make_a_hundred(table):
    gm, phone = table
    phone.locator("#free-roll").tap()
    choose(phone, "1d100")
    phone.locator("#send-otherwise").tap()
    for row in phone.locator(".faces").nth(0), phone.locator(".faces").nth(1):
        row.locator("button").first.tap()
    phone.locator(".pad [type=submit]").tap()
    expect(newest_card(gm).locator(".verdict")).to_have_text("100")


def test_a_group_check_gathers_on_one_card_and_the_gm_answers_for_the_absent(table):
    gm, phone = table
    ask_to_run(gm)
    phone.locator("#rising [data-choice=roll]").tap()
    expect(gm.locator(".prompt")).to_have_count(3)
    gm.locator("[data-answers]").click()
    expect(phone.locator("[data-standing=in_force] .verdict:visible")).to_have_count(4)
    expect(phone.locator(".card")).to_have_count(1)


def test_amend_undo_and_redo(stage, table):
    gm, phone = table
    stage.dice.faces += [5, 4]
    phone.locator("#other-check").tap()
    choose(phone, '"values.preset": "run"')
    phone.locator("#send").tap()
    gm.locator(".card [data-dialog*=amend]").click()
    gm.locator("input[name=modifier]").fill("3")
    gm.keyboard.press("Enter")
    expect(outcome(phone, "success")).to_contain_text("2")
    expect(gm.locator("#dialog")).to_be_empty()
    gm.keyboard.press("z")
    expect(phone.locator("[data-standing=in_force] .verdict.failure")).to_be_visible()
    expect(gm.locator("[aria-keyshortcuts=Y]")).to_be_enabled()
    gm.keyboard.press("y")
    expect(gm.locator("[data-standing=in_force] .verdict.success")).to_be_visible()


def test_a_secret_roll_reaches_the_phone_and_the_player_view_only_when_revealed(table):
    gm, phone = table
    gm.locator("#player-view").click()
    gm.locator("#free-roll").click()
    gm.locator("input[name=expression]").fill("1d1+41")
    gm.locator("#more-values summary").click()
    choose(gm, '"visibility": "gm"')
    gm.locator("#send").click()
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")
    views = (phone, gm.frame_locator("#preview"))
    for view in views:
        expect(view.locator("#log .empty")).to_be_visible()
    gm.keyboard.press("r")
    say_yes(gm)
    for view in views:
        expect(newest_card(view).locator(".verdict")).to_have_text("42")


def test_a_mistyped_formula_is_explained_and_kept(phone):
    phone.locator("#free-roll").tap()
    phone.locator("input[name=expression]").fill("4g2zz+3")
    expect(phone.locator("#problem")).to_contain_text("zz")
    expect(phone.locator("input[name=expression]")).to_have_value("4g2zz+3")


def test_each_term_opens_its_rule_with_its_basis(phone):
    phone.locator("#favourites button").first.tap()
    phone.locator(".term[data-rule*=scores]").first.tap()
    expect(phone.locator("#explanation .badge")).to_have_class(re.compile("inferred"))


def test_the_gm_edits_a_sheet_and_names_stay_text(table):
    gm, phone = table
    gm.locator(".member", has_text="John").locator(".who").click()
    expect(gm.locator(".sheet-title")).to_contain_text("John")
    gm.locator("#edit-sheet").click()
    gm.locator("[name='edited.sheet.ranks.constitution']").fill("9")
    expect(gm.locator("[aria-invalid=true]")).to_have_count(1)
    gm.locator("[name='edited.sheet.ranks.constitution']").fill("2")
    gm.locator("[name='edited.profile.name']").fill("<i>Zoé</i> Cœur-d’Acier")
    gm.locator("#send").click()
    expect(phone.locator("h1")).to_have_text("<i>Zoé</i> Cœur-d’Acier")
    expect(phone.locator(".gauge")).to_contain_text("10/10")
    gm.keyboard.press("/")
    gm.keyboard.type("coeur")
    expect(gm.locator(".found button").first).to_contain_text("Cœur")


def test_an_opposed_check_asks_both_sides_and_names_the_winner(stage, table):
    gm, phone = table
    gm.locator("#oppose").click()
    for side, name in (("first", "John Callahan"), ("second", "Truand")):
        gm.locator(f"#side-{side} select").select_option(label=name)
        choose(gm, f'"{side}.values.preset": "run"')
    stage.dice.faces += [2, 2, 3, 3]
    gm.locator("#send").click()
    phone.locator("#rising [data-choice=roll]").tap()
    expect(gm.locator(".prompt")).to_have_count(1)
    gm.locator("[data-choice=roll]").click()
    expect(newest_card(phone).locator(".note")).to_contain_text("John")
