"""The `Play`s with nobody at the table: tactics answer the questions, and nothing is written down."""

from bisect import bisect
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any

from paravent.engine.fight.combat import Tactics
from paravent.engine.play.notes import compose, guarded
from paravent.engine.play.play import AnswerT, ArgsT, IllegalError, Play, Question
from paravent.engine.rolls.roll import ReadT, Roll
from paravent.engine.world.clock import affected
from paravent.engine.world.frozen import AnyCharacter
from paravent.engine.world.hashing import REMEMBERED
from paravent.language import Messages, Text


class UnattendedPlay(Play):
    attended = False

    def __init__(self, messages: Messages, tactics: Sequence[Tactics]) -> None:
        """`tactics` holds each side's."""
        self._messages = messages
        self._plain_sides = {side for side, each in enumerate(tactics) if each is Tactics.PLAIN}

    def ask(self, who: AnyCharacter | None, purpose: str, question: Question[AnswerT]) -> AnswerT:
        return question.plain() if who and who.stance.side in self._plain_sides else question.advice()

    def note(self, rule: str | None, message: str | Text, /, **values: Any) -> None:
        pass

    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        if not allowed:
            raise IllegalError(guarded(compose(self._messages, message, values)), rule)


@lru_cache(maxsize=1)
def _certain_results(tactics: tuple[Tactics, ...]) -> dict[Hashable, dict[Hashable, Any]]:
    """By sub-rule, where it rolled nothing. They outlive a play, and depend on who answers what."""
    return {}


class SampledPlay(UnattendedPlay):
    """Each roll is one draw from its exact distribution: no die is thrown or read."""

    def __init__(self, messages: Messages, tactics: Sequence[Tactics], random: Callable[[], float]) -> None:
        super().__init__(messages, tactics)
        self._random = random
        self._rolls = 0
        self._certain = _certain_results(tuple(tactics))

    def roll(
        self, who: AnyCharacter | None, purpose: str, roll: Roll[ReadT], against: AnyCharacter | None = None
    ) -> ReadT:
        self._rolls += 1
        outcomes, bounds = (affected(who, roll) if who is not None and who.effects else roll).urn
        return outcomes[bisect(bounds, self._random())]

    def call(self, rule: Callable[[Play, *ArgsT], ReadT], *args: *ArgsT) -> ReadT:
        """Only what took no dice is remembered, so a seed gives the same fights whatever came before."""
        if (known := self._certain.get(rule)) is not None:
            result: ReadT | None = known.get(args)
            if result is not None:
                return result
        rolls, result = self._rolls, rule(self, *args)
        if rolls == self._rolls:
            if known is None or len(known) >= REMEMBERED:
                known = self._certain[rule] = {}
            known[args] = result
        return result
