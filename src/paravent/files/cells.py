"""A list in one cell of a spreadsheet: `Bagarre 3, Musc 4 (characteristic=classe)`."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from paravent.engine.sheets.hints import allowed, field_hints
from paravent.files.defaults import default_values

_QUOTED = r'"(?:[^"]|"")*+"'
_PIECE = re.compile(rf'(?:{_QUOTED}|\((?:{_QUOTED}|[^()"])*+\)|[^,;|\n])++')
_DETAILS = re.compile(rf'(?P<head>(?:{_QUOTED}|[^"])*?)\((?P<details>[^()"=]++=(?:{_QUOTED}|[^()"])*+)\)')
_NUMBERED = re.compile(
    r"(?P<name>.*[^\s:=])(?:\s?[:=]\s?|\s[x×]\s?|\s++)(?P<number>[-+−]?\d{1,9})", re.DOTALL
)
_COUNTED = re.compile(r"(?P<number>\d{1,9})\s*+(?P<name>\D.*)", re.DOTALL)
_NEEDS_QUOTES = re.compile(r'[,;|\n()"=:]|^\s|[\s\d]$|\s[x×]$|^$')


def split_list(cell: str) -> list[str]:
    return [piece.strip() for piece in _PIECE.findall(cell) if piece.strip()]


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def read_row(shape: Any, text: str, is_name: Callable[[str], object]) -> list[tuple[str, str]]:
    """The fields that one item of a list gives. `is_name` knows that `Colt 45` is not a name and a number."""
    head, details = text, []
    if match := _DETAILS.fullmatch(text):
        head, details = match["head"].strip(), [each.partition("=") for each in split_list(match["details"])]
    first, number = leading_fields(shape)
    pairs = [(name.strip(), unquoted(value)) for name, _, value in details]
    if number and (match := _NUMBERED.fullmatch(head)) and not is_name(head):
        return [(first, unquoted(match["name"])), (number, match["number"]), *pairs]
    return [(first, unquoted(head)), *pairs] if head else pairs


def leading_fields(shape: Any) -> tuple[str, str | None]:
    """The field that names an item, and the number that may follow it."""
    (first, _), *others = field_hints(shape).items()
    second = allowed(others[0][1]) if others else None
    is_number = second and (int in second.types or any(isinstance(x, int) for x in second.choices))
    return first, others[0][0] if is_number else None


def read_entries(cell: str) -> list[tuple[str, str]]:
    """`pe=2, ps=1`. A number may also stand after its name or before it: `PE 2`, `2 PE`."""
    entries = []
    for piece in split_list(cell):
        name, equals, value = piece.partition("=")
        if not equals and (match := _NUMBERED.fullmatch(piece) or _COUNTED.fullmatch(piece)):
            name, value = match["name"], match["number"]
        entries.append((unquoted(name), unquoted(value)))
    return entries


def write_entries(entries: dict[str, Any]) -> str:
    flat = {name: ",".join(x) if isinstance(x, list) else x for name, x in entries.items()}
    return ", ".join(f"{name}={_write_value(value)}" for name, value in flat.items())


def write_list(hint: Any, rows: list[Any]) -> str:
    group = allowed(hint).group
    return ", ".join(_write_row(group, row) if group else _write_value(row) for row in rows)


def _write_row(shape: Any, row: dict[str, Any]) -> str:
    first, number = leading_fields(shape)
    head = [name for name in (first, number) if name and isinstance(row[name], str if name == first else int)]
    head = head if first in head else []
    defaults = default_values(shape)
    head = [name for name in head if row[name] or name == first or defaults.get(name) != 0]
    rest = {name: x for name, x in row.items() if name not in head and (name, x) not in defaults.items()}
    details = ", ".join(_details(shape, rest if head else row))
    return " ".join([*(_write_value(row[name]) for name in head), *([f"({details})"] if details else [])])


def _details(shape: Any, values: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for name, value in values.items():
        inner = allowed(field_hints(shape)[name])
        if isinstance(value, dict):
            yield from _details(inner.group, value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}={_write_value(write_list(inner.row, value) if inner.row else value)}"


def _write_value(value: object) -> str:
    if isinstance(value, str):
        return '"{}"'.format(value.replace('"', '""')) if _NEEDS_QUOTES.search(value) else value
    return "" if value is None else str(value).lower()
