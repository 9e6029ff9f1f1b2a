import pytest

from paravent.engine.sheets.codec import decode
from paravent.games.imputrescibles.creation.catalogue import Career, Listed
from paravent.games.imputrescibles.gear.catalogue import Weapon
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.language import InvalidInputError, ParaventError

THREE_SKILLS = tuple(map(Listed, ("Tango", "Poker", "Jazz")))


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"weapons": (Weapon("Épée"), Weapon("epee"))}, "row-twice"),
        ({"careers": (Career("Boxeur"), Career("boxeur"))}, "row-twice"),
        ({"skills": (*THREE_SKILLS, Listed("JAZZ"))}, "row-twice"),
        ({"advantages": (Listed("Célèbre"),), "disadvantages": (Listed("Célèbre"),)}, "row-twice"),
        ({"careers": ()}, "no-careers"),
        ({"skills": THREE_SKILLS, "skill_points": 7}, "too-few-skills"),
    ],
)
def test_lists_that_cannot_be_played_are_refused(house, cause):
    with pytest.raises(InvalidInputError) as refusal:
        HouseRules(**house)
    assert refusal.value.code == cause


def test_skills_may_hold_exactly_the_points_to_spend():
    assert HouseRules(skills=THREE_SKILLS, skill_points=6).skills == THREE_SKILLS


@pytest.mark.parametrize(
    ("field", "last", "beyond"),
    [
        ("rank_points", 6, 5),
        ("rank_points", 36, 37),
        ("tough_extra_points", 36, 37),
        ("weak_extra_points", 6, 5),
        ("skill_points", 0, -1),
        ("highest_skill", 1, 0),
        ("highest_skill", 4, 5),
        ("trait_bonus", 1, 0),
        ("trait_bonus", 4, 5),
        ("starting_dollars", 0, -1),
        ("skill_cost", 1, 0),
        ("rank_cost", 1, 0),
        ("wounded_penalty", 0, 1),
        ("chase_lost_at", 1, 0),
    ],
)
def test_a_number_stops_where_the_game_would_break(field, last, beyond):
    assert getattr(decode(HouseRules, {field: last}), field) == last
    with pytest.raises(ParaventError):
        decode(HouseRules, {field: beyond})
