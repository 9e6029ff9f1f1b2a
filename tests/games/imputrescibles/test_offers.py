import pytest

from paravent.engine import OUTSIDE, World
from paravent.games.imputrescibles import IMPUTRESCIBLES
from paravent.games.imputrescibles.character import RANK_FIELDS
from paravent.games.imputrescibles.gear import trade
from paravent.games.imputrescibles.growth.experience import ACTIONS, PURCHASES
from paravent.games.imputrescibles.house_rules import HouseRules

RULES = HouseRules()


def scene_with(sheet, wounds=0):
    return IMPUTRESCIBLES.thaw(World(RULES).put(IMPUTRESCIBLES.character("ann", sheet, {"wounds": wounds})))


def offered(actions, sheet, wounds=0, side=OUTSIDE):
    scene = scene_with(sheet, wounds)
    scene["ann"].take_side(side)
    return {each.action for action in actions for each in action.offers(scene, scene["ann"])}


# From rank 3, the next costs 5 x 4.
@pytest.mark.parametrize(
    ("experience", "actions"),
    [(4, set()), (5, {"raise-skill"}), (19, {"raise-skill"}), (20, {"raise-skill", "raise-rank"})],
)
def test_a_purchase_is_offered_once_it_can_be_paid(experience, actions):
    assert offered(PURCHASES, {"experience": experience}) == actions


def test_a_purchase_opens_its_form_and_tells_the_points_left():
    scene = scene_with({"experience": 7})
    (offer,) = IMPUTRESCIBLES.actions["raise-skill"].offers(scene, scene["ann"])
    assert offer.opens_form
    assert "7" in offer.detail.render("fr")


def test_nothing_is_offered_to_someone_who_has_it_all():
    sheet = {
        "experience": 100,
        "ranks": dict.fromkeys(RANK_FIELDS.values(), 6),
        "skills": [{"name": each.name, "bonus": 2} for each in RULES.skills],
    }
    assert offered(PURCHASES, sheet) == set()


def test_learning_stops_with_the_last_health_box():
    assert offered(ACTIONS, {"experience": 5}, wounds=14) == {"raise-skill", "award"}
    assert offered(ACTIONS, {"experience": 5}, wounds=15) == set()


@pytest.mark.parametrize("part", [ACTIONS, trade.ACTIONS])
def test_fighters_and_zombies_neither_learn_nor_shop(part):
    assert offered(part, {"experience": 5}, side=0) == set()
    assert offered(part, {"experience": 5, "undead": True}) == set()


def test_only_what_is_held_can_be_given():
    assert offered(trade.ACTIONS, {}) == {"take-weapon", "earn"}
    assert offered(trade.ACTIONS, {"dollars": 1, "weapons": [{"name": "Couteau"}]}) >= {"pay", "drop-weapon"}


def test_skills_that_cannot_grow_are_listed_last():
    skills = [{"name": "Bagarre", "bonus": 2}, {"name": "Soins", "bonus": 1}]
    scene = scene_with({"skills": skills})
    action = next(each for each in ACTIONS if each.id == "raise-skill")
    (pick,) = action.form(scene, scene["ann"], {})
    assert (pick.options[0].value, pick.options[-1].value) == ("Soins", "Bagarre")
