"""From a row as it stands in the form, perhaps half typed, to the row that is saved."""

import re
from types import NoneType
from typing import Any

from paravent.engine import Values
from paravent.engine.actions.forms import is_blank
from paravent.engine.powers.formulas import span
from paravent.engine.powers.rows import Backlash, Power
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.proofreading import proofread
from paravent.files.defaults import default_values
from paravent.language import ParaventError

DURATIONS = ("lasts", "every")
PERMANENT = ("name", "text", "trigger", "condition")
"""All that bears on a power that is always at work."""
_LENGTH_AND_WORD = re.compile(r"(?P<length>.*[\d)\s])?(?P<word>[^\W\d_]+)\.?")


def whole(shape: Any, values: Values) -> dict[str, Any]:
    """With every field of `shape`, and no other."""
    return {name: values.get(name, default_values(shape).get(name, "")) for name in field_hints(shape)}


def length_and_unit(duration: object) -> tuple[str, str]:
    """A duration whose length was erased keeps its unit, as in ` hours`. A unit typed in the length wins."""
    text = duration if isinstance(duration, str) else ""
    length, unit = _parted(text) or (text, "rounds")
    length, spelt = _parted(length) or (length, unit)
    # The button for rounds reads "tours" in French, which a file takes for the bearer's own.
    return length.strip(), unit if (spelt, unit) == ("turns", "rounds") else spelt


def _parted(duration: str) -> tuple[str, str] | None:
    parts = _LENGTH_AND_WORD.fullmatch(duration.rstrip())
    try:
        return (parts["length"] or "1", span(parts["word"]).unit) if parts else None
    except ParaventError:
        return None


def tidied(shape: Any, typed: Values, stored: Values | None) -> dict[str, Any]:
    """What was not touched stays exactly as it is `stored`."""
    hints, defaults = field_hints(shape), whole(shape, {})
    row = {
        name: value if stored and stored[name] == value else _tidy(name, hints[name], value, defaults[name])
        for name, value in whole(shape, typed).items()
    }
    if row.get("trigger") == "always":
        unseen = stored if stored and stored["trigger"] == "always" else defaults
        row |= {name: unseen[name] for name in field_hints(Power) if name not in PERMANENT}
    cleaned: dict[str, Any] = proofread(None, shape, row, before=stored).data
    return cleaned


def _tidy(name: str, hint: Any, value: Any, default: object) -> Any:
    shape = allowed(hint)
    if value is None or (isinstance(value, str) and not value.strip() and int in shape.types):
        return None if NoneType in shape.types else default
    if name in DURATIONS and isinstance(value, str):
        length, unit = length_and_unit(value)
        return length and f"{length} {unit.removesuffix('s') if length == '1' else unit}"
    if shape.entry and isinstance(value, dict):
        return {key: x for key, x in value.items() if not is_blank(x) and (x != 0 or name != "cost")}
    if shape.group is Backlash and isinstance(value, dict):
        backlash = tidied(Backlash, value, None)
        return backlash if backlash["damage"] or backlash["condition"] else None
    return value
