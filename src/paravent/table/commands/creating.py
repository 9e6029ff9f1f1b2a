"""New characters of the table's own: a player's, and the GM's instant ones."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, Literal

from pydantic import Field

from paravent.dice import Die
from paravent.engine import LAST_WORD, Empowered, Game, Powered, common, row_named
from paravent.engine.actions.forms import read_form, unknown_name
from paravent.engine.play.notes import note_line
from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.creation import Creation, Problem
from paravent.engine.sheets.generators import Generator
from paravent.engine.sheets.proofreading import proofread, typed_character
from paravent.engine.world.frozen import AnyCharacter, Id, Morale
from paravent.language import InvalidInputError, Text, Who
from paravent.table.commands.context import Context
from paravent.table.commands.newcomers import seated
from paravent.table.commands.shapes import BaseCommand, Label, Name, Reference, Values, Visibility
from paravent.table.drafts import combined, revision_key, with_draft, without_spent_drafts
from paravent.table.errors import ConflictError, ForbiddenError, NotFoundError
from paravent.table.profile import Profile, Role
from paravent.table.rulebook import for_newcomers
from paravent.table.seats import Seat
from paravent.table.table import Step, Table
from paravent.table.tokens import new_id
from paravent.table.words import t

_SECRETS = {"hidden", "numbers_hidden", "automatic", "confirms_blows", "morale", "alias"}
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
    draft: Literal["creation", "paper"] | None = None
    """The seat's draft that this comes from, and that ends with it."""
    revises: Reference | None = None
    """The seat's own character, which still waits for the GM: this takes its place."""
    role: Role = "player"
    played: bool = False
    """It has had adventures, so the rules of creation have nothing to say of it."""
    hidden: bool = False
    numbers_hidden: bool = False
    automatic: bool = False
    confirms_blows: bool = False
    morale: Morale = "fearless"
    alias: Label = ""

    @property
    def takes_the_gm(self) -> bool:
        return self.role != "player" or bool(
            self.model_dump(include={"played", *_SECRETS}, exclude_defaults=True)
        )


class GenerateCommand(BaseCommand):
    type: Literal["generate"]
    generator: Reference = "extra"
    values: Values = Field(default_factory=dict)
    name: Name | None = None
    hidden: bool = False


def create_character(context: Context, command: CreateCharacterCommand) -> Step:
    """A player's character that the rules object to waits for the GM's word."""
    table, seat = context.table, context.seat
    game, rules = table.game, table.state.world.rules
    if command.takes_the_gm and not seat.is_gm:
        raise ForbiddenError(t("gm-only"))
    made, doubts = _new_character(game, rules, command)
    character = _revised(table, seat, command.revises, made) if command.revises else made
    if not seat.is_gm:
        _require_powers_on_offer(table, character)
    is_new_hero = command.role == "player" and not command.played
    problems = problems_of(game, rules, character) if is_new_hero else []
    remarks = [*(common("overridden", objection=each.text) for each in problems), *doubts]
    waits = bool(remarks) and not seat.is_gm
    if command.revises:
        step = _resubmission(context, command.name, character, waits)
    else:
        step = _arrival(context, command, character, waits, remarks if seat.is_gm else [])
    revision = revision_key(character.id)
    seat = without_spent_drafts(seat, table.state, used=revision if command.revises else command.draft)
    if waits and command.sheet is None:
        choices = {"dialog": "creation", "name": command.name, "values": command.values}
        seat = with_draft(seat, revision, choices | {"submitted": encode(made.sheet)})
    return replace(step, seats=(replace(seat, character=None if seat.is_gm else character.id),))


def _require_powers_on_offer(table: Table, character: AnyCharacter) -> None:
    """A sheet spells its powers out, so a player must not get one of the GM's by writing its name."""
    state = table.state
    rules, before = state.world.rules, state.world.characters.get(character.id)
    if not isinstance(rules, Powered) or not isinstance(character.sheet, Empowered):
        return
    offered = for_newcomers(table.game, state, guided=True).powers
    given = before.sheet.ranked_powers(rules) if before else ()
    for name in character.sheet.ranked_powers(rules):
        if name not in given and row_named(rules.powers, name) and not row_named(offered, name):
            raise InvalidInputError(t("power-is-the-gms", name=name))


def _arrival(
    context: Context, command: CreateCharacterCommand, new: AnyCharacter, waits: bool, remarks: list[Text]
) -> Step:
    profile = Profile(command.name, command.role, unapproved=waits, **command.model_dump(include=_SECRETS))
    return context.step(
        "create_character",
        t("title-add", who=Who(new.id)),
        Visibility.PUBLIC if command.role == "player" and not command.hidden else Visibility.GM,
        seated(context.table.game, context.table.state, new, profile),
        lines=tuple(replace(note_line(LAST_WORD, each), shown_to="gm") for each in remarks),
    )


def _resubmission(context: Context, name: str, character: AnyCharacter, waits: bool) -> Step:
    game, state = context.table.game, context.table.state
    profile = replace(state.profiles[character.id], name=name, unapproved=waits, sent_back="")
    # Out of the way, so that it does not find its own name taken.
    others = state.with_character(character, replace(state.profiles[character.id], removed=True))
    return context.step(
        "create_character",
        t("title-revised", who=Who(character.id)),
        Visibility.PRIVATE,
        seated(game, others, character, profile),
        audience={context.seat.id: character.id},
    )


def reopened(table: Table, seat: Seat, character_id: Id) -> dict[str, Any]:
    """The draft from which a player corrects their character, for as long as it waits for the GM."""
    if seat.character != character_id or character_id not in table.state.world.characters:
        raise NotFoundError(t("no-such-character"))
    profile, sheet = table.state.profiles[character_id], table.state.world[character_id].sheet
    if not profile.unapproved:
        raise ConflictError(t("already-approved"))
    written, is_hero = encode(sheet), isinstance(sheet, table.game.sheet_types[0])
    on_paper = {"dialog": "paper", "name": profile.name, "sheet": written if is_hero else None}
    return seat.drafts.get(revision_key(character_id)) or on_paper | {"submitted": written}


def _revised(table: Table, seat: Seat, character_id: Id, made: AnyCharacter) -> AnyCharacter:
    """What the GM has changed since it was submitted holds too, and so do wounds that it came with."""
    submitted, game = reopened(table, seat, character_id)["submitted"], table.game
    present = table.state.world[character_id]
    sheet = combined(submitted, encode(made.sheet), encode(present.sheet))
    return replace(present, sheet=game.character(character_id, sheet).sheet)


def guided_creation(game: Game) -> Creation:
    if not game.has_creation:
        raise InvalidInputError(t("no-creation"))
    return game.creation


def _new_character(
    game: Game, rules: object, command: CreateCharacterCommand
) -> tuple[AnyCharacter, Sequence[Text]]:
    """With a doubt for each name of a typed sheet that no list has."""
    if command.sheet is not None:
        return typed_character(game, rules, new_id(), command.sheet, command.vitals)
    progress = guided_creation(game).progress(rules, command.values)
    for mistake in progress.mistakes:
        raise InvalidInputError(mistake)
    return game.character(new_id(), encode(progress.sheet)), ()


def problems_of(game: Game, rules: object, character: AnyCharacter) -> list[Problem]:
    is_full_sheet = isinstance(character.sheet, game.sheet_types[0])
    return (
        list(game.creation.problems(rules, character.sheet))
        if is_full_sheet
        else [Problem(None, t("not-a-hero"))]
    )


def reservations(game: Game, rules: object, character: AnyCharacter) -> list[Problem]:
    """All that makes a player's sheet wait: what the rules object to, and the names that no list has."""
    doubts = proofread(rules, type(character.sheet), encode(character.sheet), "sheet").warnings
    return [*problems_of(game, rules, character), *(Problem(None, each) for each in doubts)]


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
