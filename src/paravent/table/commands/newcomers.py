"""Bringing a character to the table."""

from collections.abc import Mapping
from typing import Literal

from paravent.engine import Game, Id, Values
from paravent.engine.fight.headcount import Roster
from paravent.engine.sheets import naming
from paravent.engine.world.fighter import FOES
from paravent.engine.world.frozen import AnyCharacter, World
from paravent.language import InvalidInputError, Language, Who, fold
from paravent.table.commands.context import Context
from paravent.table.commands.shapes import BaseCommand, Name, Reference, Visibility
from paravent.table.errors import ConflictError
from paravent.table.naming import christened
from paravent.table.profile import Profile, Role
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.tokens import new_id
from paravent.table.words import t

MOST_CHARACTERS = 500
DEMO_FOES = 3


class AddCharacterCommand(BaseCommand):
    type: Literal["add_character"]
    ready_made: Reference | None = None
    """Without it, a blank sheet."""
    name: Name | None = None
    role: Role | None = None
    hidden: bool = False


def foe_models(game: Game, state: State) -> Mapping[str, Values]:
    known = {
        **naming.ready_made(game, state.world.rules, game.foes),
        **{id: vars(model) for id, model in state.bestiary.items()},
    }
    return dict(sorted(known.items(), key=lambda entry: fold(entry[1]["name"])))


def models(game: Game, state: State) -> Mapping[str, Values]:
    """The sheets that a character can be copied from, by id."""
    return {**naming.ready_made(game, state.world.rules, game.party), **foe_models(game, state)}


def add_character(context: Context, command: AddCharacterCommand) -> Step:
    table, wishes = context.table, command.model_dump(include={"name", "role", "hidden"})
    state, character_id = with_newcomer(
        table.game, table.state, context.language, command.ready_made, **wishes
    )
    is_player = state.profiles[character_id].role == "player" and not command.hidden
    title = t("title-add", who=Who(character_id))
    return context.step("add_character", title, Visibility.PUBLIC if is_player else Visibility.GM, state)


def with_newcomer(
    game: Game,
    state: State,
    language: Language,
    ready_made: str | None,
    *,
    name: str | None = None,
    role: Role | None = None,
    hidden: bool = False,
) -> tuple[State, Id]:
    catalogue = models(game, state)
    if ready_made is not None and fold(ready_made) not in catalogue:
        raise InvalidInputError(Roster(game, catalogue).unknown(ready_made))
    model = catalogue[fold(ready_made)] if ready_made else {"sheet": {}}
    usual_name = game.messages.term(model["name"]) if ready_made else t("new-character")
    role = role or ("foe" if ready_made and fold(ready_made) not in game.party else "player")
    profile = Profile(name or usual_name.render(language), role, hidden=hidden)
    character = game.character(new_id(), model["sheet"], model.get("vitals"))
    return seated(game, state, character, profile), character.id


def seated(
    game: Game,
    state: State,
    character: AnyCharacter,
    wanted: Profile,
    *,
    numbered: bool = False,
    alias_numbered: bool = False,
) -> State:
    """Its names get a number where they need one. A foe who arrives during a fight joins it."""
    require_room(state, 1)
    state, profile = christened(state, wanted, numbered, alias_numbered)
    if profile.role == "foe" and state.world.round is not None:
        scene = game.thaw(state.world.put(character))
        game.combat.join(scene, scene[character.id], FOES)
        character = scene[character.id].frozen()
    return state.with_character(character, profile)


def require_room(state: State, newcomers: int) -> None:
    if sum(not each.removed for each in state.profiles.values()) + newcomers > MOST_CHARACTERS:
        raise ConflictError(t("too-many-characters", most=MOST_CHARACTERS))


def demo_state(game: Game, language: Language) -> State:
    state = State(World(game.house_rules(game.demo_options)), {})
    for ready_made in [*game.party, *(game.demo_foes or list(game.foes)[:DEMO_FOES])]:
        state, id = with_newcomer(game, state, language, ready_made)
        if changes := game.demo_sheets.get(ready_made):
            sheet = {**models(game, state)[ready_made]["sheet"], **changes}
            state = state.with_character(game.character(id, sheet), state.profiles[id])
    return state
