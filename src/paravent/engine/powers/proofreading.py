"""Refuses a formula, duration, gauge, score, check or condition that does not exist, where it is typed."""

from collections.abc import Callable, Iterator
from typing import Any

from paravent.engine.actions.forms import Values, read_form, unknown_name
from paravent.engine.powers.formulas import DAMAGE, MARGIN, SCORE, Formula, formula, number_key, span
from paravent.engine.powers.repertoire import MOST_EXTRA_ATTACKS
from paravent.engine.powers.rows import Condition, Power, Powered
from paravent.engine.sheets.catalogues import repeated, row_named
from paravent.engine.words import t
from paravent.engine.world.frozen import World
from paravent.language import InvalidInputError, ParaventError, Text, fold

_TRIED_VALUES = range(13)
"""Each named number takes these in turn, to find a division by zero or dice past counting."""


def faults_in(game: Any, rules: object) -> dict[str, Text]:
    """By dotted place."""
    if not isinstance(rules, Powered):
        return {}
    reader, faults = _Reader(game, rules), {}
    for table in (*rules.lists_of(Condition), *rules.lists_of(Power)):
        rows = getattr(rules, table)
        for name in repeated(row.name for row in rows):
            faults[table] = t("row-twice", name=name)
        for index, row in enumerate(rows):
            if _is_dormant(rules, table, row):
                continue
            faults |= {f"{table}.{index}.{place}": fault for place, fault in reader.faults(row)}
    return faults


def _is_dormant(rules: Powered, table: str, row: Condition | Power) -> bool:
    """One of the game's own, behind an option that is off: the table need not have what it names."""
    is_the_games = isinstance(row, Power) and row in getattr(type(rules), table)
    return is_the_games and row not in rules.powers_in_force()


class _Reader:
    def __init__(self, game: Any, rules: Powered) -> None:
        self._game, self._rules = game, rules
        self._numbers = [MARGIN, SCORE, DAMAGE, *map(number_key, rules.score_names())]
        modifiers = ("checks", "attacks", "attacked", "protection", "extra_attacks")
        self._readers: dict[str, Callable[[Any], object]] = dict.fromkeys(modifiers, self._modifier) | {
            "damage": self._damage,
            "healing": self._damage,
            "resisted": lambda amount: self._formula(formula(str(amount))),
            "gauge": self._gauge,
            "cost": lambda cost: list(map(self._gauge, cost)),
            "every": self._duration,
            "lasts": self._duration,
            "then": self._condition,
            "condition": self._condition,
            "ends": self._condition,
            "check": self._check,
            "resist": self._check,
        }

    def faults(self, row: Any) -> Iterator[tuple[str, Text]]:
        for name, read in self._readers.items():
            value = getattr(row, name, None)
            try:
                if value or (value is not None and name in ("check", "resist")):
                    read(value)
            except ParaventError as refusal:
                yield name, refusal.text
        if isinstance(row, Condition) and isinstance(row.extra_attacks, int):
            if not 0 <= row.extra_attacks <= MOST_EXTRA_ATTACKS:
                yield "extra_attacks", t("too-many-attacks", most=MOST_EXTRA_ATTACKS)
        elif isinstance(row, Power):
            if row.trigger == "always" and (
                row.damage or row.healing or row.cost or row.targets not in ("one", "self")
            ):
                yield "trigger", t("always-gives-a-condition")
            yield from ((f"on_failure.{name}", fault) for name, fault in self.faults(row.on_failure))

    def _formula(self, written: Formula) -> None:
        for name in written.names:
            if name not in self._numbers:
                raise InvalidInputError(unknown_name(f"@{name}", [f"@{each}" for each in self._numbers]))
        for value in _TRIED_VALUES:
            written.mean(dict.fromkeys(written.names, value))

    def _damage(self, amount: object) -> None:
        self._formula(self._rules.damage(str(amount)))

    def _modifier(self, amount: object) -> None:
        self._formula(formula(str(amount)))
        if not isinstance(formula(str(amount)).given({}), int):
            raise InvalidInputError(t("modifier-has-dice"))

    def _duration(self, text: str) -> None:
        self._formula(span(text).length)

    def _gauge(self, name: str) -> None:
        if fold(name) not in self._rules.gauges():
            raise InvalidInputError(unknown_name(name, list(self._rules.gauges())))

    def _condition(self, name: str) -> None:
        if row_named(self._rules.conditions, name) is None:
            raise InvalidInputError(unknown_name(name, [each.name for each in self._rules.conditions]))

    def _check(self, values: Values) -> None:
        """As the GM would ask it of a whole group."""
        read_form(self._game.checks.form(self._game.thaw(World(self._rules)), None, values), values)
