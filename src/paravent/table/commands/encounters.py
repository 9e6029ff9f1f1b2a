"""Foes by the handful: brought to the table now, or kept for later."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.engine import Game, Id, Values, common
from paravent.engine.actions.forms import unknown_name
from paravent.engine.fight.headcount import MOST_LISTED, MOST_OF_A_KIND, Group, Roster, require_few_enough
from paravent.engine.places.layout import NOWHERE, Layout
from paravent.engine.world.frozen import AnyCharacter, Morale
from paravent.language import InvalidInputError, Language, Text, fold
from paravent.table.commands.bestiary import with_copies
from paravent.table.commands.context import Context
from paravent.table.commands.fighting import usual_sides
from paravent.table.commands.newcomers import models, require_room, seated
from paravent.table.commands.places import Ground, on_ground
from paravent.table.commands.shapes import BaseCommand, Name, Reference, Shape, Visibility
from paravent.table.errors import ConflictError
from paravent.table.profile import Profile
from paravent.table.running.standpoint import Standpoint
from paravent.table.state import State
from paravent.table.table import Step
from paravent.table.tokens import new_id
from paravent.table.words import t

MOST_ENCOUNTERS = 200
LONGEST_LIST = 1000
SETTINGS = ("hidden", "numbers_hidden", "automatic", "confirms_blows", "alias", "morale", "place")


class Kind(Shape):
    model: Reference
    """The id or the name of a ready-made character, or of a foe of the bestiary."""
    count: Annotated[int, Field(ge=1, le=MOST_OF_A_KIND)] = 1


Foes = (
    Annotated[str, Field(max_length=LONGEST_LIST)]
    | Annotated[list[Kind], Field(min_length=1, max_length=MOST_LISTED)]
)


class _FoesCommand(BaseCommand):
    based_on: Name | None = None
    """A saved encounter, whose copies of removed foes `foes` may name."""
    hidden: bool | None = None
    numbers_hidden: bool | None = None
    automatic: bool | None = None
    confirms_blows: bool | None = None
    alias: Name | None = None
    morale: Morale | None = None
    ground: Ground | None = None
    """Where the fight takes place. It replaces the table's places when the foes come."""
    place: Name | None = None
    """Where they arrive. By default, in the first place."""

    def applied_to(self, groups: Iterable[Group]) -> tuple[Group, ...]:
        given = self.model_dump(include={*SETTINGS}, exclude_none=True)
        return tuple(replace(group, **given) for group in groups)


class AddFoesCommand(_FoesCommand):
    type: Literal["add_foes"]
    foes: Foes | None = None
    """Such as `3 loups, 1 ours`, or a list of kinds."""
    encounter: Name | None = None
    """A saved one, instead. It keeps the settings that are not given here."""


class SaveEncounterCommand(_FoesCommand):
    type: Literal["save_encounter"]
    name: Name
    foes: Foes | None
    """Null deletes it."""
    replaces: bool = True
    """If false, a name that is taken is refused."""


class StartEncounterCommand(BaseCommand):
    type: Literal["start_encounter"]
    encounter: Name


def start_encounter(context: Context, command: StartEncounterCommand) -> Step:
    """Its foes come and the fight begins, against the party alone. In a fight under way, they join it."""
    game, state = context.table.game, context.table.state
    groups = [
        replace(x, automatic=x.automatic is not False) for x in saved_encounter(state, command.encounter)
    ]
    after = with_foes(game, on_ground(state, ground_of(state, command.encounter)), context.language, groups)
    if state.world.round is not None:
        return context.step(
            "add_foes", t("title-add", who=describe(game, state, groups)), Visibility.GM, after
        )
    party, _ = usual_sides(Standpoint(game, after, context.seat))
    if not party:
        raise InvalidInputError(t("nobody-to-fight"))
    sides = [party, [id for id in after.profiles if id not in state.profiles]]
    after = after.after(game.changed(after.world, lambda scene: game.combat.start(scene, sides)))
    return context.step("start_fight", t("title-start-fight"), Visibility.PUBLIC, after)


def add_foes(context: Context, command: AddFoesCommand) -> Step:
    game, state = context.table.game, context.table.state
    if command.encounter is None:
        groups = read_foes(game, state, command.foes or "", command.based_on)
    else:
        groups = saved_encounter(state, command.encounter)
    ground = command.ground.layout() if command.ground else ground_of(state, command.encounter)
    laid_out = on_ground(state, ground)
    if command.place:
        laid_out.world.layout.named(command.place)
    after = with_foes(game, laid_out, context.language, command.applied_to(groups))
    return context.step("add_foes", t("title-add", who=describe(game, state, groups)), Visibility.GM, after)


def save_encounter(context: Context, command: SaveEncounterCommand) -> Step:
    game, state = context.table.game, context.table.state
    saved = find_encounter(state, command.name)
    encounters = {name: groups for name, groups in state.encounters.items() if name != saved}
    grounds = {name: layout for name, layout in state.grounds.items() if name != saved}
    if command.foes is None:
        saved_encounter(state, command.name)
    elif saved and not command.replaces:
        raise ConflictError(t("encounter-exists", name=saved))
    else:
        encounters[command.name] = command.applied_to(read_foes(game, state, command.foes, command.based_on))
        ground = command.ground.layout() if command.ground else NOWHERE
        if command.place:
            (ground if ground.places else state.world.layout).named(command.place)
        if ground.places:
            grounds[command.name] = ground
    if len(encounters) > MOST_ENCOUNTERS:
        raise ConflictError(t("too-many-encounters", most=MOST_ENCOUNTERS))
    title = t("title-drop-encounter" if command.foes is None else "title-save-encounter", name=command.name)
    after = replace(state, encounters=encounters, grounds=grounds)
    return context.step("save_encounter", title, Visibility.GM, after)


def ground_of(state: State, encounter: str | None) -> Layout:
    return state.grounds.get(find_encounter(state, encounter or "") or "", NOWHERE)


def find_encounter(state: State, name: str) -> str | None:
    return next((saved for saved in state.encounters if fold(saved) == fold(name)), None)


def saved_encounter(state: State, name: str) -> tuple[Group, ...]:
    saved = find_encounter(state, name)
    if saved is None:
        raise InvalidInputError(unknown_name(name, list(state.encounters)))
    return state.encounters[saved]


def read_foes(game: Game, state: State, foes: Foes, based_on: str | None = None) -> tuple[Group, ...]:
    """Each with its copy, where it is one of the GM's own."""
    basis = state.encounters.get(find_encounter(state, based_on or "") or "", ())
    roster = Roster(game, models_for(game, state, basis))
    counted = roster.counted(foes) if isinstance(foes, str) else [(x.model, x.count) for x in foes]
    kept = {group.model: group for group in basis}
    groups = (
        replace(x, name=kept[x.model].name, sheet=kept[x.model].sheet) if x.model in kept else x
        for x in roster.tally(counted)
    )
    return with_copies(groups, state.bestiary)


def models_for(game: Game, state: State, groups: Iterable[Group]) -> Mapping[str, Values]:
    """The table's, and these groups' copies of those that have left its bestiary."""
    copies = (x for x in groups if x.sheet is not None and x.model not in state.bestiary)
    return {**models(game, state), **{x.model: {"name": x.name, "sheet": x.sheet} for x in copies}}


def describe(game: Game, state: State, groups: Sequence[Group]) -> tuple[Text, ...]:
    known = models_for(game, state, groups)
    names = (game.messages.term(known[x.model]["name"] if x.model in known else x.model) for x in groups)
    return tuple(common("headcount", name=name, count=x.count) for name, x in zip(names, groups, strict=True))


def kinds(groups: Iterable[Group]) -> list[Values]:
    """As a command's `foes`, which no name can make ambiguous."""
    return [{"model": group.model, "count": group.count} for group in groups]


def originals(
    game: Game, state: State, language: Language, groups: Sequence[Group]
) -> Iterator[tuple[Group, str, AnyCharacter]]:
    """Each group, with the name and the character that its foes are copies of."""
    require_few_enough(sum(group.count for group in groups))
    known = models_for(game, state, groups)
    for group in groups:
        if group.model not in known:
            raise InvalidInputError(Roster(game, known).unknown(group.model))
        model = known[group.model]
        name = game.messages.term(model["name"]).render(language)
        yield group, name, game.character("", model["sheet"], model.get("vitals"))


def with_foes(
    game: Game, state: State, language: Language, groups: Sequence[Group], next_id: Callable[[], Id] = new_id
) -> State:
    headcount, layout = sum(group.count for group in groups), state.world.layout
    require_room(state, headcount)
    for group, name, character in originals(game, state, language, groups):
        flags = group.hidden, group.numbers_hidden, bool(group.automatic), group.confirms_blows
        wanted = Profile(name, "foe", group.alias, *flags, morale=group.morale)
        place = layout.find(group.place) or ""
        numbering = {"numbered": group.count > 1, "alias_numbered": headcount > 1}
        for _ in range(group.count):
            state = seated(game, state, replace(character, id=next_id(), place=place), wanted, **numbering)
    return state
