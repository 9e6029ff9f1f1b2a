"""Fighters left to themselves."""

import pytest

from paravent.engine import Tactics
from paravent.forecast.sampling import sample
from tests.forecast.matchups import matchup

pytestmark = pytest.mark.parametrize("game_id", ["evolution1", "evolution2"])

GANG = ["voyou", "molosse", "policier", "voyou"]


def test_sense_wins_a_mirror_match(game_id):
    first = sample(matchup(game_id, GANG, GANG, tactics=(Tactics.SENSIBLE, Tactics.PLAIN)), 1, 0, 150)
    second = sample(matchup(game_id, GANG, GANG, tactics=(Tactics.PLAIN, Tactics.SENSIBLE)), 1, 1, 150)
    # Equal tactics would win 150 of the 300, with a standard deviation under 9.
    assert first.winners[0] + second.winners[1] > 170


def test_a_fight_that_nobody_can_win_is_a_draw(game_id):
    tank = {"scores": {"vigueur": 1, "adresse": 1, "hargne": 1}, "armour": "Char"}
    fight = matchup(game_id, [tank], [tank], armours=[{"name": "Char", "bonus": 30}])
    assert sample(fight, 1, 0, 3).winners == {None: 3}
