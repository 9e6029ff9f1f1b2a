"""The pickers of the form. Each takes whatever a draft may hold at its place."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from paravent.engine import CHECK, Values
from paravent.engine.powers.formulas import DAMAGE, MARGIN, SCORE, number_key
from paravent.engine.powers.rows import MOST_TARGETS, Empowered, tag_key, tags_of
from paravent.engine.powers.wording import check_in_words, number_label, tag_label
from paravent.engine.sheets.catalogues import offered, row_named
from paravent.engine.sheets.naming import named_lists
from paravent.language import Text, fold
from paravent.table.sight import Sight
from paravent.table.sight.views import FieldView
from paravent.web.dialogs.powers.typed import length_and_unit
from paravent.web.words import t

Kind = Literal["amount", "duration", "chips", "flag", "number", "tags", "condition", "check", "paragraphs"]
_UNITS = ("rounds", "turns", "minutes", "hours", "days")
_USUAL_TAGS = ("magique", "feu", "argent")
_MOST_TAGS = 24
_OWN_NUMBER = re.compile(rf"@({MARGIN}|{DAMAGE})\b")


@dataclass(frozen=True)
class Chip:
    label: object
    changes: Values
    is_on: bool = False


@dataclass
class Control:
    kind: Kind
    path: str
    label: Text
    value: Any = ""
    chips: list[Chip] = field(default_factory=list)
    terms: list[Chip] = field(default_factory=list)
    """Each adds a named number to a formula."""
    choices: dict[str, object] = field(default_factory=dict)
    fields: list[FieldView] = field(default_factory=list)
    bounds: tuple[int, int] = (0, 0)
    unit: str = ""
    example: object = ""
    problem: Text | None = None


class Controls:
    """For the fields of one row, which the draft holds under `prefix`."""

    def __init__(self, sight: Sight, prefix: str, row: Values, has_margin: bool) -> None:
        self.prefix, self.row = prefix, row
        self._sight, self._game, self._rules = sight, sight.table.game, sight.world.rules
        self._has_margin = has_margin

    def within(self, name: str, row: Values) -> "Controls":
        return Controls(self._sight, self.path(name), row, has_margin=True)

    def path(self, name: str) -> str:
        return f"{self.prefix}.{name}"

    def plain(self, kind: Kind, name: str, **more: Any) -> Control:
        return Control(kind, self.path(name), t(f"part-{name}"), self.row[name], **more)

    def pick(self, name: str, labels: Mapping[Any, object], chosen: object) -> Control:
        chips = [Chip(label, {self.path(name): value}, value == chosen) for value, label in labels.items()]
        return self.plain("chips", name, chips=chips)

    def several(self, name: str, labels: Mapping[str, object]) -> Control:
        picked = self._words(name)
        chips = [
            Chip(x, {self.path(name): _toggled(picked, key)}, key in picked) for key, x in labels.items()
        ]
        return self.plain("chips", name, chips=chips)

    def targets(self) -> Iterator[Control]:
        trigger, chosen = self.row["trigger"], self.row["targets"]
        other = "attacker" if trigger == "hurt" else "one" if trigger in ("action", "hit") else None
        labels: dict[str, Text] = {"one": t(f"reach-{other}")} if other else {}
        labels |= {each: t(f"reach-{each}") for each in ("self", "foes", "allies")}
        is_counted = chosen not in ("one", *labels)
        control = self.pick("targets", labels, "self" if chosen == "one" and not other else chosen)
        control.chips.append(
            Chip(t("reach-several"), {control.path: chosen if is_counted else 3}, is_counted)
        )
        if not is_counted:
            yield control
            return
        yield Control("chips", self.path("reach"), control.label, chips=control.chips)
        yield Control("number", control.path, t("reach-most"), chosen, bounds=(1, MOST_TARGETS))

    def amount(self, name: str, example: object = "") -> Control:
        typed = str(self.row[name] or "")
        terms = [Chip(label, {self.path(name): _plus(typed, key)}) for key, label in self._numbers()]
        half = [
            Chip(
                t("half-damage"),
                {self.path(name): f"@{DAMAGE}/2"},
                self._shown(typed) == self._shown(f"@{DAMAGE}/2"),
            )
        ]
        chips = half if name == "resisted" else []
        return Control(
            "amount", self.path(name), t(f"part-{name}"), self._shown(typed), chips, terms, example=example
        )

    def duration(self, name: str, example: object) -> Control:
        path, (length, unit) = self.path(name), length_and_unit(self.row[name])
        units = [
            Chip(self._unit(each), {path: f"{length or 1} {each}"}, bool(length) and each == unit)
            for each in dict.fromkeys((*_UNITS, unit))
        ]
        terms = [Chip(label, {path: f"{_plus(length, key)} {unit}"}) for key, label in self._numbers()]
        return Control(
            "duration", path, t(f"part-{name}"), self._shown(length), units, terms, unit=unit, example=example
        )

    def gauge(self) -> Iterator[Control]:
        """Nothing to choose where the game has one gauge, unless what was written names another."""
        (first, label), *others = self._rules.gauges().items()
        chosen = fold(str(self.row["gauge"] or first))
        if others or chosen != first:
            yield self.pick("gauge", {"": label, **dict(others)}, "" if chosen == first else chosen)

    def cost(self) -> Iterator[Control]:
        cost = self.row["cost"] if isinstance(self.row["cost"], dict) else {}
        as_written = {fold(name): name for name in cost}
        for gauge, label in self._rules.gauges().items():
            name = as_written.get(gauge, gauge)
            yield Control("number", self.path(f"cost.{name}"), label, cost.get(name, 0), bounds=(0, 999))

    def tags(self, name: str) -> Control:
        picked = self._words(name)
        rows = (row for table in named_lists(self._game.rules_type) for row in getattr(self._rules, table))
        in_use = [
            tag for row in rows for each in ("tags", "only", "unless") for tag in getattr(row, each, ())
        ]
        known = list({tag_key(tag): tag for tag in (*_USUAL_TAGS, *in_use)}.values())[:_MOST_TAGS]
        keys = tags_of(picked)
        chips = [
            Chip(tag_label(x), {self.path(name): _toggled(picked, x)}, tag_key(x) in keys) for x in known
        ]
        shown = ", ".join(self._sight.say(tag_label(x)) for x in picked)
        return Control("tags", self.path(name), t(f"part-{name}"), shown, chips)

    def condition(self, name: str, also: Iterable[str] = ()) -> Control:
        typed, term = str(self.row[name] or ""), self._game.messages.term
        chosen = row.name if (row := row_named(self._rules.conditions, typed)) else typed
        names = filter(None, (*(row.name for row in offered(self._rules, "conditions")), *also, chosen))
        choices: dict[str, object] = {
            x: term(x) for x in sorted(names, key=lambda x: fold(self._sight.say(term(x))))
        }
        return Control("condition", self.path(name), t(f"part-{name}"), chosen, choices=choices)

    def check(self, name: str) -> Control:
        """What is left to a player at the table has no place here."""
        values = self.row[name] if isinstance(self.row[name], dict) else {}
        form = self._sight.form(CHECK, None, values)
        scene = self._game.reading(self._sight.world)
        personal = {
            x.name for x in self._game.checks.form(scene, None, values) if x.personal
        } - form.values.keys()
        fields = [each for each in form.fields if each.name not in personal]
        words = check_in_words(self._game, self._rules, form.values) if form.ready and form.values else None
        return Control("check", self.path(name), t(f"part-{name}"), words, fields=fields)

    def _unit(self, unit: str) -> Text:
        return self._game.own_or_common("unit-rounds") if unit == "rounds" else t(f"length-{unit}")

    def _shown(self, formula: str) -> str:
        """A formula takes these names in either language."""
        return _OWN_NUMBER.sub(lambda x: self._sight.say(t(f"typed-{x[1]}")), formula)

    def _words(self, name: str) -> list[str]:
        return list(map(str, self.row[name])) if isinstance(self.row[name], list) else []

    def _numbers(self) -> Iterator[tuple[str, Text]]:
        sheets = (shape for shape in self._game.sheet_types if issubclass(shape, Empowered))
        is_ranked = any(shape.ranked_powers is not Empowered.ranked_powers for shape in sheets)
        own = [key for key, counts in ((MARGIN, self._has_margin), (SCORE, is_ranked)) if counts]
        for key in dict.fromkeys((*own, *map(number_key, self._rules.score_names()))):
            yield key, number_label(self._rules, key)


def _plus(formula: str, key: str) -> str:
    formula = formula.strip()
    is_open = not formula or formula.endswith(tuple("+-−*×/("))
    return f"{formula}@{key}" if is_open else f"{formula} + @{key}"


def _toggled(words: list[str], word: str) -> list[str]:
    others = [each for each in words if tag_key(each) != tag_key(word)]
    return [*words, word] if others == words else others
