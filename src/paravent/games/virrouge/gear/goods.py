"""Weapons, protections and items seen alike: as things that have a price and change hands."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from paravent.engine import Option
from paravent.games.virrouge.character import CarriedWeapon, Sheet, WornProtection
from paravent.games.virrouge.gear.catalogue import Item, Protection, Weapon, Zone
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError, Signed, Text, fold

MOST_GOODS = 200
SHELVES = ("weapons", "protections", "items")


@dataclass(frozen=True)
class Good:
    shelf: str
    """The list of a sheet that holds it."""
    entry: CarriedWeapon | WornProtection | Item
    row: Weapon | Protection | Item
    worth: int

    @property
    def label(self) -> Text:
        name = t.term(self.entry.name)
        return t("broken-good", name=name) if self.is_broken else name

    @property
    def is_broken(self) -> bool:
        return not isinstance(self.entry, Item) and self.entry.breakage > 0


def _on(rules: HouseRules, sheet: Sheet) -> Iterator[Good]:
    def worth(price: int, breakage: int) -> int:
        return price * rules.broken_worth // 100 if breakage else price

    for arm in sheet.weapons:
        weapon = rules.weapon(arm.name)
        if not weapon.natural:
            yield Good("weapons", arm, weapon, worth(weapon.price, arm.breakage))
    for piece in sheet.protections:
        protection = rules.protection(piece.name)
        yield Good("protections", piece, protection, worth(protection.price, piece.breakage))
    yield from (Good("items", item, item, item.price) for item in sheet.items)


def held(rules: HouseRules, sheet: Sheet) -> dict[str, Good]:
    """By name rather than by place, which could shift while a partner thinks it over. Spares are numbered."""
    goods, seen = {}, Counter[str]()
    for good in _on(rules, sheet):
        name = good.entry.name
        while seen[fold(name)]:
            seen[fold(good.entry.name)] += 1
            name = f"{good.entry.name} #{seen[fold(good.entry.name)]}"
        seen[fold(name)] += 1
        goods[name] = good
    return goods


def stock(rules: HouseRules) -> dict[str, Good]:
    """One of everything in the catalogue."""
    weapons = tuple(CarriedWeapon(row.name) for row in rules.offered(rules.weapons))
    protections = tuple(WornProtection(row.name) for row in rules.offered(rules.protections))
    items = tuple(row.as_carried() for row in rules.offered(rules.items))
    return held(rules, Sheet(weapons=weapons, protections=protections, items=items))


def total(goods: Iterable[Good]) -> int:
    return sum(good.worth for good in goods)


def labels(goods: Iterable[Good]) -> tuple[Text, ...]:
    return tuple(good.label for good in goods)


def swapped(sheet: Sheet, lost: Iterable[Good] = (), gained: Iterable[Good] = ()) -> Sheet:
    shelves = {shelf: list(getattr(sheet, shelf)) for shelf in SHELVES}
    before = sum(map(len, shelves.values()))
    for good in lost:
        shelves[good.shelf].remove(good.entry)
    for good in gained:
        shelves[good.shelf].append(good.entry)
    if sum(map(len, shelves.values())) > max(before, MOST_GOODS):
        raise InvalidInputError(t("too-many-goods", most=MOST_GOODS))
    weapons, protections, items = map(tuple, shelves.values())
    return replace(sheet, weapons=weapons, protections=protections, items=items)


def effect(rules: HouseRules, row: Weapon | Protection | Item) -> Text | None:
    """What it does, in a few words."""
    match row:
        case Weapon():
            return t(f"{row.deals}-weapon", skill=t.term(row.skill), damage=rules.weapon_damage(row).formula)
        case Protection():
            covered = [zone for zone in Zone if row.on(zone)]
            zones = tuple(t("zone-cover", zone=t(f"field-{x}"), points=row.on(x)) for x in covered)
            return t(f"{row.nature}-cover", zones=zones) if zones else None
        case Item():
            return _use_of(row)


def _use_of(item: Item) -> Text | None:
    helps = (
        t("item-help", skill=t.term(item.helps), bonus=Signed(item.bonus))
        if item.helps and item.bonus
        else None
    )
    if not item.power:
        return helps
    gives = t("gives-power", power=t.term(item.power))
    return t("helps-and-gives", helps=helps, gives=gives) if helps else gives


def options(rules: HouseRules, goods: Mapping[str, Good], folded: bool = False) -> tuple[Option, ...]:
    def detail(good: Good) -> Text:
        price, does = t("priced", price=good.worth), effect(rules, good.row)
        return t("effect-and-price", effect=does, price=price) if does else price

    return tuple(
        Option(key, good.label, detail(good), t(f"field-{good.shelf}") if folded else None)
        for key, good in goods.items()
    )
