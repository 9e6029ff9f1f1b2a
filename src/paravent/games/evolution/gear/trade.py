"""Buying, picking up and leaving weapons and armour."""

from collections.abc import Iterable

from paravent.engine import Action, Form, Grant, Option, Pick, Play, Rack, Spoils, Values, count_in, row_named
from paravent.games.evolution.character import Carried, Sheet
from paravent.games.evolution.creation.catalogue import WealthLevel
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.gear.arms import fists
from paravent.games.evolution.gear.catalogue import Armour, Weapon
from paravent.games.evolution.gear.wealth import means, to_spend
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Signed, Text, fold

Gear = Weapon | Armour
WEAPONS = Rack("weapons")


def catalogue(rules: HouseRules) -> list[Gear]:
    return [*(x for x in rules.offered(rules.weapons) if x != fists(rules)), *rules.offered(rules.armours)]


def held(rules: HouseRules, sheet: Sheet) -> list[str]:
    names = (*(each.name for each in sheet.weapons), sheet.armour)
    return [name for name in names if fold(name) not in ("", fold(rules.fists))]


def worth(gear: Gear) -> str | Signed:
    return gear.potential if isinstance(gear, Weapon) else Signed(gear.bonus)


def on_sale(rows: Iterable[Gear], level: WealthLevel) -> tuple[Option, ...]:
    return tuple(
        Option(row.name, t.term(row.name), t("priced", worth=worth(row), price=level.price(row.price)))
        for row in rows
        if row.price
    )


def _listed(rules: HouseRules, name: str) -> Gear:
    return next(gear for gear in catalogue(rules) if gear.name == name)


def _equip(play: Play, actor: Person, gear: Gear) -> None:
    if isinstance(gear, Weapon):
        WEAPONS.add(actor, Carried(gear.name))
        return
    if worn := actor.sheet.armour:
        play.note(None, "armour-stowed", who=actor, name=t.term(worn))
        count_in(actor, worn[:80], 1)
    actor.rewrite(armour=gear.name)


def buy(play: Play, scene: Scene, actor: Person, *, item: str) -> None:
    sheet, gear = actor.sheet, _listed(scene.rules, item)
    price, purse = means(scene.rules, sheet.wealth).price(gear.price), sheet.funds + sheet.money
    actor.require_conscious(play)
    play.require(not actor.is_in_the_fight, "prices", "not-in-a-fight")
    play.require(price <= purse, "prices", "lacks-money", who=actor, amount=price, held=purse)
    play.note("prices", "bought", who=actor, name=t.term(item), amount=price)
    from_funds = min(price, sheet.funds)
    actor.rewrite(funds=sheet.funds - from_funds, money=max(sheet.money - price + from_funds, 0))
    _equip(play, actor, gear)


def pick_up(play: Play, scene: Scene, actor: Person, *, item: str, is_new: bool = False) -> None:
    """From the character's own belongings, if it is there and is not one more."""
    actor.require_conscious(play)
    play.note(None, "picked-up", who=actor, name=t.term(item))
    if not is_new and row_named(actor.sheet.belongings, item):
        count_in(actor, item, -1)
    _equip(play, actor, _listed(scene.rules, item))


def put_down(play: Play, scene: Scene, actor: Person, *, item: str) -> None:
    actor.require_conscious(play)
    play.note(None, "put-down", who=actor, name=t.term(item))
    if not WEAPONS.take(actor, item):
        actor.rewrite(armour="")


def _shop(scene: Scene, actor: Person, given: Values) -> Form:
    sheet = actor.sheet
    worn = row_named(scene.rules.armours, sheet.armour)
    options = on_sale((x for x in catalogue(scene.rules) if x != worn), means(scene.rules, sheet.wealth))
    return (Pick("item", t("what-to-buy", held=sheet.funds + sheet.money), options=options, rule="prices"),)


def _pick_up_form(scene: Scene, actor: Person, given: Values) -> Form:
    names = dict.fromkeys(gear.name for gear in catalogue(scene.rules))
    return (Pick("item", t("which-gear"), options=Option.for_terms(t, names)),)


def _put_down_form(scene: Scene, actor: Person, given: Values) -> Form:
    names = dict.fromkeys(held(scene.rules, actor.sheet))
    return (Pick("item", t("which-gear"), options=Option.for_terms(t, names)),)


def _purse(scene: Scene, actor: Person) -> Text | None:
    return to_spend(actor, actor.sheet.funds + actor.sheet.money)


# Picking up and leaving have their buttons on the sheet, beside the weapons.
ACTIONS = (
    Action("buy", t("action-buy"), buy, _shop, _purse),
    Action("pick_up", t("action-pick-up"), pick_up, _pick_up_form, provides=True),
    Action("put_down", t("action-put-down"), put_down, _put_down_form),
)


def _is_natural(rules: HouseRules, name: str) -> bool:
    """Nobody sells it, and it is used as fists are."""
    row = row_named(rules.weapons, name)
    return row is not None and not row.price and row.skill == fists(rules).skill


SPOILS = Spoils(
    experience=Grant("award", "points"),
    points=t("field-experience_points"),
    money=Grant("earn", "amount"),
    gear=(Grant("pick_up", "item", {"is_new": True}),),
    is_natural=_is_natural,
)
