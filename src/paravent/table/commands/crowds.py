"""Hides several characters at once, or takes them off the table."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.engine import Id
from paravent.engine.play.notes import note_line
from paravent.language import Who
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Reference, Visibility
from paravent.table.errors import NotFoundError
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t

Several = Annotated[list[Reference], Field(min_length=1, max_length=500)]


class RemoveCharactersCommand(BaseCommand):
    type: Literal["remove_characters"]
    characters: Several


class HideCharactersCommand(BaseCommand):
    type: Literal["hide_characters"]
    characters: Several
    hidden: bool = True


def _present(state: State, characters: list[Id]) -> tuple[Id, ...]:
    if any(id not in state.world.characters for id in characters):
        raise NotFoundError(t("no-such-character"))
    return tuple(dict.fromkeys(characters))


def hide_characters(context: Context, command: HideCharactersCommand) -> Step:
    state = context.table.state
    ids = _present(state, command.characters)
    changed = {id: replace(state.profiles[id], hidden=command.hidden) for id in ids}
    return context.step(
        "hide_characters",
        t("title-hide" if command.hidden else "title-unhide"),
        Visibility.GM,
        replace(state, profiles={**state.profiles, **changed}),
        lines=(note_line(None, t("together", who=tuple(map(Who, ids)))),),
    )


def remove_characters(context: Context, command: RemoveCharactersCommand) -> Step:
    table, ids = context.table, _present(context.table.state, command.characters)
    state = before = table.state
    for id in ids:
        withdrawn = replace(before.world[id], stance=table.game.stance_type())
        state = state.with_character(withdrawn, replace(before.profiles[id], removed=True))
    audience = {seat.id: seat.character for seat in table.players if seat.character in ids}
    return context.step(
        "remove_characters",
        t("title-remove"),
        Visibility.PRIVATE if audience else Visibility.GM,
        state,
        audience=audience,
        unseen=tuple(sorted(before.hidden)),
        lines=(note_line(None, t("together", who=tuple(map(Who, ids)))),),
    )
