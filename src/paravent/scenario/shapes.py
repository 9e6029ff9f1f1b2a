"""The scenario file format."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from paravent.engine import Outcome
from paravent.engine.codec import InvalidDataError, problems
from paravent.language.files import parse_toml, read_text
from paravent.table.commands import Shape, Values

DICE_SCRIPT = r"^\s*(d([1-9][0-9]{0,6}|F)\s*:(\s+-?[0-9]{1,7})+\s*(;\s*|$))*$"


class RollFacts(Shape):
    who: str | None = None
    purpose: str | None = None
    outcome: Outcome | None = None
    margin: int | None = None
    total: int | None = None
    target: int | None = None
    chance: Annotated[str, Field(pattern=r"^[0-9]{1,200}(/[1-9][0-9]{0,200})?$")] | None = None


class Facts(RollFacts):
    rolls: list[RollFacts] | None = None
    rules: list[str] = []
    notes: list[str | Values] = []
    no_notes: list[str] = []
    state: Values = {}
    status: dict[str, str] = {}
    refused: str | None = None


class ScriptedAnswer(Shape):
    choice: str
    values: Values = {}


class ScriptedStep(BaseModel):
    """Its other keys are the command's."""

    model_config = ConfigDict(extra="allow")

    type: str
    dice: Annotated[str, Field(pattern=DICE_SCRIPT)] = ""
    answers: list[str | ScriptedAnswer] = []
    expect: Facts = Facts()

    @property
    def fields(self) -> dict[str, Any]:
        return self.model_extra or {}


class Cast(Shape):
    name: str | None = None
    ready_made: str | None = None
    profile: Values = {}
    sheet: Values = {}
    vitals: Values = {}


class Scenario(Shape):
    format: Literal[1] = 1
    game: str
    title: str = ""
    options: Values = {}
    characters: dict[str, Cast] = {}
    steps: Annotated[list[ScriptedStep], Field(min_length=1)]


def read_scenario(file: Path) -> Scenario:
    data = parse_toml(read_text(file))
    try:
        return Scenario.model_validate(data)
    except ValidationError as error:
        raise InvalidDataError(problems(error.errors(), data)) from None
