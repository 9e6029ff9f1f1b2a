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
