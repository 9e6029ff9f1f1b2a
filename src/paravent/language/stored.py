"""A `Text` as JSON, the way a log keeps it."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from pydantic_core import core_schema

from paravent.language.values import Secret, Signed, Who


def to_json(value: object) -> Any:
    match value:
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
        case object(id=str(message_id), values=Mapping() as values):
            return {"text": message_id, "values": {name: to_json(part) for name, part in values.items()}}
    raise TypeError(f"a message cannot hold {value!r}")


def from_json(data: Any, text_type: type) -> Any:
    """Strict, since an imported log is not our own writing."""
    match data:
        case {"text": str(message_id), "values": dict(values)} if "." in message_id:
            return text_type(message_id, {name: from_json(part, text_type) for name, part in values.items()})
        case {"signed": int(number)}:
            return Signed(number)
        case {"who": str(character_id)}:
            return Who(character_id)
        case {"secret": number, "keepers": list(keepers)} if all(isinstance(each, str) for each in keepers):
            return Secret(from_json(number, text_type), tuple(keepers))
        case {"chance": str(chance)} if re.fullmatch(r"[0-9]{1,2000}(/[1-9][0-9]{0,2000})?", chance):
            return Fraction(chance)
        case list():
            return tuple(from_json(part, text_type) for part in data)
        case int() | str() | None:
            return data
    raise ValueError("not a value of a message")


def schema(text_type: type) -> core_schema.CoreSchema:
    """How pydantic reads and writes a `Text`, which hands its own class over."""

    def read(data: Any) -> object:
        text = data if isinstance(data, text_type) else from_json(data, text_type)
        if not isinstance(text, text_type):
            raise ValueError("not a message")
        return text

    written = core_schema.plain_serializer_function_ser_schema(to_json)
    return core_schema.no_info_plain_validator_function(read, serialization=written)
