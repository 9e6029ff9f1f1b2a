"""Dollars and weapons changing hands. The dead can still part with theirs, which is how they are looted."""

from paravent.engine import (
    Action,
    Flag,
    Form,
    Grant,
    Id,
    Number,
    Option,
    Pick,
    Play,
    Purse,
    Rack,
    Spoils,
    Values,
    recipient_field,
)
from paravent.games.imputrescibles.character import Carried
from paravent.games.imputrescibles.fighter import Person, Scene
from paravent.games.imputrescibles.gear.catalogue import MOST_DOLLARS, Weapon
from paravent.games.imputrescibles.words import t
from paravent.language import InvalidInputError, fold

DOLLARS = Purse("dollars", MOST_DOLLARS, "money", t("not-enough-dollars"), t("too-many-dollars"))
WEAPONS = Rack("weapons")


def earn(play: Play, scene: Scene, actor: Person, *, amount: int) -> None:
    actor.require_alive(play)
    play.note("money", "earns", who=actor, amount=amount)
    DOLLARS.credit(actor, amount)


def pay(play: Play, scene: Scene, actor: Person, *, amount: int, to: Id | None) -> None:
    DOLLARS.debit(play, actor, amount)
    if to is None:
        play.note("money", "spends", who=actor, amount=amount)
    else:
        play.note("money", "pays", who=actor, amount=amount, target=scene[to])
        DOLLARS.credit(scene[to], amount)


def _hand(person: Person, name: str) -> None:
    if WEAPONS.holds(person, name):
        raise InvalidInputError(t("already-carried", who=person.who, weapon=t.term(name)))
    WEAPONS.add(person, Carried(name))


def take_weapon(play: Play, scene: Scene, actor: Person, *, weapon: str, found: bool) -> None:
    actor.require_alive(play)
    _hand(actor, weapon)
    taken = actor.arm(weapon).row
    if found:
        play.note("weapons", "picks-up", who=actor, weapon=taken.label)
    else:
        play.require(not actor.is_in_the_fight, "money", "shopping-in-a-fight")
        DOLLARS.debit(play, actor, taken.price)
        play.note("money", "buys", who=actor, weapon=taken.label, amount=taken.price)


def drop_weapon(play: Play, scene: Scene, actor: Person, *, weapon: str, to: Id | None) -> None:
    """A firearm changes hands with whatever is left in it."""
    row = scene.rules.weapon(weapon)
    dropped = actor.arm(row.name if row else "")
    left = actor.shots_left(dropped)
    if dropped is actor.in_hand():
        actor.drawn, actor.reloading = "", 0
    actor.set_shots(dropped, dropped.shots)
    WEAPONS.take(actor, weapon)
    if to is None:
        play.note("weapons", "drops-weapon", who=actor, weapon=t.term(weapon))
    else:
        play.note("weapons", "hands-over", who=actor, weapon=t.term(weapon), target=scene[to])
        _hand(scene[to], weapon)
        scene[to].set_shots(dropped, left)


def _amount_field(actor: Person) -> Number:
    label = t("amount", held=actor.sheet.dollars)
    shortcuts = Option.for_numbers(1, 5, 10, 20, 100)
    return Number("amount", label, default=1, low=1, high=MOST_DOLLARS, shortcuts=shortcuts, rule="money")


def _earn_form(scene: Scene, actor: Person, given: Values) -> Form:
    return (_amount_field(actor),)


def _pay_form(scene: Scene, actor: Person, given: Values) -> Form:
    return _amount_field(actor), recipient_field(scene.others(actor), t("recipient"))


def _lacking(actor: Person) -> list[Weapon]:
    return [each for each in actor.rules.weapons_for_sale if not WEAPONS.holds(actor, each.name)]


def _take_form(scene: Scene, actor: Person, given: Values) -> Form:
    options = tuple(Option(each.name, each.label, each.price_tag) for each in _lacking(actor))
    return (
        # Below the weapons, this would pass for one of them.
        Flag("found", t("weapon-found"), default=actor.is_in_the_fight),
        Pick("weapon", t("weapon-to-buy", held=actor.sheet.dollars), options=options, rule="weapons"),
    )


def _drop_form(scene: Scene, actor: Person, given: Values) -> Form:
    options = Option.for_terms(t, (each.name for each in actor.sheet.weapons))
    return Pick("weapon", t("weapon"), options=options), recipient_field(scene.others(actor), t("recipient"))


def _trades(actor: Person, has_cause: object) -> bool:
    """In a fight, these actions are only reached from the sheet."""
    return bool(has_cause) and not (actor.is_in_the_fight or actor.build.is_undead)


ACTIONS = (
    Action(
        "take-weapon",
        t("take-weapon"),
        take_weapon,
        _take_form,
        lambda scene, actor: _trades(actor, actor.is_alive() and _lacking(actor)),
        provides=lambda values: bool(values.get("found")),
    ),
    Action("earn", t("earn"), earn, _earn_form, lambda scene, x: _trades(x, x.is_alive()), provides=True),
    Action("pay", t("pay"), pay, _pay_form, lambda scene, actor: _trades(actor, actor.sheet.dollars)),
    Action(
        "drop-weapon", t("drop-weapon"), drop_weapon, _drop_form, lambda scene, x: _trades(x, x.sheet.weapons)
    ),
)
SPOILS = Spoils(
    experience=Grant("award", "points"),
    points=t("field-experience"),
    money=Grant("earn", "amount"),
    gear=(Grant("take-weapon", "weapon", {"found": True}),),
    is_natural=lambda rules, name: fold(name) == fold(rules.bare_hands),
    hand_over=drop_weapon,
)
