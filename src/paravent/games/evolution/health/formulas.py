"""The checks that wounds call for."""

from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import Condition, usual_trial
from paravent.games.evolution.checks.training import training
from paravent.games.evolution.checks.trial import Trial
from paravent.games.evolution.health.levels import Health

SOAK = "Défense/Encaissement"
GRAVE_TARGET, FIRST_AID_TARGET = 24, 12
MEDICAL_SKILLS = ("Université/Sciences (Médecine)", "Université/Sciences (Chirurgie)")
FIRST_AID_SKILLS = ("Survie/Premiers soins", *MEDICAL_SKILLS)


def soak_trial(victim: Condition) -> Trial:
    return usual_trial(victim, Characteristic.VIGUEUR, SOAK, victim.rules.soak_target)


def consciousness_trial(victim: Condition, hargne: bool) -> Trial:
    """Wounds do not hinder this check."""
    used = victim.better_of(Characteristic.VIGUEUR, Characteristic.HARGNE)
    target = GRAVE_TARGET if victim.health is Health.GRAVELY_WOUNDED else victim.rules.knock_out_target
    return usual_trial(victim, used, None, target).amended(rolled=(), hargne=hargne)


def best_skill(carer: Condition, skills: tuple[str, ...]) -> tuple[str, int]:
    trained = {skill: training(carer.rules, carer.sheet, skill) for skill in skills}
    best = max(skills, key=lambda skill: (trained[skill].score, trained[skill].subject is not None))
    return best, trained[best].score
