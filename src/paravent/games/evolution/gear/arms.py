"""What a character fights with."""

from paravent.engine import Modifier, nonzero, row_named
from paravent.games.evolution.character import Sheet
from paravent.games.evolution.checks.training import training
from paravent.games.evolution.gear.catalogue import Weapon
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import t


def _row(rules: HouseRules, name: str) -> Weapon:
    """A weapon that the table does not list is worth bare hands."""
    return row_named(rules.weapons, name) or Weapon(name)


def fists(rules: HouseRules) -> Weapon:
    return _row(rules, rules.fists)


def carried(rules: HouseRules, sheet: Sheet) -> list[Weapon]:
    return [_row(rules, each.name) for each in sheet.weapons]


def arsenal(rules: HouseRules, sheet: Sheet) -> list[Weapon]:
    """Each kind of weapon carried, then bare hands."""
    return list(dict.fromkeys((*carried(rules, sheet), fists(rules))))


def skill_for(sheet: Sheet, weapon: Weapon) -> str:
    """A weapon that names no speciality is used with the best one."""
    wanted = read_name(weapon.skill).folded
    if wanted.speciality:
        return weapon.skill
    related = [skill for skill in sheet.skills if read_name(skill.name).folded.head == wanted.head]
    return max(related, key=lambda skill: skill.score).name if related else weapon.skill


def proficiency(rules: HouseRules, sheet: Sheet, weapon: Weapon) -> int:
    return training(rules, sheet, skill_for(sheet, weapon)).score


def armour(rules: HouseRules, sheet: Sheet) -> tuple[Modifier, ...]:
    worn = row_named(rules.armours, sheet.armour)
    return nonzero(Modifier(worn.bonus, t.term(worn.name), "armours")) if worn else ()
