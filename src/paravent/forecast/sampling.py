"""Plays a matchup many times. A fight's number and the seed settle its dice, wherever it is played."""

from paravent.engine import Combat, Fighter, Scene, World
from paravent.engine.play.sampled import SampledPlay
from paravent.forecast.course import play_out, rounds_fought
from paravent.forecast.matchup import MOST_ROUNDS, Matchup
from paravent.forecast.scoring import Scorer
from paravent.forecast.tally import Tally


class Sampler:
    """Keeps one working copy, and loads it afresh for each fight."""

    def __init__(self, matchup: Matchup) -> None:
        starts = matchup.starts()
        self._matchup = matchup
        self._world: World = starts[0]
        self._scene: Scene[Fighter] = matchup.scene(self._world)
        self._listings: list[list[Fighter]] = [[self._scene[id] for id in x.characters] for x in starts]

    def sample(self, seed: int, fights: range) -> Tally:
        matchup = self._matchup
        combat: Combat[Fighter] = matchup.game.combat
        tactics, scorer = list(matchup.tactics), Scorer(matchup)
        play = SampledPlay(matchup.game.messages, tactics, seed)
        first_round, last_round = matchup.world.round, matchup.last_round
        for fight in fights:
            scene = self._fresh(fight)
            play.begin(fight)
            matchup.open(play, scene)
            play_out(play, combat, scene, tactics, last_round)
            scorer.add_length(min(rounds_fought(combat, first_round, scene.round), MOST_ROUNDS), 1.0)
            scorer.add(scorer.ending(play, scene), 1.0)
        return scorer.tally()

    def _fresh(self, fight: int) -> Scene[Fighter]:
        """Starts differ only by the order in which they list the fighters."""
        self._scene.everyone = self._listings[fight % len(self._listings)]
        self._scene.load(self._world)
        return self._scene
