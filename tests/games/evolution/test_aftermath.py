"""The dying, once a forecast's fight is over."""

import pytest

from paravent.engine import Severity
from paravent.engine.play.exact import ExactPlay
from paravent.games.evolution import EVOLUTION_1 as GAME
from tests.games.evolution.people import scene_of

# Unskilled, 6g1 + 6 against 12 takes a 6, less the Défaillances (1/18) with a 6 on another die.
DOC = {"scores": {"genie": 6}}
SIX_ON_SIX_DICE = 1 - (5 / 6) ** 6 - (1 / 18) * (1 - (5 / 6) ** 5)


def chances(damages, tended):
    """Of each number of dead, among patients of Vigueur 3 who die at 21."""
    patients = [
        GAME.character(f"p{at}", {}, {"damage": x, "unconscious": True}) for at, x in enumerate(damages)
    ]
    scene = scene_of(GAME, GAME.character("doc", DOC), *patients)
    GAME.combat.start(scene, [list(scene.characters)])
    start = scene.frozen()
    play = ExactPlay(GAME.messages, (), runs=10_000)

    def dead():
        scene.load(start)
        GAME.combat.aftermath(play, scene, set(tended))
        return sum(GAME.status(scene, each).severity is Severity.DEAD for each in scene.everyone)

    return play.chances(dead)


def test_the_untended_all_die():
    assert chances([12, 20], tended=()) == {2: 1}


def test_each_hit_point_left_is_one_try():
    assert chances([18], tended=(0,))[1] == pytest.approx((1 - SIX_ON_SIX_DICE) ** 3)


def test_the_second_patient_bleeds_while_the_first_is_tended():
    assert chances([20, 20], tended=(0,)) == pytest.approx({1: SIX_ON_SIX_DICE, 2: 1 - SIX_ON_SIX_DICE})
