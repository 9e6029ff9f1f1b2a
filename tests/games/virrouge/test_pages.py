"""What the sheet and the check dialog are given to show."""

import pytest

from paravent.engine import World
from paravent.games.virrouge import VIRROUGE
from paravent.games.virrouge.checks.check import check_form
from paravent.games.virrouge.creation.catalogue import STARTER_SKILLS

LISTED = [skill.name for skill in STARTER_SKILLS]


def seated(**sheet):
    character = VIRROUGE.character("zoe", sheet, None)
    scene = VIRROUGE.thaw(World(VIRROUGE.house_rules({})).put(character))
    return scene, scene["zoe"]


@pytest.mark.parametrize(
    ("reserve", "prices"), [(0, []), (1, [1]), (9, [1, 2, 5]), (29, [1, 2, 5, 10]), (30, [1, 2, 5, 10, 30])]
)
def test_the_price_list_ticks_what_the_reserve_can_pay(reserve, prices):
    wares = VIRROUGE.sheet_facts(*seated(reserve=reserve)).wares
    assert [ware.price for ware in wares if ware.affordable] == prices


@pytest.mark.parametrize(
    ("given", "in_sight"),
    [
        ({}, LISTED),
        ({"skill": "Troc"}, ["Troc"]),
        ({"skill": "Tir"}, ["Tir"]),
    ],
)
def test_every_skill_is_in_sight_until_one_is_chosen(given, in_sight):
    pick, *_ = check_form(*seated(skills=[{"name": "Troc"}]), given)
    assert {option.value for option in pick.options if not option.group} == set(in_sight)
    assert {option.value for option in pick.options} == set(LISTED)
