"""Gives powers to characters and to the bestiary's foes, in the same step as a change of the house rules."""

from collections.abc import Mapping
from dataclasses import replace

from paravent.engine import Game, Values
from paravent.engine.actions.forms import unknown_name
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.proofreading import typed_character
from paravent.language import InvalidInputError, Text, Who, fold
from paravent.table.commands.editing import EditCommand, edit_character
from paravent.table.errors import NotFoundError
from paravent.table.state import State
from paravent.table.words import t

IN_BESTIARY = "bestiary:"
"""A holder is a character's id, or this and the name of one of the GM's own foes."""


def with_holders(
    game: Game, state: State, holders: Mapping[str, Mapping[str, bool]]
) -> tuple[State, list[Text]]:
    told = []
    powers = getattr(state.world.rules, "powers", ())
    for name, wishes in holders.items():
        if (power := row_named(powers, name)) is None:
            raise InvalidInputError(unknown_name(name, [each.name for each in powers]))
        for holder, holds in wishes.items():
            who, sheet = _found(state, holder)
            if "powers" not in sheet:
                raise InvalidInputError(t("holds-no-powers", who=who))
            others = [each for each in sheet["powers"] if fold(each["name"]) != fold(name)]
            if holds == (others == sheet["powers"]):
                state = _knowing(game, state, holder, [*others, {"name": power.name}] if holds else others)
                label = game.messages.term(power.name)
                told.append(t("power-given" if holds else "power-taken", who=who, name=label))
    return state, told


def _found(state: State, holder: str) -> tuple[object, Values]:
    """What to call them, and their sheet."""
    if holder in state.profiles:
        return Who(holder), state.document["characters"][holder]["sheet"]
    if holder.startswith(IN_BESTIARY) and (model := state.bestiary.get(_model_id(holder))):
        return t("in-the-bestiary", name=model.name), model.sheet
    raise NotFoundError(t("no-such-character"))


def _knowing(game: Game, state: State, holder: str, powers: list[Values]) -> State:
    if holder in state.profiles:
        edit = EditCommand(id="unsent", type="edit", character=holder, changes={"sheet.powers": powers})
        return edit_character(game, state, edit).state
    model = state.bestiary[_model_id(holder)]
    foe, _ = typed_character(game, state.world.rules, "", {**model.sheet, "powers": powers})
    revised = {_model_id(holder): replace(model, sheet=encode(foe.sheet))}
    return replace(state, bestiary={**state.bestiary, **revised})


def _model_id(holder: str) -> str:
    return fold(holder.removeprefix(IN_BESTIARY))
