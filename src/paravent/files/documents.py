"""What Paravent's TOML files share: a format number, a game, and a layout that is easy to read."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import tomlkit

from paravent.engine import Game, Values
from paravent.engine.powers.drafting import is_a_power_or_condition
from paravent.engine.registry import all_games
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.files.defaults import default_values
from paravent.files.names import Names, spellings
from paravent.files.reader import Place, Reader
from paravent.files.words import t
from paravent.language import InvalidInputError, fold
from paravent.language.files import parse_toml

FORMAT = 1
LARGEST_FILE = 500_000
_KEYS = ("format", "game", "name", "role", "played", "sheet", "vitals", "rules", "library")
_LONGEST_INLINE_LIST = 80
_NAMED_ROW = re.compile(r"""\b(?:name|nom)\s*=\s*(["'])(?P<name>.{1,80}?)\1""", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    game: Game
    typed: Values
    text: str = ""

    def lines_of_rows(self) -> dict[str, int]:
        """The line where each name is given, if it is given once: a TOML parser keeps no positions."""
        lines: dict[str, list[int]] = {}
        for number, line in enumerate(self.text.split("\n"), 1):
            for match in _NAMED_ROW.finditer(line):
                lines.setdefault(fold(match["name"]), []).append(number)
        return {name: found[0] for name, found in lines.items() if len(found) == 1}

    def get(self, key: str) -> Any:
        return _find(self.typed, key)

    def parts(self, reader: Reader, *keys: str) -> dict[str, Any]:
        """What it holds under these keys. Any other is a problem."""
        names = _key_names("format", "game", *keys)
        parts: dict[str, Any] = {}
        for typed, value in self.typed.items():
            if (key := names.get(typed)) is None:
                reader.refuse(Place(), names.unknown(typed))
            elif key in parts:
                reader.refuse(Place() / typed, t("given-twice"))
            else:
                parts[key] = value
        return parts


def _key_names(*keys: str) -> Names:
    return Names.of({key: spellings(key, t(f"field-{key}")) for key in keys})


def _find(typed: Values, key: str) -> Any:
    names = _key_names(*_KEYS)
    return next((value for name, value in typed.items() if names.get(name) == key), None)


def read_document(text: str) -> Document:
    typed = parse_toml(text)
    number, named = _find(typed, "format"), _find(typed, "game")
    if type(number) is int and number > FORMAT:
        raise InvalidInputError(t("newer-format", given=number, known=FORMAT))
    if number is not None and str(number) != str(FORMAT):
        raise InvalidInputError(t("bad-format", given=str(number)[:40], known=FORMAT))
    if named is None:
        raise InvalidInputError(t("no-game", known=tuple(game.id for game in all_games())))
    games = Names.of({game: spellings(game.id, game.title) for game in all_games()})
    if (game := games.get(str(named))) is None:
        raise InvalidInputError((Place() / "game").tell(games.unknown(str(named))))
    return Document(game, typed, text)


def require_game(found: Game, wanted: Game) -> None:
    if found is not wanted:
        raise InvalidInputError(t("other-game", found=found.title, wanted=wanted.title))


def write_document(game: Game, heading: Values, tables: Mapping[str, tuple[Any, Values]]) -> str:
    """Each table is a dataclass, and the plain values of some of its fields."""
    document = tomlkit.document()
    for name, value in {"format": FORMAT, "game": game.id, **heading}.items():
        document[name] = _item(type(value), value)
    for title, (shape, values) in tables.items():
        document[title] = toml_table(shape, values)
    return tomlkit.dumps(document)


def toml_table(shape: Any, values: Values) -> Any:
    table = tomlkit.table()
    table.update(_items(shape, values, may_break=True))
    return table


def _items(shape: Any, values: Values, may_break: bool = False) -> dict[str, Any]:
    hints, defaults = field_hints(shape), default_values(shape)
    # A power has twenty fields, and uses three or four.
    is_terse = is_a_power_or_condition(shape)
    return {
        name: _item(hints[name], value, may_break)
        for name, value in values.items()
        if not ((is_terse or _is_nothing(value)) and (name, value) in defaults.items())
    }


def _is_nothing(value: object) -> bool:
    return value is None or value is False or value in ("", [])


def _item(hint: Any, value: Any, may_break: bool = False) -> Any:
    if isinstance(value, dict):
        inline, shape = tomlkit.inline_table(), allowed(hint)
        if shape.group:
            inline.update(_items(shape.group, value))
        else:
            inline.update({name: _item(shape.entry, each) for name, each in value.items()})
        return inline
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(allowed(hint).row, row) for row in value)
        return array.multiline(may_break and len(array.as_string()) > _LONGEST_INLINE_LIST)
    if isinstance(value, str):
        # JSON's escapes are those of TOML 1.0. tomlkit's own include some that tomllib cannot read.
        return tomlkit.value(json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f"))
    return "" if value is None else value
