from fractions import Fraction

import pytest

from paravent.dice import RandomDice
from paravent.engine import Outcome, World
from paravent.engine.play.live import Hands, LivePlay
from paravent.engine.play.tape import Tape
from paravent.games.virrouge import VIRROUGE
from paravent.games.virrouge.fight.defence import WhichDefence
from paravent.games.virrouge.fighter import Person
from paravent.games.virrouge.gear.catalogue import DamageRoll, Weapon
from paravent.games.virrouge.health.breath import cost_of

RULES = VIRROUGE.house_rules({})
DAY = 86_400


@pytest.mark.parametrize(("outcome", "cost"), [*zip(Outcome, (3, 5, 3, 10), strict=True)])
def test_what_a_skill_of_5_pe_costs(outcome, cost):
    assert cost_of(5, outcome, RULES.halves_round_up) == cost


def test_the_odds_of_damage():
    odds = DamageRoll(Weapon("Fouet", damage_dice=2, damage_die=2), bonus=2).distribution()
    assert dict(odds) == {4: Fraction(1, 4), 5: Fraction(1, 2), 6: Fraction(1, 4)}


def attacked(score, critical=False, pe_spent=0):
    sheet = {"skills": [{"name": "Esquive", "score": 20}, {"name": "Parade", "score": score}]}
    defender = VIRROUGE.character("zoe", sheet, {"pe_spent": pe_spent})
    attacker = Person(RULES, VIRROUGE.character("max", {}))
    return WhichDefence(Person(RULES, defender), attacker, attacker.fists, critical)


@pytest.mark.parametrize(
    ("score", "critical", "percents"),
    [(50, False, [49, 19]), (50, True, [5, 5]), (90, False, [100, 89, 19]), (90, True, [19, 5])],
)
def test_each_defence_shows_its_chance_of_stopping_the_blow(score, critical, percents):
    *defences, _ = attacked(score, critical).choices()
    assert [100 * choice.chance for choice in defences] == percents


@pytest.mark.parametrize(("pe_spent", "advice"), [(9, "Parade"), (10, None)])
def test_nobody_is_advised_to_pay_in_pv(pe_spent, advice):
    defence = attacked(50, pe_spent=pe_spent).advice()
    assert (defence and defence[0].name) == advice


@pytest.mark.parametrize(("pe_spent", "first"), [(8, "attack"), (9, "guarded_rest")])
def test_a_rest_comes_first_once_an_attack_would_cost_pv(pe_spent, first):
    world = World(RULES).put(
        VIRROUGE.character("zoe", {}, {"pe_spent": pe_spent}), VIRROUGE.character("max", {})
    )
    scene = VIRROUGE.thaw(world)
    VIRROUGE.combat.start(scene, [["zoe"], ["max"]])
    scene.round = scene["zoe"].actions = 1
    assert VIRROUGE.moves(scene, scene["zoe"])[0].action == first


def after(vitals, *waits):
    scene = VIRROUGE.thaw(World(RULES).put(VIRROUGE.character("zoe", {}, vitals)))
    play = LivePlay(VIRROUGE.messages, Tape(), Hands(RandomDice()))
    for seconds in waits:
        VIRROUGE.pass_time(play, scene, scene["zoe"], seconds, True)
    return scene["zoe"].vitals


@pytest.mark.parametrize("waits", [(20, 20), (200, 200), (DAY - 1, 1), (DAY + 5, 3 * DAY - 2), (9 * DAY, 9)])
@pytest.mark.parametrize(
    "vitals", [{"pv_lost": 11}, {"pv_lost": 3, "pe_spent": 4}, {"pv_lost": 14, "stabilised": True}]
)
def test_two_short_waits_equal_one_long_one(vitals, waits):
    assert after(vitals, *waits) == after(vitals, sum(waits))
