"""The GM's second thoughts on a roll: other numbers on the same dice, another outcome, or showing it."""

from collections.abc import Callable, Iterable, Set
from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from paravent.engine import Id, Outcome
from paravent.engine.actions.effects import ADD_EFFECT, disclosed
from paravent.engine.play.lines import RollLine
from paravent.language import InvalidInputError, Text
from paravent.table.commands.context import Context
from paravent.table.commands.rolling import ActCommand
from paravent.table.commands.shapes import BaseCommand, Reference, Values, Visibility
from paravent.table.errors import ConflictError
from paravent.table.records import Deed, Entry, Standing
from paravent.table.running import groups, history
from paravent.table.running.concluding import conclude, retold_to, superseded
from paravent.table.running.deeds import run, run_late
from paravent.table.running.foes_turns import key_on_card
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t


class AmendCommand(BaseCommand):
    type: Literal["amend"]
    entry: Reference | None = None
    """By default, the latest that rolled dice."""
    roll: Reference | None = None
    """The `key` of the roll to amend. By default, the entry's first check."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """Added to what earlier amendments gave."""
    anew: bool = False
    """Start from the roll as it fell: drop the modifier, outcome and total of earlier amendments."""
    outcome: Outcome | None = None
    total: Annotated[int, Field(ge=-10_000, le=10_000)] | None = None
    """For a roll that is an amount, such as damage: what it comes to instead."""
    values: Values = Field(default_factory=dict)
    """Values of the original command to replace."""


class RevealCommand(BaseCommand):
    type: Literal["reveal"]
    entry: Reference | None = None
    """By default, the latest roll that keeps a secret."""


def amend(context: Context, command: AmendCommand) -> Step:
    table = context.table
    entry, deed = _deed_in_force(
        context, command.entry, table.log.in_force(), lambda entry: bool(entry.rolls), t("nothing-to-amend")
    )
    is_for_a_roll = command.modifier or command.outcome or command.anew or command.total is not None
    if not (is_for_a_roll or command.values):
        raise InvalidInputError(t("empty-amendment"))
    if command.values and not hasattr(deed.command, "values"):
        raise InvalidInputError(t("no-values-to-amend"))
    keys = _rolls_to_amend(entry, command)
    if not entry.parts:
        return _amended(context, entry, deed, command, keys)

    def amend_share(member: Id) -> Step | None:
        part = history.logged(table, entry.parts[member]).entry
        own = {line.key for line in part.rolls if key_on_card(entry, member, line.key) in keys}
        return (
            _amended(context, part, part.deed, command, own)
            if part.deed and (own or command.values)
            else None
        )

    group = groups.reopen(
        context, entry, _with_values(deed, command.values), type="amend", **retold_to(entry)
    )
    return groups.advance(context, group, entry.parts, amend_share)


def _amended(context: Context, entry: Entry, deed: Deed, command: AmendCommand, keys: Set[str]) -> Step:
    tape = deepcopy(deed.tape)
    for line in (line for line in entry.rolls if line.key in keys):
        for earlier in (tape.modifiers, tape.outcomes, tape.totals) if command.anew else ():
            earlier.pop(line.key, None)
        if line.outcome and command.modifier:
            tape.modifiers[line.key] = tape.modifiers.get(line.key, 0) + command.modifier
        if line.outcome and command.outcome:
            tape.outcomes[line.key] = command.outcome
        if line.is_amount and command.total is not None:
            tape.totals[line.key] = command.total
    again = replace(deed, tape=tape, replaces=(*deed.replaces, entry.id), held=False)
    return conclude(context, run(context, _with_values(again, command.values)))


def _with_values(deed: Deed, values: Values) -> Deed:
    if not values:
        return deed
    merged = {**getattr(deed.command, "values", {}), **values}
    return replace(deed, command=deed.command.model_copy(update={"values": merged}))


def _rolls_to_amend(entry: Entry, command: AmendCommand) -> set[str]:
    def first(suits: Callable[[RollLine], object]) -> str:
        for line in entry.rolls:
            if suits(line) and command.roll in (None, line.key):
                return line.key
        raise InvalidInputError(t("no-check-to-amend"))

    keys = {first(lambda line: line.outcome)} if command.modifier or command.outcome else set()
    keys |= {first(lambda line: line.is_amount)} if command.total is not None else set()
    return keys or ({first(lambda line: line.outcome or line.is_amount)} if command.anew else set())


def reveal(context: Context, command: RevealCommand) -> Step:
    """Shows the roll to everyone. A hidden target stays hidden until the roll is revealed again."""
    table = context.table
    entry, deed = _deed_in_force(
        context,
        command.entry,
        table.log.secrets(),
        lambda entry: entry.keeps_a_secret,
        t("nothing-to-reveal"),
    )
    if not entry.parts:
        return _revealed(context, entry, deed)

    def reveal_share(member: Id) -> Step | None:
        part = history.logged(table, entry.parts[member]).entry
        return _revealed(context, part, part.deed) if part.deed else None

    shown = _shown(entry, deed)
    group = groups.reopen(context, entry, shown, type="reveal", **_told_to_all(entry, shown))
    return groups.advance(context, group, entry.parts, reveal_share)


def _shown(entry: Entry, deed: Deed) -> Deed:
    hidden_target = entry.hidden_target and entry.visibility is not Visibility.PUBLIC
    update = {"visibility": Visibility.PUBLIC, "hidden_target": hidden_target}
    return replace(deed, command=deed.command.model_copy(update=update), held=False, prepaid=False)


def _told_to_all(entry: Entry, shown: Deed) -> dict[str, Any]:
    """Whoever the GM had act is named, though it stays hidden. Those who only stood by are not."""
    actors = shown.command.model_dump(include={"character", "characters", "sides"})
    named = {actors.get("character"), *actors.get("characters", ())}
    named |= {side["character"] for side in actors.get("sides", ()) if isinstance(side, dict)}
    return {
        "visibility": Visibility.PUBLIC,
        "audience": {},
        "hidden_target": shown.command.hidden_target,
        "unseen": tuple(id for id in entry.unseen if id not in named),
    }


def _revealed(context: Context, entry: Entry, deed: Deed) -> Step:
    table, lines, state = context.table, entry.lines, context.table.state
    deed = replace(deed, replaces=(*deed.replaces, entry.id))
    if deed.held:
        late = run_late(context, deed)
        deed, lines, state = late.deed, tuple(late.play.lines), state.after(late.world or state.world)
    elif isinstance(deed.command, ActCommand) and deed.command.action == ADD_EFFECT:
        state = _with_effect_shown(state, deed.command)
    shown = _shown(entry, deed)
    return context.step(
        "reveal",
        entry.title,
        state=state,
        label=entry.label,
        lines=lines,
        deed=shown,
        standings=superseded(table, shown, Visibility.PUBLIC),
        **_told_to_all(entry, shown),
    )


def _with_effect_shown(state: State, command: ActCommand) -> State:
    bearer = state.world.characters.get(command.character or "")
    return (
        state.after(
            state.world.put(disclosed(bearer, command.values.get("condition") or command.values["name"]))
        )
        if bearer
        else state
    )


def _deed_in_force(
    context: Context,
    entry_id: str | None,
    latest: Iterable[Entry],
    suits: Callable[[Entry], bool],
    objection: Text,
) -> tuple[Entry, Deed]:
    """The entry named, or else the first of `latest` that suits."""
    if entry_id:
        logged = context.logged(entry_id)
        if logged.standing is not Standing.IN_FORCE:
            raise ConflictError(t("not-in-force"))
    for entry in [logged.entry] if entry_id else latest:
        if entry.deed and suits(entry):
            return entry, entry.deed
    raise InvalidInputError(objection)
