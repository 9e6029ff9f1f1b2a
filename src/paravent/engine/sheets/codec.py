"""Sheets and house rules to and from plain data, with every problem named."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.words import t
from paravent.language import InvalidInputError, ParaventError, Text

ShapeT = TypeVar("ShapeT")

_CAUSES = {
    "missing": "missing",
    "unexpected_keyword_argument": "unexpected",
    "extra_forbidden": "unexpected",
    "int_parsing": "integer",
    "int_type": "integer",
    "int_from_float": "integer",
    "bool_parsing": "flag",
    "bool_type": "flag",
    "string_type": "text",
    "greater_than_equal": "too-low",
    "less_than_equal": "too-high",
    "string_too_short": "empty",
    "string_too_long": "too-long",
    "too_short": "too-few",
    "too_long": "too-many",
    "literal_error": "choice",
    "enum": "choice",
    "union_tag_invalid": "choice",
    "union_tag_not_found": "no-type",
    "json_invalid": "json",
}
_LIMITS = ("ge", "le", "max_length", "min_length", "expected", "expected_tags")
_MOST_PROBLEMS = 20


class InvalidDataError(InvalidInputError):
    """Data with one or more problems, each at its own place."""

    def __init__(self, problems: Mapping[str, Text]) -> None:
        self.problems = problems
        super().__init__(self.labelled(lambda place: place))

    def labelled(self, label_of: Callable[[str], object]) -> Text:
        """Its message, with each dotted place in other words, or left out."""
        first = [(label_of(place), cause) for place, cause in islice(self.problems.items(), _MOST_PROBLEMS)]
        placed = (t("problem-at", place=label, problem=cause) if label else cause for label, cause in first)
        return t("invalid-data", problems=tuple(placed))


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    # A standard dataclass takes its configuration from the container that it is validated in.
    return TypeAdapter(tuple[shape], config=ConfigDict(extra="forbid"))


def encode(value: object) -> Any:
    shape: Any = type(value)
    return _adapter(shape).dump_python((value,), mode="json")[0]


def decode(shape: type[ShapeT], data: object, place: str = "") -> ShapeT:
    """`data` as a `shape`. A dataclass may raise a `ParaventError` of its own in `__post_init__`."""
    key: Any = shape
    try:
        value: ShapeT = _adapter(key).validate_python((_flags_spelt_out(key, data),))[0]
    except ValidationError as error:
        errors = [{**each, "loc": each["loc"][1:]} for each in error.errors()]
        raise InvalidDataError(problems(errors, data, place)) from None
    except ParaventError as error:
        raise InvalidDataError({place: error.text}) from None
    return value


def _flags_spelt_out(hint: Any, data: object) -> object:
    """Pydantic would take `true` for the number 1. As a word, it is refused with the other problems."""
    if not isinstance(data, bool | Mapping | list | tuple):
        return data
    shape = allowed(hint)
    if isinstance(data, bool):
        return str(data).lower() if int in shape.types or shape.choices else data
    if isinstance(data, Mapping):
        hints = field_hints(shape.group) if shape.group else {}
        return {name: _flags_spelt_out(hints[name], x) if name in hints else x for name, x in data.items()}
    return [_flags_spelt_out(shape.row, each) for each in data] if shape.row else data


def problems(errors: Iterable[Mapping[str, Any]], data: object, place: str = "") -> dict[str, Text]:
    """Pydantic's errors in our own words, by dotted place."""
    found: dict[str, Text] = {}
    for error in errors:
        context = error.get("ctx", {})
        limit = next((context[name] for name in _LIMITS if name in context), "")
        kind = _CAUSES.get(error["type"], "other")
        cause = t(
            f"problem-{kind}",
            given=str(error.get("input"))[:40],
            limit=limit.replace(" or ", ", ").replace("'", "") if isinstance(limit, str) else limit,
        )
        steps = _steps_in(data, error["loc"], is_absent=error["type"] == "missing")
        at = ".".join([place, *steps] if place else steps)
        if error.get("input") is None and kind != "unexpected":
            found[at] = t("problem-empty")  # A form sends null for a field that was cleared.
        else:
            found[at] = t("problem-either", one=found[at], other=cause) if at in found else cause
    return found


def _steps_in(data: Any, location: tuple[int | str, ...], is_absent: bool) -> list[str]:
    """The steps of `location` that are places in the data, without the names of a union's members."""
    steps = []
    for step in location:
        in_table = isinstance(data, Mapping) and step in data
        in_list = isinstance(data, list | tuple) and isinstance(step, int) and step < len(data)
        if in_table or in_list:
            data = data[step]
            steps.append(str(step))
    return [*steps, str(location[-1])] if is_absent and location else steps
