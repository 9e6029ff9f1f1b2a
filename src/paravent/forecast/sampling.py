"""Plays a matchup many times. A fight's number and the seed settle its dice, wherever it is played."""

from paravent.engine import Combat, Fighter, Scene, World
from paravent.engine.play.sampled import SampledPlay
from paravent.forecast.course import play_out, rounds_fought
from paravent.forecast.matchup import MOST_ROUNDS, Matchup
from paravent.forecast.scoring import Scorer
from paravent.forecast.tally import Tally


class Sampler:
    """Keeps a working copy of each way to start, and loads it afresh for each fight."""

    def __init__(self, matchup: Matchup) -> None:
        self._matchup = matchup
        self._starts: list[World] = matchup.starts()
        self._scenes: dict[int, Scene[Fighter]] = {}

    def sample(self, seed: int, fights: range) -> Tally:
        matchup = self._matchup
        combat: Combat[Fighter] = matchup.game.combat
        tactics, scorer = list(matchup.tactics), Scorer(matchup)
        play = SampledPlay(matchup.game.messages, tactics, seed)
        first_round, last_round = matchup.world.round, matchup.last_round
        for fight in fights:
            scene = self._fresh(fight % len(self._starts))
            play.begin(fight)
            matchup.open(play, scene)
            play_out(play, combat, scene, tactics, last_round)
            scorer.add_length(min(rounds_fought(combat, first_round, scene.round), MOST_ROUNDS), 1.0)
            scorer.add(scorer.ending(play, scene), 1.0)
        return scorer.tally()

    def _fresh(self, number: int) -> Scene[Fighter]:
        scene = self._scenes.get(number)
        if scene is None:
            scene = self._scenes[number] = self._matchup.scene(self._starts[number])
        scene.load(self._starts[number])
        return scene
