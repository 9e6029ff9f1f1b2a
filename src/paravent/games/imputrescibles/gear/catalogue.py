"""The table of weapons, and the roll of their damage."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from paravent.dice import D6, Dice, Die, distribution, parse
from paravent.engine import (
    Faces,
    Modifier,
    Name,
    Paragraphs,
    Remark,
    Roll,
    ShownDie,
    Sum,
    Tags,
    Throw,
    Working,
    between,
    common,
    nonzero,
    read_data,
    rows_of,
)
from paravent.games.imputrescibles.words import FOLDER, t
from paravent.language import Text

MOST_SHOTS, MOST_DOLLARS = 200, 9_999_999
SMALL_DICE = (2, 3)


@dataclass(frozen=True)
class Weapon:
    name: Name
    dice: Annotated[int, between(1, 10)] = 1
    sides: Annotated[int, between(2, 20)] = 6
    bonus: Annotated[int, between(-20, 20)] = 0
    shots: Annotated[int, between(0, MOST_SHOTS)] = 0
    """What a full load holds. 0 for a melee weapon."""
    reload_actions: Annotated[int, between(1, 10)] = 1
    price: Annotated[int, between(0, MOST_DOLLARS)] = 0
    tags: Tags = ()
    text: Paragraphs = ""

    @property
    def is_firearm(self) -> bool:
        return self.shots > 0

    @property
    def label(self) -> Text:
        return t.term(self.name)

    @property
    def formula(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def price_tag(self) -> Text:
        return t("price-tag", damage=self.formula, price=self.price)

    @property
    def average(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.bonus


@dataclass(frozen=True)
class DamageRoll(Roll[int]):
    """A weapon's own damage, with any d2 or d3 read off a d6."""

    weapon: Weapon

    @property
    def _die(self) -> Die:
        return D6 if self.weapon.sides in SMALL_DICE else Die(self.weapon.sides)

    def _value(self, face: int) -> int:
        return (face - 1) * self.weapon.sides // self._die.sides + 1

    def read(self, dice: Dice) -> int:
        return sum(map(self._value, dice.draw("pool", self.weapon.dice, self._die))) + self.weapon.bonus

    def distribution(self) -> Mapping[int, Fraction]:
        return distribution(parse(self.weapon.formula))

    def explain(self, faces: Faces) -> Working:
        weapon, is_small = self.weapon, self.weapon.sides in SMALL_DICE
        shown = (
            ShownDie(self._die.sides, face, counts_as=self._value(face) if is_small else None)
            for face in faces["pool"]
        )
        rolled = Modifier(sum(map(self._value, faces["pool"])), common("dice"), "weapons")
        return Working(
            rule="weapons",
            throws=(Throw(tuple(shown)),),
            rolled=Sum.of(nonzero(rolled, Modifier(weapon.bonus, weapon.label, "weapons"))),
            remarks=(Remark("small-dice", t("small-die", die=f"d{weapon.sides}")),) if is_small else (),
        )


WEAPONS = rows_of(Weapon, read_data(FOLDER, "weapons")["weapons"])
FISTS = WEAPONS[0]
