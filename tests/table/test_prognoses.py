"""The preview of a wait, where dice decide."""

from paravent.table.sight.convalescence import prognoses
from tests.table.evening import Evening


def test_it_gives_the_best_and_the_worst_that_the_dice_can_do():
    evening = Evening("imputrescibles")
    gm, hero = evening.gm, evening.ids("player")[0]
    venom = {"name": "Curare", "damage": "1d3", "every": "10 minutes"}
    gm.send("set_rules", changes={"conditions": [*gm.view()["rules"]["conditions"], venom]})
    gm.send("act", action="add-effect", character=hero, values={"condition": "Curare"})

    (foreseen,) = prognoses(gm.sight(), 40 * 60, resting=False)

    whole, best, worst = (x.gauges[0].value for x in (foreseen.before, foreseen.after, foreseen.worst))
    assert (whole - best, whole - worst) == (4, 12)
    assert prognoses(gm.sight(), 40 * 60, resting=False) == [foreseen]
