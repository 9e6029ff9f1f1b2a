"""Every dialog that any screen offers, in every game: each choice can be reached, and no raw key shows.

The dialogs are found by their buttons, so a new one is covered as soon as a screen offers it.
"""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from paravent.engine.registry import find_game
from paravent.web.dialogs import AnyDraft
from tests.api.client import command
from tests.browser.fighting import fight_on
from tests.browser.stage import LAPTOP, PHONE
from tests.table.evening import GAMES

INSPECTION = (Path(__file__).parent / "inspection.js").read_text(encoding="utf-8")
DIALOGS = {get_args(draft.model_fields["dialog"].annotation)[0] for draft in get_args(AnyDraft)}
OF_A_PAGE = ("handout", "model", "share", "insert", "filing")
"""The same in every game."""
SIZES = (LAPTOP["viewport"], PHONE["viewport"])
RAW_KEY = re.compile(
    r"""
      \b[a-z]+(_[a-z0-9]+)+\b                   # score_premiers_soins
    | \b[a-z]{2,}(\.([a-z]{2,}|\d+))+\b         # sheet.weapons.1.name
    | \b(?=\w*\d)(?=\w*[a-f])[0-9a-f]{8,}\b     # an id
    | \((first|second|values?|names?|target|character)\)
    | (^|\s)\?\s[A-Z]{2}\b                      # ? XP
    | \b(None|True|False|undefined|null|NaN)\b
    | [{}] | \['
    """,
    re.VERBOSE,
)
NOT_KEYS = re.compile(r"https?://\S+|(?<!\w)\.\w+")
"""Addresses, and the extensions of files."""

# Through the page's own functions, since they tell when the dialog is drawn. Gives the refusal, if any.
ACT = """async ({ open, tap, index, type }) => {
  const dialog = await import("/static/js/dialog.js");
  const all = (selector) => document.querySelector("#dialog form").querySelectorAll(selector);
  try {
    if (open) await dialog.open(JSON.parse(open), document.body);
    else if (tap) await dialog.tap(JSON.parse(all(tap)[index].dataset.set), all(tap)[index]);
    else {
      const inputs = all("input[name]:not([type=checkbox])");
      for (const input of inputs) dialog.type(Object.assign(input, { value: type }));
      if (inputs.length) await dialog.redraw();
    }
    return "";
  } catch (error) {
    if (!error.details) throw error;
    return error.message;
  }
}"""
UNFOLDERS = "nav [data-set], [data-set][aria-expanded]"
UNCHOSEN = ".field:not(details *, :has([aria-pressed=true])) > .chips > .chip:first-child"


class Tour:
    """Gathers the faults of many screens, so that one run reports them all."""

    def __init__(self, game_id, gm, api):
        game = find_game(game_id)
        self.gm, self.api = gm, api
        self.ids = {id for id in (*game.party, *game.foes, *game.rules) if "-" in id}
        self.faults = {}
        self.visited = set()
        self.dialogs = set()

    def read(self, place, *texts):
        for text in texts:
            words = NOT_KEYS.sub("", text)
            if RAW_KEY.search(words) or self.ids & set(re.findall(r"[\w-]+", words)):
                self.faults.setdefault(f"raw key in {text!r}", place)

    def look(self, place, page, part):
        """The GM's page is looked at in both sizes. Gives the dialogs that it offers."""
        for is_resized in (False, True) if page is self.gm else (False,):
            if is_resized:
                page.set_viewport_size(next(each for each in SIZES if each != page.viewport_size))
            seen = page.evaluate(INSPECTION, part)
            for fault in ("unreachable", "broken"):
                if seen[fault]:
                    self.faults.setdefault(f"{fault} at {page.viewport_size}: {seen[fault][:8]}", place)
            self.read(place, *seen["words"])
        return seen["openers"]

    def screen(self, page, **view):
        page.evaluate("async (view) => (await import('/static/js/live.js')).show(view)", view)
        part = "#rising" if page.locator("#rising").count() else "#screen"
        for opener in self.look(f"screen {view}", page, part):
            self.dialog(page, opener)

    def dialog(self, page, opener):
        first = json.loads(opener)
        kind = (page, first["dialog"], first.get("action"), first.get("generator"))
        if first["dialog"] in ("edit", "action") and "action" not in first:
            kind += (first.get("character"),)
        if kind in self.visited:
            return
        self.visited.add(kind)
        self.dialogs.add(first["dialog"])
        if refusal := page.evaluate(ACT, {"open": opener}):
            self.faults[f"does not open: {refusal}"] = opener
            return
        further = self.look(opener, page, "#dialog")
        for index in range(page.locator("#dialog form").locator(UNFOLDERS).count()):
            self.read(opener, page.evaluate(ACT, {"tap": UNFOLDERS, "index": index}))
            further += self.look(opener, page, "#dialog")
        if first["dialog"] == "action" and page is self.gm:
            self.play(page, opener)
        self.mistype(page, opener)
        page.keyboard.press("Escape")
        for each in further:
            self.dialog(page, each)

    def rule(self, page):
        self.screen(page, tab="log")
        page.locator("#screen [data-rule]:visible").first.dispatch_event("click")
        page.locator("#rule-title").wait_for()
        self.look("a rule", page, "#explanation")
        self.dialogs.add("rule")

    def play(self, page, opener):
        """Fills in the form and sends it. The card is read, then taken back."""
        for _ in range(3):
            if page.locator("#send[aria-disabled]").count() and page.locator(f"#dialog {UNCHOSEN}").count():
                self.read(opener, page.evaluate(ACT, {"tap": UNCHOSEN, "index": 0}))
        self.read(opener, page.locator("#dialog").inner_text())
        sent = json.loads(page.locator("#send").get_attribute("data-sends"))
        answer = self.api.call("POST", "commands", command(**sent)).json()
        if "message" in answer:
            self.read(opener, answer["message"])
            return
        page.evaluate("async () => (await import('/static/js/live.js')).refresh()")
        self.read(opener, *page.locator("#screen").inner_text().splitlines())
        if answer["seq"] is None:
            self.api.send("cancel", pending=answer["id"])
        else:
            self.api.send("undo", entry=answer["id"])

    def mistype(self, page, opener):
        for typed in ("", "123456789", "Zut") if page.locator("#dialog input[name]").count() else ():
            self.read(opener, page.evaluate(ACT, {"type": typed}))
            self.read(opener, *page.locator("#dialog").inner_text().splitlines())


def without_pushes(page):
    """The tour redraws what it looks at. Redrawing both pages after each command would double its time."""

    def beat(socket):
        socket.send('{"heartbeat": true}')
        socket.on_message(lambda _: socket.send('{"heartbeat": true}'))

    page.route_web_socket(re.compile("/socket"), beat)
    page.reload()


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_in_reach_and_no_raw_key_shows(stage, game):
    gm = stage.gm(game)
    phone = stage.player(gm, "Zoé", character=None)
    api = stage.api(gm)
    characters = api.ok("GET")["characters"]
    hero, foe = (
        next(each["id"] for each in characters if each["role"] == role) for role in ("player", "foe")
    )
    tour = Tour(game, gm, api)
    for page in (gm, phone):
        without_pushes(page)

    tour.screen(phone)
    # A blank sheet, which the rules object to.
    submitted = command("create_character", name="Ébauche", sheet={})
    phone.request.post(api.url("commands"), data=submitted)
    tour.screen(phone)
    (seat,) = api.ok("GET")["players"]
    tour.screen(gm, selected=hero)
    tour.screen(gm, selected=seat["character"])
    api.ok("PATCH", f"seats/{seat['id']}", {"character": hero})
    (favourite, *_) = api.ok("GET", f"characters/{hero}/offers")["favourites"]
    api.send("check", character=hero, values=favourite["values"])
    api.send("act", action="add-effect", character=hero, values={"name": "Ébloui", "value": -1})
    for tab in ("sheet", "log", "play"):
        tour.screen(phone, tab=tab)
    for panel in ("bestiary", "rules", "notes", "sheet"):
        tour.screen(gm, panel=panel, selected=hero)
    tour.screen(gm, selected=foe)

    has_a_binder = game == "virrouge"
    if has_a_binder:
        page = api.ok("POST", "pages", {"title": "Crypte", "text": "[[Pillard]] `test: Tir` %%Caché%%"})
        api.send("share", page=page["id"])
        tour.screen(phone)
        for scene in ("page", "editor"):
            tour.screen(gm, scene=scene)
        api.ok("PATCH", f"pages/{page['id']}", {"removed": True})

    request = api.send("request", characters=[hero], values=favourite["values"])
    tour.screen(phone)
    tour.screen(gm)
    api.send("cancel", pending=request["id"])

    api.send("start_fight", sides=[[hero], [foe]])
    for _ in range(4):
        tour.screen(gm, selected=hero)
        tour.screen(phone)
        if not fight_on(api):
            break
    tour.screen(gm, selected=foe)
    tour.rule(phone)

    assert not tour.faults, "\n".join(f"{fault}    <- {place}" for fault, place in tour.faults.items())
    # Only a prompt that has options offers its dialog, and some games ask none.
    assert DIALOGS - tour.dialogs <= {"answer", *(() if has_a_binder else OF_A_PAGE)}
