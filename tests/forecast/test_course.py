import pytest

from paravent.engine import Tactics
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.registry import find_game
from paravent.forecast.course import play_out, step
from tests.forecast.matchups import matchup
from tests.table.evening import GAMES


def lap_by_lap(play, combat, scene, tactics):
    play_out(play, combat, scene, tactics, last_round=10_000)


def turn_by_turn(play, combat, scene, tactics):
    while not scene.is_decided():
        step(play, combat, scene, tactics)


def end_of(fight, seed, course):
    game, scene = fight.game, fight.scene(fight.world)
    course(SampledPlay(game.messages, fight.tactics, seed), game.combat, scene, list(fight.tactics))
    return scene.round, [(each.sheet, each.vitals) for each in scene.frozen().fighters]


@pytest.mark.parametrize("tactics", Tactics)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_fight_played_lap_by_lap_ends_as_it_does_turn_by_turn(game_id, tactics):
    game = find_game(game_id)
    party, foes = list(game.party), list(game.foes)
    fight = matchup(game_id, party[:2], party[2:], foes[:3], tactics=[tactics] * 3)
    for seed in range(40):
        assert end_of(fight, seed, lap_by_lap) == end_of(fight, seed, turn_by_turn)
