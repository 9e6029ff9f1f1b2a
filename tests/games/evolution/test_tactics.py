"""Fighters left to themselves."""

from itertools import product

import pytest

from paravent.engine import Tactics
from tests.forecast.matchups import matchup, sample

pytestmark = pytest.mark.parametrize("game_id", ["evolution1", "evolution2"])

GANG = ["voyou", "molosse", "policier", "voyou"]


def test_sense_wins_a_mirror_match(game_id):
    # The sensible start on each foe in turn, so the plain must meet each order too.
    gangs = [GANG[place:] + GANG[:place] for place in range(len(GANG))]
    pairings = [(Tactics.SENSIBLE, Tactics.PLAIN), (Tactics.PLAIN, Tactics.SENSIBLE)]
    wins = sum(
        sample(matchup(game_id, gang, gang, tactics=pair), batch, 100).winners[pair.index(Tactics.SENSIBLE)]
        for batch, (gang, pair) in enumerate(product(gangs, pairings))
    )
    # Equal tactics would win 400 of the 800, with a standard deviation of 14.
    assert wins > 432


def test_a_fight_that_nobody_can_win_is_a_draw(game_id):
    tank = {"scores": {"vigueur": 1, "adresse": 1, "hargne": 1}, "armour": "Char"}
    fight = matchup(game_id, [tank], [tank], armours=[{"name": "Char", "bonus": 30}])
    assert sample(fight, 1, 3).winners == {None: 3}
