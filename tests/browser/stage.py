"""A real server on loopback, and the browsers of a GM and of players around it."""

import os
import shutil
import threading
from collections import deque
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect, sync_playwright

from paravent.dice import RandomDice
from paravent.table.storage.folder import open_club
from paravent.web.http.network import LOOPBACK, Address, listen
from paravent.web.http.server import Server

HOST_KEY = "the-host-key"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
PATIENCE = int(os.environ.get("PARAVENT_PATIENCE", 20_000))

expect.set_options(timeout=PATIENCE)


def find_chromium():
    names = (os.environ.get("PARAVENT_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        yield browser
        browser.close()


class LoadedDice:
    """Rolls the faces that a test has queued, and seeded ones when there are none."""

    def __init__(self):
        self.faces = deque()
        self._seeded = RandomDice(7)

    def draw(self, part, count, die):
        return tuple(
            self.faces.popleft() if self.faces else self._seeded.draw(part, 1, die)[0] for _ in range(count)
        )


class LoopbackAddress(Address):
    """The "local network" of a test is one more loopback address."""

    is_private = True


class Stage:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder
        self.dice = LoadedDice()
        self.errors = []
        self.port = 0
        self.addresses = [LoopbackAddress("127.0.0.2", "Wi-Fi")]
        self._contexts = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        self.stop()

    def start(self):
        self._running = ExitStack()
        club = self._running.enter_context(open_club(self.folder, HOST_KEY))
        listener = self._running.enter_context(listen(LOOPBACK, self.port))
        self.server = Server(club, listener, self.dice, folder=self.folder)
        self.server.network.find_addresses = lambda: self.addresses
        self.port = self.server.network.port
        thread = threading.Thread(target=self.server.run)
        thread.start()
        self._running.callback(thread.join)
        self._running.callback(self.server.stop)

    def stop(self):
        self._running.close()

    def device(self, kind, path="/", **options):
        defaults = {
            "base_url": f"http://{LOOPBACK}:{self.port}",
            "locale": "fr-FR",
            "reduced_motion": "reduce",
        }
        context = self.browser.new_context(**kind, **defaults | options)
        context.set_default_timeout(PATIENCE)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("response", lambda reply: reply.status >= 500 and self.errors.append(reply.url))
        page.on(
            "console", lambda note: "Content Security Policy" in note.text and self.errors.append(note.text)
        )
        page.goto(path)
        return page

    def gm(self, game=None, kind=LAPTOP, **options):
        """At the home page or, given a game, at its demo table."""
        page = self.device(kind, f"/host/{HOST_KEY}", **options)
        if game:
            page.locator(f".game[data-game={game}] button.main").click()
            wait_until_live(page)
        return page

    def player(self, gm, name, character=None, **options):
        """Joins on a phone, as the named character or else the first that is free."""
        page = self.device(PHONE, invite_link(gm), **options)
        page.locator("input[name=name]").fill(name)
        page.locator(".pick-one button", has_text=character).first.tap()
        wait_until_live(page)
        return page


def wait_until_live(page):
    page.locator("body[data-live]").wait_for(state="attached")


def invite_link(gm):
    gm.locator("#invite").click()
    link = gm.locator("#invite-link").get_attribute("href")
    gm.locator("#dialog [data-close]").click()
    return link


def newest_card(page):
    return page.locator("#log .card").first
