"""The GM saves checks under a name, and anyone pins favourites to a character of theirs."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from paravent.engine import Id
from paravent.engine.actions.forms import read_given, unknown_name
from paravent.engine.powers.rows import CheckValues
from paravent.engine.sheets.codec import decode
from paravent.language import InvalidInputError, Who, fold
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Name, Reference, Values, Visibility
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.named_checks import Pin, SavedCheck, pins_of
from paravent.table.running.standpoint import Standpoint
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.tokens import new_id
from paravent.table.words import t

MOST_SAVED_CHECKS = 100
MOST_PINS = 12


class SaveCheckCommand(BaseCommand):
    type: Literal["save_check"]
    name: Name
    values: Values | None
    """Those of a `check` command. Null deletes it."""
    character: Reference | None = None
    """Whose form the values come from. By default, a group's."""
    visibility: Visibility = Visibility.PUBLIC
    hidden_target: bool = False
    replaces: bool = True
    """If false, a name that is taken is refused."""


class PinCommand(BaseCommand):
    gm_only = False
    type: Literal["pin"]
    character: Reference | None = None
    """By default, the seat's own."""
    check: Name | None = None
    """A saved check, in place of `values` and `name`."""
    values: Values = Field(default_factory=dict)
    name: Name | None = None


class UnpinCommand(BaseCommand):
    gm_only = False
    type: Literal["unpin"]
    pin: Reference


def save_check(context: Context, command: SaveCheckCommand) -> Step:
    state, key = context.table.state, fold(command.name)
    if command.values is None:
        title = t("title-drop-check", name=_saved(context, command.name).name)
        checks = {name: each for name, each in state.checks.items() if name != key}
        return context.step("save_check", title, Visibility.GM, replace(state, checks=checks))
    if key in state.checks and not command.replaces:
        raise ConflictError(t("check-exists", name=state.checks[key].name))
    if key not in state.checks and len(state.checks) >= MOST_SAVED_CHECKS:
        raise ConflictError(t("too-many-checks", most=MOST_SAVED_CHECKS))
    values = _read(context, command.character, command.values)
    saved = SavedCheck(command.name, values, command.visibility.value, command.hidden_target)
    followers = (
        id for id, pin in state.pins.items() if saved.is_open and pin.saved and fold(pin.name) == key
    )
    pins = {id: replace(state.pins[id], name=saved.name, values=values) for id in followers}
    after = replace(state, checks={**state.checks, key: saved}, pins={**state.pins, **pins})
    return context.step("save_check", t("title-save-check", name=saved.name), Visibility.GM, after)


def pin(context: Context, command: PinCommand) -> Step:
    state, character_id = context.table.state, _standpoint(context).actor(command.character).id
    if command.check is None:
        new = Pin(character_id, _read(context, character_id, command.values), command.name or "")
    elif command.values or command.name:
        raise InvalidInputError(t("saved-check-or-values"))
    elif (saved := _saved(context, command.check)).is_open:
        new = Pin(character_id, saved.values, saved.name, saved=True)
    else:
        raise InvalidInputError(t("check-is-secret", name=saved.name))
    own = pins_of(state.pins, character_id)
    id = next((id for id, each in own.items() if _is_the_same(each, new)), None)
    if id is None and len(own) >= MOST_PINS:
        raise ConflictError(t("too-many-pins", most=MOST_PINS))
    return _told(context, "pin", new, replace(state, pins={**state.pins, id or new_id(): new}))


def unpin(context: Context, command: UnpinCommand) -> Step:
    state, seat = context.table.state, context.seat
    old = state.pins.get(command.pin)
    if old is None or not (seat.is_gm or old.character == seat.character):
        raise NotFoundError(t("no-such-pin"))
    pins = {id: each for id, each in state.pins.items() if id != command.pin}
    return _told(context, "unpin", old, replace(state, pins=pins))


def _is_the_same(old: Pin, new: Pin) -> bool:
    return fold(old.name) == fold(new.name) and (bool(new.name) or old.values == new.values)


def _standpoint(context: Context) -> Standpoint:
    return Standpoint(context.table.game, context.table.state, context.seat)


def _saved(context: Context, name: str) -> SavedCheck:
    known = {key: x for key, x in context.table.state.checks.items() if context.seat.is_gm or x.is_open}
    if fold(name) not in known:
        raise InvalidInputError(unknown_name(name, [each.name for each in known.values()]))
    return known[fold(name)]


def _read(context: Context, character_id: Id | None, given: Values) -> CheckValues:
    standpoint = _standpoint(context)
    actor = standpoint.character(character_id) if character_id else None
    values = read_given(standpoint.game.checks.form(standpoint.known, actor, given), given)
    kept: CheckValues = decode(CheckValues, values, "values")
    return kept


def _told(context: Context, type: str, pin: Pin, after: State) -> Step:
    holder = context.table.holder(pin.character)
    title = t(f"title-{type}", who=Who(pin.character))
    audience = {holder.id: pin.character} if holder else {}
    visibility = Visibility.PRIVATE if holder else Visibility.GM
    return context.step(type, title, visibility, after, audience=audience, label=pin.name or None)
