"""First aid: who needs it, what a try takes, and what it does."""

from collections.abc import Iterator
from typing import Any

from paravent.engine import Action, Form, Id, Modifier, Offer, Option, Pick, Play, Values, common
from paravent.engine.world.clock import HOUR, elapse
from paravent.games.simulacres import energies
from paravent.games.simulacres.character import Character, Creature, World
from paravent.games.simulacres.forms import MODIFIER, spending_fields
from paravent.games.simulacres.formulas import usual_formula
from paravent.games.simulacres.gauges import Pool
from paravent.games.simulacres.health import Condition, body_of, condition, is_dying, time_to_live, worst_zone
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.presets import PRESETS
from paravent.games.simulacres.recovery import missing, restore, tell_gain
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.rolling import hindrance, roll_test
from paravent.games.simulacres.scores import Formula
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t
from paravent.games.simulacres.wounds import sink

_FIRST_AID = PRESETS["first-aid"]


def _formula(rules: HouseRules, healer: Character) -> Formula:
    return usual_formula(rules, healer.sheet, _FIRST_AID)


def _is_fresh(patient: Character) -> bool:
    return not patient.vitals.tended and patient.vitals.wound_age < HOUR


def _needs_aid(rules: HouseRules, patient: Character) -> bool:
    is_hurt = condition(rules, patient) is not Condition.DEAD and missing(rules, patient, Pool.PV) > 0
    return is_dying(rules, patient) or (is_hurt and _is_fresh(patient))


def give_first_aid(
    play: Play, world: World, actor: Character, *, patient: Id, modifier: int, **spending: Any
) -> World:
    rules, formula = world.rules, _formula(world.rules, actor)
    if objection := hindrance(rules, actor, formula):
        play.require(False, *objection)
    play.require(patient != actor.id, "first-aid-effect", "no-aid-to-oneself")
    play.require(_needs_aid(rules, world[patient]), "first-aid-effect", "aid-is-no-use", who=world[patient])
    paid, spent = energies.commit(play, rules, actor, formula, energies.Declaration.of(actor, spending))
    if world.round:
        lost = "helps-once-a-passe" if actor.stance.side is None else "passe-is-lost"
        play.require(not actor.stance.busy, "passe", lost, who=actor)
        paid = paid.with_stance(busy=True, plan=None, actions=0)
    actor = play.pay(actor, paid)
    world = world.put(actor)
    hurt, circumstance = world[patient], Modifier(modifier, common("modifier-source"), "difficulty")
    check = aid_check(rules, actor, hurt, circumstance, *energies.bonuses(spent))
    succeeded = roll_test(play, actor, "first-aid", check, against=hurt).succeeded
    play.note("first-aid", "aid-works" if succeeded else "aid-fails", who=actor, patient=hurt)
    world = world.put(after_aid(play, rules, hurt, succeeded))
    return _after_a_passe(play, world) if is_dying(rules, hurt) and not world.round else world


def aid_check(
    rules: HouseRules, healer: Character, patient: Character, *circumstances: Modifier
) -> RollUnder:
    body = body_of(rules, patient)
    lost = body.wounds[body.worst_zone] if body else missing(rules, patient, Pool.PV)
    wound = Modifier(-lost, t("pv-to-treat"), "first-aid-effect")
    return sheet_check(rules, healer, _formula(rules, healer), wound, *circumstances, title=_FIRST_AID.label)


def after_aid(play: Play, rules: HouseRules, patient: Character, succeeded: bool) -> Character:
    treated, was_dying = patient.with_vitals(tended=True), is_dying(rules, patient)
    if not succeeded:
        return treated
    if was_dying:
        play.note("treatment", "stabilised", who=patient)
        treated = treated.with_vitals(stabilised=True, dying_for=0)
    if _is_fresh(patient) or not was_dying:
        treated = restore(rules, treated, Pool.PV, 1, worst_zone(rules, patient))
    tell_gain(play, rules, "first-aid-effect", patient, treated)
    return treated


def _after_a_passe(play: Play, world: World) -> World:
    """With no fight to count the passes, a try on the dying takes its own."""
    rules = world.rules
    play.note("treatment", "a-passe-goes-by")
    world = world.put(*(sink(play, rules, each, rules.passe_seconds) for each in world.characters.values()))
    return elapse(play, world, rules.passe_seconds)


def _is_an_ally(world: World, healer: Character, other: Character) -> bool:
    if healer.stance.side is not None and other.stance.side is not None:
        return healer.stance.side == other.stance.side
    return (healer.id in world.foes) == (other.id in world.foes)


def _patients(world: World, healer: Character) -> list[Character]:
    """Its own who need it: first those with the least time to live, then the most hurt."""
    rules = world.rules

    def urgency(patient: Character) -> tuple[bool, int, int]:
        respite = time_to_live(rules, patient)
        return respite is None, respite or 0, -missing(rules, patient, Pool.PV)

    others = (x for x in world.characters.values() if x.id != healer.id and x.id not in world.unseen)
    return sorted((x for x in others if _is_an_ally(world, healer, x) and _needs_aid(rules, x)), key=urgency)


def _form(world: World, actor: Character, given: Values) -> Form:
    likely = [each.id for each in _patients(world, actor)]
    others = (each for each in world.characters.values() if each.id not in likely)
    options = (
        *(Option(each, world[each].who) for each in likely),
        *(Option(each.id, each.who, group=t("other-patients")) for each in others),
    )
    patient = Pick("patient", t("patient"), options=options, default=likely[0] if likely else None)
    return (patient, *spending_fields(actor, given), MODIFIER)


ACTION = Action("first-aid", _FIRST_AID.label, give_first_aid, _form)


def can_help(rules: HouseRules, healer: Character) -> bool:
    return not isinstance(healer.sheet, Creature) and not hindrance(rules, healer, _formula(rules, healer))


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if can_help(world.rules, actor) and not (world.round and actor.stance.busy) and _patients(world, actor):
        yield Offer(ACTION.id, ACTION.label, opens_form=True, urgent=True)


def rescues(world: World, actor: Character) -> Iterator[Offer]:
    """The dying have only a few passes left, so helping them is one tap among a fighter's moves."""
    if can_help(world.rules, actor) and not actor.stance.busy:
        for ally in _patients(world, actor):
            if is_dying(world.rules, ally):
                yield Offer(ACTION.id, t("rescue", who=ally.who), {"patient": ally.id}, ACTION.label)
