"""A group check, whose answers are settled as they come, and an opposition."""

from fractions import Fraction
from itertools import product

import pytest

from tests.table.evening import Evening, notes, refused, rolls

TIR = {"skill": "Tir"}


@pytest.fixture
def asked(gm, zoe, max_, nahia):
    return gm.send("request", characters=[nahia, max_.seat.character], values=TIR)


def outcomes(card):
    return [(each["dice"], each["outcome"]) for each in rolls(card)]


def test_a_result_stands_whatever_befalls_its_roller(gm, zoe, max_, nahia, asked):
    zoe.answer(falls="d100: 35")
    gm.edit(nahia, {"sheet.skills.4.score": 20, "vitals.pv_lost": 200})
    card = max_.answer(falls="d100: 90")
    assert (card["id"], outcomes(card)) == (asked["id"], [([35], "success"), ([90], "failure")])


def test_an_answer_changes_the_sheet_at_once_and_one_undo_takes_all_back(gm, zoe, max_, nahia, asked):
    sheet = gm.character(nahia)["sheet"]
    zoe.answer(falls="d100: 1")
    assert gm.character(nahia)["sheet"] != sheet
    max_.answer(falls="d100: 90")
    gm.send("undo")
    assert gm.character(nahia)["sheet"] == sheet
    gm.send("redo")
    assert gm.character(nahia)["sheet"] != sheet
    assert [entry["type"] for entry in zoe.log()] == ["request", "undo", "redo"]


@pytest.mark.parametrize("closing", ["cancel", "undo"])
def test_giving_up_closes_it_with_the_answers_that_it_has(gm, zoe, max_, asked, closing):
    zoe.answer(falls="d100: 35")
    card = gm.send(closing, **({"pending": asked["id"]} if closing == "cancel" else {}))
    assert (card["standing"], outcomes(card), notes(card)) == ("in_force", [([35], "success")], ["no-answer"])
    assert max_.prompts() == []


def test_giving_up_before_any_answer_leaves_nothing_in_force(gm, asked):
    assert gm.send("cancel", pending=asked["id"])["standing"] == "undone"


def test_removing_the_last_one_awaited_closes_it(gm, zoe, max_, asked):
    zoe.answer(falls="d100: 35")
    gm.edit(max_.seat.character, {"profile.removed": True})
    card = zoe.log()[-1]
    assert (card["id"], card["standing"], outcomes(card)) == (asked["id"], "in_force", [([35], "success")])
    assert card["lines"][-1]["text"].startswith("Action retirée. Orso")


def test_one_share_is_amended_on_the_sheet_that_it_was_rolled_with(gm, zoe, max_, nahia, asked):
    zoe.answer(falls="d100: 45")
    gm.edit(nahia, {"sheet.skills.4.score": 20})
    max_.answer(falls="d100: 90")
    amended = gm.send("amend", entry=asked["id"], modifier=10, falls="")
    assert outcomes(amended) == [([45], "success"), ([90], "failure")]
    assert amended["affects"] == {asked["id"]: "replaced"}
    gm.send("undo")
    assert outcomes(gm.send("amend", entry=asked["id"], values={"modifier": 5}))[0] == ([45], "failure")


def test_a_blind_group_check_has_its_effects_when_revealed(gm, zoe, max_, nahia):
    sheet = gm.character(nahia)["sheet"]
    party = [nahia, max_.seat.character]
    assert gm.send("request", characters=party, values=TIR, visibility="blind", falls="d100: 1 90")["held"]
    assert (gm.character(nahia)["sheet"], zoe.log()[-1]["lines"]) == (sheet, [])
    gm.send("reveal")
    assert outcomes(zoe.log()[-1]) == [([1], "critical_success"), ([90], "failure")]
    assert gm.character(nahia)["sheet"] != sheet


def test_what_an_answer_built_on_is_undone_with_the_whole_card(evening, gm, zoe, max_, nahia):
    edit = gm.edit(nahia, {"sheet.skills.4.score": 50})
    asked = gm.send("request", characters=[nahia, max_.seat.character], values=TIR)
    zoe.answer(falls="d100: 1")
    with refused(evening, "action-under-way"):
        gm.send("undo", entry=edit["id"], cascade=True)
    max_.answer(falls="d100: 90")
    with refused(evening, "blocked") as refusal:
        gm.send("undo", entry=edit["id"])
    assert refusal.value.blocking == [asked["id"]]
    gm.send("undo", entry=edit["id"], cascade=True)
    assert gm.character(nahia)["sheet"]["skills"][4]["score"] == 40


def test_an_opposition_shows_each_sides_chance_to_win_and_who_did():
    evening = Evening("imputrescibles")
    gm, john, ruth = evening.gm, evening.id_of("John"), evening.id_of("Ruth")
    zoe = evening.join("Zoé", john)
    for who, rank in ((john, 4), (ruth, 3)):
        gm.edit(who, {"sheet.ranks.force": rank, "sheet.ranks.agilite": rank})
    values = {"first": "for", "second": "agi"}
    gm.send("oppose", sides=[{"character": who, "values": values} for who in (john, ruth)])

    # 2d6 under 8 and under 6: the better margin wins, a failure never does, and equal margins cancel.
    sums = [a + b for a, b in product(range(1, 7), repeat=2)]
    margins = [(8 - mine, 6 - hers) for mine, hers in product(sums, repeat=2)]
    odds = [Fraction(sum(x[side] >= 0 and x[side] > x[1 - side] for x in margins), 36**2) for side in (0, 1)]
    assert [prompt["choices"][0]["chance"] for prompt in gm.prompts()] == list(map(str, odds))
    assert "Ruth" in zoe.prompts()[0]["text"]

    gm.send("answer", prompt=gm.prompts()[1]["id"], falls="d6: 2 2")
    assert zoe.prompts()[0]["choices"][0]["chance"] == str(Fraction(sum(8 - x > 2 for x in sums), 36))
    card = zoe.answer(falls="d6: 3 4")
    assert [(x["outcome"], x["won"], x["chance"]) for x in rolls(card)] == [
        ("success", False, str(odds[0])),
        ("success", True, str(odds[1])),
    ]
    assert [x.counts_as for x in gm.sight().find_card(card["id"]).lines[:2]] == ["failure", "success"]
