"""Foes by the handful: brought to the table now, or kept for later."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from paravent.engine import Game, common
from paravent.engine.forms import unknown_name
from paravent.engine.headcount import Group, read_groups
from paravent.language import InvalidInputError, Text, fold
from paravent.table.commands import (
    BaseCommand,
    Listed,
    Name,
    Visibility,
)
from paravent.table.context import Context
from paravent.table.errors import ConflictError
from paravent.table.newcomers import models, with_newcomer
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.words import t

MOST_ENCOUNTERS = 200


class AddFoesCommand(BaseCommand):
    type: Literal["add_foes"]
    foes: Listed | None = None
    """Such as `3 loups, 1 ours`."""
    encounter: Name | None = None
    """A saved one, instead."""
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = False
    alias: Name | None = None


class SaveEncounterCommand(BaseCommand):
    type: Literal["save_encounter"]
    name: Name
    foes: Listed | None
    """Null deletes it."""


def describe(game: Game, state: State, groups: Sequence[Group]) -> tuple[Text, ...]:
    known = models(game, state)
    names = (game.messages.term(known[x.model]["name"] if x.model in known else x.model) for x in groups)
    return tuple(common("headcount", name=name, count=x.count) for name, x in zip(names, groups, strict=True))


def find_encounter(state: State, name: str) -> str | None:
    return next((saved for saved in state.encounters if fold(saved) == fold(name)), None)


def _groups(game: Game, state: State, command: AddFoesCommand) -> tuple[Group, ...]:
    if command.encounter is None:
        return read_groups(game, models(game, state), command.foes or "")
    saved = find_encounter(state, command.encounter)
    if saved is None:
        raise InvalidInputError(unknown_name(command.encounter, list(state.encounters)))
    return state.encounters[saved]


def add_foes(context: Context, command: AddFoesCommand) -> Step:
    game, state = context.table.game, context.table.state
    groups = _groups(game, state, command)
    models_wanted = [group.model for group in groups for _ in range(group.count)]
    counts = Counter(models_wanted)
    secrets = command.model_dump(include={"hidden", "numbers_hidden", "automatic"})
    for number, model in enumerate(models_wanted, 1):
        alias = f"{command.alias} {number}" if command.alias and len(models_wanted) > 1 else command.alias
        state, _ = with_newcomer(
            game,
            state,
            context.language,
            model,
            numbered=counts[model] > 1,
            role="foe",
            alias=alias or "",
            **secrets,
        )
    return context.step("add_foes", t("title-add", who=describe(game, state, groups)), Visibility.GM, state)


def save_encounter(context: Context, command: SaveEncounterCommand) -> Step:
    game, state = context.table.game, context.table.state
    saved = find_encounter(state, command.name)
    encounters = {name: groups for name, groups in state.encounters.items() if name != saved}
    if command.foes is not None:
        encounters[command.name] = read_groups(game, models(game, state), command.foes)
    elif saved is None:
        raise InvalidInputError(unknown_name(command.name, list(state.encounters)))
    if len(encounters) > MOST_ENCOUNTERS:
        raise ConflictError(t("too-many-encounters", most=MOST_ENCOUNTERS))
    title = t("title-drop-encounter" if command.foes is None else "title-save-encounter", name=command.name)
    return context.step("save_encounter", title, Visibility.GM, replace(state, encounters=encounters))
