"""A fighter's one test of the passe d'armes."""

from functools import lru_cache
from typing import NamedTuple

from paravent import engine
from paravent.engine import Modifier, common
from paravent.games.simulacres.arms import formula_with, weapon_arm
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import METIER_BONUS, Character, Creature, Extra, FullSheet, Vitals
from paravent.games.simulacres.circumstances import range_of
from paravent.games.simulacres.energies import bonuses
from paravent.games.simulacres.equipment import Weapon
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.scores import NO_ENERGY, Energies
from paravent.games.simulacres.stance import Stance
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t

AIMING, EASIER_AIMING = -4, -3


class Situation(NamedTuple):
    """Points in the fighter's favour, by their cause."""

    outnumbered: int = 0
    outnumbering: int = 0
    evasion: int = 0
    aiming: int = 0
    distance: str = "normal"
    modifier: int = 0
    energies: Energies = NO_ENERGY


def aiming_penalty(rules: HouseRules, weapon: Weapon, target: Character, zone: Zone) -> int:
    is_hard = weapon.is_ranged or zone in (Zone.HEAD, weapon_arm(rules, target))
    return AIMING if is_hard else EASIER_AIMING


def fight_check(rules: HouseRules, fighter: Character, weapon: Weapon, situation: Situation) -> RollUnder:
    if isinstance(fighter.sheet, FullSheet):
        return _check(rules, fighter, weapon, situation)
    return _one_value_check(rules.tie_succeeds, fighter.sheet, weapon, situation)


@lru_cache(maxsize=4096)
def _one_value_check(
    tie_succeeds: bool, sheet: Creature | Extra, weapon: Weapon, situation: Situation
) -> RollUnder:
    """These sheets have no talents and no malaise, so neither wounds nor other house rules matter."""
    anyone: Character = engine.Character("", sheet, Vitals(), Stance())
    return _check(HouseRules(tie_succeeds=tie_succeeds), anyone, weapon, situation)


def _check(rules: HouseRules, fighter: Character, weapon: Weapon, situation: Situation) -> RollUnder:
    sheet = fighter.sheet
    return sheet_check(
        rules,
        fighter,
        formula_with(rules, fighter, weapon),
        Modifier(
            METIER_BONUS if isinstance(sheet, Extra) and sheet.martial else 0, t("field-metier"), "extras"
        ),
        Modifier(situation.outnumbered, t("outnumbered"), "outnumbered"),
        Modifier(situation.outnumbering, t("outnumbering"), "outnumbered"),
        Modifier(situation.evasion, t("hard-to-hit"), "armour"),
        Modifier(situation.aiming, t("aimed-zone"), "localised"),
        range_of(situation.distance),
        Modifier(situation.modifier, common("modifier-source"), "difficulty"),
        *bonuses(situation.energies),
        title=None if isinstance(sheet, Creature) else t.term(weapon.name),
    )
