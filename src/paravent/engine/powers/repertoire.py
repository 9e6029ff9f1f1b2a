"""A sheet's powers and the conditions that it may bear, with their names and formulas resolved once."""

from collections.abc import Iterator
from typing import Any, Final

from paravent.engine.actions.forms import Values
from paravent.engine.powers.formulas import (
    DAMAGE,
    MARGIN,
    SCORE,
    Formula,
    Numbers,
    Span,
    formula,
    number_key,
    span,
)
from paravent.engine.powers.rows import Amount, Condition, Empowered, Power, Powered, tags_of
from paravent.engine.rolls.prepared import Prepared
from paravent.engine.rolls.working import Modifier, total_of
from paravent.engine.rule_index import CONDITIONS, LAST_WORD
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.words import t
from paravent.engine.world.frozen import Effect, ShownTo
from paravent.language import Text, fold

WOUNDS: Final = ""
"""The gauge that a game counts its wounds on. It names any other itself."""
EVERY: Final = "every"
"""Among an effect's numbers: what the dice of its `every` gave."""
MOST_EXTRA_ATTACKS: Final = 9
_Bearing = tuple[str, int, ShownTo, str, tuple[tuple[str, int], ...]]


def gauge_named(rules: Powered, name: str) -> str:
    return WOUNDS if fold(name) == next(iter(rules.gauges())) else fold(name)


def gauge_label(rules: Powered, gauge: str) -> Text:
    return rules.gauges().get(gauge) or next(iter(rules.gauges().values()))


def damage_of(rules: Powered, amount: Amount) -> Formula | None:
    return rules.damage(str(amount)) if amount else None


def named(rules: Any, name: str) -> Text:
    return rules.messages().term(name) if isinstance(rules, Powered) else t("verbatim", words=name)


class Borne:
    """A condition as it weighs on someone, in plain numbers. A GM's named modifier is one too."""

    def __init__(self, rules: Any, row: Condition, numbers: Numbers, shown_to: ShownTo, rule: str) -> None:
        self.row = row
        self.name: str = row.name
        self.label: Text = named(rules if rule == CONDITIONS else None, row.name)
        self.numbers = numbers
        self.shown_to: ShownTo = shown_to
        self.checks = self._modifiers(row.checks, rule)
        self.attacks = self._modifiers(row.attacks, rule)
        self.attacked = self._modifiers(row.attacked, rule)
        self.edge: int = total_of((*self.checks, *self.attacks))
        """For tactics: on its bearer's attacks."""
        self.exposure: int = total_of(self.attacked)
        """The same, on the attacks against its bearer."""
        self.protection = self._number(row.protection)
        self.is_immune: bool = row.immune
        self.only: frozenset[str] = tags_of(row.only)
        self.unless: frozenset[str] = tags_of(row.unless)
        self.extra_attacks = max(self._number(row.extra_attacks), 0)
        self.prevents: frozenset[str] = frozenset(row.prevents)
        self.damage = damage_of(rules, row.damage)
        self.healing = damage_of(rules, row.healing)
        self.ticks: bool = self.damage is not None or self.healing is not None
        self.gauge = gauge_named(rules, row.gauge) if self.ticks else WOUNDS
        every = span(row.every or "rounds")
        self.unit: str = every.unit
        self.period: int = numbers.get(EVERY) or max(round(every.length.mean(numbers)), 1)
        """So many of `unit` between two ticks."""

    def _number(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else round(formula(amount or "0").mean(self.numbers))

    def _modifiers(self, amount: Amount, rule: str) -> tuple[Modifier, ...]:
        value = self._number(amount)
        return (Modifier(value, self.label, rule, self.shown_to),) if value else ()

    def counts_against(self, tags: frozenset[str]) -> bool:
        return (not self.only or not self.only.isdisjoint(tags)) and self.unless.isdisjoint(tags)


class CalledCheck:
    """Some values of the game's check, which a power calls for."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.key = repr(values)


class Knack:
    """A power, in one character's hands."""

    def __init__(self, rules: Powered, row: Power, numbers: Numbers) -> None:
        self.row = row
        self.name: str = row.name
        self.label: Text = named(rules, row.name)
        self.trigger: str = row.trigger
        self.reach: str | int = row.targets
        self.is_aimed: bool = row.targets not in ("self", "foes", "allies")
        """Whether its user chooses the targets."""
        self.uses: int = row.uses
        self.drains: bool = row.drains
        self.check = None if row.check is None else CalledCheck(row.check)
        self.resist = None if row.resist is None else CalledCheck(row.resist)
        self.numbers = numbers
        self.cost = [(gauge_named(rules, gauge), points) for gauge, points in row.cost.items() if points]
        self.damage = damage_of(rules, row.damage)
        self.healing = damage_of(rules, row.healing)
        self.resisted = formula(str(row.resisted)) if row.resisted else None
        self.gauge = gauge_named(rules, row.gauge)
        self.tags: frozenset[str] = rules.tags_on(row)
        self.condition = row_named(rules.conditions, row.condition)
        self.lasts: Span | None = lasting(row.lasts, self.condition)
        self.course = {each.name for each in stages(rules, self.condition)} if self.condition else set()
        """The names of its condition, and of those that follow from it."""
        ended = row_named(rules.conditions, row.ends)
        self.ends: list[Condition] = stages(rules, ended) if ended else []
        self.backlash = damage_of(rules, row.on_failure.damage) if row.on_failure else None
        is_quiet = not (row.damage or row.healing or row.drains or row.ends)
        self.is_reminder: bool = is_quiet and self.condition is None
        """Whether all that it does is in its text."""
        self.is_secret: bool = is_quiet and (self.condition is None or self.condition.secret)
        """Whether players would see nothing come of it."""
        self.prospects = Prepared[int, Prospect](lambda margin: Prospect(self, margin))


class Prospect:
    """For tactics: what a power's dice come to on average, with a given margin."""

    def __init__(self, knack: Knack, margin: int) -> None:
        self.margin = margin
        self.numbers: Numbers = {**knack.numbers, MARGIN: margin}
        self.damage = self._mean(knack.damage)
        self.healing = self._mean(knack.healing)
        self.backlash = self._mean(knack.backlash)
        self.length = self._mean(None if knack.lasts is None else knack.lasts.length)
        self.resisted = Prepared[int, float](
            lambda damage: knack.resisted.mean({**self.numbers, DAMAGE: damage}) if knack.resisted else 0.0
        )
        """What resisting takes off so much damage."""

    def _mean(self, amount: Formula | None) -> float:
        return 0.0 if amount is None else amount.mean(self.numbers)


def stages(rules: Any, first: Condition) -> list[Condition]:
    """It, and those that follow from it."""
    found = [first]
    while (following := row_named(rules.conditions, found[-1].then)) and following not in found:
        found.append(following)
    return found


def lasting(text: str, condition: Condition | None) -> Span | None:
    text = text or (condition.lasts if condition else "")
    return span(text) if text else None


class Repertoire:
    def __init__(self, rules: Any, sheet: Any) -> None:
        self._rules = rules
        is_empowered = isinstance(sheet, Empowered) and isinstance(rules, Powered)
        self._sheet: Empowered | None = sheet if is_empowered else None
        self._scores: dict[str, int] | None = None
        self.powers: list[Knack] = list(self._knacks())
        self.actions = [each for each in self.powers if each.trigger == "action"]
        self.is_stirred_by_rounds: bool = any(each.trigger in ("round", "always") for each in self.powers)
        self.is_stirred_by_wounds: bool = any(each.trigger in ("hurt", "down") for each in self.powers)
        self.innate: list[Borne] = [
            Borne(rules, each.condition, each.numbers, circle_of(each.condition, "everyone"), CONDITIONS)
            for each in self.powers
            if each.trigger == "always" and each.condition is not None
        ]
        self.trials: dict[str, Any] = {}
        """The checks that powers call for, as this sheet makes them."""
        self._borne = Prepared[_Bearing, Borne](self._bearing)
        self.threats = Prepared[tuple[Knack, int], Borne](self._threat)
        """For tactics: the condition that a power would put on this sheet, with a given margin."""
        self.numbers_named = Prepared[str, list[str]](self._numbers_named)
        """By a condition, or by one that follows from it."""

    def scores(self) -> dict[str, int]:
        if self._scores is None:
            written = self._sheet.named_scores(self._rules) if self._sheet else {}
            self._scores = {number_key(name): value for name, value in written.items()}
        return self._scores

    def _knacks(self) -> Iterator[Knack]:
        for name, score in self._sheet.ranked_powers(self._rules).items() if self._sheet else ():
            if row := row_named(self._rules.powers_in_force(), name):
                yield Knack(self._rules, row, {**self.scores(), SCORE: score})

    def power(self, name: str) -> Knack | None:
        return row_named(self.powers, name)

    def borne(self, effect: Effect) -> Borne:
        """It does not depend on how long the effect has left."""
        return self._borne[effect.name, effect.value, effect.shown_to, effect.condition, effect.numbers]

    def _threat(self, cast: tuple[Knack, int]) -> Borne:
        knack, margin = cast
        numbers = tuple({**knack.numbers, MARGIN: margin}.items())
        return self.borne(Effect("", 0, condition=knack.row.condition, numbers=numbers))

    def _bearing(self, effect: _Bearing) -> Borne:
        name, value, shown_to, condition, numbers = effect
        row = row_named(getattr(self._rules, "conditions", ()), condition)
        if row is None:
            return Borne(self._rules, Condition(condition or name, checks=value), {}, shown_to, LAST_WORD)
        return Borne(self._rules, row, self.scores() | dict(numbers), shown_to, CONDITIONS)

    def _numbers_named(self, condition: str) -> list[str]:
        first = row_named(self._rules.conditions, condition)
        course = stages(self._rules, first) if first else []
        return sorted({name for stage in course for name in _names_in(self._rules, stage)})


def _names_in(rules: Any, row: Condition) -> Iterator[str]:
    for amount in (row.checks, row.attacks, row.attacked, row.protection, row.extra_attacks):
        yield from formula(str(amount)).names
    for amount in filter(None, (row.damage, row.healing)):
        yield from rules.damage(str(amount)).names
    for text in filter(None, (row.every, row.lasts)):
        yield from span(text).length.names


def circle_of(condition: Condition, shown_to: ShownTo) -> ShownTo:
    return "gm" if condition.secret else shown_to
