"""Runs a rule only as far as its first check, to tell its chance before anyone rolls."""

from collections.abc import Callable
from dataclasses import dataclass

from paravent.engine.clock import affected
from paravent.engine.play import Play
from paravent.engine.rolls import AnyCheck, Check, ReadT, Roll
from paravent.engine.sampled import UnattendedPlay
from paravent.engine.world import AnyCharacter, Id, id_of
from paravent.language import Messages


@dataclass(frozen=True)
class Foreseen:
    check: AnyCheck
    against: Id | None
    is_rolled_now: bool = True


class _FirstRoll(Exception):  # noqa: N818
    def __init__(self, foreseen: Foreseen | None) -> None:
        self.foreseen = foreseen


class _Foresight(UnattendedPlay):
    # Nobody answers, but a rule must take no shortcut on its way to the check that a table would roll.
    attended = True

    def roll(
        self, who: AnyCharacter | None, purpose: str, roll: Roll[ReadT], against: AnyCharacter | None = None
    ) -> ReadT:
        raise _FirstRoll(Foreseen(affected(who, roll), id_of(against)) if isinstance(roll, Check) else None)

    def intend(self, who: AnyCharacter, check: Callable[[], AnyCheck], against: AnyCharacter | None) -> None:
        raise _FirstRoll(Foreseen(affected(who, check()), id_of(against), is_rolled_now=False))


def first_check(messages: Messages, rule: Callable[[Play], object]) -> Foreseen | None:
    """The check that `rule` opens with, if it opens with one. Raises what the rule would before that."""
    try:
        rule(_Foresight(messages, tactics=()))
    except _FirstRoll as stop:
        return stop.foreseen
    return None
