"""A `Text` as JSON, the way a log keeps it."""

import re
from fractions import Fraction
from typing import Any

from pydantic_core import core_schema

from paravent.language.text import Secret, Signed, Text, Who


def to_json(value: object) -> Any:
    match value:
        case Text(message_id, values):
            return {"text": message_id, "values": {name: to_json(part) for name, part in values.items()}}
        case Signed(number):
            return {"signed": number}
        case Who(character_id):
            return {"who": character_id}
        case Secret(number, keepers):
            return {"secret": to_json(number), "keepers": list(keepers)}
        case Fraction():
            return {"chance": str(value)}
        case tuple() | list():
            return [to_json(part) for part in value]
        case int() | str() | None:
            return value
    raise TypeError(f"a message cannot hold {value!r}")


def from_json(data: Any) -> Any:
    """Strict, since an imported log is not our own writing."""
    match data:
        case {"text": str(message_id), "values": dict(values)} if "." in message_id:
            return Text(message_id, {name: from_json(part) for name, part in values.items()})
        case {"signed": int(number)}:
            return Signed(number)
        case {"who": str(character_id)}:
            return Who(character_id)
        case {"secret": number, "keepers": list(keepers)} if all(isinstance(each, str) for each in keepers):
            return Secret(from_json(number), tuple(keepers))
        case {"chance": str(chance)} if re.fullmatch(r"[0-9]{1,2000}(/[1-9][0-9]{0,2000})?", chance):
            return Fraction(chance)
        case list():
            return tuple(from_json(part) for part in data)
        case int() | str() | None:
            return data
    raise ValueError("not a value of a message")


def _text(data: Any) -> Text:
    text = data if isinstance(data, Text) else from_json(data)
    if not isinstance(text, Text):
        raise ValueError("not a message")
    return text


TEXT_SCHEMA = core_schema.no_info_plain_validator_function(
    _text, serialization=core_schema.plain_serializer_function_ser_schema(to_json)
)
