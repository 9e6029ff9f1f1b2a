"""The one door through which a rule meets dice, people and the log."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar, TypeVarTuple

from paravent.engine.actions.forms import Form, Values
from paravent.engine.rolls.roll import AnyCheck, ReadT, Roll
from paravent.engine.world.frozen import AnyCharacter, ShownTo
from paravent.language import ParaventError, Signed, Text

AnswerT = TypeVar("AnswerT")
ItemT = TypeVar("ItemT")
CharacterT = TypeVar("CharacterT", bound=AnyCharacter)
ArgsT = TypeVarTuple("ArgsT")


class IllegalError(ParaventError):
    """Something that a rule forbids. The GM may override it."""

    def __init__(self, text: Text, rule: str) -> None:
        super().__init__(text)
        self.rule = rule


@dataclass(frozen=True)
class Open:
    """A number in a note that gives nothing away, such as a constant of the rules."""

    value: int | Signed


@dataclass(frozen=True)
class Choice(Generic[AnswerT]):
    id: str
    label: Text
    answer: AnswerT
    detail: Text | None = None
    """What it costs, or what it gives."""
    check: AnyCheck | None = None
    """The check that it leads to, whose chance is shown."""
    chance: Fraction | None = None
    """Given instead of `check`, where it takes more than a success to get what the choice is for."""
    against: AnyCharacter | None = None
    """Whose numbers that chance depends on."""


class Question(ABC, Generic[AnswerT]):
    """A decision that the rules leave to someone. It carries all the state that a tactic would need."""

    needs_go_ahead: ClassVar[bool] = False
    """Whether it is put even when there is nothing to choose."""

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

    def terms(self) -> str | None:
        """What the answer agrees to. If that changes while the question waits, the action is refused."""
        return None

    def form(self) -> Form:
        """Fields to fill in beside the choice."""
        return ()

    def answer(self, choice: Choice[AnswerT], values: Values) -> AnswerT:
        """Override it to fold the form's values into the answer."""
        return choice.answer


class Play(ABC):
    """A rule is a function of a `Play` and frozen state, and has no other effect.

    `purpose` says what a roll or a question is for. It finds the same dice again when the rule is run
    again, and the game's message `roll-PURPOSE` is a roll's caption. `who` is `None` for the GM.
    """

    attended = True
    """False in a forecast. A rule may then skip what cannot change the fight: a costly note, experience."""
    overrides = False
    """Whether the GM goes ahead where a rule forbids it."""
    shown_to: ShownTo = "everyone"
    """Who may know of a lasting effect that this action leaves."""

    @abstractmethod
    def roll(
        self, who: AnyCharacter | None, purpose: str, roll: Roll[ReadT], against: AnyCharacter | None = None
    ) -> ReadT:
        """`against` names whoever's numbers set the target, so that they can stay hidden."""

    @abstractmethod
    def ask(self, who: AnyCharacter | None, purpose: str, question: Question[AnswerT]) -> AnswerT: ...

    @abstractmethod
    def note(self, rule: str | None, message: str | Text, /, **values: Any) -> None:
        """Say what a rule just did, with one of the game's messages.

        Pass characters as themselves. A number is shown only to readers who may know the numbers of
        every character in the note, unless it is `Open`; others read the message's `.veiled` attribute
        where it has one, and a question mark where it does not.
        """

    @abstractmethod
    def require(self, allowed: object, rule: str, message: str | Text, /, **values: Any) -> None:
        """Raise `IllegalError` unless `allowed`, or unless the GM overrides: the rule must cope with that."""

    def intend(self, who: AnyCharacter, check: Callable[[], AnyCheck], against: AnyCharacter | None) -> None:  # noqa: B027
        """Name the check that a declaration will lead to, so that its chance can be shown now."""

    def pay(self, payer: CharacterT, paid: CharacterT) -> CharacterT:
        """`paid`, which is `payer` less a cost that gives no result away: an action, a bullet, a point.

        A secret roll's costs are paid at once. When it is revealed and its rule runs again, this is `payer`.
        """
        return paid

    def stake(self, who: AnyCharacter, rival: AnyCharacter, chance: Callable[[AnyCheck], Fraction]) -> None:  # noqa: B027
        """The next check of `who` is made to beat `rival`: its `chance` of that is the one to show."""

    def crown(self, winner: AnyCharacter | None, rivals: Iterable[AnyCharacter]) -> None:  # noqa: B027
        """Says who won among `rivals`, whose latest checks were staked."""

    def confide(self, shown_to: ShownTo, rule: str | None, message: Text) -> None:  # noqa: B027
        """A note that not everyone may read."""

    def call(self, rule: Callable[["Play", *ArgsT], ReadT], *args: *ArgsT) -> ReadT:
        """`rule(play, ...)`, for a module's function whose arguments and result are all hashable.

        A forecast remembers what it gives, and takes equal results as one: keep both narrow.
        """
        return rule(self, *args)

    def together(self, items: Iterable[ItemT], step: Callable[[ItemT], AnswerT]) -> list[AnswerT]:
        """Run steps that do not depend on each other. At a table, all their prompts open at once."""
        return [step(item) for item in items]
