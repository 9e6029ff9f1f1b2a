"""Picking things up and leaving them behind."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Number, Offer, Pick, Picks, Play, Values
from paravent.games.virrouge import goods
from paravent.games.virrouge.catalogue import HIGHEST_PRICE, Item
from paravent.games.virrouge.character import Character, World
from paravent.games.virrouge.forms import filled_in
from paravent.games.virrouge.health import is_conscious, require_conscious
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError


def pick_up(play: Play, world: World, actor: Character, *, item: str, price: int = 0) -> World:
    require_conscious(play, actor)
    novelty = Item(item, price=price)
    found = goods.stock(world.rules).get(item) or goods.Good("items", novelty, novelty, price)
    play.note(None, "picks-up", who=actor, item=found.label)
    return world.put(replace(actor, sheet=goods.swapped(actor.sheet, gained=[found])))


def drop(play: Play, world: World, actor: Character, *, items: tuple[str, ...]) -> World:
    if not items:
        raise InvalidInputError(t("nothing-chosen"))
    held = goods.held(world.rules, actor.sheet)
    left = [held[key] for key in items]
    play.note(None, "leaves", who=actor, items=goods.labels(left))
    return world.put(replace(actor, sheet=goods.swapped(actor.sheet, lost=left)))


def _pick_up_form(world: World, actor: Character, given: Values) -> Form:
    stock = goods.stock(world.rules)
    item = Pick("item", t("item"), options=goods.options(world.rules, stock, folded=True), open=True)
    if filled_in(item, given) in (None, *stock):
        return (item,)
    return item, Number("price", t("field-price"), default=0, low=0, high=HIGHEST_PRICE, rule="barter")


def _drop_form(world: World, actor: Character, given: Values) -> Form:
    held = goods.held(world.rules, actor.sheet)
    return (Picks("items", t("field-items"), options=goods.options(world.rules, held)),)


PICK_UP = Action("pick_up", t("action-pick-up"), pick_up, _pick_up_form, provides=True)
DROP = Action("drop", t("action-drop"), drop, _drop_form)
ACTIONS = (PICK_UP, DROP)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if is_conscious(actor):
        yield Offer(PICK_UP.id, PICK_UP.label, opens_form=True)
    if goods.held(world.rules, actor.sheet):
        yield Offer(DROP.id, DROP.label, opens_form=True)
