"""What a person is offered at a prompt, and what a rule refuses with."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

from paravent.engine.rolls.roll import AnyCheck
from paravent.engine.world.fighter import Fighter
from paravent.language import ParaventError, Text

AnswerT = TypeVar("AnswerT")


class IllegalError(ParaventError):
    """Something that a rule forbids. The GM may override it."""

    def __init__(self, text: Text, rule: str) -> None:
        super().__init__(text)
        self.rule = rule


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
    against: Fighter | None = None
    """Whose numbers that chance depends on."""
    opens_form: bool = False
    """Whether the question's form is for this choice alone."""


@dataclass(frozen=True)
class YesOrNo:
    text: Text
    yes: Choice[bool]
    no: Choice[bool]
