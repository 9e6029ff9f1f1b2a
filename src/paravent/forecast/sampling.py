"""Plays a matchup many times, in numbered batches that give the same fights wherever they run."""

from random import Random

from paravent.engine.sampled import SampledPlay
from paravent.forecast.course import rounds_fought, step
from paravent.forecast.matchup import MOST_ROUNDS, Matchup
from paravent.forecast.tally import Scorer, Tally


def sample(matchup: Matchup, seed: int, batch: int, fights: int) -> Tally:
    matchup = matchup.interned()
    game, start, tactics = matchup.game, matchup.world, matchup.tactics
    combat, tally, scorer = game.combat, Tally(), Scorer(matchup)
    play = SampledPlay(game.messages, tactics, Random(f"{seed}/{batch}").random)
    last_round = max(start.round or 0, 1) + MOST_ROUNDS - 1
    for _ in range(fights):
        world = matchup.opened(play)
        while not combat.is_decided(world) and (world.round or 0) <= last_round:
            world = step(play, combat, world, tactics)
        scorer.add(tally, world, min(rounds_fought(combat, start, world), MOST_ROUNDS))
    return tally
