"""Fingers quicker than the network. Each test holds requests back, so that the order is certain."""

import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.stage import PATIENCE, newest_card


@contextmanager
def held_back(page, is_held=lambda request: True):
    """Gives a function that waits until a request is being held. All go on when the block ends."""
    held, is_holding = [], True

    def wait_for_one():
        deadline = time.monotonic() + PATIENCE / 1000
        while not held:
            assert time.monotonic() < deadline, "The page asked for nothing"
            page.wait_for_timeout(10)

    def sort(route):
        if is_holding and is_held(route.request):
            held.append(route)
        else:
            route.continue_()

    page.route("**/*", sort)
    yield wait_for_one
    is_holding = False
    for route in held:
        route.continue_()


def is_redraw(request):
    return request.method == "GET"


def is_dialog(request):
    return request.url.endswith("/dialog")


def chip(page, label):
    return page.locator("#dialog").get_by_role("button", name=label, exact=True)


@pytest.fixture
def gm(stage):
    return stage.gm("imputrescibles")


@pytest.fixture
def api(stage, gm):
    return stage.api(gm)


def test_a_button_is_off_until_its_roll_is_on_screen_and_rolls_once(gm, api):
    button = gm.locator("#favourites [data-command]").first
    before = len(api.log())
    with held_back(gm, is_redraw) as wait_for_one:
        button.click()
        wait_for_one()
        expect(button).to_be_disabled()
        expect(button).to_have_css("opacity", "0.55")
        button.dispatch_event("click")
    expect(button).to_be_enabled()
    assert len(api.log()) == before + 1


def test_a_push_does_not_turn_a_waiting_button_back_on(gm, api):
    button = gm.locator("#favourites [data-command]").first
    with held_back(gm, lambda request: request.url.endswith("/commands")):
        button.click()
        api.send("roll", expression="1d1+41")
        expect(newest_card(gm).locator(".verdict")).to_have_text("42")
        expect(button).to_be_disabled()
    expect(button).to_be_enabled()


def test_the_last_tab_tapped_is_the_one_shown(gm):
    tabs = gm.locator("#panels button")
    with held_back(gm):
        for index in (1, 2, 1):
            tabs.nth(index).click()
    assert "panel=bestiary" in gm.evaluate("location.search")
    expect(tabs.nth(1)).to_have_attribute("aria-current", "true")


def test_quick_taps_and_typing_all_count_in_their_order(gm):
    gm.locator("#clock").click()
    gm.locator("#waits").wait_for()
    with held_back(gm):
        gm.locator("#waits .chip").first.click()
        gm.locator("#waits [data-set*=day]").last.click()
        gm.locator("input[name=amount]").fill("10")
        for _ in range(3):
            gm.locator(".stepper button").last.click()
        gm.locator("#send").click()
    # Thirteen days after the first.
    expect(gm.locator("#clock")).to_contain_text("14")


def test_quick_taps_on_several_names_all_count(gm, api):
    first, second, *others = [
        each["name"] for each in api.ok("GET")["characters"] if each["role"] == "player"
    ]
    gm.locator("#request").click()
    chip(gm, first).wait_for()
    with held_back(gm):
        chip(gm, first).click()
        chip(gm, second).click()
    expect(chip(gm, second)).to_have_attribute("aria-pressed", "false")
    pressed = [chip(gm, name).get_attribute("aria-pressed") for name in (first, *others)]
    assert pressed == ["false", "true", "true"]


def test_what_is_typed_during_a_redraw_is_drawn_too(gm):
    gm.locator("#free-roll").click()
    expression = gm.locator("input[name=expression]")
    expression.wait_for()
    with held_back(gm) as wait_for_one:
        expression.fill("2d")
        wait_for_one()
        expression.fill("2d6")
        gm.wait_for_timeout(400)  # Longer than the pause that ends typing.
    expect(chip(gm, "2d6")).to_have_attribute("aria-pressed", "true")


def test_news_neither_cancels_a_dialog_that_opens_nor_has_an_older_draft_sent(gm, api):
    gm.locator("#clock").click()
    gm.locator("#waits").wait_for()
    with held_back(gm, is_dialog):
        gm.locator("#free-roll").click()
        api.send("roll", expression="1d1")
        expect(newest_card(gm).locator(".verdict")).to_have_text("1")
    gm.locator("input[name=expression]").fill("1d1+1")
    expect(gm.locator("#send")).to_be_enabled()
    with held_back(gm, is_dialog):
        gm.locator("input[name=expression]").fill("1d1+41")
        gm.locator("#send").click()
        api.send("roll", expression="1d1+2")
        expect(newest_card(gm).locator(".verdict")).to_have_text("3")
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")


def test_a_dialog_asked_for_while_another_is_sent_opens_after_it(gm):
    gm.locator("#free-roll").click()
    gm.locator("input[name=expression]").fill("1d1+41")
    with held_back(gm, lambda request: not is_redraw(request)):
        gm.keyboard.press("Enter")
        gm.locator("#clock").click()
    expect(gm.locator("#waits")).to_be_visible()
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")


def test_the_advice_closes_once_played_though_a_redraw_took_its_button_away(gm, api):
    named = {each["name"]: each["id"] for each in api.ok("GET")["characters"]}
    api.send("start_fight", sides=[[named["Hazel Whitmore"]], [named["Truand"]]])
    api.send("next")
    gm.locator("#advice:enabled").click()
    play = gm.locator("#courses button:enabled").first
    play.wait_for(timeout=90_000)
    button = play.element_handle()
    with held_back(gm, is_redraw) as wait_for_one:
        button.click()
        wait_for_one()
        button.evaluate("button => button.remove()")
    expect(gm.locator("#dialog form")).to_have_count(0)


def test_a_late_answer_leaves_alone_the_dialog_that_was_opened_meanwhile(stage):
    gm = stage.gm("simulacres")
    gm.locator("#afflict").click()
    with held_back(gm, lambda request: request.url.endswith("/commands")) as wait_for_one:
        gm.locator("#afflictions button").last.click()
        wait_for_one()
        gm.locator("#free-roll").click()
        gm.locator("#dialog input[name=expression]").fill("7d6")
    gm.locator("#sheet-conditions .conditions").wait_for()
    gm.locator("#send", has_not=gm.locator("[data-busy]")).click()
    expect(newest_card(gm)).to_contain_text("7d6")
