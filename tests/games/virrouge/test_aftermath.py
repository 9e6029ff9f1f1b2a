"""A forecast counts who will be dead afterwards."""

import pytest

from paravent.engine import World
from paravent.engine.play.exact import ExactPlay
from paravent.games.virrouge import VIRROUGE

COMBAT = VIRROUGE.combat


def chance_of_death(pv_lost, tended):
    healer = VIRROUGE.character("healer", {"skills": [{"name": "Premiers soins", "score": 41}]})
    patient = VIRROUGE.character("patient", {}, {"pv_lost": pv_lost})
    scene = VIRROUGE.thaw(World(VIRROUGE.rules_type()).put(healer, patient))
    COMBAT.start(scene, [["healer", "patient"]])
    world = scene.frozen()
    play = ExactPlay(VIRROUGE.messages, (), runs=1000)

    def severity():
        scene.load(world)
        COMBAT.aftermath(play, scene, tended)
        return scene["patient"].severity()

    return play.chances(severity).get("dead", 0)


@pytest.mark.parametrize(("pv_lost", "tries"), [(15, 2), (11, 10)])
def test_the_tended_get_two_tries_for_each_pv_short_of_death(pv_lost, tries):
    assert chance_of_death(pv_lost, {0}) == pytest.approx(0.6**tries)


@pytest.mark.parametrize(("pv_lost", "chance"), [(10, 0), (11, 1)])
def test_the_untended_die_if_they_bleed(pv_lost, chance):
    assert chance_of_death(pv_lost, set()) == chance
