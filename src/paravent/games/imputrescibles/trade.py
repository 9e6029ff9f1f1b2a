"""Dollars and weapons changing hands. The dead can still part with theirs, which is how they are looted."""

from collections.abc import Iterator

from paravent.engine import Action, Flag, Form, Id, Number, Offer, Option, Pick, Play, Values
from paravent.engine.sheets.catalogues import row_named
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.character import Carried, Character, World
from paravent.games.imputrescibles.health import is_alive, require_alive
from paravent.games.imputrescibles.weapons import MOST_DOLLARS
from paravent.games.imputrescibles.words import t
from paravent.language import InvalidInputError


def _credited(character: Character, amount: int) -> Character:
    if character.sheet.dollars + amount > MOST_DOLLARS:
        raise InvalidInputError(t("too-many-dollars", most=MOST_DOLLARS))
    return character.with_sheet(dollars=character.sheet.dollars + amount)


def _debited(play: Play, character: Character, amount: int) -> Character:
    held = character.sheet.dollars
    play.require(amount <= held, "money", t("not-enough-dollars", price=amount, held=held))
    return character.with_sheet(dollars=max(held - amount, 0))


def earn(play: Play, world: World, actor: Character, *, amount: int) -> World:
    require_alive(play, actor)
    play.note("money", t("earns", who=actor, amount=amount))
    return world.put(_credited(actor, amount))


def pay(play: Play, world: World, actor: Character, *, amount: int, to: Id | None) -> World:
    world = world.put(_debited(play, actor, amount))
    if to is None:
        play.note("money", t("spends", who=actor, amount=amount))
        return world
    play.note("money", t("pays", who=actor, amount=amount, target=world[to]))
    return world.put(_credited(world[to], amount))


def _armed(character: Character, name: str) -> Character:
    if row_named(character.sheet.weapons, name):
        raise InvalidInputError(t("already-carried", who=character.who, weapon=t.term(name)))
    return character.with_sheet(weapons=(*character.sheet.weapons, Carried(name)))


def take_weapon(play: Play, world: World, actor: Character, *, weapon: str, found: bool) -> World:
    require_alive(play, actor)
    taken = arms.named(world.rules, weapon)
    actor = _armed(actor, taken.name)
    if found:
        play.note("weapons", t("picks-up", who=actor, weapon=taken.label))
        return world.put(actor)
    play.require(actor.stance.side is None, "money", t("shopping-in-a-fight"))
    actor = _debited(play, actor, taken.price)
    play.note("money", t("buys", who=actor, weapon=taken.label, amount=taken.price))
    return world.put(actor)


def drop_weapon(play: Play, world: World, actor: Character, *, weapon: str, to: Id | None) -> World:
    """A firearm changes hands with whatever is left in it."""
    dropped = arms.named(world.rules, weapon)
    left = arms.shots_left(actor, dropped)
    if dropped == arms.in_hand(world.rules, actor):
        actor = actor.with_stance(drawn="", reloading=0)
    kept = tuple(each for each in actor.sheet.weapons if not row_named([each], weapon))
    world = world.put(arms.with_shots(actor, dropped, dropped.shots).with_sheet(weapons=kept))
    if to is None:
        play.note("weapons", t("drops-weapon", who=actor, weapon=t.term(weapon)))
        return world
    play.note("weapons", t("hands-over", who=actor, weapon=t.term(weapon), target=world[to]))
    return world.put(arms.with_shots(_armed(world[to], weapon), dropped, left))


def _recipient_field(world: World, actor: Character) -> Pick:
    options = tuple(Option(x.id, x.who) for x in world.characters.values() if x.id != actor.id)
    return Pick("to", t("recipient"), options=options, optional=True)


def _amount_field(actor: Character) -> Number:
    label = t("amount", held=actor.sheet.dollars)
    shortcuts = tuple(Option(amount, str(amount)) for amount in (1, 5, 10, 20, 100))
    return Number("amount", label, default=1, low=1, high=MOST_DOLLARS, shortcuts=shortcuts, rule="money")


def _earn_form(world: World, actor: Character, given: Values) -> Form:
    return (_amount_field(actor),)


def _pay_form(world: World, actor: Character, given: Values) -> Form:
    return _amount_field(actor), _recipient_field(world, actor)


def _take_form(world: World, actor: Character, given: Values) -> Form:
    new = (each for each in world.rules.weapons_for_sale if not row_named(actor.sheet.weapons, each.name))
    options = tuple(Option(each.name, each.label, each.price_tag) for each in new)
    return (
        # Below the weapons, this would pass for one of them.
        Flag("found", t("weapon-found"), default=actor.stance.side is not None),
        Pick("weapon", t("weapon-to-buy", held=actor.sheet.dollars), options=options, rule="weapons"),
    )


def _drop_form(world: World, actor: Character, given: Values) -> Form:
    options = tuple(Option(each.name, t.term(each.name)) for each in actor.sheet.weapons)
    return Pick("weapon", t("weapon"), options=options), _recipient_field(world, actor)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    """In a fight, these are only reached from the sheet."""
    if actor.stance.side is not None or actor.sheet.undead:
        return
    if is_alive(actor):
        if any(not row_named(actor.sheet.weapons, each.name) for each in world.rules.weapons_for_sale):
            yield Offer("take-weapon", t("take-weapon"), opens_form=True)
        yield Offer("earn", t("earn"), opens_form=True)
    if actor.sheet.dollars:
        yield Offer("pay", t("pay"), opens_form=True)
    if actor.sheet.weapons:
        yield Offer("drop-weapon", t("drop-weapon"), opens_form=True)


ACTIONS = (
    Action("earn", t("earn"), earn, _earn_form, provides=True),
    Action("pay", t("pay"), pay, _pay_form),
    Action(
        "take-weapon",
        t("take-weapon"),
        take_weapon,
        _take_form,
        provides=lambda values: bool(values.get("found")),
    ),
    Action("drop-weapon", t("drop-weapon"), drop_weapon, _drop_form),
)
