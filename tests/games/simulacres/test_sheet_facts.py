from paravent.games.simulacres import SIMULACRES
from tests.games.simulacres.figures import scene_of


def facts(sheet, rules=None, **vitals):
    return SIMULACRES.sheet_facts(*scene_of(sheet, vitals, **rules or {}))


def test_a_sturdy_body_shows_what_is_left_of_each_zone():
    sturdy = {"components": {"corps": 6}, "means": {"resistance": 3}}
    shown = facts(sturdy, wounds={"torso": 2, "left_arm": 5})
    assert [(x.left, x.maximum) for x in shown.zones] == [(3, 3), (3, 5), (-2, 3), (3, 3), (4, 4), (4, 4)]
    assert [x.name for x in shown.gauges] == ["ps", "ep"]


def test_unlocalised_pv_are_one_more_gauge():
    shown = facts({}, {"localised": False})
    assert shown.zones == []
    assert [(x.name, x.maximum) for x in shown.gauges] == [("pv", 5), ("ps", 4), ("ep", 4)]


def test_each_row_fills_one_term_of_a_test():
    rows = facts({"means": {"desir": 4}}).rows
    assert [row.field for row in rows] == ["component", "means", "domain"]
    assert rows[1].scores == {"perception": 2, "action": 2, "desir": 4, "resistance": 2}


def test_a_creature_shows_only_what_it_has():
    ghost = facts({"kind": "creature", "combat": "absent", "supernatural": 12, "pv": 0, "ps": 0})
    assert (ghost.ratings, ghost.gauges) == ({"perception": 7, "supernatural": 12}, [])
