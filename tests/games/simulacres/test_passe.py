from functools import partial

import pytest

from paravent.engine import Effect, Tactics, World, harm, heal
from paravent.engine.play.exact import ExactPlay
from paravent.engine.play.sampled import SampledPlay, UnattendedPlay
from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.fight.attack import Blow, Wound
from paravent.games.simulacres.fight.defence import Role
from paravent.games.simulacres.fight.order import ATTACK
from tests.games.simulacres.figures import alone

TACTICS = [Tactics.PLAIN] * 2
BEAST = {"kind": "creature", "combat": 6, "pv": 9, "ps": 9, "armour": {"protection": 3}}
CLAWS = BEAST | {"pv_damage": {"column": "F"}, "ps_damage": {"column": "C"}}


class Unmerged(UnattendedPlay):
    """Has an exact play weigh each roll, and merges nothing."""

    def __init__(self, exact):
        super().__init__(SIMULACRES.messages, TACTICS)
        self._exact = exact

    def roll(self, who, purpose, roll, against=None):
        return self._exact.roll(who, purpose, roll, against)


def test_merging_blows_changes_no_chance():
    world = World(SIMULACRES.house_rules({}), {id: SIMULACRES.character(id, CLAWS) for id in "ab"})
    scene, exact = SIMULACRES.thaw(world), ExactPlay(SIMULACRES.messages, TACTICS, 50_000)

    def after_a_passe(play, effects):
        scene.load(world)
        SIMULACRES.combat.start(scene, ["a", "b"])
        scene["a"].effects = effects
        SIMULACRES.combat.next_round(play, scene)
        SIMULACRES.combat.next_round(play, scene)
        return tuple((each.pv_lost, each.ps_lost) for each in scene.everyone)

    for effects in ((), (Effect("Béni", 2),)):
        expected = exact.chances(partial(after_a_passe, Unmerged(exact), effects))
        assert exact.chances(partial(after_a_passe, exact, effects)) == pytest.approx(expected)


# 15 is 4 PV in column F and 3 PS in column C. Less 3 of armour, 12 is 4 PV and 2 PS.
@pytest.mark.parametrize(("taken_off", "lost"), [(0, (4, 2)), (1, (3, 1)), (4, (0, 0))])
def test_what_is_taken_off_a_hit_comes_off_both_gauges(taken_off, lost):
    attacker, victim = alone(CLAWS), alone(BEAST)
    blow = Blow(Role(attacker, ATTACK, victim, attacker.in_hand()), victim, None, 5, 15)
    hit = Wound(attacker, victim, blow.columns, blow.total, blow.zone)
    assert hit.damage == 4
    hit.damage -= taken_off
    hit.inflict(SampledPlay(SIMULACRES.messages, TACTICS, 0))
    assert (victim.pv_lost, victim.ps_lost) == lost


def test_pv_with_no_zone_come_off_the_torso_and_go_back_to_the_worst_zone():
    play, hero = SampledPlay(SIMULACRES.messages, TACTICS, 0), alone({}, {"wounds": {"left_leg": 2}})
    assert (harm(play, hero, 1), heal(play, hero, 1)) == (1, 1)
    assert (hero.wounds.torso, hero.wounds.left_leg) == (1, 1)
    assert heal(play, hero, 5) == 2
