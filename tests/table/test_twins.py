"""Twin tables play the same evening. Only one has secrets, and no player can tell which."""

import random
import secrets
from contextlib import ExitStack
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from pydantic_core import to_jsonable_python

from paravent.dice import RandomDice
from paravent.engine.play import live
from paravent.table.binder.pages import Page
from paravent.table.differences.changes import diff
from paravent.web.api import push
from paravent.web.app import create_app
from paravent.web.http.access import display_cookie, seat_cookie
from paravent.web.http.network import Network
from tests.powers import bestiary
from tests.table.chaos import GM, Chaos
from tests.table.evening import GAMES, Chair

STEPS = 45
PAGES = (
    "/play/{}?tab=play",
    "/play/{}?tab=sheet",
    "/play/{}?tab=log",
    "/tables/{}/recap",
    "/tables/{}/recap.txt",
    "/display/{}",
    "/api/v1/tables/{}/pages?q=lettre",
    "/api/v1/tables/{}/pages?q=traitre",
)


class Fate:
    """Gives both tables the same ids at each step, and each roll the same dice whoever else has rolled."""

    def __init__(self, monkeypatch):
        self.turn_to("opening")
        taped = live._TapedDice.draw

        def draw(dice, part, count, die):
            self._dice = RandomDice(f"{self._step}/{dice.prompt.key}/{part}")
            return taped(dice, part, count, die)

        monkeypatch.setattr(live._TapedDice, "draw", draw)
        monkeypatch.setattr(secrets, "token_hex", lambda length: self._ids.randbytes(length).hex())
        monkeypatch.setattr(
            "paravent.table.table.datetime",
            SimpleNamespace(now=lambda zone: datetime(2030, 1, 1, tzinfo=UTC)),
        )

    def turn_to(self, step):
        self._step, self._ids = step, random.Random(step)

    def draw(self, part, count, die):
        return self._dice.draw(part, count, die)


class Twin(Chaos):
    # At one of the tables, the latest thing done is a secret.
    steps_back = False

    def __init__(self, game, seed, fate, stack):
        fate.turn_to(f"opening {seed}")
        super().__init__(game, seed)
        self.evening.dice = fate
        self.evening.club.edition = "first"
        app = create_app(self.evening.club, Network(0, serve_on=lambda listener: None, find_addresses=list))
        self.http = stack.enter_context(TestClient(app, "http://localhost"))
        self.letter = self.table.binder.add_page(Page.new("Lettre", "Venez seuls. [[Traître|Un ami]]"))
        self.gm.send("share", page=self.letter.id)
        display = Chair(self.evening, self.evening.club.door.display_token(self.table))
        self.http.cookies.set(display_cookie(self.table.id), display.token)
        self.readers = [*self.chairs[1:], display]
        self.feeds = [push._Feed(None, 0) for _ in self.readers]

    def pushes(self):
        return [
            to_jsonable_python(x.news(chair.sight()))
            for x, chair in zip(self.feeds, self.readers, strict=True)
        ]

    def news(self):
        """What the players would be told now, as changes to what they last knew."""
        known = [to_jsonable_python(feed._told) for feed in self.feeds]
        return [x for was, told in zip(known, self.pushes(), strict=True) if told for x in diff(was, told)]

    def page(self, chair, address):
        self.http.cookies.set(seat_cookie(self.table.id), self.chairs[chair].token)
        page = self.http.get(address.format(self.table.id))
        assert page.status_code == 200, page.text
        return page.text.splitlines()


class Secrets:
    """What the GM does behind the screen, at one of the two tables."""

    def __init__(self, twin, seed):
        self.twin, self.gm, self.random = twin, twin.gm, random.Random(seed)

    @property
    def hidden(self):
        return sorted(self.twin.table.state.hidden)

    def act(self):
        kinds = [
            self._lurk,
            self._roll,
            self._infect,
            self._amend_blind,
            self._plot,
            *[self._empower, self._incubate] * self.twin.has_powers,
            *[self._handle] * 2 * bool(self.hidden),
        ]
        if command := self.random.choice(kinds)():
            card = self.twin.send(GM, *command)
            if "id" in card and self.random.random() < 0.15:
                self.twin.send(GM, "undo", {"entry": card["id"]})

    def lie_in_wait(self):
        """The hidden let their turns go by."""
        world, game = self.twin.table.state.world, self.twin.table.game
        active = game.reading(world).active()
        if active and active.id in self.hidden and not game.combat.simultaneous:
            self.twin.send(GM, "next", {})
            if self.twin.table.state.world is not world:
                self.lie_in_wait()

    def _lurk(self):
        foes = f"{self.random.choice((1, 2))} {self.random.choice(list(self.twin.table.game.foes))}"
        return "add_foes", {"foes": foes, "hidden": True, "alias": self.random.choice((None, "Ombre"))}

    def _plot(self):
        """In the binder, even in the page that players hold, and in what only the GM counts."""
        binder, letter = self.twin.table.binder, self.twin.letter
        binder.add_page(Page.new("Traître", "Sa lettre est un faux."))
        text = binder.pages.get(letter.id).text
        binder.type_into(letter.id, text, f"{text}\n\n> [!secret]\n> Le traître, encore.")
        return self.random.choice(
            [
                ("set_counter", {"name": "Complot", "value": self.random.randrange(9), "hidden": True}),
                ("remind", {"text": "Le traître frappe", "at": 10**9}),
                ("pin_line", {"text": "Ils ne se doutent de rien."}),
                ("say", {"text": "Le traître, c’est vous.", "to": []}),
            ]
        )

    def _roll(self):
        who = self.twin._anyone()
        check = "check", {"character": who, "values": self.twin._values(who), "visibility": "gm"}
        is_harmless = who in self.twin.evening.ids("player") or who in self.hidden
        return check if is_harmless else ("roll", {"expression": "2d6", "visibility": "gm"})

    def _infect(self):
        who = self.random.choice(self.twin.evening.ids("player"))
        if any(effect.name == "Infecté" for effect in self.twin.table.state.world[who].effects):
            return "act", {"action": "end-effect", "character": who, "values": {"name": "Infecté"}}
        values = {"name": "Infecté", "value": 0, "unit": self.random.choice(("turns", "rounds", "minutes"))}
        return "act", {"action": "add-effect", "character": who, "values": values, "visibility": "gm"}

    def _empower(self):
        """A hidden foe gets powers that would show, and one in plain sight a power that does not."""
        who = self.random.choice(self.twin.evening.ids("foe")[1:])
        names = (*bestiary.HEROIC, *bestiary.MONSTROUS) if who in self.hidden else ()
        known = (each.name for each in self.twin.table.state.world[who].sheet.powers)
        changes = bestiary.granting(*dict.fromkeys((*known, *names, "Germe")))
        return "edit", {"character": who, "changes": changes}

    def _incubate(self):
        """With no word of secrecy from the GM: the condition is secret by itself."""
        who = self.twin._anyone()
        if "Couvant" in [effect.label for effect in self.twin.table.state.world[who].effects]:
            return "act", {"action": "end-effect", "character": who, "values": {"name": "Couvant"}}
        return "act", {"action": "add-effect", "character": who, "values": {"condition": "Couvant"}}

    def _amend_blind(self):
        """And takes it back, since a later reveal would show the amended roll."""
        blind = [x["id"] for x in self.gm.log()[-6:] if x["visibility"] == "blind" and x["amendable"]]
        amended = blind and self.twin.send(GM, "amend", {"entry": blind[-1], "modifier": 1})
        if amended and "id" in amended:
            assert self.twin.news() == []
            self.gm.send("undo", entry=amended["id"])

    def _handle(self):
        who = self.random.choice(self.hidden)
        return self.random.choice(
            [
                ("edit", {"character": who, "changes": {"profile.name": f"Traître {who[:4]}"}}),
                ("edit", {"character": who, "changes": {"profile.removed": True}}),
                (
                    "act",
                    {"character": who, "action": "hurt", "values": {"amount": self.random.choice((2, 30))}},
                ),
                ("act", {"character": who, "action": "move", "values": {"places": -3}}),
                ("check", {"character": who, "values": self.twin._values(who), "visibility": "gm"}),
            ]
        )


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_players_see_the_same_with_and_without_secrets(game, seed, monkeypatch):
    fate = Fate(monkeypatch)
    with ExitStack() as stack:
        plain, secretive = (Twin(game, seed, fate, stack) for _ in range(2))
        behind_the_screen = Secrets(secretive, seed)
        assert plain.pushes() == secretive.pushes()
        for step in range(STEPS):
            fate.turn_to(f"secret {seed} {step}")
            behind_the_screen.act()
            behind_the_screen.lie_in_wait()
            assert secretive.news() == [], [(x["title"], x["lines"]) for x in secretive.gm.log()[-2:]]

            chair, *command = plain.propose()
            answers = []
            for twin in (plain, secretive):
                fate.turn_to(f"step {seed} {step}")
                answers.append(twin.send(chair, *command))
            assert answers[0].get("code") == answers[1].get("code"), (command, answers)
            assert chair == GM or answers[0] == answers[1], command
            assert list(diff(*(twin.pushes() for twin in (plain, secretive)))) == [], command
            for address in PAGES if step % 15 == 14 else PAGES[: step % 2]:
                assert plain.page(1 + step // 2 % 2, address) == secretive.page(1 + step // 2 % 2, address), (
                    command
                )
        assert len(secretive.gm.log()) > len(plain.gm.log()) + STEPS // 2
