"""The scenario file format."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from paravent.engine import Outcome
from paravent.engine.sheets.codec import InvalidDataError, problems
from paravent.language import InvalidInputError
from paravent.language.files import parse_toml
from paravent.scenario.words import t
from paravent.table.commands.shapes import Shape, Values

_STEP_HEADER = re.compile(r"\s*\[\[\s*steps\s*\]\]")

ModelT = TypeVar("ModelT", bound=BaseModel)


class RollFacts(Shape):
    who: str | None = None
    purpose: str | None = None
    outcome: Outcome | None = None
    margin: StrictInt | None = None
    total: StrictInt | None = None
    target: StrictInt | None = None
    chance: Annotated[str, Field(pattern=r"^[0-9]{1,200}(/[1-9][0-9]{0,200})?$")] | None = None


class Facts(RollFacts):
    rolls: list[RollFacts] | None = None
    rules: list[str] = []
    notes: list[str | Values] = []
    no_notes: list[str] = []
    state: Values = {}
    status: dict[str, str] = {}
    active: str | None = None
    order: list[str] | None = None
    refused: str | None = None


class ScriptedAnswer(Shape):
    choice: str
    values: Values = {}


class ScriptedStep(BaseModel):
    """Its other keys are the command's."""

    model_config = ConfigDict(extra="allow")

    type: str
    dice: str = ""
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


def read_scenario(text: str) -> Scenario:
    data = parse_toml(text)
    _require_quotable(data)
    steps = data.get("steps")
    # Step by step first, so that a problem is placed by the same number as a failure would be.
    for number, step in enumerate(steps if isinstance(steps, list) else (), 1):
        try:
            _validated(ScriptedStep, step)
        except InvalidDataError as error:
            raise InvalidInputError(t("at-step", step=number, problem=error.text)) from None
    return _validated(Scenario, data)


def line_of_step(text: str, scenario: Scenario, number: int) -> int | None:
    """Where a step starts, if each has a `[[steps]]` header. TOML parsers keep no positions."""
    headers = [at for at, line in enumerate(text.split("\n"), 1) if _STEP_HEADER.match(line)]
    return headers[number - 1] if len(headers) == len(scenario.steps) else None


def _require_quotable(data: object) -> None:
    """TOML can hold numbers and depths that Python will not write, even in the message that refuses them."""
    try:
        str(data)
    except (ValueError, RecursionError):
        raise InvalidInputError(t("outsize-value")) from None


def _validated(model: type[ModelT], data: object) -> ModelT:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InvalidDataError(problems(error.errors(), data)) from None
