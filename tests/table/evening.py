"""A table to play on in tests, without HTTP. Cards and views come back as the API's JSON."""

import json
from contextlib import contextmanager
from itertools import count

import pytest

from paravent.dice import RandomDice
from paravent.engine.registry import all_games, find_game
from paravent.language import ParaventError
from paravent.scenario.scripted_dice import ScriptedDice
from paravent.table.access import seating
from paravent.table.club import Club
from paravent.table.commands.context import Context
from paravent.table.commands.dispatch import execute, read_command
from paravent.table.commands.newcomers import demo_state
from paravent.table.sight import Sight
from paravent.table.storage.database import connect

GAMES = [game.id for game in all_games()]
_command_ids = count()


class Evening:
    """A game's demo table. To restart it, open the folder again and set `club`."""

    def __init__(self, game_id, club=None, state=None):
        game = find_game(game_id)
        self.club = club or Club(connect(None), "host key")
        self.table_id = self.club.create(game, "Jeudi soir", state or demo_state(game, "fr")).id
        self.gm = Chair(self, self.club.door.host_key)
        self.dice = RandomDice(seed=1)

    @property
    def table(self):
        return self.club.table(self.table_id)

    def id_of(self, name):
        """The id of the first character whose name starts so."""
        return next(each["id"] for each in self.gm.view()["characters"] if each["name"].startswith(name))

    def ids(self, role):
        return [each["id"] for each in self.gm.view()["characters"] if each["role"] == role]

    def join(self, name, character=None, invite=None):
        table, seat, token = self.club.door.join(invite or self.club.door.invite(self.table), name)
        if character:
            seating.give_character(table, seat, seat, character)
        return Chair(self, token)

    def snapshot(self):
        """Everything stored, to show that a refusal changed nothing."""
        return list(self.club._connection.iterdump()), self.gm.view()


class Chair:
    """What one token can do and see."""

    def __init__(self, evening, token):
        self.evening, self.token = evening, token

    def sight(self, language="fr"):
        return Sight(*self.evening.club.door.seat_for(self.token, self.evening.table_id), language)

    @property
    def seat(self):
        return self.sight().seat

    def send(self, type, falls=None, **fields):
        """`falls` scripts the server's dice, like `d6: 5 1`, and every one of them must be rolled."""
        command = read_command({"id": f"command-{next(_command_ids)}", "type": type, **fields})
        dice = self.evening.dice if falls is None else ScriptedDice(falls)
        card_id = execute(Context(self.evening.table, self.seat, dice, "fr"), command)
        if falls is not None:
            dice.finish()
        return self.sight().find_card(card_id).model_dump(mode="json")

    def edit(self, character, changes):
        return self.send("edit", character=character, changes=changes)

    def prompts(self):
        return [prompt for card in self.view()["pending"] for prompt in card["prompts"]]

    def answer(self, **fields):
        """Answers this seat's only prompt."""
        (prompt,) = self.prompts()
        return self.send("answer", prompt=prompt["id"], **fields)

    def view(self):
        return self.sight().overview().model_dump(mode="json")

    def character(self, character_id):
        return next(each for each in self.view()["characters"] if each["id"] == character_id)

    def log(self):
        return [entry.model_dump(mode="json") for entry in self.sight().entries(0, size=10_000)]

    def everything(self):
        """All that this seat can read, as one string to search for a secret."""
        return json.dumps([self.view(), self.log()], ensure_ascii=False)


def rolls(card):
    return [line for line in card["lines"] if line["kind"] == "roll"]


def roll(card):
    (only,) = rolls(card)
    return only


def notes(card):
    return [line["message"] for line in card["lines"] if line["kind"] == "note"]


@contextmanager
def refused(evening, code):
    """The block is refused with that code, in both languages, and changes nothing."""
    before = evening.snapshot()
    with pytest.raises(ParaventError) as caught:
        yield caught
    assert caught.value.code == code
    assert evening.gm.sight("fr").say(caught.value.text) != evening.gm.sight("en").say(caught.value.text)
    assert evening.snapshot() == before
