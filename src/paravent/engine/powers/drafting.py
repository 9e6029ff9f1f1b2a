"""Tries conditions and powers against house rules that do not hold them yet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from paravent.engine.game import Game
from paravent.engine.powers.proofreading import faults_in
from paravent.engine.powers.rows import Condition, Power
from paravent.engine.sheets.naming import named_lists
from paravent.language import Text, fold


def is_a_power_or_condition(shape: Any) -> bool:
    return isinstance(shape, type) and issubclass(shape, Power | Condition)


def power_lists(game: Game) -> dict[str, Any]:
    """The lists of powers, and then of conditions, each with the dataclass of its rows."""
    lists = (each for each in named_lists(game.rules_type).items() if is_a_power_or_condition(each[1]))
    return dict(sorted(lists, key=lambda each: issubclass(each[1], Condition)))


def with_rows(rules: Any, rows: Mapping[str, Iterable[Any]]) -> Any:
    """By list. Each row takes the place of its namesake, or else comes last."""
    lists = {x: {fold(row.name): row for row in (*getattr(rules, x), *rows[x])}.values() for x in rows}
    return replace(rules, **{table: tuple(listed) for table, listed in lists.items()})


def faults_by_row(game: Game, rules: Any) -> dict[tuple[str, str], dict[str, Text]]:
    """By list and folded name, and then by dotted field."""
    found: dict[tuple[str, str], dict[str, Text]] = {}
    for place, fault in faults_in(game, rules).items():
        table, *within = place.split(".", 2)
        if within:
            row = getattr(rules, table)[int(within[0])]
            found.setdefault((table, fold(row.name)), {})["".join(within[1:])] = fault
    return found
