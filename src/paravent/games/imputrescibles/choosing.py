"""Which weapon a fighter picks, and which foe to gang up on."""

from math import inf

from paravent.engine.world.hashing import remembered
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.character import Character, Sheet, World
from paravent.games.imputrescibles.checks import weapon_check
from paravent.games.imputrescibles.health import boxes_on
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.initiative import actions_for
from paravent.games.imputrescibles.weapons import Weapon


def _expected_damage(rules: HouseRules, sheet: Sheet, wounds: int, weapon: Weapon) -> float:
    chances = weapon_check(rules, sheet, wounds, weapon).distribution()
    return sum((weapon.average + x.margin) * float(p) for x, p in chances.items() if x.succeeded)


@remembered
def best_first(rules: HouseRules, sheet: Sheet, wounds: int) -> tuple[Weapon, ...]:
    """Its weapons and its fists, the most damaging first."""
    weapons = arms.fists(rules), *arms.on_sheet(rules, sheet)
    return tuple(sorted(weapons, key=lambda x: _expected_damage(rules, sheet, wounds, x), reverse=True))


@remembered
def _urgency(rules: HouseRules, sheet: Sheet, wounds: int) -> float:
    """The damage it deals in a turn, for each box that it has left. The dead never count."""
    if (blank := boxes_on(sheet) - wounds) <= 0:
        return -inf
    blow = _expected_damage(rules, sheet, wounds, best_first(rules, sheet, wounds)[0])
    return blow * actions_for(sheet.ranks.agilite) / blank


def most_urgent_foe(world: World, fighter: Character) -> Character | None:
    rules, side = world.rules, fighter.stance.side
    chosen, highest = None, -inf
    for each in world.characters.values():
        stance = each.stance
        if stance.side != side and stance.side is not None and not stance.yielded:
            urgency = _urgency(rules, each.sheet, each.vitals.wounds)
            if urgency > highest and each.id not in world.unseen:
                chosen, highest = each, urgency
    return chosen
