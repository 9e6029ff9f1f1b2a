"""A `Text` as JSON, the way a log keeps it."""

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
    match data:
        case {"text": message_id, "values": values}:
            return Text(message_id, {name: from_json(part) for name, part in values.items()})
        case {"signed": number}:
            return Signed(number)
        case {"who": character_id}:
            return Who(character_id)
        case {"secret": number, "keepers": keepers}:
            return Secret(from_json(number), tuple(keepers))
        case {"chance": chance}:
            return Fraction(chance)
        case list():
            return tuple(from_json(part) for part in data)
    return data


TEXT_SCHEMA = core_schema.no_info_plain_validator_function(
    from_json, serialization=core_schema.plain_serializer_function_ser_schema(to_json)
)
