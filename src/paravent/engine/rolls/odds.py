"""What a roll is likely to give someone: the door for all that weighs on a check, and tactics' estimates."""

from collections.abc import Callable
from typing import Any, TypeVar

from paravent.engine.rolls.roll import AnyCheck, Check, Draw, Result
from paravent.engine.rolls.urn import Urn
from paravent.engine.rolls.working import Modifier
from paravent.engine.world.fighter import Fighter

RollT = TypeVar("RollT")


def modifiers_on(who: Fighter, purpose: str, against: Fighter | None) -> tuple[Modifier, ...]:
    """Beside what the game's own rule counts."""
    modifiers: tuple[Modifier, ...] = ()
    for each in who.conditions:
        modifiers += each.checks
    return modifiers


def weighed(who: Fighter | None, purpose: str, roll: RollT, against: Fighter | None = None) -> RollT:
    """`roll` as `who` would make it. Every `Play` applies this by itself."""
    modifiers = () if who is None or not who.conditions else modifiers_on(who, purpose, against)
    if not modifiers or not isinstance(roll, Check):
        return roll
    modified: Any = roll.under(modifiers)
    return modified  # type: ignore[no-any-return]


def expected(draw: Draw[Any], worth: Callable[[Any, Any], Any], given: object = None) -> float:
    """The mean of `worth(outcome, given)`, which is a chance where that is true or false.

    `worth` is a module's function, and `given` is small and hashable: the answer is worked out once.
    """
    urn: Urn[Any] = draw.urn
    return urn.mean(worth, given)


def odds_of(check: AnyCheck) -> float:
    """Its chance of success, as tactics weigh it."""
    return expected(check, _succeeded)


def _succeeded(result: Result, given: None) -> bool:
    return result.succeeded
