"""Gives powers to characters, or takes them away, in the same step as a change of the house rules."""

from collections.abc import Mapping

from paravent.engine import Game, Id
from paravent.engine.actions.forms import unknown_name
from paravent.engine.sheets.catalogues import row_named
from paravent.language import InvalidInputError, Text, Who, fold
from paravent.table.commands.editing import EditCommand, edit_character
from paravent.table.errors import NotFoundError
from paravent.table.state import State
from paravent.table.words import t


def with_holders(
    game: Game, state: State, holders: Mapping[str, Mapping[Id, bool]]
) -> tuple[State, list[Text]]:
    told = []
    powers = getattr(state.world.rules, "powers", ())
    for name, wishes in holders.items():
        if (power := row_named(powers, name)) is None:
            raise InvalidInputError(unknown_name(name, [each.name for each in powers]))
        for id, holds in wishes.items():
            known = _known_by(state, id)
            others = [each for each in known if fold(each["name"]) != fold(name)]
            if holds == (others == known):
                changes = {"sheet.powers": [*others, {"name": power.name}] if holds else others}
                edit = EditCommand(id="unsent", type="edit", character=id, changes=changes)
                state = edit_character(game, state, edit).state
                label = game.messages.term(power.name)
                told.append(t("power-given" if holds else "power-taken", who=Who(id), name=label))
    return state, told


def _known_by(state: State, id: Id) -> list[dict[str, str]]:
    if id not in state.profiles:
        raise NotFoundError(t("no-such-character"))
    known: list[dict[str, str]] | None = state.document["characters"][id]["sheet"].get("powers")
    if known is None:
        raise InvalidInputError(t("holds-no-powers", who=state.profiles[id].name))
    return known
