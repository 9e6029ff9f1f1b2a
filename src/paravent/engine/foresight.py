"""Runs a rule only as far as its first check, to tell its chance before anyone rolls."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from paravent.engine.clock import affected
from paravent.engine.notes import compose, guarded
from paravent.engine.play import AnswerT, IllegalError, Play, Question
from paravent.engine.rolls import AnyCheck, Check, ReadT, Roll
from paravent.engine.world import AnyCharacter, Id, id_of
from paravent.language import Messages, Text


@dataclass(frozen=True)
class Foreseen:
    check: AnyCheck
    against: Id | None
    is_rolled_now: bool = True


class _FirstRoll(Exception):  # noqa: N818
    def __init__(self, foreseen: Foreseen | None) -> None:
        self.foreseen = foreseen


class _Foresight(Play):
    def __init__(self, messages: Messages) -> None:
        self._messages = messages

    def roll(
        self, who: AnyCharacter | None, purpose: str, roll: Roll[ReadT], against: AnyCharacter | None = None
    ) -> ReadT:
        raise _FirstRoll(Foreseen(affected(who, roll), id_of(against)) if isinstance(roll, Check) else None)

    def intend(self, who: AnyCharacter, check: Callable[[], AnyCheck], against: AnyCharacter | None) -> None:
        raise _FirstRoll(Foreseen(affected(who, check()), id_of(against), is_rolled_now=False))

    def ask(self, who: AnyCharacter | None, purpose: str, question: Question[AnswerT]) -> AnswerT:
        return question.advice()

    def note(self, rule: str | None, message: str | Text, /, **values: Any) -> None:
        pass

    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        if not allowed:
            raise IllegalError(guarded(compose(self._messages, message, values)), rule)


def first_check(messages: Messages, rule: Callable[[Play], object]) -> Foreseen | None:
    """The check that `rule` opens with, if it opens with one. Raises what the rule would before that."""
    try:
        rule(_Foresight(messages))
    except _FirstRoll as stop:
        return stop.foreseen
    return None
