"""Each price and limit of play, on both sides of its boundary."""

from dataclasses import replace

import pytest

from paravent.games.virrouge import VIRROUGE
from paravent.games.virrouge.character import LARGEST_GAUGE, LARGEST_RESERVE
from paravent.games.virrouge.fighter import Person
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.gear.trade import Deal
from paravent.language import ParaventError
from tests.table.evening import Evening

SKILLS = [{"name": "Troc", "score": 50}, {"name": "Tir", "score": 50, "mark": "star"}]


def buyer(**sheet):
    """Returns a way to act, which gives back the sheet."""
    evening = Evening("virrouge")
    orso = evening.id_of("Orso")
    evening.gm.edit(orso, {f"sheet.{key}": value for key, value in ({"skills": SKILLS} | sheet).items()})

    def act(action, **values):
        evening.gm.send("act", character=orso, action=action, values=values)
        return evening.table.state.world[orso].sheet

    return act


@pytest.mark.parametrize(
    ("action", "values", "price"),
    [
        ("buy_score", {"skill": "Troc", "points": 3}, 3),
        ("buy_score", {"skill": "Tir", "points": 3}, 6),
        ("buy_threshold", {"skill": "Troc"}, 5),
        ("buy_skill", {"skill": "Survie"}, 10),
        ("buy_gauge", {"gauge": "pv"}, 30),
        ("buy_gauge", {"gauge": "pe"}, 30),
    ],
)
def test_a_purchase_needs_its_whole_price(action, values, price):
    act = buyer(reserve=price - 1)
    with pytest.raises(ParaventError):
        act(action, **values)
    act("award", points=1)
    assert act(action, **values).reserve == 0


@pytest.mark.parametrize(
    ("sheet", "action", "values"),
    [
        ({"reserve": LARGEST_RESERVE - 1}, "award", {"points": 1}),
        ({"reserve": 60, "max_pv": LARGEST_GAUGE - 1}, "buy_gauge", {"gauge": "pv"}),
        ({"reserve": 9, "skills": [{"name": "Troc", "score": 95}]}, "buy_score", {"skill": "Troc"}),
    ],
)
def test_the_last_point_can_be_had_and_no_more(sheet, action, values):
    act = buyer(**sheet)
    act(action, **values)
    with pytest.raises(ParaventError):
        act(action, **values)


def test_a_sheet_carries_200_things():
    act = buyer(weapons=[{"name": "Couteau"}], protections=[], items=[])
    sheet = act("pick_up", item="Lampe")
    lamp = goods.stock(VIRROUGE.rules_type())["Lampe"]
    full = goods.swapped(replace(sheet, items=sheet.items * 198), gained=[lamp])
    assert goods.swapped(full, lost=[lamp], gained=[lamp]) == full
    with pytest.raises(ParaventError):
        goods.swapped(full, gained=[lamp])


@pytest.mark.parametrize(
    ("breakage", "options", "worth"),
    [
        (0, {}, 35 + 45),
        (1, {}, 17 + 22),
        (8, {}, 17 + 22),
        (1, {"broken_worth": 0}, 0),
        (1, {"broken_worth": 100}, 80),
    ],
)
def test_what_broken_gear_is_worth(breakage, options, worth):
    gear = {"weapons": "Masse", "protections": "Plastron"}
    zoe = VIRROUGE.character(
        "zoe", {shelf: [{"name": name, "breakage": breakage}] for shelf, name in gear.items()}
    )
    assert goods.total(goods.held(VIRROUGE.house_rules(options), zoe.sheet).values()) == worth


@pytest.mark.parametrize(
    ("wanted", "is_fair"), [("Lampe", True), ("Pile à énergie", True), ("Machette", False)]
)
def test_a_deal_is_advised_from_equal_worth(wanted, is_fair):
    stock = goods.stock(VIRROUGE.rules_type())
    zoe = Person(VIRROUGE.rules_type(), VIRROUGE.character("zoe", {}))
    assert Deal(zoe, [stock["Couteau"]], [stock[wanted]]).advice() is is_fair
