"""What a character fights with."""

from functools import lru_cache

from paravent.engine import Modifier, nonzero
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.world.hashing import remembered
from paravent.games.evolution.character import Character, Sheet
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.gear import Weapon
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.training import training
from paravent.games.evolution.words import t


@lru_cache(maxsize=512)
def _row(table: tuple[Weapon, ...], name: str) -> Weapon:
    """A weapon that the table does not list is worth bare hands."""
    return row_named(table, name) or Weapon(name)


def fists(rules: HouseRules) -> Weapon:
    return _row(rules.weapons, rules.fists)


def carried(rules: HouseRules, sheet: Sheet) -> list[Weapon]:
    return [_row(rules.weapons, each.name) for each in sheet.weapons]


def arsenal(rules: HouseRules, sheet: Sheet) -> list[Weapon]:
    """Each kind of weapon carried, then bare hands."""
    return list(dict.fromkeys((*carried(rules, sheet), fists(rules))))


@remembered
def weapon_named(rules: HouseRules, sheet: Sheet, name: str | None) -> Weapon:
    """Failing that one, the first."""
    weapons = arsenal(rules, sheet)
    return next((weapon for weapon in weapons if weapon.name == name), weapons[0])


def in_hand(rules: HouseRules, character: Character) -> Weapon:
    return weapon_named(rules, character.sheet, character.stance.weapon)


def skill_for(sheet: Sheet, weapon: Weapon) -> str:
    """A weapon that names no speciality is used with the best one."""
    wanted = read_name(weapon.skill).folded
    if wanted.speciality:
        return weapon.skill
    related = [skill for skill in sheet.skills if read_name(skill.name).folded.head == wanted.head]
    return max(related, key=lambda skill: skill.score).name if related else weapon.skill


@remembered
def proficiency(rules: HouseRules, sheet: Sheet, weapon: Weapon) -> int:
    return training(rules, sheet, skill_for(sheet, weapon)).score


def armour(rules: HouseRules, sheet: Sheet) -> tuple[Modifier, ...]:
    worn = row_named(rules.armours, sheet.armour)
    return nonzero(Modifier(worn.bonus, t.term(worn.name), "armours")) if worn else ()


@remembered
def speed(sheet: Sheet) -> int:
    """Adresse, +1 with Vif: the actions of a Round, and the key to Ranks."""
    return sheet.scores.adresse + sheet.has_quality(Characteristic.ADRESSE, "Vif")
