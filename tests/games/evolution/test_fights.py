"""What scenarios cannot show: the sheet's Défense, the offers, the odds of a question, and time in pieces."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from paravent.dice import EnteredDice
from paravent.engine import World
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.games.evolution import EVOLUTION_1, EVOLUTION_2, arms
from paravent.games.evolution.fight.defence import PushBack, active_defence, passive_defence
from paravent.games.evolution.checks.pool_roll import PoolCheck

RULES = EVOLUTION_1.rules_type()
SAM = {
    "scores": {"adresse": 4},
    "qualities": {"adresse": "Vif"},
    "skills": [{"name": "Défense/Esquive", "score": 3}],
}


def diceless_play():
    return LivePlay(EVOLUTION_1.messages, Tape(), Hands(EnteredDice([])))


def world_of(*characters, rules=RULES):
    return World(rules).put(*characters)


@pytest.mark.parametrize(
    ("armour", "passive", "added"), [("", 14, 5), ("Exosquelette léger", 18, 9), ("Cape inconnue", 14, 5)]
)
def test_the_books_defence(armour, passive, added):
    sam = EVOLUTION_1.character("sam", {**SAM, "armour": armour})
    trial = active_defence(RULES, sam, melee=True)
    check = PoolCheck(rules=RULES, attempt=trial.attempt, modifiers=trial.modifiers)
    assert (check.pool.rolled, check.pool.kept, sum(x.value for x in check.additions)) == (5, 3, added)
    assert EVOLUTION_1.sheet_facts(world_of(sam), sam).melee.passive == passive


def test_a_shot_cannot_be_parried():
    bob = EVOLUTION_1.character("bob", {"skills": [{"name": "Défense/Parade", "score": 4}]})
    facts = EVOLUTION_1.sheet_facts(world_of(bob), bob)
    assert (facts.melee.passive, facts.ranged.passive) == (3 + 4 + 6, 3 + (4 - 2) + 6)


def test_a_table_of_the_second_edition_may_set_the_base_of_the_passive_defence():
    bob = EVOLUTION_2.character("bob", {"skills": [{"name": "Défense/Esquive", "score": 4}]})
    rules = EVOLUTION_2.house_rules({"defence_base": 10})
    assert passive_defence(rules, bob, melee=True).value == 3 + 4 + 10


def test_an_unknown_weapon_is_worth_fists():
    sheet = EVOLUTION_1.character("bob", {"weapons": [{"name": "Poêle"}]}).sheet
    assert [weapon.potential for weapon in arms.arsenal(replace(RULES, weapons=()), sheet)] == ["0", "0"]


@pytest.mark.parametrize("game", [EVOLUTION_1, EVOLUTION_2], ids=lambda game: game.id)
def test_ready_made_gear_is_in_the_tables(game):
    rules = game.rules_type()
    for id, entry in {**game.party, **game.foes}.items():
        sheet = game.character(id, entry["sheet"]).sheet
        assert sheet.weapons
        assert set(arms.carried(rules, sheet)) <= set(rules.weapons)
        assert bool(arms.armour(rules, sheet)) == bool(sheet.armour)


def test_the_chance_of_pushing_back():
    weak = EVOLUTION_1.character("weak", {"scores": {"vigueur": 1}})
    # One die each. Of 36 pairs, 15 are higher; and a 1 that stands (2/3) beats a 1 that fumbles (1/3).
    assert PushBack(RULES, weak, weak).choices()[0].chance == (15 + Fraction(2, 9)) / 36


def test_initiative_is_offered_between_rounds_only():
    combat = EVOLUTION_1.combat
    world = world_of(EVOLUTION_1.character("sam", SAM), EVOLUTION_1.character("bob", {}))
    world = combat.start(world, [["sam"], ["bob"]])

    def offered(world, id):
        return [offer.action for offer in combat.offers(world, world[id])]

    assert offered(world, "sam") == ["declare"]
    world = world.put(world["bob"].with_stance(declared=1))
    assert (offered(world, "sam"), offered(world, "bob")) == (["steal_initiative"], [])
    assert set(offered(combat.next_round(diceless_play(), world), "bob")) == {
        "attack",
        "guard",
        "create_opening",
    }


@pytest.mark.parametrize("scale", ["short", "long"])
def test_two_waits_equal_one(scale):
    random, rules = Random(51), EVOLUTION_1.house_rules({"health_scale": scale})

    def wait(world, seconds):
        return EVOLUTION_1.pass_time(diceless_play(), world, world["sam"], seconds, True)

    for _ in range(300):
        vigueur = random.randint(1, 9)
        vitals = {"damage": random.randint(0, 5 * vigueur + 6)}
        world = world_of(EVOLUTION_1.character("sam", {"scores": {"vigueur": vigueur}}, vitals), rules=rules)
        first, second = (random.randrange(10 ** random.randint(1, 7)) for _ in range(2))
        assert wait(wait(world, first), second) == wait(world, first + second)
