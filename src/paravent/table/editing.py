"""The GM's own hand on characters and house rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal

from paravent.engine import LAST_WORD, Game, common
from paravent.engine.codec import decode
from paravent.engine.forms import unknown_name
from paravent.engine.lines import NoteLine
from paravent.language import InvalidInputError, Text, Who
from paravent.language.catalogue import exists
from paravent.table.changes import Change, Document, apply, change_at, diff
from paravent.table.commands import (
    BaseCommand,
    Label,
    Name,
    Reference,
    Values,
    Visibility,
)
from paravent.table.context import Context
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.state import Profile, State, read_character
from paravent.table.table import Step
from paravent.table.words import t

EDITABLE = ("profile", "sheet", "vitals")


class EditCommand(BaseCommand):
    type: Literal["edit"]
    character: Reference
    changes: Values
    """New values by dotted path, under `profile`, `sheet` or `vitals`."""


class SetRulesCommand(BaseCommand):
    type: Literal["set_rules"]
    changes: Values


def edit(context: Context, command: EditCommand) -> Step:
    table, character_id = context.table, command.character
    before = table.state.document["characters"].get(character_id)
    if before is None:
        raise NotFoundError(t("no-such-character"))
    edited = before | _with_values({part: before[part] for part in EDITABLE}, command.changes)
    character = read_character(
        table.game, character_id, edited | {x: _table(edited[x]) for x in ("sheet", "vitals")}
    )
    profile = decode(Profile, edited["profile"], "profile")
    name, alias = decode(Name, profile.name, "profile.name"), decode(Label, profile.alias, "profile.alias")
    profile = replace(profile, name=name, alias=alias)
    if not profile.removed and table.state.named(profile.name) not in (None, character_id):
        raise ConflictError(t("character-name-taken", name=profile.name))
    if profile.removed:
        character = table.game.combat.withdrawn(character)
    state = table.state.with_character(character, profile)
    changes = [x for x in diff(before, state.document["characters"][character_id]) if x.path[0] in EDITABLE]
    holder = table.holder(character_id)
    return context.step(
        "edit",
        t("title-edit", who=Who(character_id)),
        Visibility.PRIVATE if holder else Visibility.GM,
        state,
        audience={holder.id: character_id} if holder else {},
        lines=tuple(_describe(table.game, changes)),
    )


def set_rules(context: Context, command: SetRulesCommand) -> Step:
    table = context.table
    before = table.state.document["rules"]
    state = State.read(table.game, {**table.state.document, "rules": _with_values(before, command.changes)})
    old, new = table.state.everyone, state.everyone
    carried = (table.game.under_new_rules(old.rules, new.rules, each) for each in new.characters.values())
    state = replace(state, everyone=new.put(*carried))
    lines = tuple(_describe(table.game, diff(before, state.document["rules"])))
    return context.step("set_rules", t("title-set-rules"), Visibility.PUBLIC, state, lines=lines)


def _table(data: object) -> Values:
    if not isinstance(data, dict):
        raise InvalidInputError(t("not-a-table"))
    return data


def _with_values(document: Document, values: Values) -> Document:
    for dotted, value in values.items():
        change = change_at(document, dotted, value)
        if change is None:
            raise InvalidInputError(unknown_name(dotted, list(_dotted_paths(document))))
        document = apply(document, [change])
    return document


def _dotted_paths(node: Document, prefix: str = "") -> Iterator[str]:
    for name, value in node.items():
        yield from _dotted_paths(value, f"{prefix}{name}.") if isinstance(value, dict) else [prefix + name]


def field_label(game: Game, name: str) -> Text:
    own = game.messages(f"field-{name}")
    return t(f"field-{name}") if not exists(own) and exists(t(f"field-{name}")) else own


def value_label(game: Game, value: str) -> Text:
    candidates = (game.messages(f"value-{value}"), t(f"value-{value}")) if "." not in value else ()
    return next(filter(exists, candidates), common("verbatim", words=value or "—"))


def _describe(game: Game, changes: Iterable[Change]) -> Iterator[NoteLine]:
    for change in changes:
        names = [step for step in change.path if isinstance(step, str)]
        fields = [field_label(game, name) for name in (names[1:] if names[0] in EDITABLE else names)]
        label = t("field-within", outer=fields[-2], inner=fields[-1]) if len(fields) > 1 else fields[-1]
        before, after = (readable(game, side) for side in (change.before, change.after))
        text = t("field-changed", field=label)
        if before is not None and after is not None:
            text = t("field-set", field=label, before=before, after=after)
        yield NoteLine(rule=LAST_WORD, text=text)


def readable(game: Game, side: tuple[Any, ...]) -> object:
    """A value short enough for the log, or `None`."""
    match side:
        case (bool(flag),):
            return t("yes" if flag else "no")
        case (int(number),):
            return number
        case (str(words),) if len(words) <= 40:
            return value_label(game, words)
    return None
