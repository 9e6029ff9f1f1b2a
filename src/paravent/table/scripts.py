"""Turns a rule command into the rule to run, having checked that its seat may ask for it."""

from collections.abc import Callable
from dataclasses import dataclass

from paravent.dice import parse
from paravent.engine import CHECK, Action, Game, Id, Play, Values
from paravent.engine.forms import read_form
from paravent.engine.free_roll import FreeRoll
from paravent.engine.live import FREE
from paravent.engine.requests import Asked, group_check, opposed_check
from paravent.engine.world import AnyCharacter, AnyWorld
from paravent.language import InvalidInputError, Text, Who
from paravent.table.commands import (
    ActCommand,
    AnyRuleCommand,
    CheckCommand,
    OpposeCommand,
    RequestCommand,
    RollCommand,
)
from paravent.table.context import known_world
from paravent.table.errors import ForbiddenError, NotFoundError
from paravent.table.seats import Seat
from paravent.table.state import State
from paravent.table.words import t


@dataclass(frozen=True)
class Script:
    title: Text
    actors: tuple[Id, ...]
    rule: Callable[[Play], AnyWorld]
    label: str | None = None


@dataclass(frozen=True)
class Stage:
    """A seat's standpoint on a state."""

    game: Game
    state: State
    seat: Seat

    @property
    def known(self) -> AnyWorld:
        return known_world(self.state, self.seat)

    def character(self, character_id: Id) -> AnyCharacter:
        if character_id not in self.known.characters:
            raise NotFoundError(t("no-such-character"))
        return self.known[character_id]

    def actor(self, character_id: Id | None) -> AnyCharacter:
        """A character that this seat may act for: by default, its own."""
        character_id = character_id or self.seat.character
        if character_id is None:
            raise InvalidInputError(t("no-character"))
        actor = self.character(character_id)
        if not self.seat.is_gm and actor.id != self.seat.character:
            raise ForbiddenError(t("not-your-character"))
        return actor

    def action(self, action_id: str) -> Action:
        action = self.game.actions.get(action_id)
        if action is None:
            raise NotFoundError(t("no-such-action", name=action_id, known=tuple(self.game.actions)))
        if action.gm_only and not self.seat.is_gm:
            raise ForbiddenError(t("gm-only"))
        return action

    def act(self, action_id: str, character_id: Id | None, given: Values) -> Script:
        action, actor = self.action(action_id), self.actor(character_id)
        values = read_form(action.form(self.known, actor, given), given)
        title = t("title-act", action=action.label, who=actor.who)
        return Script(title, (actor.id,), lambda play: action.rule(play, self.state.world, actor, **values))


def script_for(stage: Stage, command: AnyRuleCommand) -> Script:
    match command:
        case RollCommand():
            return _free_roll(stage, command)
        case CheckCommand():
            return stage.act(CHECK, command.character, command.values)
        case ActCommand():
            return stage.act(command.action, command.character, command.values)
        case RequestCommand():
            return _request(stage, command)
        case OpposeCommand():
            return _oppose(stage, command)


def _free_roll(stage: Stage, command: RollCommand) -> Script:
    expression = parse(command.expression)
    has_character = command.character or stage.seat.character in stage.known.characters
    actor = stage.actor(command.character) if has_character else None
    roller = actor.who if actor else t("the-gm") if stage.seat.is_gm else stage.seat.name

    def rule(play: Play) -> AnyWorld:
        play.roll(actor, FREE, FreeRoll(expression))
        return stage.state.world

    return Script(t("title-roll", who=roller), (actor.id,) if actor else (), rule, expression.label)


def _request(stage: Stage, command: RequestCommand) -> Script:
    ids = tuple(stage.character(character_id).id for character_id in command.characters)
    alone = stage.known[ids[0]] if len(ids) == 1 else None
    read_form(stage.game.checks.form(stage.known, alone, command.values), command.values)
    group = [Asked(character_id, command.values) for character_id in ids]
    title = t("title-request", who=alone.who) if alone else t("title-group")
    return Script(title, ids, lambda play: group_check(play, stage.game, stage.state.world, group))


def _oppose(stage: Stage, command: OpposeCommand) -> Script:
    first, second = (stage.character(side.character).id for side in command.sides)
    if first == second:
        raise InvalidInputError(t("opposed-to-self"))
    for side in command.sides:
        given = {**side.values, **stage.game.opposition.values}
        read_form(stage.game.checks.form(stage.known, stage.known[side.character], given), given)
    sides = [Asked(side.character, side.values) for side in command.sides]
    title = t("title-oppose", first=Who(first), second=Who(second))
    return Script(
        title, (first, second), lambda play: opposed_check(play, stage.game, stage.state.world, sides)
    )
