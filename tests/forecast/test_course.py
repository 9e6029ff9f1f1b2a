from random import Random

import pytest

from paravent.engine import Tactics
from paravent.engine.play.sampled import SampledPlay
from paravent.engine.registry import find_game
from paravent.forecast.course import played_out, step
from tests.forecast.matchups import matchup
from tests.table.evening import GAMES


def step_by_step(play, combat, world, tactics):
    while not combat.is_decided(world):
        world = step(play, combat, world, tactics)
    return world


@pytest.mark.parametrize("tactics", Tactics)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_fight_played_lap_by_lap_ends_as_it_does_turn_by_turn(game_id, tactics):
    game = find_game(game_id)
    party, foes = list(game.party), list(game.foes)
    fight = matchup(game_id, party[:2], party[2:], foes[:3], tactics=[tactics] * 3)
    for seed in range(40):
        quick, slow = (SampledPlay(game.messages, fight.tactics, Random(seed).random) for _ in range(2))
        one = played_out(quick, game.combat, fight.world, fight.tactics, last_round=10_000)
        other = step_by_step(slow, game.combat, fight.world, fight.tactics)
        assert one.round == other.round
        assert [(x.sheet, x.vitals) for x in one.fighters] == [(x.sheet, x.vitals) for x in other.fighters]
