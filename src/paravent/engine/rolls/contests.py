"""The chance of one check beating another."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from paravent.engine.rolls.roll import AnyCheck, Draw, Result
from paravent.engine.world.frozen import Id, ShownTo


@dataclass(frozen=True)
class Stake:
    rival: Id
    chance: Callable[[AnyCheck], Fraction]
    shown_to: ShownTo = "everyone"


def winning_chance(mine: Draw[Any], theirs: Draw[Any] | Result, wins: Callable[[Any, Any], bool]) -> Fraction:
    """`theirs` is the rival's check or, once it has rolled, its result."""
    rival, ways = (
        ([(theirs, 1)], 1) if isinstance(theirs, Result) else (theirs.urn.weighted(), theirs.urn.total)
    )
    own = mine.urn.weighted()
    won = sum(weight * sum(other for them, other in rival if wins(me, them)) for me, weight in own)
    return Fraction(won, mine.urn.total * ways)
