"""What players are shown and offered."""

from dataclasses import replace

import pytest

from tests.table.evening import Evening, notes, rolls


@pytest.fixture
def evening():
    return Evening("virrouge")


def test_parrying_a_critical_shows_the_chance_of_a_critical_throughout(evening):
    gm, orso, foe = evening.gm, evening.id_of("Orso"), evening.ids("foe")[0]
    gm.edit(orso, {"sheet.skills": [{"name": "Parade", "score": 55}]})
    leo = evening.join("Léo", orso)
    evening.table.save_seats(replace(leo.seat, real_dice=True))
    gm.send("start_fight", sides=[[orso], [foe]])
    gm.send("next")
    gm.send("act", "d100: 3", action="attack", character=foe, override=True)
    parry = leo.prompts()[0]["choices"][0]
    leo.answer(choice=parry["id"])
    pad = leo.prompts()[0]["dice"]
    card = leo.answer(faces=[30])
    defence = rolls(card)[1]
    assert [parry["chance"], pad["chance"], defence["chance"]] == ["1/20"] * 3
    assert (defence["outcome"], defence["verdict"]) == ("failure", "Insuffisant")
    # It was under the score, so it costs what a success does.
    assert {"outmatched", "pe-spent", "wounded"} <= set(notes(card))


def test_a_fighter_is_offered_a_dying_friend_who_is_not_in_the_fight_and_no_foe(evening):
    gm, (healer, friend, *_), (foe, fallen, *_) = evening.gm, evening.ids("player"), evening.ids("foe")
    for each in (fallen, friend):
        gm.edit(each, {"sheet.max_pv": 10, "vitals.pv_lost": 12})
    urgent = [x.values["target"] for x in gm.sight().offers(healer) if x.action == "first_aid" and x.urgent]
    assert urgent == [friend]
    gm.send("start_fight", sides=[[healer], [foe]])
    gm.send("next")
    if gm.view()["fight"]["active"] != healer:
        gm.send("next")
    assert [x.values["target"] for x in gm.sight().moves(healer) if x.action == "stabilise"] == [friend]


def blind_attack(evening, face, pe_left):
    """Orso's, for 2 PE, on a foe who cannot defend. Returns a way to read his PE and PV, both out of 10."""
    gm, orso, foe = evening.gm, evening.id_of("Orso"), evening.ids("foe")[0]
    gm.edit(orso, {"sheet.max_pv": 10, "vitals.pe_spent": 10 - pe_left})
    gm.send("start_fight", sides=[[orso], [foe]])
    gm.send("next")
    gm.edit(foe, {"sheet.max_pv": 10, "vitals.pv_lost": 10})
    attack = {"action": "attack", "character": orso, "values": {"target": foe}}
    dice = f"d100: {face}; d8: 1" if face < 50 else f"d100: {face}"
    gm.send("act", dice, **attack, visibility="blind", override=True)

    def gauges():
        vitals = evening.table.state.world[orso].vitals
        return 10 - vitals.pe_spent, 10 - vitals.pv_lost

    return gauges


@pytest.mark.parametrize(
    ("face", "pe_left", "revealed"),
    [
        (3, 10, (9, 10)),
        (30, 10, (8, 10)),
        (70, 10, (9, 10)),
        (30, 2, (0, 10)),
        (30, 1, (0, 9)),
        (70, 1, (0, 10)),
    ],
)
def test_a_blind_attack_takes_its_full_price_at_once_and_its_true_cost_in_the_end(
    evening, face, pe_left, revealed
):
    gauges = blind_attack(evening, face, pe_left)
    assert gauges() == (pe_left - 2, 10)
    evening.gm.send("reveal")
    assert gauges() == revealed


@pytest.mark.parametrize("face", [30, 70])
def test_a_blind_attack_is_not_paid_again_after_a_rest(evening, face):
    gauges = blind_attack(evening, face, 10)
    evening.gm.edit(evening.id_of("Orso"), {"vitals.pe_spent": 0})
    evening.gm.send("reveal")
    assert gauges() == (10, 10)
