"""Repairs and rest, the offers of first aid, and what the GM deals or mends outright."""

from collections.abc import Iterable
from dataclasses import replace

from paravent.engine import (
    DAY,
    LAST_WORD,
    MINUTE,
    Action,
    Form,
    Id,
    Modifier,
    Number,
    Offer,
    Option,
    Pick,
    Play,
    Values,
    are_allies,
    can_tend,
    harm,
    heal,
    land,
    options_of,
    outright,
)
from paravent.games.virrouge.character import LARGEST_GAUGE
from paravent.games.virrouge.checks.attempt import attempt
from paravent.games.virrouge.checks.check import CIRCUMSTANCES
from paravent.games.virrouge.checks.circumstances import situation
from paravent.games.virrouge.creation.catalogue import Use
from paravent.games.virrouge.fight.blow import Blow
from paravent.games.virrouge.fighter import PE, PV, Person, Scene, best_first
from paravent.games.virrouge.gear.arms import Gear, roll_resistance
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.gear.natures import TAGS, Nature
from paravent.games.virrouge.health.bleeding import bleed
from paravent.games.virrouge.health.first_aid import first_aid
from paravent.games.virrouge.words import t
from paravent.language import Text

UNSTOPPABLE = "unstoppable"
"""Beside the two natures of damage: what no protection counts against."""

_USUAL_AMOUNTS = Option.for_numbers(1, 2, 3, 5, 10)
_AMOUNT = Number("amount", t("amount"), low=1, high=LARGEST_GAUGE, shortcuts=_USUAL_AMOUNTS)
_CIRCUMSTANCES = replace(CIRCUMSTANCES, advanced=True)


def pass_time(play: Play, scene: Scene, who: Person, seconds: int, resting: bool) -> None:
    if who.is_bleeding():
        bleed(play, who, seconds)
    elif not who.is_dead():
        if who.pe_spent:
            _catch_breath(play, who, seconds)
        if who.pv_lost and not (resting and _convalesce(play, who, seconds)):
            rested = "mends-by-the-day" if who.rules.pv_per_day else "rest-mends-nothing"
            reason = rested if resting else "mends-only-at-rest"
            play.confide("gm" if who.is_npc else "everyone", "recovery", reason, who=who)


def _catch_breath(play: Play, who: Person, seconds: int) -> None:
    who.breathed_for += seconds
    if who.breathed_for >= who.rules.breather_minutes * MINUTE:
        play.note("recovery", "breath-back", who=who)
        heal(play, who, who.pe_spent, PE)
        who.breathed_for = 0


def _convalesce(play: Play, who: Person, seconds: int) -> int:
    days, who.rested_for = divmod(who.rested_for + seconds, DAY)
    return _mend(play, "recovery", who, days * who.rules.pv_per_day)


def _mend(play: Play, rule: str, patient: Person, points: int) -> int:
    if regained := min(points, patient.pv_lost):
        play.note(rule, "pv-regained", who=patient, points=regained)
    return heal(play, patient, points)


def repair(play: Play, scene: Scene, actor: Person, *, owner: Id, item: str, modifier: int) -> None:
    actor.require_able(play)
    play.require(not actor.is_in_the_fight, "repair", "no-repair-in-a-fight")
    gear, skill = _least_broken(scene[owner].broken(), item), best_first(actor.abilities_for(Use.REPAIR))[0]
    harder = Modifier(actor.rules.repair_penalty * gear.breakage, t("breakage-source"), "repair")
    check = actor.check(skill, (harder, *situation(modifier)))
    result = attempt(play, scene, actor, "repair", skill, check, against=scene[owner])
    play.note("repair", "repaired" if result.succeeded else "not-repaired", who=scene[owner], item=gear.label)
    if result.succeeded:
        gear.breakage = 0


def _least_broken(gear: list[Gear], name: str) -> Gear:
    return min((each for each in gear if each.name == name), key=lambda each: each.breakage)


def _strain(play: Play, scene: Scene, actor: Person, *, item: str) -> None:
    roll_resistance(play, actor, _least_broken(actor.breakable(), item))


def _hurt(play: Play, scene: Scene, actor: Person, *, amount: int, nature: str, zone: str) -> None:
    if nature == UNSTOPPABLE:
        play.note(LAST_WORD, "pv-lost", who=actor, points=amount)
        harm(play, actor, amount)
    else:
        land(play, Blow(None, actor, amount, TAGS[Nature(nature)], Zone(zone)))


def _heal(play: Play, scene: Scene, actor: Person, *, amount: int, gauge: str) -> None:
    play.require(not actor.is_dead(), "health", "beyond-care", who=actor)
    if gauge == PV:
        _mend(play, LAST_WORD, actor, amount)
    else:
        play.note(LAST_WORD, "pe-regained", who=actor, points=heal(play, actor, amount, PE))


def _first_of(name: str, label: Text, options: Iterable[Option]) -> Pick:
    options = tuple(options)
    return Pick(name, label, options=options, default=options[0].value if options else None)


def _item_field(gear: Iterable[Gear]) -> Pick:
    return _first_of("item", t("item"), {x.name: Option(x.name, x.label) for x in gear}.values())


def _hurt_form(scene: Scene, actor: Person, given: Values) -> Form:
    nature = _first_of("nature", t("field-nature"), Option.for_ids(t, "hurt", (UNSTOPPABLE, *Nature)))
    zone = _first_of("zone", t("zone"), Option.for_ids(t, "field", Zone))
    return _AMOUNT, nature, replace(zone, advanced=nature.filled_in(given) == UNSTOPPABLE)


def _heal_form(scene: Scene, actor: Person, given: Values) -> Form:
    return _AMOUNT, _first_of("gauge", t("healed-gauge"), (Option(x, t(x)) for x in (PV, PE)))


def dying_friends(scene: Scene, healer: Person) -> list[Person]:
    """The nearest to death first."""
    dying = (x for x in scene.everyone if x.is_bleeding() and not x.is_hidden and can_tend(healer, x))
    return sorted((x for x in dying if are_allies(healer, x)), key=Person.seconds_to_live)


def patient_form(scene: Scene, actor: Person, given: Values) -> Form:
    options = options_of(sorted(scene.others(actor), key=Person.is_bleeding, reverse=True))
    neediest = next((friend.id for friend in dying_friends(scene, actor)), None)
    return Pick("target", t("patient"), options=options, default=neediest), _CIRCUMSTANCES


def _owners(scene: Scene, actor: Person) -> list[Person]:
    """Those with something broken, the actor first. A sealed sheet does not even tell that much."""
    owners = (x for x in scene.everyone if not x.is_sealed and x.broken())
    return sorted(owners, key=lambda each: each is not actor)


def _repair_form(scene: Scene, actor: Person, given: Values) -> Form:
    owner = _first_of("owner", t("owner"), options_of(_owners(scene, actor) or [actor]))
    item = _item_field(scene[owner.filled_in(given)].broken())
    return replace(owner, clears=("item",)), item, _CIRCUMSTANCES


def _strain_form(scene: Scene, actor: Person, given: Values) -> Form:
    return (_item_field(actor.breakable()),)


def treatment(action: str, patient: Person, urgent: bool = True) -> Offer:
    return Offer(action, t("stabilise-someone", who=patient.who), {"target": patient.id}, urgent=urgent)


def _is_free(actor: Person) -> bool:
    return actor.can_fight() and actor.can_act and not actor.is_in_the_fight


def _first_aid_offers(scene: Scene, actor: Person) -> list[Offer]:
    if not _is_free(actor):
        return []
    friends = dying_friends(scene, actor)
    others = (each for each in scene.everyone if each.is_bleeding() and each not in friends)
    return [treatment("first_aid", each, urgent=each in friends) for each in (*friends, *others)]


def _may_repair(scene: Scene, actor: Person) -> bool:
    is_handy = any(skill.is_owned() for skill in actor.abilities_for(Use.REPAIR))
    return _is_free(actor) and bool(_owners(scene, actor) if is_handy else actor.broken())


def _may_heal(scene: Scene, actor: Person) -> bool:
    return not actor.is_dead() and bool(actor.pv_lost or actor.pe_spent)


def _may_strain(scene: Scene, actor: Person) -> bool:
    return any(not gear.breakage for gear in actor.breakable())


ACTIONS = (
    Action("first_aid", t("action-stabilise"), first_aid, patient_form, _first_aid_offers),
    Action("repair", t("action-repair"), repair, _repair_form, _may_repair),
    outright(
        Action("hurt", t("action-hurt"), _hurt, _hurt_form, lambda scene, x: not x.is_dead(), gm_only=True),
        unarmoured={"nature": UNSTOPPABLE},
    ),
    outright(Action("heal", t("action-heal"), _heal, _heal_form, _may_heal, gm_only=True)),
    Action("strain", t("action-strain"), _strain, _strain_form, _may_strain, gm_only=True),
)
