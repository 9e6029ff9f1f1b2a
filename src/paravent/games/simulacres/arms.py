"""What a character fights with, and what protects it."""

from dataclasses import replace
from functools import lru_cache

from paravent.engine.sheets.catalogues import row_named
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import Character, Creature, Sheet
from paravent.games.simulacres.damage import Damage
from paravent.games.simulacres.equipment import NO_ARMOUR, WEAPONS, Armour, Style, Weapon
from paravent.games.simulacres.formulas import usual_formula
from paravent.games.simulacres.health import fitness
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.presets import PRESETS
from paravent.games.simulacres.scores import CreatureScore, Formula
from paravent.games.simulacres.words import t
from paravent.language import Text, fold

_PRESETS = {Style.UNARMED: PRESETS["brawl"], Style.MELEE: PRESETS["melee"], Style.RANGED: PRESETS["shoot"]}
_COMBAT = Formula(score=CreatureScore.COMBAT)


@lru_cache(maxsize=256)
def _natural_weapon(pv: Damage | None, ps: Damage | None) -> Weapon:
    pv_column, pv_shift = (pv.column, pv.shift) if pv else (None, 0)
    ps_column, ps_shift = (ps.column, ps.shift) if ps else (None, 0)
    return Weapon("Attaque naturelle", Style.MELEE, "", pv_column, pv_shift, ps_column, ps_shift)


def carried(rules: HouseRules, character: Character) -> list[Weapon]:
    """Never empty: everyone has fists."""
    sheet = character.sheet
    if isinstance(sheet, Creature):
        return [_natural_weapon(sheet.pv_damage, sheet.ps_damage)]
    weapons = [
        row for name in dict.fromkeys(map(fold, sheet.weapons)) if (row := row_named(rules.weapons, name))
    ]
    if not any(weapon.style is Style.UNARMED for weapon in weapons):
        rows = (row_named(rules.weapons, rules.fists), *rules.weapons, *WEAPONS)
        weapons.append(next(row for row in rows if row and row.style is Style.UNARMED))
    return weapons


def usable_among(weapons: list[Weapon], arm: Zone | None) -> list[Weapon]:
    return weapons if arm or len(weapons) == 1 else [each for each in weapons if each.style is Style.UNARMED]


def usable(rules: HouseRules, character: Character) -> list[Weapon]:
    return usable_among(carried(rules, character), fitness(rules, character.sheet, character.vitals).arm)


def wielded(weapons: list[Weapon], last_used: str, to_parry: bool = False) -> Weapon:
    """The last one used, else the first on the sheet. Nobody parries with a gun."""
    if to_parry:
        weapons = [weapon for weapon in weapons if not weapon.is_ranged]
    return row_named(weapons, last_used) or weapons[0]


def in_hand(rules: HouseRules, character: Character) -> Weapon:
    return wielded(usable(rules, character), character.stance.weapon)


def formula_with(rules: HouseRules, character: Character, weapon: Weapon) -> Formula:
    return _formula(rules, character.sheet, weapon)


@lru_cache(maxsize=1024)
def _formula(rules: HouseRules, sheet: Sheet, weapon: Weapon) -> Formula:
    if isinstance(sheet, Creature):
        return _COMBAT
    usual = usual_formula(rules, sheet, _PRESETS[weapon.style])
    return replace(usual, talent=weapon.talent) if weapon.talent else usual


def armour_at(rules: HouseRules, character: Character, zone: Zone | None) -> Armour:
    """Pieces do not add up, and the torso's stands for the whole body when no zone is known."""
    sheet = character.sheet
    if isinstance(sheet, Creature):
        return sheet.armour
    covering = (
        row_named(rules.armours, piece.name) for piece in sheet.worn if piece.covers(zone or Zone.TORSO)
    )
    if not (kinds := [kind for kind in covering if kind]):
        return NO_ARMOUR
    return Armour(max(kind.evasion for kind in kinds), max(kind.protection for kind in kinds))


def damage_label(pv: Damage | None, ps: Damage | None) -> Text:
    """Like `[F] PV et [A] PS`."""
    return t(f"columns{'-pv' if pv else ''}{'-ps' if ps else ''}", pv=str(pv), ps=str(ps))
