"""Counters, and reminders on the game's clock."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from paravent.engine.world.clock import moment
from paravent.language import InvalidInputError, fold
from paravent.table.binder.story import Counter, Reminder
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Label, Name, Visibility
from paravent.table.commands.story.sharing import rank, retold
from paravent.table.errors import ConflictError, NotFoundError
from paravent.table.table import Step
from paravent.table.words import t

MOST_COUNTERS, MOST_REMINDERS, HIGHEST_COUNT = 50, 200, 1_000_000_000


class SetCounterCommand(BaseCommand):
    type: Literal["set_counter"]
    name: Name
    value: Annotated[StrictInt, Field(ge=-HIGHEST_COUNT, le=HIGHEST_COUNT)] | None
    """Null removes it."""
    maximum: Annotated[StrictInt, Field(ge=1, le=HIGHEST_COUNT)] | None = None
    hidden: bool = False
    """Like `maximum`, it stays as it was unless it is given."""


class RemindCommand(BaseCommand):
    type: Literal["remind"]
    text: Annotated[Label, Field(min_length=1)]
    at: Annotated[StrictInt, Field(ge=0, le=10**12)] | None
    """Seconds on the game's clock. Null forgets the reminders that have this text."""


def set_counter(context: Context, command: SetCounterCommand) -> Step:
    counters, key = dict(context.table.state.story.counters), fold(command.name)
    was = counters.pop(key, None)
    if command.value is None:
        if was is None:
            raise NotFoundError(t("no-such-counter", name=command.name))
        title, is_hidden = t("title-drop-counter", name=was.name), was.hidden
    else:
        given = command.model_dump(include={"value", "maximum", "hidden"}, exclude_unset=True)
        now = counters[key] = replace(was or Counter(command.name, 0, rank=rank(context)), **given)
        if len(counters) > MOST_COUNTERS:
            raise ConflictError(t("too-many-counters", most=MOST_COUNTERS))
        count = t("out-of", value=now.value, maximum=now.maximum) if now.maximum else now.value
        title, is_hidden = t("title-counter", name=now.name, count=count), now.hidden
    visibility = Visibility.GM if is_hidden else Visibility.PUBLIC
    return context.step("set_counter", title, visibility, retold(context, counters=counters))


def remind(context: Context, command: RemindCommand) -> Step:
    state = context.table.state
    reminders = dict(state.story.reminders)
    if command.at is None:
        reminders = {key: each for key, each in reminders.items() if each.text != command.text}
    elif command.at <= state.world.clock:
        raise InvalidInputError(t("reminder-is-past", now=moment(state.world.clock)))
    elif len(state.story.due(state.world.clock)) >= MOST_REMINDERS:
        raise ConflictError(t("too-many-reminders", most=MOST_REMINDERS))
    else:
        reminders[f"{command.at} {command.text}"] = Reminder(command.text, command.at)
    title = t("title-forget") if command.at is None else t("title-remind", moment=moment(command.at))
    after = retold(context, reminders=reminders)
    return context.step("remind", title, Visibility.GM, after, label=command.text)
