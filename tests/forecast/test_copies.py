"""A working copy holds all of the state that it is made from, and nothing else."""

import pickle
from dataclasses import dataclass, replace

import pytest

from paravent.engine import Character, Effect, Fighter, Stance, Tactics
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.registry import find_game
from paravent.forecast.course import step
from paravent.forecast.workers import pack
from tests.forecast.matchups import matchup
from tests.table.evening import GAMES

MOST_TURNS = 150


def melee(game_id, tactics=Tactics.SENSIBLE):
    """Every ready-made character, one of them under a modifier that wears off."""
    game = find_game(game_id)
    fight = matchup(game_id, list(game.party), list(game.foes), tactics=[tactics] * 2)
    dazzled = replace(fight.world["0-0"], effects=(Effect("Ébloui", -2, turns=2),))
    return replace(fight, world=replace(fight.world.put(dazzled), clock=7))


def turns(fight, scene, seed):
    """Plays the fight on `scene`, aftermath included, and yields the state after each turn."""
    combat, play = fight.game.combat, SampledPlay(fight.game.messages, fight.tactics, seed)
    fight.open(play, scene)
    for _ in range(MOST_TURNS):
        if not scene.is_decided():
            step(play, combat, scene, list(fight.tactics))
            assert all(x.stands == (x.can_fight() and not x.yielded) for x in scene.everyone)
            assert all(x in scene.dying for x in scene.everyone if x.seconds_to_live())
            yield scene.frozen()
    combat.aftermath(play, scene, scene.sides_standing())
    yield scene.frozen()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_copy_that_no_rule_has_changed_gives_its_state_back(game_id):
    fight = melee(game_id)
    for world in (fight.world, *turns(fight, fight.scene(fight.world), seed=0)):
        assert fight.game.thaw(world).frozen() is world


@pytest.mark.parametrize("tactics", Tactics)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_reloaded_copy_keeps_nothing_of_the_fight_before(game_id, tactics):
    fight = melee(game_id, tactics)
    reloaded = fight.scene(fight.world)
    for seed in range(6):
        reloaded.load(fight.world)
        assert reloaded.frozen() is fight.world
        assert list(turns(fight, reloaded, seed)) == list(turns(fight, fight.scene(fight.world), seed))


@pytest.mark.parametrize("game_id", GAMES)
def test_a_copy_keeps_nothing_between_turns_that_the_stored_state_lacks(game_id):
    fight = melee(game_id)
    for seed in range(3):
        kept = list(turns(fight, fight.scene(fight.world), seed))
        scene = fight.scene(fight.world)
        for world, expected in zip(turns(fight, scene, seed), kept, strict=True):
            assert world == expected
            scene.load(world)


def test_a_reloaded_copy_knows_who_is_dying_in_the_state_that_it_is_given():
    fight = melee("virrouge")
    hero = fight.world["0-0"]
    bleeding = fight.world.put(replace(hero, vitals=replace(hero.vitals, pv_lost=hero.sheet.max_pv + 1)))
    scene = fight.scene(fight.world)
    for world, dying in ((bleeding, ["0-0"]), (bleeding, ["0-0"]), (fight.world, [])):
        scene.load(world)
        assert [each.id for each in scene.dying] == dying
        scene.dying.clear()


@pytest.mark.parametrize("game_id", GAMES)
def test_a_matchup_reaches_the_workers_whole(game_id):
    fight = melee(game_id)
    assert pickle.loads(pack(fight)).world == fight.world


def test_a_game_with_no_fighter_of_its_own_may_give_its_vitals_any_name():
    @dataclass(frozen=True)
    class Vitals:
        health: int = 3
        rank: int = 5

    fighter = Fighter(None, Character("ann", object(), Vitals(), Stance()))
    fighter.rank = 1
    assert fighter.vitals == fighter.frozen().vitals == Vitals()
