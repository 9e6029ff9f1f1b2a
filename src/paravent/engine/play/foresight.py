"""Runs a rule only as far as its first check, to tell its chance before anyone rolls."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from paravent.engine.play.play import Play
from paravent.engine.play.sampled import UnattendedPlay
from paravent.engine.rolls.contests import Stake
from paravent.engine.rolls.roll import AnyCheck, Check, ReadT, Roll
from paravent.engine.world.clock import affected
from paravent.engine.world.frozen import AnyCharacter, Id, id_of
from paravent.language import Messages, Text


@dataclass(frozen=True)
class Foreseen:
    check: AnyCheck
    who: Id | None
    against: Id | None
    stake: Stake | None = None
    is_rolled_now: bool = True

    @property
    def rival(self) -> Id | None:
        return self.stake.rival if self.stake else None

    def chance(self) -> Fraction:
        return self.stake.chance(self.check) if self.stake else self.check.chance()


class _FirstRoll(Exception):  # noqa: N818
    def __init__(self, foreseen: Foreseen | None) -> None:
        self.foreseen = foreseen


class _Foresight(UnattendedPlay):
    # Nobody answers, but a rule must take no shortcut on its way to the check that a table would roll.
    attended = True

    def __init__(self, messages: Messages, override: bool) -> None:
        super().__init__(messages, tactics=())
        self.overrides = override
        self._stakes: dict[Id | None, Stake] = {}

    def roll(
        self, who: AnyCharacter | None, purpose: str, roll: Roll[ReadT], against: AnyCharacter | None = None
    ) -> ReadT:
        if not isinstance(roll, Check):
            raise _FirstRoll(None)
        stake = self._stakes.get(id_of(who))
        raise _FirstRoll(Foreseen(affected(who, roll), id_of(who), id_of(against), stake))

    def intend(self, who: AnyCharacter, check: Callable[[], AnyCheck], against: AnyCharacter | None) -> None:
        stake = self._stakes.get(who.id)
        raise _FirstRoll(Foreseen(affected(who, check()), who.id, id_of(against), stake, is_rolled_now=False))

    def stake(self, who: AnyCharacter, rival: AnyCharacter, chance: Callable[[AnyCheck], Fraction]) -> None:
        self._stakes[who.id] = Stake(rival.id, chance)

    def require(self, allowed: object, rule: str, message: str | Text, /, **values: object) -> None:
        super().require(allowed or self.overrides, rule, message, **values)


def first_check(
    messages: Messages, rule: Callable[[Play], object], override: bool = False
) -> Foreseen | None:
    """The check that `rule` opens with, if it opens with one. Raises what the rule would before that."""
    try:
        rule(_Foresight(messages, override))
    except _FirstRoll as stop:
        return stop.foreseen
    return None
