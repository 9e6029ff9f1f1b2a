"""Care, repairs and the GM's own blows: what each is told, and when it is offered."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Number, Offer, Option, Pick, Timing, Values
from paravent.games.virrouge import care
from paravent.games.virrouge.catalogue import Nature, Use, Zone
from paravent.games.virrouge.character import LARGEST_GAUGE, Character, World, skills_for
from paravent.games.virrouge.equipment import Gear, breakable, broken
from paravent.games.virrouge.forms import CIRCUMSTANCES, filled_in
from paravent.games.virrouge.health import State, is_bleeding, is_conscious, seconds_to_live, state
from paravent.games.virrouge.reserve import GaugeName
from paravent.games.virrouge.words import t
from paravent.language import Text

_AMOUNT = Number(
    "amount",
    t("amount"),
    low=1,
    high=LARGEST_GAUGE,
    shortcuts=tuple(Option(points, str(points)) for points in (1, 2, 3, 5, 10)),
)
_CIRCUMSTANCES = replace(CIRCUMSTANCES, advanced=True)


def _first_of(name: str, label: Text, options: Iterable[Option]) -> Pick:
    options = tuple(options)
    return Pick(name, label, options=options, default=options[0].value if options else None)


def _item_field(gear: Iterable[Gear]) -> Pick:
    return _first_of("item", t("item"), {x.row.name: Option(x.row.name, x.label) for x in gear}.values())


def _hurt_form(world: World, actor: Character, given: Values) -> Form:
    natures = (Option(each, t(f"hurt-{each}")) for each in (care.UNSTOPPABLE, *map(str, Nature)))
    nature = _first_of("nature", t("field-nature"), natures)
    zone = _first_of("zone", t("zone"), (Option(each.value, t(f"field-{each}")) for each in Zone))
    return _AMOUNT, nature, replace(zone, advanced=filled_in(nature, given) == care.UNSTOPPABLE)


def _heal_form(world: World, actor: Character, given: Values) -> Form:
    return _AMOUNT, _first_of("gauge", t("healed-gauge"), (Option(x.value, t(x)) for x in GaugeName))


def dying_friends(world: World, healer: Character) -> list[Character]:
    """Of its side where both are fighting, else of its party. The nearest to death first."""

    def is_a_friend(other: Character) -> bool:
        if None in (healer.stance.side, other.stance.side):
            return (other.id in world.foes) is (healer.id in world.foes)
        return other.stance.side == healer.stance.side

    dying = (x for x in world.characters.values() if is_bleeding(x) and x.id not in world.unseen)
    return sorted(filter(is_a_friend, dying), key=seconds_to_live)


def _patient_form(world: World, actor: Character, given: Values) -> Form:
    others = (each for each in world.characters.values() if each.id != actor.id)
    options = tuple(Option(x.id, x.who) for x in sorted(others, key=is_bleeding, reverse=True))
    neediest = next((friend.id for friend in dying_friends(world, actor)), None)
    return Pick("target", t("patient"), options=options, default=neediest), _CIRCUMSTANCES


def _owners(world: World, actor: Character) -> list[Character]:
    """Those with something broken, the actor first. A sealed sheet does not even tell that much."""
    owners = (x for x in world.characters.values() if x.id not in world.sealed and broken(world.rules, x))
    return sorted(owners, key=lambda each: each.id != actor.id)


def _repair_form(world: World, actor: Character, given: Values) -> Form:
    owner = _first_of("owner", t("owner"), (Option(x.id, x.who) for x in _owners(world, actor) or [actor]))
    item = _item_field(broken(world.rules, world[filled_in(owner, given)]))
    return replace(owner, clears=("item",)), item, _CIRCUMSTANCES


def _strain_form(world: World, actor: Character, given: Values) -> Form:
    return (_item_field(breakable(world.rules, actor)),)


STABILISE = Action("stabilise", t("action-stabilise"), care.stabilise, _patient_form, timing=Timing.TURN)
FIRST_AID = Action("first_aid", t("action-stabilise"), care.first_aid, _patient_form)
REPAIR = Action("repair", t("action-repair"), care.repair, _repair_form)
HURT = Action("hurt", t("action-hurt"), care.hurt, _hurt_form, gm_only=True)
HEAL = Action("heal", t("action-heal"), care.heal, _heal_form, gm_only=True)
STRAIN = Action("strain", t("action-strain"), care.strain, _strain_form, gm_only=True)
ACTIONS = (HURT, HEAL, FIRST_AID, REPAIR, STRAIN)


def treatment(action: Action, patient: Character) -> Offer:
    return Offer(action.id, t("stabilise-someone", who=patient.who), {"target": patient.id}, urgent=True)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if is_conscious(actor) and actor.stance.side is None:
        friends = dying_friends(world, actor)
        yield from (treatment(FIRST_AID, each) for each in friends)
        others = (each for each in world.characters.values() if is_bleeding(each) and each not in friends)
        yield from (replace(treatment(FIRST_AID, each), urgent=False) for each in others)
        is_handy = any(skill.is_owned for skill in skills_for(world.rules, actor, Use.REPAIR))
        if _owners(world, actor) if is_handy else broken(world.rules, actor):
            yield Offer(REPAIR.id, REPAIR.label, opens_form=True)
    if state(actor) is not State.DEAD:
        yield Offer(HURT.id, HURT.label, opens_form=True)
        if actor.vitals.pv_lost or actor.vitals.pe_spent:
            yield Offer(HEAL.id, HEAL.label, opens_form=True)
    if any(not gear.breakage for gear in breakable(world.rules, actor)):
        yield Offer(STRAIN.id, STRAIN.label, opens_form=True)
