import pytest

from paravent.games.simulacres import SIMULACRES
from tests.games.simulacres.figures import alone, scene_of

# The limbs first, so that ticking boxes never empties the head.
ZONES = ("left_arm", "right_arm", "left_leg", "right_leg", "torso", "head")


def built(total):
    return {"components": {"corps": total - 2}, "means": {"resistance": 2}}


def status(sheet, vitals=None, **options):
    return SIMULACRES.status(*scene_of(sheet, vitals, **options))


@pytest.mark.parametrize(("total", "by_zone", "whole"), [(5, 18, 4), (6, 19, 5), (8, 19, 5), (9, 22, 6)])
def test_pv_follow_the_build(total, by_zone, whole):
    assert status(built(total)).gauges[0].maximum == by_zone
    assert status(built(total), localised=False).gauges[0].maximum == whole


@pytest.mark.parametrize(
    ("total", "penalties"), [(5, [-2, -3, -4]), (8, [-1, -2, -3, -4]), (9, [0, -1, -2, -3, -4])]
)
def test_each_zone_two_pv_down_ticks_a_box_until_the_coma(total, penalties):
    def wounded(zones):
        return {"wounds": dict.fromkeys(ZONES[:zones], 2)}

    for zones, penalty in enumerate(penalties, 1):
        assert alone(built(total), wounded(zones)).malaise == penalty
        assert status(built(total), wounded(zones)).severity != "down"
    assert status(built(total), wounded(len(penalties) + 1)).word.name == "condition-coma"


def test_scratches_bring_no_malaise():
    assert status(built(5), {"wounds": dict.fromkeys(ZONES, 1)}).penalty is None


@pytest.mark.parametrize(
    ("sheet", "vitals", "word"),
    [
        (built(8), {}, "unhurt"),
        (built(8), {"wounds": {"head": 1}}, "hurt"),
        (built(8), {"wounds": {"left_leg": 3}}, "badly-hurt"),
        (built(8), {"wounds": {"torso": 3}}, "hurt"),
        (built(8), {"wounds": {"torso": 4}}, "dying"),
        (built(8), {"wounds": {"head": 3}, "ps_lost": 4}, "dying"),
        (built(8), {"ps_lost": 3, "ep_lost": 3}, "unhurt"),
        (built(8), {"ps_lost": 4, "ep_lost": 4}, "unconscious"),
        (built(8), {"ep_lost": 4}, "shocked"),
        ({"kind": "extra"}, {"pv_lost": 4}, "badly-hurt"),
        ({"kind": "extra"}, {"pv_lost": 9}, "dead"),
        ({"kind": "creature", "reserve": 1}, {"reserve_lost": 1}, "unhurt"),
        ({"kind": "creature", "pv": 0, "ps": 0}, {}, "unhurt"),
    ],
)
def test_condition(sheet, vitals, word):
    assert status(sheet, vitals).word.name == f"condition-{word}"
