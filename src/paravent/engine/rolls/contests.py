"""The chance of one check beating another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any

from paravent.engine.rolls.roll import AnyCheck, Result
from paravent.engine.world.frozen import Id, ShownTo

Odds = Mapping[Any, Fraction]


@dataclass(frozen=True)
class Stake:
    rival: Id
    chance: Callable[[AnyCheck], Fraction]
    shown_to: ShownTo = "everyone"


def winning_chance(mine: Odds, theirs: Odds | Result, wins: Callable[[Any, Any], bool]) -> Fraction:
    """`theirs` is the rival's distribution or, once it has rolled, its result."""
    (own, own_total), (rival, rival_total) = map(_weighed, (mine, _as_odds(theirs)))
    won = sum(weight * sum(other for them, other in rival if wins(me, them)) for me, weight in own)
    return Fraction(won, own_total * rival_total)


def _as_odds(known: Odds | Result) -> Odds:
    return {known: Fraction(1)} if isinstance(known, Result) else known


def _weighed(odds: Odds) -> tuple[list[tuple[Any, int]], int]:
    """In whole numbers, which add up far faster than fractions."""
    total = lcm(*(chance.denominator for chance in odds.values()))
    return [(result, int(chance * total)) for result, chance in odds.items()], total
