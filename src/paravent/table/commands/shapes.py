"""What the shapes of all commands share. Each command's own is beside its handler."""

from abc import abstractmethod
from enum import StrEnum
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictInt

from paravent.language import clean_line
from paravent.table.running.standpoint import Script, Standpoint
from paravent.table.seats import DiceHabit

DEEPEST_VALUE = 20


def _tidy(text: object) -> object:
    return clean_line(text) if isinstance(text, str) else text


def _shallow(values: dict[str, Any]) -> dict[str, Any]:
    """Commands are stored, and JSON that is nested too deep could not be read back."""
    level: list[Any] = [values]
    for _ in range(DEEPEST_VALUE):
        tables = [each.values() if isinstance(each, dict) else each for each in level]
        level = [part for table in tables for part in table if isinstance(part, dict | list)]
    if level:
        raise ValueError("nested too deep")
    return values


def _distinct(ids: list[str]) -> list[str]:
    return list(dict.fromkeys(ids))


Name = Annotated[str, Field(min_length=1, max_length=80), BeforeValidator(_tidy)]
Label = Annotated[str, Field(max_length=200), BeforeValidator(_tidy)]
Reference = Annotated[str, Field(min_length=1, max_length=200)]
References = Annotated[list[Reference], Field(min_length=1, max_length=100), AfterValidator(_distinct)]
Values = Annotated[dict[str, Any], AfterValidator(_shallow)]
Faces = Annotated[list[StrictInt], Field(max_length=10_000)]


class Visibility(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"
    BLIND = "blind"
    GM = "gm"


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class BaseCommand(Shape):
    gm_only: ClassVar[bool] = True

    id: Reference
    """The client's own. A command that is sent twice counts once."""


class RuleCommand(BaseCommand):
    """A command that runs a rule, and so may stop for dice or an answer."""

    label: Label | None = None
    visibility: Visibility = Visibility.PUBLIC
    hidden_target: bool = False
    """Players learn the outcome, but not the target, the margin or the chance."""
    real_dice: DiceHabit | None = None
    """Ask for the faces instead of rolling: with `party`, only the heroes'. By default, the seat's habit."""
    dice: Faces | None = None
    """Every face of the action, in order."""
    override: bool = False
    """The GM goes ahead where a rule forbids it."""

    @abstractmethod
    def script(self, standpoint: Standpoint) -> Script:
        """The rule to run, once it is known that this seat may ask for it."""
