"""There is one copy of the rules: given the rolls of a fight at a table, a forecast plays that very fight."""

from collections import defaultdict, deque
from itertools import product

import pytest

from paravent.dice import RandomDice
from paravent.engine import Tactics, weighed
from paravent.engine.play.live import LivePlay
from paravent.engine.play.sampled import UnattendedPlay
from paravent.engine.sheets.codec import encode
from paravent.forecast.course import play_out, step
from paravent.forecast.matchup import Matchup
from tests.powers import bestiary
from tests.table.evening import GAMES, Evening

LAST_ROUND = 6
BOXER = {"sheet.ranks.force": 6, "sheet.ranks.agilite": 6, "sheet.ranks.constitution": 1}
"""No ready-made character ripostes often."""
MATCHUPS = {
    "evolution1": [(["nadia", "marcus"], ["policier", "molosse"]), (["zero", "lou"], ["voyou"] * 3)],
    "evolution2": [
        (["iris", "bastien"], ["policier", "molosse"]),
        (["kez", "salome"], ["voyou"] * 3),
        (["bastien"], ["voyou"] * 2),
    ],
    "imputrescibles": [
        (["luigi", "hazel"], ["truand", "zombie"]),
        (["john", "ruth", "luigi"], ["zombie", "flic", "zombie-vif", "caid"]),
        ([BOXER], ["truand", "truand"]),
    ],
    "simulacres": [(["malo", "tiago"], ["loup", "fort"]), (["salome"], ["moyen", "faible"])],
    "virrouge": [(["orso", "nahia"], ["pillard", "franc-tireur"]), (["ysolde"], ["pillard", "pillard"])],
}
EFFECTS = [
    {"name": "Ivre", "value": -2, "unit": "turns", "length": 2},
    {"name": "Béni", "value": 3, "unit": "rounds", "length": 2},
]
SENSIBLE_ROLLS = {
    "evolution1": {"push"},
    "evolution2": {"push"},
    "imputrescibles": {"dodge", "parry"},
    "simulacres": {"parry"},
    "virrouge": {"defence"},
}
SENSIBLE_YESES = {"evolution1": {"parry"}, "evolution2": {"parry"}, "imputrescibles": {"riposte"}}


def overhear(monkeypatch):
    """Live play's rolls by key, and the id of the plain answer to the last question put to each fighter."""
    rolls, plain_choices, roll, ask = {}, {}, LivePlay._roll, LivePlay.ask

    def heard_roll(play, key, who, purpose, rolled, *rest):
        result, line = roll(play, key, who, purpose, rolled, *rest)
        rolls[key] = (who and who.id, purpose), rolled, result
        return result, line

    def heard_question(play, who, purpose, question):
        plain = (each.id for each in question.choices() if each.answer == question.plain())
        plain_choices[who and who.id] = next(plain, None)
        return ask(play, who, purpose, question)

    monkeypatch.setattr(LivePlay, "_roll", heard_roll)
    monkeypatch.setattr(LivePlay, "ask", heard_question)
    return rolls, plain_choices


class Echo(UnattendedPlay):
    """A forecast of a table's fight, whose every draw is what the table rolled."""

    def __init__(self, game, world, tactics):
        self.tactics = [Tactics(tactics)] * 2
        super().__init__(game.messages, self.tactics)
        fight = Matchup.in_progress(game, world, self.tactics)
        self.script, self.combat, self.scene = Script(), game.combat, fight.scene(fight.world)
        self.yeses = set()
        fight.open(self, self.scene)

    def whether(self, who, purpose, advised, put):
        is_yes = super().whether(who, purpose, advised, put)
        self.yeses |= {purpose} if is_yes else set()
        return is_yes

    def roll(self, who, purpose, roll, against=None):
        at_the_table, result = self.script.take(who and who.id, purpose)
        drawn = weighed(who, purpose, roll, against)
        assert drawn == at_the_table, f"{purpose} is another roll in a forecast"
        assert any(result == each for each, _ in drawn.urn.weighted()), f"a forecast never draws {result}"
        return result

    def play_a_turn(self):
        step(self, self.combat, self.scene, self.tactics)

    def play_it_out(self):
        play_out(self, self.combat, self.scene, self.tactics, LAST_ROUND)


def state(world, parts=("sheet", "vitals", "stance", "effects", "uses")):
    """Field by field, so that a failure names the one that differs."""
    found = {"round": world.round, "clock": world.clock}
    for each, part in product(world.fighters, parts):
        values = {"all": getattr(each, part)} if part in ("effects", "uses") else encode(getattr(each, part))
        found |= {(each.id, part, name): value for name, value in values.items()}
    return found


def outcome(world):
    """Once the last foe is down, the winners may still pass their turns in a forecast."""
    return state(world, ("sheet", "vitals"))


class Script:
    """Rolls that were made at the table, in their order for each roller and purpose."""

    def __init__(self):
        self.queues = defaultdict(deque)

    def add(self, rolls):
        for key, roll, result in rolls:
            self.queues[key].append((roll, result))

    def take(self, who, purpose):
        assert self.queues[who, purpose], f"only the forecast rolls {purpose}"
        return self.queues[who, purpose].popleft()

    @property
    def left(self):
        return [key for key, queue in self.queues.items() if queue]


class LiveFight:
    """The GM lets every fighter play itself, and answers for it as its tactics would."""

    def __init__(self, game_id, tactics, seed, overheard):
        self.evening, self.tactics = Evening(game_id), tactics
        self.evening.dice, self.gm = RandomDice(seed), self.evening.gm
        self.rolls, self.plain_choices = overheard

    def start(self, sides, effects=(), powers=()):
        ids = [[self.bring(model) for model in side] for side in sides]
        for side, names in zip(ids, powers, strict=False):
            for id in side:
                self.gm.edit(id, bestiary.granting(*names))
        self.gm.send("start_fight", sides=ids)
        for side, effect in zip(ids, effects, strict=False):
            self.gm.send("act", action="add-effect", character=side[0], values=effect)

    def bring(self, model):
        """As a foe, since a table leaves it to the players to get ready before the first round."""
        known = set(self.world.characters)
        self.gm.send("add_character", ready_made="truand" if model is BOXER else model, role="foe")
        (newcomer,) = set(self.world.characters) - known
        if model is BOXER:
            self.gm.edit(newcomer, BOXER)
        return newcomer

    @property
    def world(self):
        return self.evening.table.state.world

    def turns(self):
        """Plays them one by one, and yields the rolls of each. Where all act at once, a turn is a round."""
        while not (fight := self.gm.sight().overview().fight).decided and self.world.round <= LAST_ROUND:
            if fight.simultaneous:
                declaring = [each.id for each in fight.fighters if each.may_act and each.actions]
                yield [roll for id in declaring for roll in self.auto(id)] + self.send("next")
            else:
                yield self.auto(fight.active) if fight.active else self.send("next")

    def auto(self, id):
        return self.send("act", action="auto", character=id, values={"tactics": self.tactics})

    def send(self, type, **fields):
        self.rolls.clear()
        card = self.gm.send(type, **fields)
        while card["prompts"]:
            prompt = card["prompts"][0]
            who = prompt["who"] and prompt["who"]["id"]
            choice = self.plain_choices[who] if who and self.tactics == "plain" else None
            card = self.gm.send("answer", prompt=prompt["id"], choice=choice)
        return list(self.rolls.values())


def echoed(live):
    """Plays the fight at the table, and holds two forecasts to it: turn by turn, and in one go."""
    by_turns, in_one_go = (Echo(live.evening.table.game, live.world, live.tactics) for _ in range(2))
    for rolls in live.turns():
        by_turns.script.add(rolls)
        in_one_go.script.add(rolls)
        by_turns.play_a_turn()
        assert not by_turns.script.left, "only the table rolls these"
        assert state(by_turns.scene.frozen()) == state(live.world)
    in_one_go.play_it_out()
    assert not in_one_go.script.left
    assert outcome(in_one_go.scene.frozen()) == outcome(live.world)
    return by_turns


@pytest.mark.parametrize("tactics", [each.value for each in Tactics])
@pytest.mark.parametrize("game_id", GAMES)
def test_a_forecast_plays_the_fight_that_a_table_plays(monkeypatch, game_id, tactics):
    overheard, rolled, yeses = overhear(monkeypatch), set(), set()
    for seed, (sides, effects) in enumerate(product(MATCHUPS[game_id], ((), EFFECTS))):
        live = LiveFight(game_id, tactics, seed, overheard)
        live.start(sides, effects)
        echo = echoed(live)
        rolled |= {purpose for _, purpose in echo.script.queues}
        yeses |= echo.yeses
    if tactics == "sensible":
        assert rolled >= SENSIBLE_ROLLS[game_id], "these fights do not try every defence"
        assert yeses >= SENSIBLE_YESES.get(game_id, set())


def test_it_plays_the_same_spells(monkeypatch):
    live = LiveFight("simulacres", "sensible", 1, overhear(monkeypatch))
    mage = live.evening.id_of("Salomé")
    spells = [{"name": name, "successes": 19} for name in ("Pluie de cendres", "Dard de braise")]
    live.gm.edit(
        mage, {"sheet.schools": [{"name": "Feu", "level": 3}], "sheet.spells": spells, "sheet.ps": 9}
    )
    sides = [[live.bring("ours"), live.bring("troll"), mage], [live.bring("sorcier"), live.bring("goule")]]
    live.gm.send("start_fight", sides=sides)
    assert {purpose for _, purpose in echoed(live).script.queues} >= {"casting", "simple-magic"}


@pytest.mark.parametrize("game_id", GAMES)
def test_it_plays_the_same_powers(monkeypatch, game_id):
    overheard, rolled = overhear(monkeypatch), set()
    for seed, tactics in enumerate(("sensible", "plain")):
        live = LiveFight(game_id, tactics, seed, overheard)
        bestiary.install(live.evening)
        live.start(MATCHUPS[game_id][0], powers=(bestiary.HEROIC, (*bestiary.MONSTROUS, "Germe")))
        rolled |= {purpose for _, purpose in echoed(live).script.queues}
    assert rolled >= {"power-damage", "power-duration", "condition"}


@pytest.mark.parametrize("game_id", GAMES)
def test_it_walks_shoots_and_loses_heart_as_the_table_does(monkeypatch, game_id):
    overheard, walked, yielded = overhear(monkeypatch), False, False
    for seed, (sides, tactics) in enumerate(product(MATCHUPS[game_id][:2], ("sensible", "gang"))):
        live = LiveFight(game_id, tactics, seed, overheard)
        live.gm.send("set_places", places=["Salle", "Cour", "Rue"])
        live.start(sides)
        foes = [each.id for each in live.world.fighters if each.stance.side == 1]
        for id in foes:
            live.gm.send("act", action="put", character=id, values={"place": "Rue"})
            live.gm.edit(id, {"profile.morale": "cowardly" if seed % 2 else "ordinary"})
        echoed(live)
        walked |= any(each.place not in ("", "Rue") for each in live.world.fighters)
        yielded |= any(live.world[id].stance.yielded for id in foes)
    assert walked
    assert yielded
