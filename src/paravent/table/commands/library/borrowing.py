"""A table takes its copies from the library: when the GM asks, and when a command names what it lacks."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from paravent.engine import Game, Values
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.language import ParaventError, fold
from paravent.table.commands.bestiary import SetBestiaryCommand, first_few
from paravent.table.commands.context import Context
from paravent.table.commands.creating import CreateCharacterCommand
from paravent.table.commands.editing import EditCommand
from paravent.table.commands.encounters import AddFoesCommand, SaveEncounterCommand, read_foes
from paravent.table.commands.house.importing import ImportListsCommand
from paravent.table.commands.house.lists import rows_held
from paravent.table.commands.newcomers import AddCharacterCommand
from paravent.table.commands.rewarding import RewardCommand
from paravent.table.commands.rolling import ActCommand
from paravent.table.commands.shapes import BaseCommand, Name, Reference, RuleCommand, Visibility
from paravent.table.differences.changes import diff
from paravent.table.differences.labels import card_lines
from paravent.table.errors import ConflictError
from paravent.table.library.copying import Parcel
from paravent.table.library.lending import Lending, lending_to
from paravent.table.library.stock import FOES, Key
from paravent.table.records import Entry
from paravent.table.running.recording import record
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t

Handler = Callable[[Context, Any], Step]
NamesByList = dict[Reference, Annotated[list[Name], Field(max_length=2 * MOST_LISTED)]]


class BorrowCommand(BaseCommand):
    type: Literal["borrow"]
    take: NamesByList = Field(default_factory=dict)
    """By list, or under `foes`. What the table has already gets the library's changes, and keeps its own."""
    overwrite: bool = False
    """It gets the library's whole version instead."""
    decline: NamesByList = Field(default_factory=dict)
    """The table keeps its version, and is not offered these changes again."""


def borrow(context: Context, command: BorrowCommand) -> Step:
    game, state = context.table.game, context.table.state
    lending = lending_to(context.table)
    taken, declined = lending.library.find(command.take), lending.library.find(command.decline)
    wanted = {key: _version_for(lending, key, command.overwrite) for key in taken}
    parcel = Parcel.of(lending.library, lending.table, wanted)
    # A change to a row that only its holder has does not put it on the list.
    discreet = (
        key for key in taken if key in lending.table.retired and wanted[key] != lending.table.entries[key]
    )
    parcel = replace(parcel, unlisted=parcel.unlisted.union(discreet))
    after = lending.having_seen(parcel.delivered(game, state), [*parcel.entries, *declined])
    if after.document == state.document and not parcel.told(lending.table):
        raise ConflictError(t("nothing-to-borrow"))
    names = first_few(lending.library.entries[key]["name"] for key in taken or declined)
    title = t("title-borrow" if taken else "title-decline", names=names)
    return context.step("borrow", title, Visibility.GM, after, lines=card_lines(parcel.told(lending.table)))


def _version_for(lending: Lending, key: Key, overwrite: bool) -> Values:
    if overwrite or key not in lending.table.entries:
        return lending.library.entries[key]
    if key not in lending.updates:
        return lending.table.entries[key]
    if (merged := lending.updates[key].merged) is None:
        raise ConflictError(t("changed-on-both-sides", name=lending.table.entries[key]["name"]))
    return merged


def run_with_the_library(context: Context, command: BaseCommand, handler: Handler) -> Step:
    """For the GM's commands: whatever one names of the library's is copied to the table first."""
    table = context.table
    if not (table.library and (lending := lending_to(table)).on_offer):
        return handler(context, command)
    parcel = _parcel_for(context, lending, command, handler)
    if not (parcel and parcel.entries):
        return handler(context, command)
    copied = (key for key in parcel.entries if key not in lending.table.entries)
    lent = lending.having_seen(parcel.delivered(table.game, table.state), copied)
    title = t("title-borrow", names=first_few(each["name"] for each in parcel.entries.values()))
    if isinstance(command, RuleCommand):
        # In an entry of its own, since a rule may wait, or be run again on the table as it found it.
        record(table, context.step("borrow", title, Visibility.GM, lent))
        return handler(context, command)
    step = handler(replace(context, table=table.supposing(lent)), command)
    assert isinstance(step.card, Entry)
    lines = card_lines([title, *replace(parcel, entries={}).told(lending.table)])
    entry = replace(
        step.card,
        changes=tuple(diff(table.state.document, (step.state or lent).document)),
        lines=(*step.card.lines, *(replace(line, shown_to="gm") for line in lines)),
    )
    return replace(step, card=entry)


def _parcel_for(context: Context, lending: Lending, command: BaseCommand, handler: Handler) -> Parcel | None:
    game, state = context.table.game, context.table.state
    match command:
        case AddFoesCommand(encounter=None) | SaveEncounterCommand() if command.foes:
            groups = read_foes(game, lending.stocked(state), command.foes, command.based_on)
            return _among(lending, {group.model for group in groups}, are_foes=True)
        case AddCharacterCommand(ready_made=str(model)):
            return _among(lending, {fold(model)}, are_foes=True)
        case EditCommand() | SetBestiaryCommand() | ImportListsCommand() | CreateCharacterCommand():
            after = handler(context, command).state or state
            return lending.parcel((), list(_held_by_new_sheets(game, state, after)))
        case RewardCommand():
            return _among(lending, {fold(find.item) for find in command.loot if not find.foe})
        case ActCommand() if words := set(_words(command.values)) & {name for _, name in lending.on_offer}:
            with suppress(KeyError, ParaventError):
                own, more = (_choices(game, x, command) for x in (state, lending.stocked(state)))
                return _among(lending, words & (more - own))
    return None


def _among(lending: Lending, names: set[str], are_foes: bool = False) -> Parcel:
    return lending.parcel(x for x in lending.on_offer if x[1] in names and (x[0] == FOES) == are_foes)


def _held_by_new_sheets(game: Game, before: State, after: State) -> Iterator[Key]:
    for part in ("characters", "bestiary"):
        for id, holder in after.document[part].items():
            if holder["sheet"] != before.document[part].get(id, {}).get("sheet"):
                yield from rows_held(game, holder)


def _choices(game: Game, state: State, command: ActCommand) -> set[str]:
    scene = game.reading(state.world)
    form = game.actions[command.action].form(scene, scene[command.character or ""], command.values)
    return {fold(str(option.value)) for field in form for option in getattr(field, "options", ())}


def _words(values: object) -> Iterator[str]:
    if isinstance(values, str):
        yield fold(values)
    elif isinstance(values, dict | list):
        for each in values.values() if isinstance(values, dict) else values:
            yield from _words(each)
