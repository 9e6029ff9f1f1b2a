"""Plays a matchup many times, in numbered batches that give the same fights wherever they run."""

from functools import lru_cache
from random import Random

from paravent.engine.play.sampled import SampledPlay
from paravent.forecast.course import played_out, rounds_fought
from paravent.forecast.matchup import MOST_ROUNDS, Matchup
from paravent.forecast.tally import Scorer, Tally


@lru_cache(maxsize=32)
def _prepared(matchup: Matchup) -> tuple[list[Matchup], Scorer]:
    """Once for all its batches."""
    matchup = matchup.interned()
    return matchup.starts(), Scorer(matchup)


def sample(matchup: Matchup, seed: int, batch: int, fights: int, first: int = 0) -> Tally:
    """`first` is how many fights the forecast has before this batch."""
    starts, scorer = _prepared(matchup)
    game, start, tactics = matchup.game, matchup.world, matchup.tactics
    combat, tally = game.combat, Tally()
    play = SampledPlay(game.messages, tactics, Random(f"{seed}/{batch}").random)
    last_round = max(start.round or 0, 1) + MOST_ROUNDS - 1
    for fight in range(first, first + fights):
        world = played_out(play, combat, starts[fight % len(starts)].opened(play), tactics, last_round)
        rounds = min(rounds_fought(combat, start, world), MOST_ROUNDS)
        scorer.add(tally, world, scorer.dying(play, world), rounds)
    return tally
