"""Goods change hands only with consent, and a foe's stay secret."""

import pytest

from paravent.table.sight.forms import form_view
from tests.table.evening import Evening


@pytest.fixture
def evening():
    return Evening("virrouge")


def weapons(evening, name):
    return [each.name for each in evening.table.state.world[evening.id_of(name)].sheet.weapons]


@pytest.mark.parametrize(
    ("choice", "hers", "his"),
    [
        ("accept", ["Couteau", "Masse"], ["Couteau", "Fusil"]),
        ("refuse", ["Fusil", "Couteau"], ["Masse", "Couteau"]),
    ],
)
def test_the_other_player_decides(evening, choice, hers, his):
    zoe, leo = evening.join("Zoé", evening.id_of("Ysolde")), evening.join("Léo", evening.id_of("Orso"))
    zoe.send(
        "act", action="barter", values={"partner": leo.seat.character, "give": ["Fusil"], "take": ["Masse"]}
    )
    assert weapons(evening, "Ysolde") == ["Fusil", "Couteau"]
    leo.answer(choice=choice)
    assert (weapons(evening, "Ysolde"), weapons(evening, "Orso")) == (hers, his)


def test_the_gm_answers_for_a_trader_and_a_spare_can_be_left(evening):
    zoe = evening.join("Zoé", evening.id_of("Ysolde"))
    zoe.send("act", action="barter", values={"give": ["Fusil"], "take": ["Masse", "Couteau"]})
    evening.gm.answer(choice="accept")
    zoe.send("act", action="pick_up", values={"item": "Pistolet"})
    zoe.send("act", action="drop", values={"items": ["Couteau #2"]})
    assert sorted(weapons(evening, "Ysolde")) == ["Couteau", "Masse", "Pistolet"]


@pytest.mark.parametrize(("action", "field"), [("repair", "owner"), ("barter", "partner")])
def test_only_the_gm_finds_a_foes_gear_in_a_form(evening, action, field):
    zoe, foe = evening.join("Zoé", evening.id_of("Tobiah")), evening.ids("foe")[0]
    evening.gm.edit(foe, {"sheet.weapons": [{"name": "Relique", "breakage": 3}]})
    for chair, may_know in ((zoe, False), (evening.gm, True)):
        view = form_view(chair.sight(), action, zoe.seat.character, {field: foe})
        assert ("Relique" in view.model_dump_json()) is may_know


@pytest.fixture
def offered(evening):
    """Ysolde's Fusil for Orso's Masse, which his player has yet to answer."""
    zoe, leo = evening.join("Zoé", evening.id_of("Ysolde")), evening.join("Léo", evening.id_of("Orso"))
    terms = {"partner": leo.seat.character, "give": ["Fusil"], "take": ["Masse"]}
    zoe.send("act", action="barter", values=terms)
    return zoe, leo


@pytest.mark.parametrize(
    ("meanwhile", "reason"),
    [
        (lambda gm, zoe, leo: zoe.send("act", action="drop", values={"items": ["Fusil"]}), "n’a plus"),
        (
            lambda gm, zoe, leo: gm.edit(
                leo.seat.character, {"sheet.weapons": [], "sheet.protections": [], "sheet.items": []}
            ),
            "n’a plus",
        ),
        (lambda gm, zoe, leo: gm.edit(leo.seat.character, {"sheet.weapons.0.breakage": 2}), "a changé"),
        (lambda gm, zoe, leo: gm.send("start_fight"), "fin du combat"),
    ],
    ids=["given away", "nothing left", "broken", "a fight"],
)
def test_a_barter_is_withdrawn_when_its_terms_no_longer_hold(evening, offered, meanwhile, reason):
    zoe, leo = offered
    meanwhile(evening.gm, zoe, leo)
    assert leo.prompts() == []
    assert reason in zoe.everything()
    assert "Masse" not in weapons(evening, "Ysolde")


def test_a_barter_outlasts_what_does_not_touch_it(evening, offered):
    zoe, leo = offered
    zoe.send("act", action="drop", values={"items": ["Couteau"]})
    leo.answer(choice="accept")
    assert weapons(evening, "Ysolde") == ["Masse"]
