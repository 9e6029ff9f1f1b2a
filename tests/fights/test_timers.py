"""Bleeding beside arrivals and undos. In Virrouge, whoever is under 0 PV loses one every second turn."""

import pytest

from tests.table.evening import Evening


@pytest.fixture
def evening():
    evening = Evening("virrouge")
    evening.nahia = evening.id_of("Nahia")
    evening.gm.send("start_fight")
    evening.gm.send("next")
    return evening


def hurt(evening, amount, **fields):
    return evening.gm.send("act", action="hurt", character=evening.nahia, values={"amount": amount}, **fields)


def pv(evening):
    return evening.gm.character(evening.nahia)["gauges"][0]["value"]


def finish_the_turn(evening):
    while evening.gm.view()["fight"]["active"]:
        evening.gm.send("next")


def test_an_arrival_moves_no_turn_and_costs_the_bleeding_nothing(evening):
    hurt(evening, 11)
    active = evening.gm.view()["fight"]["active"]
    evening.gm.send("add_foes", foes="2 pillards")
    assert (evening.gm.view()["fight"]["active"], pv(evening)) == (active, -1)
    for _ in range(2):
        finish_the_turn(evening)
        evening.gm.send("next")
    assert pv(evening) == -2


def test_next_then_undo_ten_times_beside_a_bleeding_character(evening):
    hurt(evening, 11)
    finish_the_turn(evening)
    evening.gm.send("next")
    finish_the_turn(evening)
    before = evening.table.state.document
    for _ in range(10):
        evening.gm.send("next")
        assert pv(evening) == -2
        evening.gm.send("undo")
        assert evening.table.state.document == before


def test_undoing_a_killing_blow_gives_back_the_five_pv_that_were_left(evening):
    hurt(evening, 5)
    hurt(evening, 12)
    assert evening.gm.character(evening.nahia)["severity"] == "dead"
    evening.gm.send("undo")
    assert (pv(evening), evening.gm.character(evening.nahia)["severity"] != "dead") == (5, True)


def test_two_hits_add_up_and_one_that_is_resent_counts_once(evening):
    evening.gm.edit(evening.nahia, {"sheet.max_pv": 20})
    hurt(evening, 3, id="first")
    hurt(evening, 4, id="second")
    hurt(evening, 3, id="first")
    assert pv(evening) == 13
