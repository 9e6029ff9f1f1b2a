"""A fighter's one test of the passe d'armes."""

from functools import lru_cache
from typing import NamedTuple

from paravent.engine import Modifier, common
from paravent.games.simulacres.arms import formula_with
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import METIER_BONUS, Creature, Extra, Sheet, anyone_with
from paravent.games.simulacres.circumstances import range_of
from paravent.games.simulacres.energies import bonuses
from paravent.games.simulacres.equipment import Weapon
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.scores import NO_ENERGY, Energies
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


def aiming_penalty(weapon: Weapon, zone: Zone, weapon_arm: Zone | None) -> int:
    return AIMING if weapon.is_ranged or zone in (Zone.HEAD, weapon_arm) else EASIER_AIMING


@lru_cache(maxsize=4096)
def fight_check(
    rules: HouseRules,
    sheet: Sheet,
    weapon: Weapon,
    situation: Situation,
    malaise: int = 0,
    energies: Energies = NO_ENERGY,
) -> RollUnder:
    fighter = anyone_with(sheet)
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
        *bonuses(energies),
        Modifier(malaise, t("malaise"), "malaise"),
        title=None if isinstance(sheet, Creature) else t.term(weapon.name),
    )
