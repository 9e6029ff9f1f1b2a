"""What players are shown and offered."""

import pytest

from tests.table.evening import Evening, rolls


@pytest.fixture
def evening():
    return Evening("imputrescibles")


def test_the_dead_carry_no_penalty(evening):
    gm, john = evening.gm, evening.id_of("John")
    gm.edit(john, {"vitals.wounds": 19})
    assert gm.character(john)["penalty"] == "−3 au physique"
    gm.edit(john, {"vitals.wounds": 20})
    assert (gm.character(john)["severity"], gm.character(john)["penalty"]) == ("dead", None)


def test_care_proposes_a_friend_and_never_a_foe(evening):
    (healer, friend, *_), foe = evening.ids("player"), evening.ids("foe")[0]
    zoe = evening.join("Zoé", healer)

    def proposed():
        return zoe.sight().form("care", healer, {}).fields[0].value

    evening.gm.edit(foe, {"vitals.wounds": 12})
    assert proposed() is None
    evening.gm.edit(friend, {"vitals.wounds": 1})
    assert proposed() == friend


def test_a_dodge_shows_its_chance_of_beating_the_attack(evening):
    gm, luigi, john = evening.gm, evening.id_of("Luigi"), evening.id_of("John")
    gm.edit(luigi, {"sheet.skills": []})
    gm.send("start_fight", sides=[[john], [luigi]])
    gm.send("next", "d6: 1 2 5 5")
    # John's 7 is made with a 5. Luigi's 7 then needs a 4 or less: 6 ways in 36.
    gm.send("act", "d6: 2 3", action="attack", character=john)
    assert gm.prompts()[0]["choices"][0]["chance"] == "1/6"
    dodge = rolls(gm.answer(choice="dodge", falls="d6: 3 3 1"))[1]
    assert (dodge["chance"], dodge["won"]) == ("1/6", False)


def test_a_leg_of_a_chase_shows_each_drivers_chance_of_gaining_ground(evening):
    gm, (first, second, *_) = evening.gm, evening.ids("player")
    for each in (first, second):
        gm.edit(each, {"sheet.skills": [], "sheet.ranks.agilite": 3, "sheet.ranks.perception": 3})
    gm.send("act", action="start-chase", character=first, values={"pursuing": second})
    card = gm.send("act", "d6: 4 4 5 5", action="chase-leg", character=first)
    # Two throws of 2d6 are equal in 146 of 1296 ways, and each wins half of the rest.
    assert [(x["chance"], x["won"]) for x in rolls(card)] == [("575/1296", True), ("575/1296", False)]


def test_a_blind_shot_costs_its_action_and_its_bullet_at_once_and_only_once(evening):
    gm, john, foe = evening.gm, evening.id_of("John"), evening.ids("foe")[0]
    gm.edit(foe, {"sheet.undead": True})
    gm.send("start_fight", sides=[[john], [foe]])
    gm.send("act", action="draw-early", character=john, values={"weapon": "Revolver"})
    gm.send("next", "d6: 1 2 5 5")

    def state():
        world = evening.table.state.world
        return world[john].stance.actions, world[john].vitals.fired[0].count, world[foe].vitals.wounds

    # A 7 under his 8, then a 2 on the die.
    card = gm.send("act", "d6: 3 4 2", action="attack", character=john, visibility="blind")
    assert state() == (0, 1, 0)
    gm.send("reveal", entry=card["id"])
    assert state() == (0, 1, 3)
