"""People who tap read labels. Those who type `name=value` need the keys too."""

from collections.abc import Iterator
from typing import Any

from paravent.language.text import Messages, Text

t = Messages("files", __file__)


def field_name(label: Text, key: str) -> Text:
    return t("keyed-field", label=label, key=key)


def option_name(label: object, key: str) -> Text:
    return t("keyed-option", label=label, key=key)


def with_keys(text: Text) -> Text:
    """`text` for the command line and for Python."""
    shown: Text = _with_keys(text)
    return shown


def _with_keys(value: object) -> Any:
    match value:
        case Text("files.keyed-field" | "files.keyed-option" as message_id, values):
            return Text(f"{message_id}.with-key", values)
        case Text(message_id, values):
            return Text(message_id, {name: _with_keys(part) for name, part in values.items()})
        case tuple():
            return tuple(map(_with_keys, value))
    return value


def field_keys(text: Text) -> Iterator[str]:
    """The keys of the fields that `text` names."""
    if text.id == "files.keyed-field":
        yield str(text.values["key"])
    for part in text.values.values():
        yield from field_keys(part) if isinstance(part, Text) else ()
