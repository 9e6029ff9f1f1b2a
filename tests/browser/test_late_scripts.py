"""A page whose scripts are slow to come. Whatever it shows meanwhile, a finger may use."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.stage import PHONE, invite_link, newest_card
from tests.browser.test_accessibility import faults
from tests.browser.test_slow_network import held_back

CENTRE = """element => {
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


@contextmanager
def loading(page, address=None, script=".js"):
    """The page comes anew, and its scripts when the block ends."""
    with held_back(page, lambda request: request.url.endswith(script)) as wait_for_one:
        page.goto(address or page.url, wait_until="commit")
        wait_for_one()
        page.locator("#words").wait_for(state="attached")
        expect(page.locator("body")).to_have_css("margin", "0px")
        yield
    page.wait_for_load_state()


def use_once(page, selector, address=None, script=".js", keys=()):
    """Taps at its place too soon, and again later only if it was plainly not to be had."""
    control = page.locator(selector).first

    def use():
        page.mouse.click(*control.evaluate(CENTRE))
        for key in keys:
            page.keyboard.press(key)

    with loading(page, address, script):
        was_offered = control.is_visible() and control.is_enabled()
        use()
    if not was_offered:
        control.click(trial=True)
        use()


@pytest.fixture
def api(stage):
    return stage.table("imputrescibles", scenario=True)


def test_the_home_page_opens_one_table(stage):
    gm = stage.gm()
    use_once(gm, ".game button.main")
    expect(gm.locator("#invite")).to_be_visible()
    gm.goto("/")
    expect(gm.locator(".resume li")).to_have_count(1)


@pytest.mark.parametrize("seat", ["screen", "phone"])
def test_the_gm_and_a_player_roll_once(stage, api, seat):
    page = getattr(stage, seat)(api)
    before = len(api.log())
    use_once(page, "#favourites [data-command]")
    expect(newest_card(page).locator(".verdict")).to_be_visible()
    assert len(api.log()) == before + 1


@pytest.fixture
def editor(stage, api):
    page = api.ok("POST", "pages", {"title": "Cave"})
    gm = stage.screen(api)
    gm.goto(f"/tables/{api.table}?page={page['id']}&scene=editor")
    return gm


def test_the_binder_saves_what_was_typed_once(editor):
    use_once(editor, ".page-text", keys="Rats")
    expect(editor.locator(".preview")).to_have_text("Rats")


def test_the_binder_takes_the_title_that_was_sent(editor):
    use_once(editor, ".page-title", keys=["End", "s", "Enter"])
    expect(editor.locator("#scene-title")).to_have_text("Caves")
    expect(editor.locator(".page-text")).to_be_attached()


def test_a_button_waits_for_the_script_of_its_own_page(stage):
    gm = stage.gm()
    gm.route("**/quit?*", lambda route: route.fulfill(json={}))
    use_once(gm, "#quit-now", "/quit", script="/quit.js")
    expect(gm.get_by_role("heading", name="Paravent est arrêté")).to_be_visible()


def test_a_newcomer_is_told_to_wait_then_types_straight_away(stage):
    phone = stage.device(PHONE, invite_link(stage.gm("virrouge")))
    with loading(phone):
        expect(phone.get_by_text("Chargement")).to_be_visible()
        # Only the script keeps a second tap from taking a second seat.
        expect(phone.locator(".pick-one button").first).to_be_hidden()
    expect(phone.get_by_text("Chargement")).to_have_count(0)
    expect(phone.locator("input[name=name]")).to_be_focused()


@pytest.mark.parametrize("script", ["pace.js", "summons.js"])
def test_a_page_that_lost_a_script_offers_only_to_try_again(stage, api, script):
    phone = stage.phone(api)
    phone.route(f"**/{script}", lambda route: route.abort(), times=1)
    phone.reload()
    expect(phone.get_by_role("link", name="Recharger")).to_be_visible()
    expect(phone.get_by_role("button")).to_have_count(0)
    assert faults(phone) == []
    phone.get_by_role("link", name="Recharger").tap()
    phone.locator("#favourites [data-command]").first.tap()
    expect(newest_card(phone).locator(".verdict")).to_be_visible()


def test_a_short_wait_shows_no_sign(stage):
    gm = stage.gm()
    animations = gm.context.new_cdp_session(gm)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    with loading(gm):
        expect(gm.get_by_text("Chargement")).to_be_hidden()
        animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
        expect(gm.get_by_text("Chargement")).to_be_visible()
