"""The one door through which a rule meets dice, people and the log."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from paravent.engine.actions.forms import Form, Values
from paravent.engine.play.choices import Choice, YesOrNo
from paravent.engine.rolls.roll import AnyCheck, ReadT, Roll
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import ShownTo
from paravent.language import Signed, Text

AnswerT = TypeVar("AnswerT")
ItemT = TypeVar("ItemT")

UNSAID: Final = object()


class Open:
    """A number in a note that gives nothing away, such as a constant of the rules."""

    def __init__(self, value: int | Signed) -> None:
        self.value = value


@mypyc_attr(allow_interpreted_subclasses=True)
class Question(Generic[AnswerT]):
    """A decision that the rules leave to someone. Only a table asks for more than `advice` and `plain`."""

    @abstractmethod
    def text(self) -> Text: ...

    @abstractmethod
    def choices(self) -> Sequence[Choice[AnswerT]]:
        """What may be answered now. With one choice and no form, nobody is asked."""

    @abstractmethod
    def advice(self) -> AnswerT:
        """What a sensible player would answer: the default, and the answer of foes who play themselves."""

    def plain(self) -> AnswerT:
        """The answer of someone who spends nothing optional. Override it where the advice may spend."""
        return self.advice()

    def needs_go_ahead(self) -> bool:
        """Whether it is put even when there is nothing to choose."""
        return False

    def terms(self) -> str | None:
        """What the answer agrees to. If that changes while the question waits, the action is refused."""
        return None

    def form(self) -> Form:
        """Fields to fill in beside the choice."""
        return ()

    def answer(self, choice: Choice[AnswerT], values: Values) -> AnswerT:
        """Override it to fold the form's values into the answer."""
        return choice.answer


class _Whether(Question[bool]):
    def __init__(self, advised: bool, put: Callable[[], YesOrNo]) -> None:
        self._advised = advised
        self._put = put

    def text(self) -> Text:
        return self._put().text

    def choices(self) -> Sequence[Choice[bool]]:
        question = self._put()
        return question.yes, question.no

    def advice(self) -> bool:
        return self._advised

    def plain(self) -> bool:
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Play:
    """A rule changes fighters, and has no other effect than through its `Play`.

    `purpose` says what a roll or a question is for. It finds the same dice again when the rule is run
    again, and the game's message `roll-PURPOSE` is a roll's caption. `who` is `None` for the GM.

    A rule pays before it rolls: what it has changed by its first roll counts at once, even for a secret one.
    """

    def __init__(self, overrides: bool = False, shown_to: ShownTo = "everyone") -> None:
        self.overrides = overrides
        """Whether the GM goes ahead where a rule forbids it."""
        self.shown_to: ShownTo = shown_to
        """Who may know of a lasting effect that this action leaves."""
        self.is_secret = False

    @abstractmethod
    def roll(
        self, who: Fighter | None, purpose: str, roll: Roll[ReadT], against: Fighter | None = None
    ) -> ReadT:
        """`against` names whoever's numbers set the target, so that they can stay hidden."""

    @abstractmethod
    def ask(self, who: Fighter | None, purpose: str, question: Question[AnswerT]) -> AnswerT: ...

    def whether(self, who: Fighter | None, purpose: str, advised: bool, put: Callable[[], YesOrNo]) -> bool:
        """Asks if `who` takes something optional. `put` words the question."""
        return self.ask(who, purpose, _Whether(advised, put))

    def note(
        self,
        rule: str | None,
        message: str | Text,
        /,
        who: Any = UNSAID,
        target: Any = UNSAID,
        weapon: Any = UNSAID,
        points: Any = UNSAID,
        **values: Any,
    ) -> None:
        """Say what a rule just did, with one of the game's messages.

        Pass fighters as themselves. A number is shown only to readers who may know the numbers of
        every character in the note, unless it is `Open`; others read the message's `.veiled` attribute
        where it has one, and a question mark where it does not.

        The commonest values are parameters only so that a forecast need not gather them in a dict.
        """

    def confide(self, shown_to: ShownTo, rule: str | None, message: str | Text, /, **values: Any) -> None:
        """A note that not everyone may read."""

    def tell(self, shown_to: ShownTo, rule: str | None, worded: Callable[[], Text]) -> None:
        """The same, where it takes work to word: only a table does that work."""

    def headline(self, rule: str | None, text: Text) -> None:
        """A note that sums the action up, and goes first on its card. The rule ends with it."""

    @abstractmethod
    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        """Raise `IllegalError` unless `allowed`, or unless the GM overrides: the rule must cope with that."""

    def paid(self) -> None:
        """Says that what has changed so far is a cost, in a rule that may roll nothing, such as an order."""

    def has_begun(self, who: Fighter, purpose: str) -> bool:
        """Whether an earlier run of this action, which then had to wait, came to such a roll."""
        return False

    def intend(self, who: Fighter, check: Callable[[], AnyCheck], against: Fighter | None) -> None:
        """Name the check that a declaration will lead to, so that its chance can be shown now."""

    def stake(
        self, who: Fighter, rival: Fighter, chance: Callable[..., Fraction], given: object = None
    ) -> None:
        """The next check of `who` is made to beat `rival`: `chance(check, given)` is the one to show."""

    def crown(self, who: Fighter, has_won: bool) -> None:
        """Says how the latest staked check of `who` came out."""

    def in_secret(self, step: Callable[[], object]) -> None:
        """For the GM alone: the server rolls, and nobody is asked anything or spends anything."""
        was_secret, self.is_secret = self.is_secret, True
        try:
            step()
        finally:
            self.is_secret = was_secret

    def unwritten(self, step: Callable[[], object]) -> None:
        """In secret, and off the card: one of many small steps that the rule then sums up."""
        self.in_secret(step)

    def put_to_the_gm(
        self, attacker: Fighter | None, target: Fighter, question: Question[AnswerT]
    ) -> AnswerT:
        """About a blow, whose numbers players see only if the answer is the advised one."""
        return question.advice()

    def call(self, rule: Callable[["Play", Any], AnswerT], given: object) -> AnswerT:
        """`rule(play, given)`, for a module's function that changes nobody and reads only `given`.

        The exact solver runs it once for each `given`, and takes equal results as one: both are hashable.
        """
        return rule(self, given)

    def together(self, items: Sequence[ItemT], step: Callable[["Play", ItemT], AnswerT]) -> list[AnswerT]:
        """Run steps that do not depend on each other. At a table, all their prompts open at once."""
        return [step(self, item) for item in items]
