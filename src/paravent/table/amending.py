"""The GM's second thoughts on a roll: other numbers on the same dice, another outcome, or showing it."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.engine import Outcome
from paravent.language import InvalidInputError, Text
from paravent.table.commands import (
    BaseCommand,
    Reference,
    Values,
    Visibility,
)
from paravent.table.context import Context
from paravent.table.errors import ConflictError
from paravent.table.performing import conclude, run
from paravent.table.records import Deed, Entry, Standing
from paravent.table.table import Step
from paravent.table.words import t


class AmendCommand(BaseCommand):
    type: Literal["amend"]
    entry: Reference | None = None
    """By default, the latest that rolled dice."""
    roll: Reference | None = None
    """The `key` of the roll to amend. By default, the entry's first check."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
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
    entry, deed = _deed_in_force(
        context, command.entry, lambda entry: bool(entry.rolls), t("nothing-to-amend")
    )
    if not (command.modifier or command.outcome or command.values or command.total is not None):
        raise InvalidInputError(t("empty-amendment"))
    tape = deepcopy(deed.tape)
    if command.modifier or command.outcome:
        key = _check_to_amend(entry, command.roll)
        tape.modifiers[key] = tape.modifiers.get(key, 0) + command.modifier
        if command.outcome:
            tape.outcomes[key] = command.outcome
    if command.total is not None:
        tape.totals[_amount_to_amend(entry, command.roll)] = command.total
    original = deed.command
    if command.values:
        if not hasattr(original, "values"):
            raise InvalidInputError(t("no-values-to-amend"))
        original = original.model_copy(update={"values": {**original.values, **command.values}})
    amended = Deed(original, deed.seat, tape, replaces=(*deed.replaces, entry.id))
    return conclude(context, run(context, amended))


def _check_to_amend(entry: Entry, key: str | None) -> str:
    for line in entry.rolls:
        if line.outcome and key in (None, line.key):
            return line.key
    raise InvalidInputError(t("no-check-to-amend"))


def _amount_to_amend(entry: Entry, key: str | None) -> str:
    for line in entry.rolls:
        if line.is_amount and key in (None, line.key):
            return line.key
    raise InvalidInputError(t("no-check-to-amend"))


def reveal(context: Context, command: RevealCommand) -> Step:
    """Shows the roll to everyone. A hidden target stays hidden until the roll is revealed again."""
    entry, deed = _deed_in_force(
        context, command.entry, lambda entry: entry.keeps_a_secret, t("nothing-to-reveal")
    )
    hidden_target = entry.hidden_target and entry.visibility is not Visibility.PUBLIC
    lines, state = entry.lines, context.table.state
    if deed.held:
        # The results stand as they were rolled, and the rule draws their consequences on today's sheets.
        as_rolled = run(context, replace(deed, replaces=(*deed.replaces, entry.id)))
        insisting = replace(deed, command=deed.command.model_copy(update={"override": True}))
        applied = run(context, insisting, start=state, settled=as_rolled.play.results)
        if applied.world is None:
            raise ConflictError(t("too-late"))
        lines, state = tuple(applied.play.lines), state.after(applied.world)
    shown = deed.command.model_copy(update={"visibility": Visibility.PUBLIC, "hidden_target": hidden_target})
    return context.step(
        "reveal",
        entry.title,
        Visibility.PUBLIC,
        state,
        label=entry.label,
        lines=lines,
        hidden_target=hidden_target,
        deed=Deed(shown, deed.seat, deed.tape, replaces=(*deed.replaces, entry.id)),
        standings={entry.id: (Standing.IN_FORCE, Standing.REPLACED)},
    )


def _deed_in_force(
    context: Context, entry_id: str | None, suits: Callable[[Entry], bool], objection: Text
) -> tuple[Entry, Deed]:
    """The entry named, or else the latest that suits."""
    if entry_id:
        logged = context.logged(entry_id)
        if logged.standing is not Standing.IN_FORCE:
            raise ConflictError(t("not-in-force"))
    for entry in [logged.entry] if entry_id else context.table.log.in_force():
        if entry.deed and suits(entry):
            return entry, entry.deed
    raise InvalidInputError(objection)
