"""A network that drops everything without a word. The page's clock moves only when the test says."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.stage import newest_card, wait_until_live


class Line:
    """What is open or asked while it is silent stays unanswered for good, as when a router forgets it."""

    def __init__(self, page):
        self.is_silent = False
        self.heard = []
        self._generation = 0
        page.route("**/*", lambda route: self.is_silent or route.continue_())
        page.route_web_socket("**/socket", self._relay)

    def fall_silent(self):
        self.is_silent = True
        self._generation += 1

    def _relay(self, socket):
        if self.is_silent:
            return
        generation = self._generation

        def hear(message):
            if generation == self._generation:
                socket.send(message)
                self.heard.append(message)

        socket.connect_to_server().on_message(hear)


@pytest.fixture
def table(stage):
    gm = stage.gm("imputrescibles")
    line = Line(gm)
    gm.clock.install()
    gm.reload()
    wait_until_live(gm)
    gm.clock.pause_at(time.time() + 1)
    return gm, line, stage.api(gm)


def test_the_banner_shows_within_twenty_seconds_of_a_silence_and_never_on_a_quiet_evening(table):
    gm, line, api = table
    for beats in (1, 2, 3):
        while sum("heartbeat" in each for each in line.heard) < beats:
            gm.clock.run_for(1000)
            api.ok("GET")
            assert gm.locator("#offline").is_hidden()
    line.fall_silent()
    api.send("roll", expression="1d1+41")
    gm.clock.run_for(20_000)
    expect(gm.locator("#offline")).to_be_visible()
    line.is_silent = False
    gm.clock.run_for(7000)
    expect(newest_card(gm).locator(".verdict")).to_have_text("42")
    expect(gm.locator("#offline")).to_be_hidden()


def test_the_banner_shows_five_seconds_after_an_unanswered_tap_which_then_counts_once(table):
    gm, line, api = table
    line.fall_silent()
    gm.locator("#favourites [data-command]").first.click()
    gm.clock.run_for(5000)
    expect(gm.locator("#offline")).to_be_visible()
    line.is_silent = False
    gm.clock.run_for(6000)
    gm.clock.resume()
    expect(newest_card(gm).locator(".verdict")).to_be_visible()
    expect(gm.locator("#offline")).to_be_hidden()
    assert len(api.log()) == 1
