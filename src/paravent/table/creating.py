"""New characters of the table's own: a player's, and the GM's instant ones."""

from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from paravent.dice import Die
from paravent.engine import LAST_WORD, Game, common
from paravent.engine.codec import encode
from paravent.engine.creation import Creation, Problem
from paravent.engine.forms import read_form, unknown_name
from paravent.engine.generators import Generator
from paravent.engine.notes import note_line
from paravent.engine.world import AnyCharacter
from paravent.language import InvalidInputError, Who
from paravent.table.commands import (
    BaseCommand,
    Name,
    Reference,
    Values,
    Visibility,
)
from paravent.table.context import Context
from paravent.table.errors import ForbiddenError
from paravent.table.newcomers import seated
from paravent.table.state import Profile, Role
from paravent.table.table import Step
from paravent.table.tokens import new_id
from paravent.table.words import t

_SEEDS = Die(1_000_000)


class CreateCharacterCommand(BaseCommand):
    gm_only = False
    type: Literal["create_character"]
    name: Name
    values: Values = Field(default_factory=dict)
    """The choices of the guided creation."""
    sheet: Values | None = None
    """A whole sheet, instead."""
    vitals: Values | None = None
    role: Role = "player"


class GenerateCommand(BaseCommand):
    type: Literal["generate"]
    generator: Reference = "extra"
    values: Values = Field(default_factory=dict)
    name: Name | None = None
    hidden: bool = False


def create_character(context: Context, command: CreateCharacterCommand) -> Step:
    """A player's character that the rules object to waits for the GM's word."""
    table, seat = context.table, context.seat
    game, state = table.game, table.state
    if command.role != "player" and not seat.is_gm:
        raise ForbiddenError(t("gm-only"))
    character = _new_character(game, state.world.rules, command)
    problems = problems_of(game, state.world.rules, character) if command.role == "player" else []
    needs_approval = bool(problems) and not seat.is_gm
    profile = Profile(command.name, command.role, unapproved=needs_approval)
    lines = [note_line(LAST_WORD, common("overridden", objection=x.text)) for x in problems if seat.is_gm]
    step = context.step(
        "create_character",
        t("title-add", who=Who(character.id)),
        Visibility.PUBLIC if command.role == "player" else Visibility.GM,
        seated(game, state, character, profile),
        lines=tuple(lines),
    )
    return replace(step, seats=(replace(seat, drafts={}, character=None if seat.is_gm else character.id),))


def guided_creation(game: Game) -> Creation:
    if not game.has_creation:
        raise InvalidInputError(t("no-creation"))
    return game.creation


def _new_character(game: Game, rules: object, command: CreateCharacterCommand) -> AnyCharacter:
    if command.sheet is not None:
        return game.character(new_id(), command.sheet, command.vitals)
    progress = guided_creation(game).progress(rules, command.values)
    for mistake in progress.mistakes:
        raise InvalidInputError(mistake)
    return game.character(new_id(), encode(progress.sheet))


def problems_of(game: Game, rules: object, character: AnyCharacter) -> list[Problem]:
    is_full_sheet = isinstance(character.sheet, game.sheet_types[0])
    return (
        list(game.creation.problems(rules, character.sheet))
        if is_full_sheet
        else [Problem(None, t("not-a-hero"))]
    )


def find_generator(game: Game, generator_id: str) -> Generator:
    for generator in game.generators:
        if generator.id == generator_id:
            return generator
    raise InvalidInputError(unknown_name(generator_id, [each.id for each in game.generators]))


def generate(context: Context, command: GenerateCommand) -> Step:
    game, state = context.table.game, context.table.state
    generator, rules = find_generator(game, command.generator), state.world.rules
    values = read_form(generator.form(rules, command.values), command.values)
    random = Random(str(context.dice.draw("seed", 2, _SEEDS)))
    arrivals: list[str] = []
    for made in generator.make(random, rules, **values):
        name = command.name if command.name and not arrivals else made.name.render(context.language)
        character = game.character(new_id(), encode(made.sheet))
        state = seated(game, state, character, Profile(name, "foe", hidden=command.hidden))
        arrivals.append(state.profiles[character.id].name)
    return context.step("generate", t("title-add", who=tuple(arrivals)), Visibility.GM, state)
