"""First aid and medicine, for those who no longer heal by themselves."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Offer, Option, Pick, Play, Timing, Values
from paravent.engine.clock import WEEK
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import with_opening
from paravent.games.evolution.condition import condition
from paravent.games.evolution.fight import turns
from paravent.games.evolution.health import Health, health, is_bleeding, is_conscious, thresholds, with_damage
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.rolling import undergo, usual_trial
from paravent.games.evolution.training import training
from paravent.games.evolution.words import t

FIRST_AID_TARGET = 12
MEDICAL_SKILLS = ("Université/Sciences (Médecine)", "Université/Sciences (Chirurgie)")
FIRST_AID_SKILLS = ("Survie/Premiers soins", *MEDICAL_SKILLS)


def _best(rules: HouseRules, carer: Character, skills: tuple[str, ...]) -> tuple[str, int]:
    trained = {skill: training(rules, carer.sheet, skill) for skill in skills}
    best = max(skills, key=lambda skill: (trained[skill].score, trained[skill].subject is not None))
    return best, trained[best].score


def _stop_the_bleeding(play: Play, world: World, carer: Character, patient: Character) -> World:
    rules = world.rules
    play.require(is_conscious(rules, carer), "consciousness", "cannot-care", who=carer)
    play.require(is_bleeding(rules, patient), "stabilise", "not-bleeding", who=patient)
    skill, level = _best(rules, carer, FIRST_AID_SKILLS)
    trial = usual_trial(condition(rules, carer), Characteristic.GENIE, skill, FIRST_AID_TARGET)
    trial = replace(trial, attempt=with_opening(trial.attempt, carer.stance.opening))
    world, verdict = undergo(play, world, carer, "stabilise", trial)
    play.note("stabilise", "stabilised" if verdict.succeeded else "still-bleeding", who=patient)
    if not verdict.succeeded:
        return world
    return world.put(world[patient.id].with_vitals(stabilised=True, first_aid=level, bleeding=0))


def stabilise(play: Play, world: World, actor: Character, *, patient: str) -> World:
    play.require(not turns.is_engaged(world, actor), "care", "takes-a-turn")
    return _stop_the_bleeding(play, world, actor, world[patient])


def first_aid(play: Play, world: World, actor: Character, *, patient: str) -> World:
    """Stabilising in a fight, where it takes an action."""
    world = _stop_the_bleeding(play, turns.step_in(play, world, actor), actor, world[patient])
    return turns.spend(world, actor)


def medicine_target(patient: Character) -> int:
    vitals = patient.vitals
    return max(vitals.damage - patient.sheet.scores.vigueur - vitals.stabilised * vitals.first_aid, 0)


def tries_made(world: World, patient: Character) -> int:
    """In the week that the first of them opened."""
    return patient.vitals.treatments if world.clock < patient.vitals.treated_at + WEEK else 0


def may_be_treated(world: World, patient: Character) -> bool:
    return tries_made(world, patient) < (patient.sheet.scores.vigueur + 1) // 2


def medicine(play: Play, world: World, actor: Character, *, patient: str) -> World:
    rules, treated = world.rules, world[patient]
    level, tries = health(rules, treated), tries_made(world, treated)
    play.require(is_conscious(rules, actor), "consciousness", "cannot-care", who=actor)
    play.require(not turns.is_engaged(world, actor), "care", "no-medicine-in-a-fight")
    play.require(level.is_critical, "medicine", "beyond-medicine", who=treated)
    play.require(may_be_treated(world, treated), "medicine", "no-tries-left", who=treated)
    skill, _ = _best(rules, actor, MEDICAL_SKILLS)
    trial = usual_trial(condition(rules, actor), Characteristic.GENIE, skill, medicine_target(treated))
    world, verdict = undergo(play, world, actor, "medicine", trial, against=treated)
    began = treated.vitals.treated_at if tries else world.clock
    treated = world[patient].with_vitals(treatments=min(tries + 1, 99), treated_at=began)
    if not verdict.succeeded:
        play.note("medicine", "treatment-failed", who=treated)
        return world.put(treated)
    damage = thresholds(rules, treated.sheet)[max(level - 1, Health.FIT)]
    regained = treated.vitals.damage - damage
    treated = with_damage(rules, treated.with_vitals(stabilised=True, bleeding=0), damage)
    play.note("medicine", "healed", who=treated, regained=regained, health=health(rules, treated).label)
    if is_conscious(rules, treated) and not is_conscious(rules, world[patient]):
        play.note("care", "wakes", who=treated)
    return world.put(treated)


def _needs_medicine(rules: HouseRules, patient: Character) -> bool:
    return health(rules, patient).is_critical


def _patient_form(
    in_need: Callable[[HouseRules, Character], bool],
) -> Callable[[World, Character, Values], Form]:
    def form(world: World, actor: Character, given: Values) -> Form:
        needy = [each.id for each in world.characters.values() if in_need(world.rules, each)]
        options = tuple(
            Option(each.id, each.who, group=None if each.id in needy else t("other-patients"))
            for each in world.characters.values()
        )
        return (Pick("patient", t("patient"), options=options, default=needy[0] if needy else None),)

    return form


STABILISE = Action("stabilise", t("action-stabilise"), stabilise, _patient_form(is_bleeding))
FIRST_AID = Action("first_aid", STABILISE.label, first_aid, STABILISE.form, timing=Timing.TURN)
MEDICINE = Action("medicine", t("action-medicine"), medicine, _patient_form(_needs_medicine))


def _offer(action: Action, label: str, patients: list[Character]) -> Iterator[Offer]:
    """One tap for a lone patient, and a choice among several."""
    if len(patients) == 1:
        yield Offer(action.id, t(label, who=patients[0].who), {"patient": patients[0].id}, urgent=True)
    elif patients:
        yield Offer(action.id, action.label, opens_form=True, urgent=True)


def first_aid_offers(world: World, actor: Character) -> Iterator[Offer]:
    allies = (each for each in world.fighters if each.stance.side == actor.stance.side)
    return _offer(FIRST_AID, "stabilise-whom", [each for each in allies if is_bleeding(world.rules, each)])


def offers(world: World, actor: Character) -> Iterator[Offer]:
    rules, everyone = world.rules, world.characters.values()
    if not is_conscious(rules, actor) or turns.is_engaged(world, actor):
        return
    yield from _offer(STABILISE, "stabilise-whom", [each for each in everyone if is_bleeding(rules, each)])
    if _best(rules, actor, MEDICAL_SKILLS)[1]:
        patients = [each for each in everyone if _needs_medicine(rules, each) and may_be_treated(world, each)]
        yield from _offer(MEDICINE, "treat-whom", patients)
