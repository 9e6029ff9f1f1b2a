"""Prepares a rule's message for readers who do not all know the same things."""

from collections.abc import Iterator, Mapping
from typing import Any

from paravent.engine.play.lines import NoteLine
from paravent.engine.play.play import Open
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Id
from paravent.language import Messages, Secret, Signed, Text, Who


def compose(messages: Messages, message: str | Text, values: Mapping[str, Any]) -> Text:
    return (
        messages(message, **values)
        if isinstance(message, str)
        else Text(message.id, {**message.values, **values})
    )


def guarded(text: Text) -> Text:
    """`text` with characters as `Who`, and every number a `Secret` of theirs unless it is `Open`."""
    result: Text = _guard(text, named_in(text))
    return result


def note_line(rule: str | None, text: Text) -> NoteLine:
    return NoteLine(rule=rule, text=guarded(text), about=named_in(text))


def named_in(text: Text) -> tuple[Id, ...]:
    return tuple(dict.fromkeys(_names(text)))


def _names(value: object) -> Iterator[Id]:
    match value:
        case Fighter() | Who():
            yield value.id
        case Text():
            yield from _names(tuple(value.values.values()))
        case tuple() | list():
            for part in value:
                yield from _names(part)


def _guard(value: object, keepers: tuple[Id, ...]) -> Any:
    match value:
        case Fighter():
            return value.who
        case Open():
            return value.value
        case int() | Signed():
            return Secret(value, keepers)
        case Text():
            return Text(value.id, {name: _guard(part, keepers) for name, part in value.values.items()})
        case tuple() | list():
            return tuple(_guard(part, keepers) for part in value)
    return value
