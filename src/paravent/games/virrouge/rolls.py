"""The rolls that give an amount, not a verdict."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from paravent.dice import Dice, Die, distribution, parse
from paravent.engine import Faces, Modifier, Roll, Sum, Throw, Working, nonzero
from paravent.engine.rolls.amounts import FreeRoll
from paravent.games.virrouge.catalogue import Weapon
from paravent.games.virrouge.words import t


@cache
def die(sides: int, rule: str) -> FreeRoll:
    return FreeRoll(parse(f"1d{sides}"), rule)


@lru_cache(maxsize=256)
def _distribution(formula: str) -> Mapping[int, Fraction]:
    return distribution(parse(formula))


@dataclass(frozen=True)
class DamageRoll(Roll[int]):
    weapon: Weapon
    bonus: int
    """The attack skill's."""

    @property
    def formula(self) -> str:
        dice = f"{self.weapon.damage_dice}d{self.weapon.damage_die}"
        return f"{dice}+{self.bonus}" if self.bonus else dice

    def read(self, dice: Dice) -> int:
        return sum(dice.draw("damage", self.weapon.damage_dice, Die(self.weapon.damage_die))) + self.bonus

    def distribution(self) -> Mapping[int, Fraction]:
        return _distribution(self.formula)

    def explain(self, faces: Faces) -> Working:
        thrown = Modifier(sum(faces["damage"]), t.term(self.weapon.name), "catalogue")
        bonus = Modifier(self.bonus, t.term(self.weapon.skill), "catalogue")
        throw = Throw.of(faces["damage"], self.weapon.damage_die)
        return Working("damage", (throw,), Sum.of((thrown, *nonzero(bonus))))
