"""A hero, or house rules, come from another table of the same game, which keeps its own."""

from dataclasses import replace
from typing import Literal

from paravent.engine import Game, World
from paravent.engine.sheets.naming import holder_following
from paravent.language import Who
from paravent.table.commands.context import Context
from paravent.table.commands.house.house_rules import SetRulesCommand, without_a_table
from paravent.table.commands.house.lists import rows_held
from paravent.table.commands.newcomers import seated
from paravent.table.commands.shapes import BaseCommand, Reference, Visibility
from paravent.table.differences.labels import card_lines
from paravent.table.errors import NotFoundError
from paravent.table.library.copying import Parcel
from paravent.table.library.lending import lending_to
from paravent.table.library.stock import FOES, Stock, renames_between
from paravent.table.profile import Profile
from paravent.table.seats import GM
from paravent.table.state import State
from paravent.table.table import Step, Table
from paravent.table.tokens import new_id
from paravent.table.words import t


class BringCharacterCommand(BaseCommand):
    type: Literal["bring_character"]
    table: Reference
    character: Reference


def bring_character(context: Context, command: BringCharacterCommand) -> Step:
    """With its sheet and wounds. What runs on the other table's clock stays there."""
    table, game = context.table, context.table.game
    origin = table.neighbour(command.table)
    if command.character not in origin.state.world.characters:
        raise NotFoundError(t("no-such-character"))
    renames = renames_between(origin.state.world.rules, table.state.world.rules)
    stored, was = (
        origin.state.document["characters"][command.character],
        origin.state.profiles[command.character],
    )
    written = holder_following(renames, game, {part: stored[part] for part in ("sheet", "vitals")})
    here = Stock.of(game, table.state)
    parcel = Parcel.of(Stock.of(game, origin.state).renamed(renames), here, {}, rows_held(game, written))
    state = parcel.delivered(game, table.state)
    character = game.character(new_id(), written["sheet"], written["vitals"])
    character = game.under_new_rules(origin.state.world.rules, state.world.rules, character)
    profile = Profile(was.name, was.role, was.alias, was.hidden, was.numbers_hidden, morale=was.morale)
    state = _with_portrait(
        table, seated(game, state, character, profile), character.id, origin, command.character
    )
    effects = tuple(game.messages.term(each.label) for each in origin.state.world[command.character].effects)
    told = [t("came-from", table=origin.name), *parcel.told(here)]
    told += [t("effects-left-behind", names=effects)] if effects else []
    return context.step(
        "bring_character",
        t("title-add", who=Who(character.id)),
        Visibility.PUBLIC if was.role == "player" and not was.hidden else Visibility.GM,
        state,
        lines=tuple(replace(line, shown_to="gm") for line in card_lines(told)),
    )


def _with_portrait(table: Table, state: State, character_id: str, origin: Table, former_id: str) -> State:
    """Both tables then list one file."""
    portrait = origin.state.story.portraits.get(former_id)
    image = next((each for each in origin.binder.images.all() if each.id == portrait), None)
    if image is None:
        return state
    images = table.binder.images
    copy = next((each for each in images.all() if each.digest == image.digest), None)
    if copy is None:
        images.write(copy := replace(image, id=new_id(), path="", seat=GM))
        images.require_room()
    portraits = {**state.story.portraits, character_id: copy.id}
    return replace(state, story=replace(state.story, portraits=portraits))


def with_the_rules_of(origin: Table, game: Game) -> State:
    """A new table's state. It has the same past with the library, so it is offered the same changes."""
    origin.require_a_table_of(game)
    rules = without_a_table(game, origin.state.world.rules, SetRulesCommand.unsent())
    lending = lending_to(origin)
    shared = lending.notes(key for key in lending.table.entries if key[0] != FOES)
    return State(World(rules), {}, borrowed=shared)
