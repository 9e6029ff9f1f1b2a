"""The GM's own foes, which encounters keep a copy of."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.engine import Game
from paravent.engine.actions.forms import unknown_name
from paravent.engine.fight.headcount import Group
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.proofreading import typed_character
from paravent.language import InvalidInputError, Text, fold
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Name, Shape, Values, Visibility
from paravent.table.differences.labels import card_lines
from paravent.table.errors import ConflictError
from paravent.table.state import Model, State
from paravent.table.table import Step
from paravent.table.words import t

MOST_MODELS = 1000


class NamedSheet(Shape):
    name: Name
    sheet: Values


class SetBestiaryCommand(BaseCommand):
    type: Literal["set_bestiary"]
    add: Annotated[list[NamedSheet], Field(max_length=MOST_MODELS)] = Field(default_factory=list)
    """One that has the name of an earlier one replaces it."""
    remove: Annotated[list[Name], Field(max_length=MOST_MODELS)] = Field(default_factory=list)


def set_bestiary(context: Context, command: SetBestiaryCommand) -> Step:
    game, state = context.table.game, context.table.state
    for name in command.remove:
        if fold(name) not in state.bestiary:
            raise InvalidInputError(unknown_name(name, [each.name for each in state.bestiary.values()]))
    leaving = {fold(name): state.bestiary[fold(name)] for name in command.remove}
    bestiary = {id: each for id, each in state.bestiary.items() if id not in leaving}
    after, doubts = with_models(game, replace(state, bestiary=bestiary), command.add)
    encounters = {name: with_copies(groups, leaving) for name, groups in state.encounters.items()}
    title = t("title-bestiary", names=first_few([*(each.name for each in command.add), *command.remove]))
    after = replace(after, encounters=encounters)
    return context.step("set_bestiary", title, Visibility.GM, after, lines=card_lines(doubts))


def with_models(game: Game, state: State, added: Sequence[NamedSheet]) -> tuple[State, list[Text]]:
    """With a warning for each name on their sheets that no list has."""
    bestiary = dict(state.bestiary)
    if len({*bestiary, *(fold(each.name) for each in added)}) > MOST_MODELS:
        raise ConflictError(t("too-many-models", most=MOST_MODELS))
    doubts = []
    for each in added:
        character, warnings = typed_character(game, state.world.rules, "", each.sheet)
        bestiary[fold(each.name)] = Model(each.name, encode(character.sheet))
        doubts += warnings
    return replace(state, bestiary=bestiary), doubts


def with_copies(groups: Iterable[Group], originals: Mapping[str, Model]) -> tuple[Group, ...]:
    return tuple(
        replace(group, name=model.name, sheet=model.sheet) if (model := originals.get(group.model)) else group
        for group in groups
    )


def first_few(names: Iterable[str], most: int = 5) -> tuple[str, ...]:
    listed = tuple(names)
    return (*listed[:most], "…") if len(listed) > most else listed
