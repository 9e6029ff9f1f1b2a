"""First aid and medicine, for those who no longer heal by themselves."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from paravent.engine import Action, Form, Offer, Option, Pick, Play, Timing, Values, total_of
from paravent.engine.world.clock import WEEK, duration
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import with_opening
from paravent.games.evolution.condition import condition
from paravent.games.evolution.fight import turns
from paravent.games.evolution.health import (
    Health,
    health,
    hit_points_left,
    is_bleeding,
    is_conscious,
    require_conscious,
    thresholds,
    with_damage,
)
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.recovery import bleed_on, spend_time
from paravent.games.evolution.rolling import Trial, undergo, usual_trial
from paravent.games.evolution.training import training
from paravent.games.evolution.words import t

FIRST_AID_TARGET = 12
MEDICAL_SKILLS = ("Université/Sciences (Médecine)", "Université/Sciences (Chirurgie)")
FIRST_AID_SKILLS = ("Survie/Premiers soins", *MEDICAL_SKILLS)

Need = Callable[[HouseRules, Character], bool]


def _best(rules: HouseRules, carer: Character, skills: tuple[str, ...]) -> tuple[str, int]:
    trained = {skill: training(rules, carer.sheet, skill) for skill in skills}
    best = max(skills, key=lambda skill: (trained[skill].score, trained[skill].subject is not None))
    return best, trained[best].score


def first_aid_trial(rules: HouseRules, carer: Character) -> Trial:
    skill, _ = _best(rules, carer, FIRST_AID_SKILLS)
    return usual_trial(condition(rules, carer), Characteristic.GENIE, skill, FIRST_AID_TARGET)


def stabilised(patient: Character, trial: Trial) -> Character:
    level = max(total_of(trial.attempt.skill or ()), 0)
    return patient.with_vitals(stabilised=True, first_aid=level, bleeding=0)


def _stop_the_bleeding(play: Play, world: World, carer: Character, patient: Character) -> World:
    rules = world.rules
    require_conscious(play, rules, carer)
    play.require(is_bleeding(rules, patient), "stabilise", "not-bleeding", who=patient)
    trial = first_aid_trial(rules, carer)
    trial = replace(trial, attempt=with_opening(trial.attempt, carer.stance.opening))
    world, verdict = undergo(play, world, carer, "stabilise", trial)
    play.note("stabilise", "stabilised" if verdict.succeeded else "still-bleeding", who=patient)
    return world.put(stabilised(world[patient.id], trial)) if verdict.succeeded else world


def stabilise(play: Play, world: World, actor: Character, *, patient: str) -> World:
    """Out of the fray, a try takes its time, and those who still bleed pay for it."""
    play.require(not turns.is_engaged(world, actor), "care", "takes-a-turn")
    world, seconds = _stop_the_bleeding(play, world, actor, world[patient]), world.rules.first_aid_seconds
    play.note("care", t("care-took", time=duration(seconds)))
    if turns.ORDER.is_decided(turns.as_seen_by(world, actor)):
        return spend_time(play, world, seconds)
    # Beside a fight that goes on, the clock and the other wounded keep to its Rounds.
    return bleed_on(play, world, world[patient], seconds)


def first_aid(play: Play, world: World, actor: Character, *, patient: str) -> World:
    """Stabilising in a fight, where it takes an action."""
    world = _stop_the_bleeding(play, turns.step_in(play, world, actor), actor, world[patient])
    return turns.spend(play, world, actor)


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
    require_conscious(play, rules, actor)
    play.require(not turns.is_engaged(world, actor), "care", "no-medicine-in-a-fight")
    play.require(level.is_critical, "medicine", "beyond-medicine", who=treated)
    play.require(may_be_treated(world, treated), "medicine", "no-tries-left", who=treated)
    skill, score = _best(rules, actor, MEDICAL_SKILLS)
    play.require(score, "medicine", "lacks-medicine", who=actor)
    trial = usual_trial(condition(rules, actor), Characteristic.GENIE, skill, medicine_target(treated))
    world, verdict = undergo(play, world, actor, "medicine", trial, against=treated)
    began = treated.vitals.treated_at if tries else world.clock
    tried = world[patient].with_vitals(treatments=min(tries + 1, 99), treated_at=began)
    treated = play.pay(world[patient], tried)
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


def _is_an_ally(world: World, carer: Character, other: Character) -> bool:
    if carer.stance.side is None or other.stance.side is None:
        return (carer.id in world.foes) == (other.id in world.foes)
    return carer.stance.side == other.stance.side


def _patients(world: World, carer: Character, in_need: Need) -> list[Character]:
    """Those in sight, the nearest to death first."""
    needy = (x for x in turns.as_seen_by(world, carer).characters.values() if in_need(world.rules, x))
    return sorted(needy, key=lambda each: hit_points_left(world.rules, each))


def _own_patients(world: World, carer: Character, in_need: Need) -> list[Character]:
    return [each for each in _patients(world, carer, in_need) if _is_an_ally(world, carer, each)]


def _patient_form(in_need: Need) -> Callable[[World, Character, Values], Form]:
    def form(world: World, actor: Character, given: Values) -> Form:
        needy = [each.id for each in _patients(world, actor, in_need)]
        options = (
            *(Option(id, world[id].who) for id in needy),
            *(
                Option(id, world[id].who, group=t("other-patients"))
                for id in world.characters
                if id not in needy
            ),
        )
        usual = next((each.id for each in _own_patients(world, actor, in_need)), None)
        return (Pick("patient", t("patient"), options=options, default=usual),)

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
    return _offer(FIRST_AID, "stabilise-whom", _own_patients(world, actor, is_bleeding))


def offers(world: World, actor: Character) -> Iterator[Offer]:
    """Care that is for a foe, or that the rules would refuse, is not urgent: its form tells the rest."""
    if not is_conscious(world.rules, actor) or turns.is_engaged(world, actor):
        return
    if bleeding := _own_patients(world, actor, is_bleeding):
        yield from _offer(STABILISE, "stabilise-whom", bleeding)
    elif _patients(world, actor, is_bleeding):
        yield Offer(STABILISE.id, STABILISE.label, opens_form=True)
    _, score = _best(world.rules, actor, MEDICAL_SKILLS)
    treatable = [x for x in _own_patients(world, actor, _needs_medicine) if may_be_treated(world, x)]
    if score and treatable:
        yield from _offer(MEDICINE, "treat-whom", treatable)
    elif _patients(world, actor, _needs_medicine):
        yield Offer(
            MEDICINE.id, MEDICINE.label, detail=None if score else t("takes-medicine"), opens_form=True
        )
