"""Barter, with another character or with a nameless trader who stocks the whole catalogue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from paravent.engine import Action, Choice, Form, Id, Offer, Open, Option, Pick, Picks, Play, Question, Values
from paravent.engine.actions.forms import LONGEST_WORDS
from paravent.games.virrouge import goods
from paravent.games.virrouge.character import Character, World
from paravent.games.virrouge.forms import filled_in
from paravent.games.virrouge.goods import Good
from paravent.games.virrouge.health import is_conscious, require_conscious
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError, Text, fold

TRADER = "trader"


def _lot(lot: Sequence[Good]) -> Text:
    return t("lot", items=goods.labels(lot), total=Open(goods.total(lot))) if lot else t("empty-lot")


@dataclass(frozen=True)
class Deal(Question[bool]):
    proposer: Character
    offered: Sequence[Good]
    wanted: Sequence[Good]

    def text(self) -> Text:
        return t("deal", who=self.proposer.who, offered=_lot(self.offered), wanted=_lot(self.wanted))

    def choices(self) -> Sequence[Choice[bool]]:
        return [Choice("accept", t("accept-deal"), True), Choice("refuse", t("refuse-deal"), False)]

    def terms(self) -> str:
        return repr((self.offered, self.wanted))

    def advice(self) -> bool:
        return goods.total(self.offered) >= goods.total(self.wanted)


def _wares(world: World, partner: Id) -> dict[str, Good]:
    if partner == TRADER:
        return goods.stock(world.rules)
    return {} if partner in world.sealed else goods.held(world.rules, world[partner].sheet)


def _found(play: Play, wares: dict[str, Good], keys: Sequence[str], owner: Character | Text) -> list[Good]:
    """When the GM overrides, the barter is of what is left."""
    for key in keys:
        play.require(key in wares, "barter-terms", "not-held", who=owner, item=t.term(key))
    return [wares[key] for key in keys if key in wares]


def barter(
    play: Play, world: World, actor: Character, *, partner: Id, give: Sequence[str], take: Sequence[str] = ()
) -> World:
    """The GM answers for the trader, and for whoever is in no state to answer."""
    other = None if partner == TRADER else world[partner]
    is_calm = actor.stance.side is None and (other is None or other.stance.side is None)
    play.require(is_calm, "barter-terms", "no-barter-in-a-fight")
    require_conscious(play, actor)
    if not give and not take:
        raise InvalidInputError(t("nothing-chosen"))
    named = other or t("the-trader")
    mine, theirs = goods.held(world.rules, actor.sheet), _wares(world, partner)
    deal = Deal(actor, _found(play, mine, give, actor), _found(play, theirs, take, named))
    after = world.put(replace(actor, sheet=goods.swapped(actor.sheet, deal.offered, deal.wanted)))
    if other:
        after = after.put(replace(other, sheet=goods.swapped(other.sheet, deal.wanted, deal.offered)))
    if not play.ask(other if other and is_conscious(other) else None, "barter", deal):
        play.note("barter", "deal-refused", who=actor, partner=named)
        return world
    play.note(
        "barter", "deal-done", who=actor, partner=named, offered=_lot(deal.offered), wanted=_lot(deal.wanted)
    )
    return after


def _side(world: World, name: str, wares: dict[str, Good], given: Values, folded: bool) -> tuple[Picks, int]:
    """The field, and the worth of what is chosen in it."""
    options = goods.options(world.rules, wares, folded) + _gone(wares, given.get(name))
    field = Picks(name, t("field-items"), options=options, rule="barter")
    return field, goods.total(wares[key] for key in filled_in(field, given) if key in wares)


def _gone(wares: dict[str, Good], chosen: object) -> tuple[Option, ...]:
    """What was chosen and has changed hands since: it can be unticked, and the rule says who lacks it."""
    names = chosen[: goods.MOST_GOODS] if isinstance(chosen, list | tuple) else ()
    known = set(map(fold, wares))
    gone = (str(name)[:LONGEST_WORDS] for name in names if fold(str(name)) not in known)
    return tuple(Option(name, t.term(name), t("gone")) for name in gone)


def _form(world: World, actor: Character, given: Values) -> Form:
    others = (Option(each.id, each.who) for each in world.characters.values() if each.id != actor.id)
    partners = (Option(TRADER, t("a-trader")), *others)
    partner = Pick("partner", t("barter-partner"), options=partners, default=TRADER, clears=("take",))
    chosen = filled_in(partner, given)
    give, offered = _side(world, "give", goods.held(world.rules, actor.sheet), given, folded=False)
    # Or the refusal of a guess would tell what a sealed sheet holds.
    asked = {} if chosen in world.sealed else given
    take, wanted = _side(world, "take", _wares(world, chosen), asked, folded=chosen == TRADER)
    give = replace(give, label=t("barter-give", given=offered))
    # With both totals, since on a phone the first list has scrolled away by then.
    take = replace(take, label=t("barter-take", taken=wanted, given=offered))
    return (partner, give, take) if take.options else (partner, give)


BARTER = Action("barter", t("action-barter"), barter, _form)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if actor.stance.side is None and is_conscious(actor):
        yield Offer(BARTER.id, BARTER.label, opens_form=True)
