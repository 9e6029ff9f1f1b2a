from fractions import Fraction

import pytest

from paravent.engine import Severity, Tactics, World
from paravent.engine.play.exact import ExactPlay
from paravent.games.simulacres import SIMULACRES

# Every formula of a blank sheet comes to 7, Premiers soins starts at -2, and Résistance is 2.
MEDIC = {"talents": [{"name": "Premiers soins", "level": 0}]}


def deaths(healers, wounds, tended):
    """The chance of each set of deaths among these patients, who are on the healers' side."""
    patients = [SIMULACRES.character(id, {}, {"wounds": each}) for id, each in wounds.items()]
    standing = [SIMULACRES.character(f"healer-{n}", sheet) for n, sheet in enumerate(healers)]
    everyone = {each.id: each for each in (*patients, *standing)}
    world = World(SIMULACRES.house_rules({}), everyone)
    play = ExactPlay(SIMULACRES.messages, [Tactics.PLAIN], runs=5000)

    def dead():
        scene = SIMULACRES.thaw(world)
        SIMULACRES.combat.start(scene, [everyone])
        SIMULACRES.combat.aftermath(play, scene, set(tended))
        return "".join(id for id in wounds if scene[id].severity() is Severity.DEAD)

    return play.chances(dead)


def test_the_best_healer_has_two_tries_on_a_head_wound():
    fails = 1 - Fraction(3, 36)  # Under 7 - 3.
    assert deaths([{}, MEDIC], {"a": {"head": 3}}, {0})["a"] == pytest.approx(fails**2)


def test_the_most_urgent_is_tended_first_while_the_other_sinks():
    head, torso = 1 - Fraction(3, 36), 1 - Fraction(1, 36)  # Under 7 - 3, and under 7 - 4.
    # Of the torso's 24 passes, the head takes one or two.
    expected = (1 - head) * torso**23 + head * torso**22
    chances = deaths([MEDIC], {"a": {"torso": 4}, "b": {"head": 3}}, {0})
    assert chances["a"] + chances["ab"] == pytest.approx(expected)


@pytest.mark.parametrize(("healers", "tended"), [([MEDIC], ()), ([{"kind": "creature"}], {0}), ([], {0})])
def test_the_untended_die(healers, tended):
    assert deaths(healers, {"a": {"torso": 4}}, tended) == {"a": 1}
