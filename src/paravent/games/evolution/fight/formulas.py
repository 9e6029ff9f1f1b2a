"""Which numbers of a sheet make an attack, its Potentiel, and a Défense."""

from dataclasses import replace
from typing import NamedTuple

from paravent.engine import FreeRoll, Modifier, amount, common, nonzero
from paravent.games.evolution.character import Sheet
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import Condition, attempt_of, by_hand, trial_of
from paravent.games.evolution.checks.roll import Terms
from paravent.games.evolution.checks.training import training
from paravent.games.evolution.checks.trial import Defence, Trial
from paravent.games.evolution.edition import edition
from paravent.games.evolution.gear.arms import armour, arsenal, carried, proficiency, skill_for
from paravent.games.evolution.gear.catalogue import Weapon
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import t

DODGE, PARRY = "Défense/Esquive", "Défense/Parade"
WEAPON_BASE, RAGE_PENALTY = 3, -6
OFF_HAND_ROLLED, OFF_HAND_KEPT = -3, -1
ADRESSE = Characteristic.ADRESSE


class Style(NamedTuple):
    """How an attack is made, whatever the weapon."""

    characteristic: Characteristic | None = None
    """For melee. By default, the better of Vigueur and Adresse."""
    rage: bool = False
    quality: bool = False
    modifier: int = 0


CALMLY, IN_A_RAGE = Style(), Style(rage=True)


def attack_trial(attacker: Condition, weapon: Weapon, style: Style) -> Trial:
    stronger = attacker.better_of(Characteristic.VIGUEUR, ADRESSE)
    used = ADRESSE if weapon.ranged else style.characteristic or stronger
    skill = skill_for(attacker.sheet, weapon)
    attempt = attempt_of(attacker, used, skill, target=None, quality=style.quality, hargne=style.rage)
    score, *floating = attempt.characteristic
    attempt = replace(attempt, characteristic=(replace(score, rule="attack-scores"), *floating))
    return trial_of(attacker, used, skill, attempt, by_hand(style.modifier, common("modifier-source")))


def with_both_hands(trial: Trial, penalty: int) -> Trial:
    clumsiness = nonzero(Modifier(penalty, t("off-hand"), "ambidextrous"))
    return Trial(trial.check.modified(*clumsiness), trial.parameters)


def with_the_off_hand(trial: Trial) -> Trial:
    return trial.amended(
        rolled=(*trial.check.attempt.rolled, Modifier(OFF_HAND_ROLLED, t("off-hand"), "ambidextrous")),
        kept=(Modifier(OFF_HAND_KEPT, t("off-hand"), "ambidextrous"),),
    )


def potential(attacker: Condition, weapon: Weapon, rage: bool) -> int | FreeRoll:
    """Its dice are only added up: they make no Evolution."""
    fury = edition(attacker.rules).rage_damage(attacker.score(Characteristic.HARGNE)) if rage else "0"
    parts = [part for part in (weapon.potential, fury) if part != "0"]
    return sum(map(int, parts)) if all(map(str.isdigit, parts)) else amount("+".join(parts), "weapons")


def defending_skill(rules: HouseRules, sheet: Sheet, melee: bool) -> str:
    """The better of Esquive and, hand to hand, Parade. With no Défense at all, the best melee weapon's."""
    if not any(skill.score and read_name(skill.name).trunk.family == "defence" for skill in sheet.skills):
        weapons = [each for each in arsenal(rules, sheet) if not each.ranged] or arsenal(rules, sheet)
        return skill_for(sheet, max(weapons, key=lambda weapon: proficiency(rules, sheet, weapon)))
    parry = training(rules, sheet, PARRY)
    is_learnt = read_name(parry.parameter).folded == read_name(PARRY).folded
    return PARRY if melee and is_learnt and parry.score >= training(rules, sheet, DODGE).score else DODGE


def passive_defence(defender: Condition, melee: bool, raging: bool) -> Defence:
    rules, sheet = defender.rules, defender.sheet
    skill = defending_skill(rules, sheet, melee)
    if skill in (DODGE, PARRY):
        base = Modifier(edition(rules).defence_base(), t("defence-base"), "passive-defence")
        instinct = (*edition(rules).reflexes(sheet), base)
    else:
        instinct = (Modifier(WEAPON_BASE, t("weapon-defence"), "weapon-defence"),)
    terms = nonzero(
        *defender.terms(ADRESSE),
        Modifier(training(rules, sheet, skill).score, read_name(skill).label, "scores"),
        *instinct,
        *armour(rules, sheet),
        Modifier(RAGE_PENALTY * raging, t("rage"), "rage-attack"),
    )
    return Defence(terms)


def active_defence(defender: Condition, melee: bool, passive: int) -> Trial:
    """Rolled against the passive Défense, which stands if it does no better."""
    rules, sheet, dice = defender.rules, defender.sheet, edition(defender.rules)
    skill = defending_skill(rules, sheet, melee)
    attempt = attempt_of(defender, ADRESSE, skill, target=passive)
    modifiers = (*armour(rules, sheet), *(_second_blade(rules, sheet) if melee else ()))
    if skill in (DODGE, PARRY):
        attempt = replace(attempt, characteristic=(*attempt.characteristic, *dice.reflexes(sheet)))
    else:
        modifiers += (Modifier(dice.weapon_defence(attempt), t("weapon-defence"), "weapon-defence"),)
    return trial_of(defender, ADRESSE, skill, attempt, modifiers)


def _second_blade(rules: HouseRules, sheet: Sheet) -> Terms:
    skills = sorted(proficiency(rules, sheet, each) for each in carried(rules, sheet) if not each.ranged)
    if len(skills) < 2:
        return ()
    bonus = edition(rules).second_blade(sheet, skills[-2])
    return nonzero(Modifier(bonus, t("off-hand"), "ambidextrous-defence"))
