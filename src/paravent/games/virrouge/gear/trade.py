"""Gear changing hands: picked up, left behind, or bartered with a character or with a nameless trader."""

from collections.abc import Sequence
from dataclasses import replace

from paravent.engine import (
    LONGEST_WORDS,
    Action,
    Choice,
    Form,
    Grant,
    Id,
    Number,
    Open,
    Option,
    Pick,
    Picks,
    Play,
    Question,
    Spoils,
    Values,
    options_of,
)
from paravent.games.virrouge.character import Sheet
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.gear.catalogue import HIGHEST_PRICE, Item
from paravent.games.virrouge.gear.goods import Good
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError, Text, fold

TRADER = "trader"
"""Stocks the whole catalogue."""


def _held(person: Person) -> dict[str, Good]:
    return goods.held(person.rules, person.sheet)


def _carry(person: Person, sheet: Sheet) -> None:
    person.rewrite(weapons=sheet.weapons, protections=sheet.protections, items=sheet.items)


def pick_up(play: Play, scene: Scene, actor: Person, *, item: str, price: int = 0) -> None:
    actor.require_able(play)
    novelty = Item(item, price=price)
    found = goods.stock(scene.rules).get(item) or Good("items", novelty, novelty, price)
    play.note(None, "picks-up", who=actor, item=found.label)
    _carry(actor, goods.swapped(actor.sheet, gained=[found]))


def drop(play: Play, scene: Scene, actor: Person, *, items: tuple[str, ...]) -> None:
    if not items:
        raise InvalidInputError(t("nothing-chosen"))
    held = _held(actor)
    left = [held[key] for key in items]
    play.note(None, "leaves", who=actor, items=goods.labels(left))
    _carry(actor, goods.swapped(actor.sheet, lost=left))


def _lot(lot: Sequence[Good]) -> Text:
    return t("lot", items=goods.labels(lot), total=Open(goods.total(lot))) if lot else t("empty-lot")


class Deal(Question[bool]):
    def __init__(self, proposer: Person, offered: Sequence[Good], wanted: Sequence[Good]) -> None:
        self.proposer = proposer
        self.offered = offered
        self.wanted = wanted

    def text(self) -> Text:
        return t("deal", who=self.proposer.who, offered=_lot(self.offered), wanted=_lot(self.wanted))

    def choices(self) -> Sequence[Choice[bool]]:
        return [Choice("accept", t("accept-deal"), True), Choice("refuse", t("refuse-deal"), False)]

    def terms(self) -> str:
        return repr((self.offered, self.wanted))

    def advice(self) -> bool:
        return goods.total(self.offered) >= goods.total(self.wanted)


def _wares(scene: Scene, partner: Id) -> dict[str, Good]:
    if partner == TRADER:
        return goods.stock(scene.rules)
    return {} if scene[partner].is_sealed else _held(scene[partner])


def _found(play: Play, wares: dict[str, Good], keys: Sequence[str], owner: Person | Text) -> list[Good]:
    """When the GM overrides, the barter is of what is left."""
    for key in keys:
        play.require(key in wares, "barter-terms", "not-held", who=owner, item=t.term(key))
    return [wares[key] for key in keys if key in wares]


def barter(
    play: Play, scene: Scene, actor: Person, *, partner: Id, give: Sequence[str], take: Sequence[str] = ()
) -> None:
    """The GM answers for the trader, and for whoever is in no state to answer."""
    other = None if partner == TRADER else scene[partner]
    is_calm = not actor.is_in_the_fight and not (other and other.is_in_the_fight)
    play.require(is_calm, "barter-terms", "no-barter-in-a-fight")
    actor.require_able(play)
    if not give and not take:
        raise InvalidInputError(t("nothing-chosen"))
    named = other or t("the-trader")
    mine, theirs = _held(actor), _wares(scene, partner)
    deal = Deal(actor, _found(play, mine, give, actor), _found(play, theirs, take, named))
    # Worked out first, so that nobody is asked about more than a sheet can carry.
    sheets = {actor: goods.swapped(actor.sheet, deal.offered, deal.wanted)}
    if other:
        sheets[other] = goods.swapped(other.sheet, deal.wanted, deal.offered)
    if not play.ask(other if other and other.can_fight() else None, "barter", deal):
        play.note("barter", "deal-refused", who=actor, partner=named)
        return
    offered, wanted = _lot(deal.offered), _lot(deal.wanted)
    play.note("barter", "deal-done", who=actor, partner=named, offered=offered, wanted=wanted)
    for person, sheet in sheets.items():
        _carry(person, sheet)
    if other:
        _pass_uses(actor, other, deal.offered)
        _pass_uses(other, actor, deal.wanted)


def _pass_uses(giver: Person, taker: Person, lot: Sequence[Good]) -> None:
    """Handing a device round does not refill it."""
    powers = {fold(good.row.power) for good in lot if isinstance(good.row, Item)}
    uses = (*taker.uses, *(each for each in giver.uses if fold(each.power) in powers))
    most_spent = {each.power: each for each in sorted(uses, key=lambda x: (x.power, x.day or 0, x.count))}
    taker.uses = tuple(most_spent.values())


def _side(scene: Scene, name: str, wares: dict[str, Good], given: Values, folded: bool) -> tuple[Picks, int]:
    """The field, and the worth of what is chosen in it."""
    options = goods.options(scene.rules, wares, folded) + _gone(wares, given.get(name))
    field = Picks(name, t("field-items"), options=options, rule="barter")
    return field, goods.total(wares[key] for key in field.filled_in(given) if key in wares)


def _gone(wares: dict[str, Good], chosen: object) -> tuple[Option, ...]:
    """What was chosen and has changed hands since: it can be unticked, and the rule says who lacks it."""
    names = chosen[: goods.MOST_GOODS] if isinstance(chosen, list | tuple) else ()
    known = set(map(fold, wares))
    gone = (str(name)[:LONGEST_WORDS] for name in names if fold(str(name)) not in known)
    return tuple(Option(name, t.term(name), t("gone")) for name in gone)


def _barter_form(scene: Scene, actor: Person, given: Values) -> Form:
    partners = (Option(TRADER, t("a-trader")), *options_of(scene.others(actor)))
    partner = Pick("partner", t("barter-partner"), options=partners, default=TRADER, clears=("take",))
    chosen = partner.filled_in(given)
    give, offered = _side(scene, "give", _held(actor), given, folded=False)
    # Or the refusal of a guess would tell what a sealed sheet holds.
    asked = {} if chosen != TRADER and scene[chosen].is_sealed else given
    take, wanted = _side(scene, "take", _wares(scene, chosen), asked, folded=chosen == TRADER)
    give = replace(give, label=t("barter-give", given=offered))
    # With both totals, since on a phone the first list has scrolled away by then.
    take = replace(take, label=t("barter-take", taken=wanted, given=offered))
    return (partner, give, take) if take.options else (partner, give)


def _pick_up_form(scene: Scene, actor: Person, given: Values) -> Form:
    stock = goods.stock(scene.rules)
    item = Pick("item", t("item"), options=goods.options(scene.rules, stock, folded=True), open=True)
    if item.filled_in(given) in (None, *stock):
        return (item,)
    return item, Number("price", t("field-price"), default=0, low=0, high=HIGHEST_PRICE, rule="barter")


def _drop_form(scene: Scene, actor: Person, given: Values) -> Form:
    return (Picks("items", t("field-items"), options=goods.options(scene.rules, _held(actor))),)


def _may_barter(scene: Scene, actor: Person) -> bool:
    return not actor.is_in_the_fight and actor.can_fight()


ACTIONS = (
    Action("barter", t("action-barter"), barter, _barter_form, _may_barter),
    Action("pick_up", t("action-pick-up"), pick_up, _pick_up_form, lambda _, x: x.can_fight(), provides=True),
    Action("drop", t("action-drop"), drop, _drop_form, lambda scene, actor: bool(_held(actor))),
)
SPOILS = Spoils(
    experience=Grant("award", "points"),
    points=t("reserve-points"),
    gear=(Grant("pick_up", "item"),),
    is_natural=lambda rules, name: rules.weapon(name).natural,
)
