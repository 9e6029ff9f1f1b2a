"""A real server on loopback, and the browsers of a GM and of players around it."""

import os
import shutil
import threading
from collections import deque
from contextlib import ExitStack, contextmanager

import httpx
from fastapi import Response
from playwright.sync_api import expect, sync_playwright

from paravent.dice import RandomDice
from paravent.engine.registry import find_game
from paravent.forecast.workers import Workers
from paravent.table.storage.folder import open_club
from paravent.web.http.network import LOOPBACK, Address, listen
from paravent.web.http.server import Server
from tests.api.client import Caller

HOST_KEY = "the-host-key"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
PATIENCE = int(os.environ.get("PARAVENT_PATIENCE", 20_000))
# With no graphics card, Chromium would emulate one.
FLAGS = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu", "--disable-smooth-scrolling"]

expect.set_options(timeout=PATIENCE)


def find_chromium():
    """The headless shell first: the whole browser spends more on each new window than on our pages."""
    wanted = os.environ.get("PARAVENT_CHROMIUM", "chromium-headless-shell")
    names = (wanted, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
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


class LastingWorkers(Workers):
    """One process, started at the first forecast and kept for all the tests, at their own priority."""

    def __init__(self, pool):
        super().__init__(count=1)
        self._pool = pool

    def warm_up(self, game_id):
        pass

    def close(self):
        pass


class Stage:
    def __init__(self, browser, folder, workers):
        self.browser, self.folder, self._workers = browser, folder, workers
        self.dice = LoadedDice()
        self.errors = []
        self.rates_danger = False
        """Off, since every fight on a GM's screen would keep a core busy."""
        self.port = 0
        self.addresses = [LoopbackAddress("127.0.0.2", "Wi-Fi")]
        self._contexts = []
        self._tables = {}

    def __enter__(self):
        self.start()
        # It speaks no TLS, and loading the certificates takes a while.
        self._http = httpx.Client(
            base_url=self.origin, timeout=PATIENCE / 1000, trust_env=False, verify=False
        )
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        self._http.close()
        self.stop()

    def start(self):
        self._running = ExitStack()
        club = self._running.enter_context(open_club(self.folder, HOST_KEY))
        listener = self._running.enter_context(listen(LOOPBACK, self.port))
        self.server = Server(club, listener, self.dice, folder=self.folder)
        self.server.network.find_addresses = lambda: self.addresses
        self.port = self.server.network.port
        self.server.app.state.forecasts.workers = self._workers
        self.server.app.middleware_stack = self._watching(self.server.app.build_middleware_stack())
        thread = threading.Thread(target=self.server.run)
        thread.start()
        self._running.callback(thread.join)
        self._running.callback(self.server.stop)

    def stop(self):
        self._running.close()

    def _watching(self, app):
        """Notes the server's failures. Listening in the browser would have Playwright relay every request."""

        async def watched(scope, receive, send):
            async def note(message):
                if message.get("status", 0) >= 500:
                    self.errors.append(scope["path"])
                await send(message)

            is_spared = scope["path"].endswith("/danger") and not self.rates_danger
            await (Response() if is_spared else app)(scope, receive, note)

        return watched

    @property
    def origin(self):
        return f"http://{LOOPBACK}:{self.port}"

    def api(self, page):
        """The GM of the table that this page shows."""
        return self._tables[page.locator("body").get_attribute("data-table")]

    def device(self, kind, path="/", **options):
        return self._visit(self._context(kind, **options), path)

    def _context(self, kind, **options):
        defaults = {"base_url": self.origin, "locale": "fr-FR", "reduced_motion": "reduce"}
        context = self.browser.new_context(**kind, **defaults | options)
        context.set_default_timeout(PATIENCE)
        self._contexts.append(context)
        return context

    def _visit(self, context, path):
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "console", lambda note: "Content Security Policy" in note.text and self.errors.append(note.text)
        )
        page.goto(path)
        return page

    def table(self, game, language="fr", scenario=False):
        """The GM of a new demo table, with no page yet. Each page costs as much as several taps."""
        demo = {"game": game, "name": f"Essai · {find_game(game).title.render('fr')}", "demo": True}
        demo["scenario"] = scenario
        opened = Caller(self._http, HOST_KEY).ok(
            "POST", "/tables", demo, headers={"accept-language": language}
        )
        self._tables[opened["id"]] = Caller(self._http, HOST_KEY, opened["id"], invite=opened["invite"])
        return self._tables[opened["id"]]

    def gm(self, game=None, kind=LAPTOP, **options):
        """At the home page or, given a game, straight at its demo table."""
        if not game:
            return self.device(kind, f"/host/{HOST_KEY}", **options)
        return self.screen(self.table(game, options.get("locale", "fr")), kind, **options)

    def screen(self, api, kind=LAPTOP, **options):
        context = self._context(kind, **options)
        context.request.get(f"/host/{HOST_KEY}", max_redirects=0)
        return wait_until_live(self._visit(context, f"/tables/{api.table}"))

    def player(self, gm, name, character=""):
        return self.phone(self.api(gm), name, character)

    def phone(self, api, name="Zoé", character=""):
        """Straight at the table, as the named character or the first that is free. `None` takes none."""
        form = {"name": name}
        if character is not None:
            free = (x for x in api.ok("GET")["characters"] if x["role"] == "player" and not x["player"])
            form["character"] = next(each["id"] for each in free if character in each["name"])
        context = self._context(PHONE)
        joined = context.request.post(
            f"/join/{api.invite}", form=form, headers={"origin": self.origin}, max_redirects=0
        )
        return wait_until_live(self._visit(context, joined.headers["location"]))


def join(phone, name):
    """From the page that an invite leads to, as the first character that is free."""
    phone.locator("input[name=name]").fill(name)
    phone.locator(".pick-one button").first.tap()
    return wait_until_live(phone)


def wait_until_live(page):
    page.locator("body[data-live]").wait_for(state="attached")
    return page


def invite_link(gm):
    gm.locator("#invite").click()
    link = gm.locator("#invite-link").get_attribute("href")
    gm.locator("#dialog [data-close]").click()
    return link


def newest_card(page):
    return page.locator("#log .card").first
