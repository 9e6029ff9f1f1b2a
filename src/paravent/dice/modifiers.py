"""What may follow the dice of a term. Rolls and odds both take their meaning from here."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from paravent.dice.sources import Die

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


@dataclass(frozen=True)
class Condition:
    comparison: str
    target: int

    def matches(self, value: int) -> bool:
        return COMPARISONS[self.comparison](value, self.target)

    def matches_every_face(self, die: Die) -> bool:
        return self.matches(die.faces[0]) and self.matches(die.faces[-1])

    def __str__(self) -> str:
        return str(self.target) if self.comparison == "=" else f"{self.comparison}{self.target}"


@dataclass(frozen=True)
class Select:
    """Keeps or drops the highest or the lowest dice."""

    keeps: bool
    highest: bool
    count: int

    def survivors(self, ranks: range) -> range:
        """What is left of `ranks`, which number the dice from the lowest to the highest."""
        count = min(self.count, len(ranks))
        cut = len(ranks) - count if self.highest else count
        return ranks[cut:] if self.favours_high else ranks[:cut]

    @property
    def favours_high(self) -> bool:
        return self.keeps == self.highest

    def __str__(self) -> str:
        return f"{'k' if self.keeps else 'd'}{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True)
class Explode:
    """Each die that matches adds a new one, which may match in turn."""

    condition: Condition
    implicit: bool = False

    def __str__(self) -> str:
        return "!" if self.implicit else f"!{self.condition}"


@dataclass(frozen=True)
class Reroll:
    """Each die that matches gives way to a new one: once, or until none matches."""

    condition: Condition
    once: bool

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'r'}{self.condition}"


@dataclass(frozen=True)
class Clamp:
    bound: int
    is_minimum: bool

    def apply(self, value: int) -> int:
        return max(value, self.bound) if self.is_minimum else min(value, self.bound)

    def __str__(self) -> str:
        return f"{'min' if self.is_minimum else 'max'}{self.bound}"


Modifier = Select | Explode | Reroll | Clamp
