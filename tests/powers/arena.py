"""A table of any game with conditions and powers of a test's own, played through commands."""

from functools import cache

import pytest

from paravent.engine import World
from paravent.engine.registry import all_games, find_game
from paravent.table.state import State
from tests.powers.bestiary import granting, write_rules
from tests.table.evening import Evening, notes

POWERED = [game.id for game in all_games() if game.has_powers]
in_every_game = pytest.mark.parametrize("game", POWERED)

HOUR, DAY = 3600, 86_400
SURE = {"name": "Infaillible", "attacks": 99}
HELPLESS = {"name": "Offert", "prevents": ["defending"], "attacked": 9}


@cache
def _cast(game_id):
    game = find_game(game_id)
    evening = Evening(game_id, state=State(World(game.rules_type()), {}))
    for number, role in enumerate(("player", "player", "foe", "foe")):
        evening.gm.send("add_character", ready_made=next(iter(game.party)), role=role, name=f"Sosie {number}")
    for id in evening.table.state.world.characters:
        evening.gm.edit(id, {"sheet.powers": [], "profile.automatic": False})
        if hasattr(evening.table.state.world[id].sheet, "rifts"):
            evening.gm.edit(id, {"sheet.rifts": []})
    return evening.table.state


class Arena(Evening):
    """`hero` and `friend` against `foe` and `other`: four copies of one ready-made hero, with no power."""

    def __init__(self, game, conditions=(), powers=(), club=None):
        super().__init__(game, club, _cast(game))
        self.hero, self.friend, self.foe, self.other = self.world.characters
        if conditions or powers:
            write_rules(self, conditions, powers)

    @property
    def world(self):
        return self.table.state.world

    @property
    def round_seconds(self):
        return self.table.game.combat.round_seconds(self.world.rules)

    @property
    def is_simultaneous(self):
        return self.table.game.combat.simultaneous

    def fighter(self, id):
        return self.table.game.reading(self.world)[id]

    def lost(self, *ids):
        points = [self.fighter(id).lacking("") for id in ids]
        return points if ids[1:] else points[0]

    def borne(self, id):
        return [each.label for each in self.world[id].effects]

    def give(self, id, *powers):
        self.gm.edit(id, granting(*powers))

    def act(self, id, action, values=None, **fields):
        return self.settle(self.gm.send("act", action=action, character=id, values=values or {}, **fields))

    def settle(self, card):
        while card["prompts"]:
            card = self.gm.send("answer", prompt=card["prompts"][0]["id"])
        return card

    def put(self, id, condition, length=None, unit=None, **fields):
        timing = {"length": length, "unit": unit} if unit else {}
        return self.act(id, "add-effect", {"condition": condition, **timing}, **fields)

    def use(self, id, power, *targets, **fields):
        aim = {"targets": list(targets)} if targets else {}
        return self.act(id, "power", {"power": power, **aim}, **fields)

    def wait(self, seconds, resting=False):
        return self.gm.send("pass_time", seconds=seconds, resting=resting)

    def fight(self, *sides):
        """Up to the first turn."""
        self.gm.send("start_fight", sides=list(sides) or [[self.hero], [self.foe]])
        return self.next()

    def next(self):
        return self.settle(self.gm.send("next"))

    def finish_round(self):
        """Nobody does anything more. Gives the card that ends it."""
        number = self.world.round
        while self.world.round == number:
            for each in self.table.game.reading(self.world).waiting() if self.is_simultaneous else ():
                self.act(each.id, "pass")
            card = self.next()
        return card

    def turn_of(self, id):
        while not self.table.game.combat.may_act(self.table.game.reading(self.world), self.fighter(id)):
            self.next()

    def play(self, id, action, values=None):
        """On its next turn. Gives the card that tells what came of it."""
        self.turn_of(id)
        card = self.act(id, action, values)
        return self.finish_round() if self.is_simultaneous else card

    def strike(self, id, until):
        """It attacks by itself, until a card has that note or `until()` holds."""
        for _ in range(20):
            card = self.play(id, "auto", {"tactics": "plain"})
            if until(card) if callable(until) else until in notes(card):
                return card
        raise AssertionError(f"twenty turns went by without {until}")
