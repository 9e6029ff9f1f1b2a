"""House rules to and from plain data. They are the bulk of a state, and most tables have the same."""

import json
from functools import lru_cache
from typing import Any

from paravent.engine import Game
from paravent.engine.sheets.codec import decode, encode

_MOST_KEPT = 128
_written: dict[int, tuple[object, dict[str, Any]]] = {}
"""By the `id` of the rules, which holding them keeps from being used again."""


def read_rules(game: Game, written: dict[str, Any]) -> Any:
    shape: Any = game.rules_type
    return _read(shape, json.dumps(written))


@lru_cache(maxsize=_MOST_KEPT)
def _read(shape: type, text: str) -> Any:
    return decode(shape, json.loads(text))


def written_rules(rules: object) -> dict[str, Any]:
    if id(rules) not in _written:
        if len(_written) >= _MOST_KEPT:
            _written.clear()
        _written[id(rules)] = rules, encode(rules)
    return _written[id(rules)][1]
