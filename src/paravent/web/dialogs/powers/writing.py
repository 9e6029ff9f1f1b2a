"""The form of one power, with the condition that it gives, or of one condition."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from fastapi import Request
from pydantic import Field

from paravent.engine.powers.drafting import faults_by_row, with_rows
from paravent.engine.powers.rows import Power
from paravent.engine.powers.wording import account_of, sentence_of
from paravent.engine.sheets.catalogues import offered, row_named
from paravent.engine.sheets.codec import InvalidDataError, decode, encode
from paravent.engine.sheets.naming import following
from paravent.language import ParaventError, Text, fold
from paravent.table.commands.house.house_rules import SetRulesCommand
from paravent.table.commands.shapes import Reference, Values
from paravent.table.differences.labels import field_label
from paravent.table.errors import NotFoundError
from paravent.table.sight import Sight
from paravent.table.words import t as table_words
from paravent.web.dialogs.draft import Contents, Draft
from paravent.web.dialogs.editing import Rebasing
from paravent.web.dialogs.powers.listing import holders_at, shape_of
from paravent.web.dialogs.powers.models import free_name, models_of
from paravent.web.dialogs.powers.parts import RowLayout
from paravent.web.dialogs.powers.typed import tidied, whole
from paravent.web.words import t

_UNNAMED = "…"


@dataclass
class _Writing:
    """One row under the GM's hand."""

    prefix: str
    table: str
    shape: Any
    typed: Values
    stored: Values | None
    """The row that it replaces, as the form last saw it."""
    tidy: dict[str, Any] = field(init=False)

    def __post_init__(self) -> None:
        self.tidy = tidied(self.shape, self.typed, self.stored)

    @property
    def name(self) -> str:
        return name if isinstance(name := self.tidy["name"], str) else ""

    def name_problem(self, sight: Sight) -> Text | None:
        rules = sight.world.rules
        if not fold(self.name):
            return t("name-wanted")
        other = row_named(getattr(rules, self.table), self.name)
        if other is None or (self.stored and other.name == self.stored["name"]):
            return None
        cause = "name-of-another-row" if other in offered(rules, self.table) else "name-still-held"
        return table_words(cause, list=field_label(sight.table.game, self.table), name=other.name)


class PowerDraft(Draft):
    dialog: Literal["power"]
    table: Reference = "powers"
    name: Reference | None = None
    """The row to change. Otherwise it is a new one, which `copies` another or starts from a `model`."""
    copies: Reference | None = None
    model: Reference | None = None
    character: Reference | None = None
    """Whom a new power is meant for."""
    row: Values | None = None
    row_was: Values | None = None
    condition: Values | None = None
    condition_was: Values | None = None
    writes_condition: bool = False
    """Whether the power gives that `condition`, rather than one picked from the list."""
    opened: dict[str, bool] = Field(default_factory=dict)
    holders: dict[Reference, bool] = Field(default_factory=dict)
    """Who gains the power, and who loses it."""
    keeps_mine: dict[str, bool] = Field(default_factory=dict)
    """How each clash was settled."""

    def draw(self, request: Request, sight: Sight) -> Contents:
        draft = self if self.row is not None else self._begun(sight)
        rebasing = Rebasing(sight.table.game, self.keeps_mine)
        writings = draft._writings(sight, rebasing)
        main, *inner = writings
        problems: dict[str, Text] = {}
        sentence = _try_out(sight, writings, problems)
        able = holders_at(sight) if main.table == "powers" else []
        held = {x.id: bool(main.stored and fold(main.stored["name"]) in x.powers) for x in able}
        holders = {id: holds for id, holds in draft.holders.items() if holds != held.get(id, holds)}
        command = _command(writings, holders) if sentence else SetRulesCommand.unsent()
        contents: Contents = {"refusal": None, "consequences": []}
        if (command.changes or command.holders) and not problems and not rebasing.open:
            try:
                contents["consequences"] = sight.gm.preview_rules(command).consequences
            except ParaventError as error:
                contents["refusal"] = error.text
        opened = draft.opened | ({"row-condition": True} if inner else {})
        layouts = [RowLayout(sight, x.prefix, x.shape, x.typed, opened) for x in writings]
        kept: dict[str, object] = {"keeps_mine": self.keeps_mine if rebasing.open else {}}
        kept["opened"] = {key: True for each in layouts for key in each.opened}
        for each in writings:
            kept |= {each.prefix: each.typed, f"{each.prefix}_was": each.stored}
        return contents | {
            "draft": draft.model_copy(update=kept),
            "is_power": issubclass(main.shape, Power),
            "forms": [each.form(problems, [x.name for x in inner]) for each in layouts],
            "sentence": sentence,
            "problems": problems,
            "clashes": rebasing.open,
            "people": {x.id: (x.name, holders.get(x.id, held[x.id])) for x in able},
            "command": command.model_dump(exclude={"id"}),
            "removal": main.stored and _removal(main),
            **_ways_to_a_condition(sight, draft, main),
        }

    def _begun(self, sight: Sight) -> Self:
        game, rules = sight.table.game, sight.world.rules
        shape, rows = shape_of(game, self.table), getattr(rules, self.table, ())
        if (source := self.name or self.copies) and not row_named(rows, source):
            raise NotFoundError(t("not-found"))
        if self.name:
            stored = encode(row_named(rows, self.name))
            return self.model_copy(update={"row": stored, "row_was": stored})
        begun: dict[str, Any] = {"row": {}, "holders": {self.character: True} if self.character else {}}
        if original := row_named(rows, self.copies or ""):
            label = game.messages.term(original.name)
            own_words = {
                "name": free_name(label, rows, sight.language),
                "text": sight.say(rules.about(original)),
            }
            begun["row"] = encode(original) | own_words
        elif (model := models_of(game).get(self.model or "")) and issubclass(shape, Power):
            begun["row"] = {**model.power, "name": free_name(model.name, rows, sight.language)}
            if model.condition is not None and (listed := model.listed_condition(rules)):
                # Its numbers were set for its own duration, and not for the model's.
                begun["row"] |= {"condition": listed.name} | ({"lasts": ""} if listed.lasts else {})
            elif model.condition is not None:
                name = free_name(model.condition_name, rules.conditions, sight.language)
                begun |= {"condition": {**model.condition, "name": name}, "writes_condition": True}
        return self.model_copy(update=begun)

    def _writings(self, sight: Sight, rebasing: Rebasing) -> list[_Writing]:
        main = _rebased(sight, rebasing, "row", self.table, self.row or {}, self.row_was)
        if not (self.writes_condition and issubclass(main.shape, Power)):
            return [main]
        inner = _rebased(sight, rebasing, "condition", "conditions", self.condition or {}, self.condition_was)
        main.tidy["condition"] = inner.name
        return [main, inner]


def _rebased(
    sight: Sight, rebasing: Rebasing, prefix: str, table: str, typed: Values, was: Values | None
) -> _Writing:
    """A row that someone else took away meanwhile is saved as a new one."""
    shape = shape_of(sight.table.game, table)
    typed = whole(shape, typed)
    row = row_named(offered(sight.world.rules, table), str(was.get("name"))) if was else None
    if was is None or row is None:
        return _Writing(prefix, table, shape, typed, None)
    was, typed = rebasing(whole(shape, was), typed, encode(row))
    return _Writing(prefix, table, shape, typed, {**was, "name": row.name})


def _renames(writings: list[_Writing]) -> dict[str, dict[str, str]]:
    renamed = (each for each in writings if fold(each.name) and len(each.name) <= 80)
    return {x.table: {x.stored["name"]: x.name} for x in renamed if x.stored and x.stored["name"] != x.name}


def _try_out(sight: Sight, writings: list[_Writing], problems: dict[str, Text]) -> Text | None:
    """Notes each problem at its field. Gives the sentence, if there is enough to say one."""
    game, rows = sight.table.game, {}
    for each in writings:
        if problem := each.name_problem(sight):
            problems[f"{each.prefix}.name"] = problem
        values = following(_renames(writings), each.shape, each.tidy) | {"name": each.name or _UNNAMED}
        try:
            rows[each.table] = [decode(each.shape, values, each.prefix)]
        except InvalidDataError as error:
            problems |= error.problems
    if len(rows) < len(writings):
        return None
    main, *inner = writings
    if inner:
        rows[main.table] = [replace(rows[main.table][0], condition=rows[inner[0].table][0].name)]
    try:
        rules = with_rows(sight.world.rules, rows)
    except ParaventError as error:
        problems[f"{main.prefix}.rules"] = error.text
        return None
    faults = faults_by_row(game, rules)
    for each in writings:
        found = faults.get((each.table, fold(rows[each.table][0].name)), {})
        problems |= {f"{each.prefix}.{place}": fault for place, fault in found.items()}
    (row,) = rows[main.table]
    return account_of(game, rules, row) if isinstance(row, Power) else sentence_of(game, rules, row)


def _command(writings: list[_Writing], holders: dict[str, bool]) -> SetRulesCommand:
    """The table merges rows by their names, so each list is sent with this row alone."""
    changed, name = [each for each in writings if each.tidy != each.stored], writings[0].name
    return SetRulesCommand.unsent(
        changes={each.table: [each.tidy] for each in changed},
        based_on={each.table: [each.stored] if each.stored else [] for each in changed},
        renames=_renames(writings),
        holders={name: holders} if holders and 0 < len(name) <= 80 else {},
    )


def _removal(main: _Writing) -> Values:
    return {"type": "set_rules", "changes": {main.table: []}, "based_on": {main.table: [main.stored]}}


def _ways_to_a_condition(sight: Sight, draft: PowerDraft, main: _Writing) -> Contents:
    """What the buttons beside a power's condition change in the draft. Each finds what was typed before."""
    picked = row_named(offered(sight.world.rules, "conditions"), str(main.typed.get("condition") or ""))
    writing: Values = {"writes_condition": True}
    was = draft.condition_was

    def fresh(row: Values | None) -> Values:
        is_same = (was or {}).get("name") == (row or {}).get("name") and draft.condition is not None
        return writing if is_same else writing | {"condition": row or {}, "condition_was": row}

    return {"new_condition": fresh(None), "edit_condition": picked and fresh(encode(picked))}
