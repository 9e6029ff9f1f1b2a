"""What a character fights with, and what protects it."""

from paravent.engine import Prepared, row_named, tags_of
from paravent.games.simulacres.character import Creature, Sheet
from paravent.games.simulacres.checks.circumstances import COLUMNS_BY_RANGE
from paravent.games.simulacres.checks.formulas import Situation, fight_check, formula_with
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.gear.catalogue import NO_ARMOUR, WEAPONS, Armour, Style, Weapon
from paravent.games.simulacres.gear.columns import Columns
from paravent.games.simulacres.health.zones import TORSO, Zone
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Formula
from paravent.games.simulacres.words import t
from paravent.language import Text, fold


class Arm:
    """A weapon, in one character's hands."""

    def __init__(self, rules: HouseRules, sheet: Sheet, row: Weapon) -> None:
        self.row = row
        self.name: str = row.name
        self.label: Text = t.term(row.name)
        self.is_ranged: bool = row.style is Style.RANGED
        self.is_unarmed: bool = row.style is Style.UNARMED
        self.tags: frozenset[str] = tags_of(row.tags)
        self.formula: Formula = formula_with(rules, sheet, row)
        self.checks = Prepared[Situation, RollUnder](lambda x: fight_check(rules, sheet, row, x))
        self.columns = Prepared[str, Columns](lambda distance: _columns_at(row, distance))


def _columns_at(weapon: Weapon, distance: str) -> Columns:
    pv, ps = weapon.damage
    steps = COLUMNS_BY_RANGE.get(distance, 0)
    return Columns(pv.moved(steps) if pv else None, ps.moved(steps) if ps else None)


def carried(rules: HouseRules, sheet: Sheet) -> list[Weapon]:
    """Never empty: everyone has fists."""
    if isinstance(sheet, Creature):
        pv, ps = sheet.pv_damage, sheet.ps_damage
        pv_column, pv_shift = (pv.column, pv.shift) if pv else (None, 0)
        ps_column, ps_shift = (ps.column, ps.shift) if ps else (None, 0)
        damage = pv_column, pv_shift, ps_column, ps_shift
        return [Weapon("Attaque naturelle", Style.MELEE, "", *damage, sheet.tags)]
    rows = [row_named(rules.weapons, name) for name in dict.fromkeys(map(fold, sheet.weapons))]
    weapons = [row for row in rows if row]
    if not any(weapon.style is Style.UNARMED for weapon in weapons):
        rows = [row_named(rules.weapons, rules.fists), *rules.weapons, *WEAPONS]
        weapons.append(next(row for row in rows if row and row.style is Style.UNARMED))
    return weapons


def armour_at(rules: HouseRules, sheet: Sheet, zone: Zone | None) -> Armour:
    """Pieces do not add up, and the torso's stands for the whole body when no zone is known."""
    if isinstance(sheet, Creature):
        return sheet.armour
    covering = [row_named(rules.armours, x.name) for x in sheet.worn if x.covers(zone or TORSO)]
    kinds = [kind for kind in covering if kind]
    return Armour(max(x.evasion for x in kinds), max(x.protection for x in kinds)) if kinds else NO_ARMOUR
