"""Buying, picking up and leaving weapons and armour."""

from collections.abc import Iterable, Iterator

from paravent.engine import Action, Form, Offer, Option, Pick, Play, Values
from paravent.engine.actions.belongings import counted
from paravent.engine.sheets.catalogues import row_named
from paravent.games.evolution.arms import fists
from paravent.games.evolution.catalogues import WealthLevel
from paravent.games.evolution.character import Carried, Character, Sheet, World
from paravent.games.evolution.gear import Armour, Weapon
from paravent.games.evolution.health import is_conscious, require_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.wealth import means
from paravent.games.evolution.words import t
from paravent.language import Signed, fold

Gear = Weapon | Armour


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


def _equipped(play: Play, actor: Character, gear: Gear) -> Character:
    sheet = actor.sheet
    if isinstance(gear, Weapon):
        return actor.with_sheet(weapons=(*sheet.weapons, Carried(gear.name)))
    if sheet.armour:
        play.note(None, "armour-stowed", who=actor, name=t.term(sheet.armour))
        actor = counted(actor, sheet.armour[:80], 1)
    return actor.with_sheet(armour=gear.name)


def buy(play: Play, world: World, actor: Character, *, item: str) -> World:
    sheet, gear = actor.sheet, _listed(world.rules, item)
    price, purse = means(world.rules, sheet.wealth).price(gear.price), sheet.funds + sheet.money
    require_conscious(play, world.rules, actor)
    play.require(actor.stance.side is None, "prices", "not-in-a-fight")
    play.require(price <= purse, "prices", "lacks-money", who=actor, amount=price, held=purse)
    play.note("prices", "bought", who=actor, name=t.term(item), amount=price)
    from_funds = min(price, sheet.funds)
    actor = actor.with_sheet(funds=sheet.funds - from_funds, money=max(sheet.money - price + from_funds, 0))
    return world.put(_equipped(play, actor, gear))


def pick_up(play: Play, world: World, actor: Character, *, item: str) -> World:
    """From the character's own belongings, if it is there."""
    require_conscious(play, world.rules, actor)
    play.note(None, "picked-up", who=actor, name=t.term(item))
    if row_named(actor.sheet.belongings, item):
        actor = counted(actor, item, -1)
    return world.put(_equipped(play, actor, _listed(world.rules, item)))


def put_down(play: Play, world: World, actor: Character, *, item: str) -> World:
    require_conscious(play, world.rules, actor)
    play.note(None, "put-down", who=actor, name=t.term(item))
    weapons = list(actor.sheet.weapons)
    if Carried(item) not in weapons:
        return world.put(actor.with_sheet(armour=""))
    weapons.remove(Carried(item))
    return world.put(actor.with_sheet(weapons=tuple(weapons)))


def _shop(world: World, actor: Character, given: Values) -> Form:
    sheet = actor.sheet
    worn = row_named(world.rules.armours, sheet.armour)
    options = on_sale((x for x in catalogue(world.rules) if x != worn), means(world.rules, sheet.wealth))
    return (Pick("item", t("what-to-buy", held=sheet.funds + sheet.money), options=options, rule="prices"),)


def _one_of(names: Iterable[str]) -> Form:
    options = tuple(Option(name, t.term(name)) for name in dict.fromkeys(names))
    return (Pick("item", t("which-gear"), options=options),)


def _anything(world: World, actor: Character, given: Values) -> Form:
    return _one_of(gear.name for gear in catalogue(world.rules))


def _anything_held(world: World, actor: Character, given: Values) -> Form:
    return _one_of(held(world.rules, actor.sheet))


BUY = Action("buy", t("action-buy"), buy, _shop)
ACTIONS = (
    BUY,
    Action("pick_up", t("action-pick-up"), pick_up, _anything, provides=True),
    Action("put_down", t("action-put-down"), put_down, _anything_held),
)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    """Picking up and leaving are on the sheet, beside the weapons."""
    purse = actor.sheet.funds + actor.sheet.money
    if purse and actor.stance.side is None and is_conscious(world.rules, actor):
        yield Offer(BUY.id, BUY.label, detail=t("dollars", amount=purse), opens_form=True)
