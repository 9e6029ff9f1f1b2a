"""The `Play`s with nobody at the table: tactics answer the questions, and nothing is written down."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Final
from zlib import crc32

from mypy_extensions import i64, mypyc_attr

from paravent.engine.fight.tactics import Tactics
from paravent.engine.play.choices import IllegalError, YesOrNo
from paravent.engine.play.notes import compose, guarded
from paravent.engine.play.play import AnswerT, Play, Question
from paravent.engine.rolls.odds import weighed
from paravent.engine.rolls.roll import ReadT, Roll
from paravent.engine.rolls.urn import TICKETS, Urn, urn_of
from paravent.engine.world.fighter import Fighter
from paravent.language import Messages, Text

# A Lehmer generator, with one of L'Ecuyer's multipliers for this prime. Its products fit a machine word,
# so both forms of Paravent agree on it.
_MODULUS: Final = TICKETS
_MULTIPLIER: Final = 771_645_345
_SCRAMBLER: Final = 1_103_515_245
_NO_DICE: Final = urn_of({0: Fraction(1)})


@mypyc_attr(allow_interpreted_subclasses=True)
class UnattendedPlay(Play):
    def __init__(self, messages: Messages, tactics: Sequence[Tactics], overrides: bool = False) -> None:
        """`tactics` holds each side's."""
        super().__init__(overrides)
        self._messages = messages
        self._plain_sides = {side for side, each in enumerate(tactics) if each is Tactics.PLAIN}

    def _spends_nothing(self, who: Fighter | None) -> bool:
        return self.is_secret or (who is not None and who.side in self._plain_sides)

    def ask(self, who: Fighter | None, purpose: str, question: Question[AnswerT]) -> AnswerT:
        return question.plain() if self._spends_nothing(who) else question.advice()

    def whether(self, who: Fighter | None, purpose: str, advised: bool, put: Callable[[], YesOrNo]) -> bool:
        return advised and not self._spends_nothing(who)

    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        if not allowed and not self.overrides:
            raise IllegalError(guarded(compose(self._messages, message, values)), rule)


class _Stream:
    """One fighter's dice for one purpose."""

    def __init__(self, name: str) -> None:
        self.name: i64 = _scrambled(crc32(name.encode()))
        """Its first ticket in a fight is this times the luck of that fight."""
        self.luck: i64 = 0
        """That of the last fight in which it was drawn from."""
        self.ticket: i64 = 0
        self.roll: object = None
        """The last one, with its urn: a fighter mostly makes the same again."""
        self.urn: Urn[Any] = _NO_DICE


class SampledPlay(UnattendedPlay):
    """Each roll is one draw from its exact distribution: no die is thrown or read.

    In each fight, every fighter has its own dice for each purpose. So two matchups that differ by an option
    or by a foe get the same luck, fight by fight, and their difference shows in far fewer fights.
    """

    def __init__(self, messages: Messages, tactics: Sequence[Tactics], seed: int) -> None:
        super().__init__(messages, tactics)
        self._seed: i64 = crc32(str(seed).encode()) % _MODULUS
        self._streams: dict[str, list[_Stream]] = {}
        """By purpose: the GM's, then each fighter's."""
        self._luck: i64 = 0
        self.begin(0)

    def begin(self, fight: int) -> None:
        self._luck = _scrambled(_scrambled(fight % _MODULUS) ^ self._seed)

    def roll(
        self, who: Fighter | None, purpose: str, roll: Roll[ReadT], against: Fighter | None = None
    ) -> ReadT:
        place = 0 if who is None else who.dice_stream + 1
        try:
            stream = self._streams[purpose][place]
        except LookupError:
            stream = self._new_stream(place, purpose)
        if stream.luck == self._luck:
            ticket = stream.ticket = stream.ticket * _MULTIPLIER % _MODULUS
        else:
            stream.luck = self._luck
            ticket = stream.ticket = self._luck * stream.name % _MODULUS
        if who is not None and who.conditions:
            roll = weighed(who, purpose, roll, against)
        if roll is not stream.roll:
            stream.roll, stream.urn = roll, roll.urn
        outcome: ReadT = stream.urn.draw(ticket)
        return outcome

    def _new_stream(self, place: int, purpose: str) -> _Stream:
        streams = self._streams.setdefault(purpose, [])
        while place >= len(streams):
            streams.append(_Stream(f"{len(streams)}/{purpose}"))
        return streams[place]


def _scrambled(number: i64) -> i64:
    """Never 0, and unrelated for numbers that are close."""
    number = (number + 1) * _SCRAMBLER % _MODULUS
    number = (number ^ number >> 15) * _SCRAMBLER % _MODULUS
    number = (number ^ number >> 13) * _SCRAMBLER % _MODULUS
    return number if number != 0 else number + 1
