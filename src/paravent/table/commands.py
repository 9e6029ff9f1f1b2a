"""What may be asked of a table, in the shapes of the HTTP API."""

import unicodedata
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictInt,
    TypeAdapter,
    ValidationError,
)

from paravent.engine.clock import DAY
from paravent.engine.codec import InvalidDataError, problems
from paravent.engine.rolls import Outcome
from paravent.engine.world import MOST_SIDES
from paravent.language import fold
from paravent.table.state import Role

LONGEST_WAIT = 3650 * DAY

DEEPEST_VALUE = 20


def _tidy(text: object) -> object:
    """One line, with no control character that could move a cursor or turn the text around."""
    if not isinstance(text, str):
        return text
    kept = (
        c for c in text if c.isspace() or c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    line = " ".join("".join(kept).split())
    return line if fold(line) else ""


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
Listed = Annotated[str, Field(max_length=1000)]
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
    real_dice: bool | None = None
    """Ask for the faces instead of rolling. By default, as the seat prefers."""
    dice: Faces | None = None
    """Every face of the action, in order."""
    override: bool = False
    """The GM goes ahead where a rule forbids it."""


class RollCommand(RuleCommand):
    gm_only = False
    type: Literal["roll"]
    expression: str
    character: Reference | None = None


class CheckCommand(RuleCommand):
    gm_only = False
    type: Literal["check"]
    character: Reference | None = None
    """By default, the seat's own."""
    values: Values = Field(default_factory=dict)


class ActCommand(RuleCommand):
    gm_only = False
    type: Literal["act"]
    action: Reference
    character: Reference | None = None
    values: Values = Field(default_factory=dict)


class RequestCommand(RuleCommand):
    type: Literal["request"]
    characters: References
    values: Values = Field(default_factory=dict)


class Side(Shape):
    character: Reference
    values: Values = Field(default_factory=dict)


class OpposeCommand(RuleCommand):
    type: Literal["oppose"]
    sides: Annotated[list[Side], Field(min_length=2, max_length=2)]


class StartFightCommand(RuleCommand):
    type: Literal["start_fight"]
    sides: Annotated[
        list[Annotated[list[Reference], Field(max_length=500)]], Field(max_length=MOST_SIDES)
    ] = []
    """By default, the party against the foes, without those who cannot fight."""


class NextCommand(RuleCommand):
    type: Literal["next"]


class EndFightCommand(RuleCommand):
    type: Literal["end_fight"]


class PassTimeCommand(RuleCommand):
    type: Literal["pass_time"]
    seconds: Annotated[StrictInt, Field(ge=1, le=LONGEST_WAIT)]
    resting: bool = True


class AnswerCommand(BaseCommand):
    gm_only = False
    type: Literal["answer"]
    prompt: Reference
    choice: Reference | None = None
    """By default, the one advised."""
    values: Values = Field(default_factory=dict)
    faces: Faces | None = None
    """For a prompt for dice. Without them, the server rolls."""
    real_dice: bool | None = None


class CancelCommand(BaseCommand):
    gm_only = False
    type: Literal["cancel"]
    pending: Reference


class AmendCommand(BaseCommand):
    type: Literal["amend"]
    entry: Reference | None = None
    """By default, the latest that rolled dice."""
    roll: Reference | None = None
    """The `key` of the roll to amend. By default, the entry's first check."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    outcome: Outcome | None = None
    total: Annotated[int, Field(ge=-10_000, le=10_000)] | None = None
    """For a roll that is an amount, such as damage: what it comes to instead."""
    values: Values = Field(default_factory=dict)
    """Values of the original command to replace."""


class RevealCommand(BaseCommand):
    type: Literal["reveal"]
    entry: Reference | None = None
    """By default, the latest roll that keeps a secret."""


class UndoCommand(BaseCommand):
    type: Literal["undo"]
    entry: Reference | None = None
    """By default, the latest in force that is not an undo."""
    cascade: bool = False
    """Also undo the later entries that changed the same fields."""


class RedoCommand(BaseCommand):
    type: Literal["redo"]


class EditCommand(BaseCommand):
    type: Literal["edit"]
    character: Reference
    changes: Values
    """New values by dotted path, under `profile`, `sheet` or `vitals`."""


class AddCharacterCommand(BaseCommand):
    type: Literal["add_character"]
    ready_made: Reference | None = None
    """Without it, a blank sheet."""
    name: Name | None = None
    role: Role | None = None
    hidden: bool = False


class CreateCharacterCommand(BaseCommand):
    gm_only = False
    type: Literal["create_character"]
    name: Name
    values: Values = Field(default_factory=dict)
    """The choices of the guided creation."""
    sheet: Values | None = None
    """A whole sheet, instead."""
    vitals: Values | None = None
    role: Role = "player"


class GenerateCommand(BaseCommand):
    type: Literal["generate"]
    generator: Reference = "extra"
    values: Values = Field(default_factory=dict)
    name: Name | None = None
    hidden: bool = False


class NamedSheet(Shape):
    name: Name
    sheet: Values


class SetBestiaryCommand(BaseCommand):
    type: Literal["set_bestiary"]
    add: list[NamedSheet] = Field(default_factory=list)
    """One that has the name of an earlier one replaces it."""
    remove: list[Name] = Field(default_factory=list)


class AddFoesCommand(BaseCommand):
    type: Literal["add_foes"]
    foes: Listed | None = None
    """Such as `3 loups, 1 ours`."""
    encounter: Name | None = None
    """A saved one, instead."""
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = False
    alias: Name | None = None


class SaveEncounterCommand(BaseCommand):
    type: Literal["save_encounter"]
    name: Name
    foes: Listed | None
    """Null deletes it."""


class SetRulesCommand(BaseCommand):
    type: Literal["set_rules"]
    changes: Values


_RULE_COMMANDS = (
    RollCommand
    | CheckCommand
    | ActCommand
    | RequestCommand
    | OpposeCommand
    | StartFightCommand
    | NextCommand
    | EndFightCommand
    | PassTimeCommand
)
AnyRuleCommand = Annotated[_RULE_COMMANDS, Field(discriminator="type")]
Command = Annotated[
    _RULE_COMMANDS
    | AnswerCommand
    | CancelCommand
    | AmendCommand
    | RevealCommand
    | UndoCommand
    | RedoCommand
    | EditCommand
    | AddCharacterCommand
    | CreateCharacterCommand
    | GenerateCommand
    | SetBestiaryCommand
    | AddFoesCommand
    | SaveEncounterCommand
    | SetRulesCommand,
    Field(discriminator="type"),
]
_COMMAND: TypeAdapter[Command] = TypeAdapter(Command)


def read_command(data: object) -> Command:
    try:
        return _COMMAND.validate_python(data)
    except ValidationError as error:
        raise InvalidDataError(problems(error.errors(), data)) from None
