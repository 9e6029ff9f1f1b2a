"""First aid, and the GM's own hand on the gauges."""

from collections.abc import Iterator
from typing import Any

from paravent.engine import (
    LAST_WORD,
    Action,
    Field,
    Form,
    Id,
    Modifier,
    Number,
    Offer,
    Option,
    Pick,
    Play,
    Values,
    common,
)
from paravent.engine.clock import HOUR
from paravent.games.simulacres import energies
from paravent.games.simulacres.body import MOST_POINTS, Zone
from paravent.games.simulacres.character import Character, Creature, World
from paravent.games.simulacres.forms import MODIFIER, spending_fields
from paravent.games.simulacres.gauges import Pool, maximum, spend
from paravent.games.simulacres.health import Condition, body_of, can_fight, condition
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.presets import PRESETS, usual_formula
from paravent.games.simulacres.recovery import missing, restore, tell_gain
from paravent.games.simulacres.rolling import hindrance, roll_test
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t
from paravent.games.simulacres.wounds import tell_condition, wound

_FIRST_AID = PRESETS["first-aid"]
_USUAL_AMOUNTS = tuple(Option(points, str(points)) for points in (1, 2, 3, 4))


def _worst_zone(rules: HouseRules, patient: Character) -> Zone:
    if not (body := body_of(rules, patient)):
        return Zone.TORSO
    return max(Zone, key=lambda zone: (zone.is_vital and not body.left(zone), body.wounds[zone]))


def _is_fresh(patient: Character) -> bool:
    return not patient.vitals.tended and patient.vitals.wound_age < HOUR


def _needs_aid(rules: HouseRules, patient: Character) -> bool:
    state = condition(rules, patient)
    is_hurt = state is not Condition.DEAD and missing(rules, patient, Pool.PV) > 0
    return state is Condition.DYING or (is_hurt and _is_fresh(patient))


def first_aid(
    play: Play, world: World, actor: Character, *, patient: Id, modifier: int, **spending: Any
) -> World:
    rules, formula = world.rules, usual_formula(world.rules, actor.sheet, _FIRST_AID)
    if objection := hindrance(rules, actor, formula):
        play.require(False, *objection)
    play.require(patient != actor.id, "first-aid-effect", "no-aid-to-oneself")
    play.require(_needs_aid(rules, world[patient]), "first-aid-effect", "aid-is-no-use", who=world[patient])
    if world.round and actor.stance.side is not None:
        play.require(not actor.stance.busy, "passe", "passe-is-lost", who=actor)
        actor = actor.with_stance(busy=True, plan=None, actions=0)
    actor, spent = energies.commit(play, rules, actor, formula, energies.Declaration.of(actor, spending))
    world = world.put(actor)
    hurt = world[patient]
    zone, body = _worst_zone(rules, hurt), body_of(rules, hurt)
    lost = body.wounds[zone] if body else missing(rules, hurt, Pool.PV)
    circumstances = (
        Modifier(-lost, t("pv-to-treat"), "first-aid-effect"),
        Modifier(modifier, common("modifier-source"), "difficulty"),
        *energies.bonuses(spent),
    )
    check = sheet_check(rules, actor, formula, *circumstances, title=_FIRST_AID.label)
    treated = hurt.with_vitals(tended=True)
    if not roll_test(play, actor, "first-aid", check, against=hurt).succeeded:
        play.note("first-aid", "aid-fails", who=actor, patient=hurt)
        return world.put(treated)
    play.note("first-aid", "aid-works", who=actor, patient=hurt)
    was_dying = condition(rules, hurt) is Condition.DYING
    if was_dying:
        play.note("treatment", "stabilised", who=hurt)
        treated = treated.with_vitals(stabilised=True, dying_for=0)
    if _is_fresh(hurt) or not was_dying:
        treated = restore(rules, treated, Pool.PV, 1, zone)
    tell_gain(play, rules, "first-aid-effect", hurt, treated)
    return world.put(treated)


def hurt(play: Play, world: World, actor: Character, *, amount: int, pool: str, zone: str = "torso") -> World:
    if pool in (Pool.PV, Pool.PS):
        pv, ps = (amount, 0) if pool == Pool.PV else (0, amount)
        return world.put(wound(play, world.rules, actor, pv, ps, Zone(zone)))
    play.note(LAST_WORD, "loses", who=actor, points=amount, pool=Pool(pool).label)
    drained = spend(actor, Pool(pool), amount)
    tell_condition(play, world.rules, actor, drained)
    return world.put(drained)


def heal(play: Play, world: World, actor: Character, *, amount: int, pool: str, zone: str = "torso") -> World:
    healed = restore(world.rules, actor, Pool(pool), amount, Zone(zone))
    tell_gain(play, world.rules, LAST_WORD, actor, healed)
    return world.put(healed)


def _points_form(world: World, actor: Character, usual_zone: Zone) -> Form:
    pools = [pool for pool in Pool if maximum(actor, pool)] or [Pool.PV]
    fields: list[Field] = [
        Number("amount", t("amount"), default=1, low=1, high=MOST_POINTS, shortcuts=_USUAL_AMOUNTS),
        Pick(
            "pool", t("gauge"), options=tuple(Option(x.value, x.label) for x in pools), default=pools[0].value
        ),
    ]
    if body_of(world.rules, actor):
        zones = tuple(Option(zone.value, zone.label) for zone in Zone)
        fields.append(Pick("zone", t("zone"), options=zones, default=usual_zone.value, rule="localised"))
    return fields


def _hurt_form(world: World, actor: Character, given: Values) -> Form:
    return _points_form(world, actor, Zone.TORSO)


def _heal_form(world: World, actor: Character, given: Values) -> Form:
    return _points_form(world, actor, _worst_zone(world.rules, actor))


def _patients(world: World, actor: Character) -> list[Character]:
    """Allies before foes, and the dying first among them."""
    hurt = [x for x in world.characters.values() if x.id != actor.id and _needs_aid(world.rules, x)]
    return sorted(
        hurt,
        key=lambda x: (x.stance.side != actor.stance.side, condition(world.rules, x) is not Condition.DYING),
    )


def _aid_form(world: World, actor: Character, given: Values) -> Form:
    likely = [each.id for each in _patients(world, actor)]
    options = (
        *(Option(each, world[each].who) for each in likely),
        *(
            Option(x.id, x.who, group=t("other-patients"))
            for x in world.characters.values()
            if x.id not in likely
        ),
    )
    patient = Pick("patient", t("patient"), options=options, default=likely[0] if likely else None)
    return (patient, *spending_fields(actor, given), MODIFIER)


ACTIONS = (
    Action("first-aid", _FIRST_AID.label, first_aid, _aid_form),
    Action("hurt", t("hurt"), hurt, _hurt_form, gm_only=True),
    Action("heal", t("heal"), heal, _heal_form, gm_only=True),
)


def _allies_to_treat(world: World, actor: Character) -> list[Character]:
    if isinstance(actor.sheet, Creature) or not can_fight(world.rules, actor) or actor.stance.busy:
        return []
    return [each for each in _patients(world, actor) if each.stance.side == actor.stance.side]


def rescues(world: World, actor: Character) -> Iterator[Offer]:
    """The dying have only a few passes left, so helping them is one tap among a fighter's moves."""
    for ally in _allies_to_treat(world, actor):
        if condition(world.rules, ally) is Condition.DYING:
            yield Offer("first-aid", t("rescue", who=ally.who), {"patient": ally.id}, _FIRST_AID.label)


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if _allies_to_treat(world, actor):
        yield Offer("first-aid", _FIRST_AID.label, opens_form=True, urgent=True)
    yield Offer("hurt", t("hurt"), opens_form=True)
    if any(missing(world.rules, actor, pool) for pool in Pool):
        yield Offer("heal", t("heal"), opens_form=True)
