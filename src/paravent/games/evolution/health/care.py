"""First aid and medicine, for those who no longer heal by themselves."""

from collections.abc import Callable
from functools import partial

from paravent.engine import (
    WEEK,
    Action,
    Form,
    Id,
    Offer,
    Play,
    Timing,
    Values,
    are_allies,
    can_tend,
    duration,
    heal,
    patient_field,
    require_bedside,
    require_free,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import usual_trial
from paravent.games.evolution.checks.trial import undergo
from paravent.games.evolution.fight import turns
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.health.formulas import MEDICAL_SKILLS, best_skill
from paravent.games.evolution.health.recovery import bleed_on, spend_time
from paravent.games.evolution.words import t
from paravent.language import Text

Need = Callable[[Person], bool]


def _stop_the_bleeding(play: Play, carer: Person, patient: Person, opening: int) -> None:
    carer.require_conscious(play)
    require_free(play, carer, "acting")
    require_bedside(play, carer, patient)
    play.require(patient.is_bleeding(), "stabilise", "not-bleeding", who=patient)
    if undergo(play, carer, "stabilise", carer.shape().first_aid.after_opening(opening)).succeeded:
        play.note("stabilise", "stabilised", who=patient)
        patient.stabilise(carer.shape().first_aid_skill)
    else:
        play.note("stabilise", "still-bleeding", who=patient)


def stabilise(play: Play, scene: Scene, actor: Person, *, patient: Id) -> None:
    """Out of the fray, a try takes its time, and those who still bleed pay for it."""
    play.require(not turns.is_engaged(scene, actor), "care", "takes-a-turn")
    _stop_the_bleeding(play, actor, scene[patient], actor.opening)
    seconds = scene.rules.first_aid_seconds
    play.note("care", "care-took", time=duration(seconds))
    if len({each.side for each in turns.seen_by(scene, actor) if each.stands}) <= 1:
        spend_time(play, scene, seconds)
    else:  # Beside a fight that goes on, the clock and the other wounded keep to its Rounds.
        bleed_on(play, scene[patient], seconds)


def first_aid(play: Play, scene: Scene, actor: Person, *, patient: Id) -> None:
    """Stabilising in a fight, where it takes an action."""
    turns.step_in(play, scene, actor)
    _stop_the_bleeding(play, actor, scene[patient], turns.spend(actor))


def _tries_made(scene: Scene, patient: Person) -> int:
    """In the week that the first of them opened."""
    return patient.treatments if scene.clock < patient.treated_at + WEEK else 0


def _may_be_treated(scene: Scene, patient: Person) -> bool:
    return _tries_made(scene, patient) < (patient.sheet.scores.vigueur + 1) // 2


def medicine(play: Play, scene: Scene, actor: Person, *, patient: Id) -> None:
    treated = scene[patient]
    actor.require_conscious(play)
    require_free(play, actor, "acting")
    require_bedside(play, actor, treated)
    play.require(not turns.is_engaged(scene, actor), "care", "no-medicine-in-a-fight")
    play.require(treated.is_critical, "medicine", "beyond-medicine", who=treated)
    play.require(_may_be_treated(scene, treated), "medicine", "no-tries-left", who=treated)
    skill, score = best_skill(actor.condition(), MEDICAL_SKILLS)
    play.require(score, "medicine", "lacks-medicine", who=actor)
    tries = _tries_made(scene, treated)
    treated.treatments, treated.treated_at = min(tries + 1, 99), treated.treated_at if tries else scene.clock

    target = max(treated.damage - treated.sheet.scores.vigueur - treated.stabilised * treated.first_aid, 0)
    trial = usual_trial(actor.condition(), Characteristic.GENIE, skill, target)
    if not undergo(play, actor, "medicine", trial, against=treated).succeeded:
        play.note("medicine", "treatment-failed", who=treated)
        return
    was_conscious, level_above = treated.can_fight(), max(treated.level - 1, 0)
    treated.stabilise(treated.first_aid)
    regained = heal(play, treated, treated.damage - treated.build.thresholds[level_above])
    play.note("medicine", "healed", who=treated, regained=regained, health=treated.word())
    if treated.can_fight() and not was_conscious:
        play.note("care", "wakes", who=treated)


def _is_critical(person: Person) -> bool:
    return person.is_critical


def _patients(scene: Scene, carer: Person, in_need: Need) -> list[Person]:
    """Those in sight, the nearest to death first."""
    return sorted(filter(in_need, turns.seen_by(scene, carer)), key=Person.health)


def _own_patients(scene: Scene, carer: Person, in_need: Need) -> list[Person]:
    return [x for x in _patients(scene, carer, in_need) if are_allies(carer, x) and can_tend(carer, x)]


def _patient_form(in_need: Need, scene: Scene, actor: Person, given: Values) -> Form:
    return (patient_field(scene, _patients(scene, actor, in_need), _own_patients(scene, actor, in_need)),)


def _urgent(action: str, label: str, label_for_one: str, patients: list[Person]) -> list[Offer]:
    """One tap for a lone patient, and a choice among several."""
    if len(patients) != 1:
        return [Offer(action, t(label), opens_form=True, urgent=True)] if patients else []
    return [Offer(action, t(label_for_one, who=patients[0].who), {"patient": patients[0].id}, urgent=True)]


def _has_time(scene: Scene, actor: Person) -> bool:
    return actor.can_fight() and not turns.is_engaged(scene, actor)


def _first_aid_offers(scene: Scene, actor: Person, action: str = "first_aid") -> bool | list[Offer]:
    """A try that cannot succeed is not urgent."""
    bleeding = _own_patients(scene, actor, Person.is_bleeding)
    if bleeding and not actor.shape().first_aid.after_opening(actor.opening).odds(actor, "stabilise"):
        return True
    return _urgent(action, "action-stabilise", "stabilise-whom", bleeding)


def _stabilise_offers(scene: Scene, actor: Person) -> bool | list[Offer]:
    """Care that is for a foe, or that the rules would refuse, is not urgent: its form tells the rest."""
    if not (_patients(scene, actor, Person.is_bleeding) and _has_time(scene, actor)):
        return False
    return _first_aid_offers(scene, actor, "stabilise") or True


def _medicine_offers(scene: Scene, actor: Person) -> bool | Text | list[Offer]:
    if not (_patients(scene, actor, _is_critical) and _has_time(scene, actor)):
        return False
    _, score = best_skill(actor.condition(), MEDICAL_SKILLS)
    if not score:
        return t("takes-medicine")
    treatable = [x for x in _own_patients(scene, actor, _is_critical) if _may_be_treated(scene, x)]
    return _urgent("medicine", "action-medicine", "treat-whom", treatable) or True


_BLEEDING_FORM = partial(_patient_form, Person.is_bleeding)
_CRITICAL_FORM = partial(_patient_form, _is_critical)
FIRST_AID = Action(
    "first_aid", t("action-stabilise"), first_aid, _BLEEDING_FORM, _first_aid_offers, timing=Timing.TURN
)
ACTIONS = (
    Action("stabilise", t("action-stabilise"), stabilise, _BLEEDING_FORM, _stabilise_offers),
    Action("medicine", t("action-medicine"), medicine, _CRITICAL_FORM, _medicine_offers),
)
