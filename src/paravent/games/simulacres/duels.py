"""The chances of a duel hand to hand, where succeeding is not enough to hit."""

from fractions import Fraction

from paravent.engine.rolls.contests import winning_chance
from paravent.engine.rolls.roll import AnyCheck, better_success
from paravent.engine.world.clock import affected
from paravent.games.simulacres.character import Character
from paravent.games.simulacres.roll_under import RollUnder, Verdict


def gets_through(attack: Verdict, parry: Verdict) -> bool:
    return better_success(attack, parry) == 0


def chance_to_hit(defender: Character, parry: RollUnder, attack: AnyCheck) -> Fraction:
    return winning_chance(attack.distribution(), affected(defender, parry).distribution(), gets_through)


def chance_to_hold(attacker: Character, attack: RollUnder, parry: AnyCheck) -> Fraction:
    return 1 - winning_chance(affected(attacker, attack).distribution(), parry.distribution(), gets_through)
