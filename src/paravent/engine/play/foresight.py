"""Runs a rule only as far as its first check, to tell its chance before anyone rolls."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from paravent.engine.play.play import Play
from paravent.engine.play.sampled import UnattendedPlay
from paravent.engine.rolls.contests import Stake
from paravent.engine.rolls.odds import weighed
from paravent.engine.rolls.roll import AnyCheck, Check, ReadT, Roll
from paravent.engine.world.fighter import Fighter, id_of
from paravent.engine.world.frozen import Id
from paravent.language import Messages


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
    def __init__(self, messages: Messages, override: bool) -> None:
        super().__init__(messages, (), override)
        self._stakes: dict[Id | None, Stake] = {}

    def roll(
        self, who: Fighter | None, purpose: str, roll: Roll[ReadT], against: Fighter | None = None
    ) -> ReadT:
        if not isinstance(roll, Check):
            raise _FirstRoll(None)
        check, stake = weighed(who, purpose, roll, against), self._stakes.get(id_of(who))
        raise _FirstRoll(Foreseen(check, id_of(who), id_of(against), stake))

    def intend(self, who: Fighter, check: Callable[[], AnyCheck], against: Fighter | None) -> None:
        intended, stake = weighed(who, "attack", check(), against), self._stakes.get(who.id)
        raise _FirstRoll(Foreseen(intended, who.id, id_of(against), stake, is_rolled_now=False))

    def stake(
        self, who: Fighter, rival: Fighter, chance: Callable[..., Fraction], given: object = None
    ) -> None:
        self._stakes[who.id] = Stake(rival.id, lambda check: chance(check, given))


def first_check(
    messages: Messages, rule: Callable[[Play], object], override: bool = False
) -> Foreseen | None:
    """The check that `rule` opens with, if it opens with one. Raises what the rule would before that."""
    try:
        rule(_Foresight(messages, override))
    except _FirstRoll as stop:
        return stop.foreseen
    return None
