"""The parts of the form. One that says nothing stays behind its button."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from paravent.engine import Values, common
from paravent.engine.powers.rows import Backlash, Condition, Power, Trigger
from paravent.engine.sheets.hints import field_hints
from paravent.language import Text
from paravent.table.sight import Sight
from paravent.web.dialogs.editor_layout import Node, layout
from paravent.web.dialogs.powers.controls import Chip, Control, Controls
from paravent.web.dialogs.powers.models import models_of
from paravent.web.dialogs.powers.typed import PERMANENT, whole
from paravent.web.words import t

_Parts = Mapping[str, tuple[str, ...]]
"""By the field that it stands for, the others that mean nothing without it."""
_OF_A_POWER: _Parts = {
    "check": ("on_failure",),
    "damage": ("pierces", "resisted"),
    "healing": (),
    "drains": (),
    "condition": ("lasts",),
    "ends": (),
    "resist": ("resisted",),
    "on_failure": (),
    "tags": (),
    "cost": (),
    "uses": ("per",),
    "text": (),
}
_OF_A_CONDITION: _Parts = dict.fromkeys(
    (
        *("checks", "attacks", "prevents", "extra_attacks", "damage", "healing"),
        *("attacked", "protection", "immune", "only", "unless", "lasts", "then", "secret", "text"),
    ),
    (),
)
_FIRST_VALUES: Values = {
    "check": {},
    "resist": {},
    "on_failure": whole(Backlash, {}),
    "drains": True,
    "immune": True,
    "secret": True,
    "uses": 1,
    "extra_attacks": 1,
}
_WARDS = ("attacked", "protection", "immune")


@dataclass(frozen=True)
class Part:
    name: str
    title: Text
    hint: Text
    controls: list[Control]
    closing: Values


@dataclass
class RowForm:
    prefix: str
    head: list[Control] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    more: list[Chip] = field(default_factory=list)
    own: Node | None = None
    """The fields that the game adds."""
    strays: list[Text] = field(default_factory=list)
    """Problems that have no field in view."""


class RowLayout:
    def __init__(
        self, sight: Sight, prefix: str, shape: Any, row: Values, opened: Mapping[str, bool]
    ) -> None:
        self._sight, self._shape, self._row, self._prefix = sight, shape, row, prefix
        self._is_power = issubclass(shape, Power)
        self._defaults = whole(shape, {})
        has_margin = not self._is_power or row["check"] is not None or row["trigger"] in ("hit", "hurt")
        self._controls = Controls(sight, prefix, row, has_margin)
        parts = _OF_A_POWER if self._is_power else _OF_A_CONDITION
        self._is_permanent = row.get("trigger") == "always"
        self._parts = {x: parts[x] for x in parts if x in PERMANENT or not self._is_permanent}
        self._shown = [x for x in self._parts if self._says(x) or opened.get(self._key(x))]
        self._new_conditions: list[str] = []

    @property
    def opened(self) -> dict[str, bool]:
        """For the draft, so that a part stays while its text is erased and typed anew."""
        return {self._key(name): True for name in self._shown}

    def form(self, problems: Mapping[str, Text], new_conditions: list[str]) -> RowForm:
        self._new_conditions = new_conditions
        form = RowForm(self._prefix, list(self._head()), own=self._own_fields())
        for name in self._parts:
            title = t(f"{'power' if self._is_power else 'condition'}-part-{name}")
            if name in self._shown:
                hint = Text(f"{title.id}.hint")
                form.parts.append(Part(name, title, hint, list(self._fields(name)), self._closing(name)))
            elif self._applies(name):
                first = {self._controls.path(name): _FIRST_VALUES[name]} if name in _FIRST_VALUES else {}
                form.more.append(Chip(title, {f"opened.{self._key(name)}": True, **first}))
        self._place(problems, form)
        return form

    def _place(self, problems: Mapping[str, Text], form: RowForm) -> None:
        controls = [*form.head, *(control for part in form.parts for control in part.controls)]
        drawn_apart = {
            self._controls.path("name"),
            *(x.path for x in (form.own.everything() if form.own else ())),
        }
        for path, problem in problems.items():
            if path.startswith(f"{self._prefix}.") and path not in drawn_apart:
                at = (
                    x
                    for x in controls
                    if f"{path}.".startswith(f"{x.path}.") or x.path.startswith(f"{path}.")
                )
                if control := next(at, None):
                    control.problem = problem
                else:
                    form.strays.append(problem)

    def _key(self, name: str) -> str:
        return f"{self._prefix}-{name}"

    def _says(self, name: str) -> bool:
        value = self._row[name]
        return value is not None if name in ("check", "resist") else bool(value)

    def _applies(self, name: str) -> bool:
        match name:
            case "on_failure":
                return "check" in self._shown
            case "drains":
                return "damage" in self._shown or self._row["trigger"] == "hit"
            case "only" | "unless":
                return any(each in self._shown for each in _WARDS)
        return True

    def _closing(self, name: str) -> Values:
        names = [name, *self._parts[name]]
        if [each for each in ("damage", "healing") if each in self._shown] == [name]:
            names += ["gauge"] if self._is_power else ["gauge", "every"]
        closed = {f"opened.{self._key(each)}": False for each in names if each in self._parts}
        emptied: Values = self._defaults | {"tags": []}  # A spell has tags by default.
        return closed | {self._controls.path(each): emptied[each] for each in names}

    def _head(self) -> Iterator[Control]:
        if self._is_power:
            triggers = {each: common(f"value-{each}") for each in get_args(Trigger)}
            triggers["round"] = self._sight.table.game.own_or_common("value-round")
            yield self._controls.pick("trigger", triggers, self._row["trigger"])
            yield from () if self._is_permanent else self._controls.targets()

    def _own_fields(self) -> Node | None:
        shared = field_hints(Power if self._is_power else Condition)
        if field_hints(self._shape).keys() == shared.keys():
            return None
        game, rules = self._sight.table.game, self._sight.world.rules
        node = layout(game, rules, self._shape, dict(self._row), self._prefix, game.title)
        node.children = [x for x in node.children if x.path.partition(".")[2] not in shared]
        return node

    def _fields(self, name: str) -> Iterator[Control]:
        controls = self._controls
        match name:
            case "check" | "resist":
                yield controls.check(name)
                if name == "resist" and ("damage" in self._shown or self._says("resisted")):
                    yield controls.amount("resisted", t("example-resisted"))
            case "damage" | "healing":
                yield from self._harm(name)
            case "condition":
                yield controls.condition(name)
                yield from () if self._is_permanent else [controls.duration("lasts", t("example-usual"))]
            case "ends" | "then":
                yield controls.condition(name, self._new_conditions)
            case "on_failure":
                yield from self._backlash()
            case "tags" | "only" | "unless":
                yield controls.tags(name)
            case "cost":
                yield from controls.cost()
            case "uses":
                yield controls.plain("number", name, bounds=(0, 99))
                yield controls.pick("per", {x: t(f"per-{x}") for x in ("fight", "day")}, self._row["per"])
            case "prevents":
                yield controls.several(
                    name, {x: common(f"value-{x}") for x in ("acting", "defending", "moving")}
                )
            case "lasts":
                yield controls.duration(name, "1d6")
            case "text":
                yield controls.plain("paragraphs", name)
            case "checks" | "attacks" | "attacked":
                yield controls.amount(name, self._example("checks"))
            case "protection" | "extra_attacks":
                yield controls.amount(name, 1)

    def _harm(self, name: str) -> Iterator[Control]:
        controls = self._controls
        yield controls.amount(name, self._example("damage") if self._is_power else 1)
        if name == "damage" or "damage" not in self._shown:
            yield from controls.gauge()
            yield from () if self._is_power else [controls.duration("every", 1)]
        if name == "damage" and self._is_power:
            yield controls.plain("flag", "pierces")

    def _backlash(self) -> Iterator[Control]:
        typed = self._row["on_failure"]
        controls = self._controls.within(
            "on_failure", whole(Backlash, typed if isinstance(typed, dict) else {})
        )
        yield controls.amount("damage", 1)
        yield from controls.gauge()
        yield controls.condition("condition", self._new_conditions)
        if controls.row["condition"] or controls.row["lasts"]:
            yield controls.duration("lasts", t("example-usual"))

    def _example(self, name: str) -> object:
        """In the game's own unit, as one of its models has it."""
        rows = (
            x.power if self._is_power else x.condition for x in models_of(self._sight.table.game).values()
        )
        return next((t("example-like", value=row[name]) for row in rows if row and name in row), "")
