"""Turns a rule command into the rule to run, having checked that its seat may ask for it."""

from functools import partial

from paravent.dice import parse
from paravent.engine import CHECK, Play
from paravent.engine.actions.forms import read_form
from paravent.engine.actions.requests import Asked, group_check, opposed_check, requested_check
from paravent.engine.play.live import FREE
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Who
from paravent.table.commands import fighting
from paravent.table.commands.shapes import (
    ActCommand,
    AnyRuleCommand,
    CheckCommand,
    EndFightCommand,
    NextCommand,
    OpposeCommand,
    PassTimeCommand,
    RequestCommand,
    RollCommand,
    StartFightCommand,
)
from paravent.table.running.standpoint import Script, Stage
from paravent.table.words import t


def script_for(stage: Stage, command: AnyRuleCommand, in_group: bool = False) -> Script:
    match command:
        case RollCommand():
            return _free_roll(stage, command)
        case CheckCommand():
            return stage.act(CHECK, command.character, command.values)
        case ActCommand():
            return stage.act(command.action, command.character, command.values)
        case RequestCommand():
            return _request(stage, command, in_group)
        case OpposeCommand():
            return _oppose(stage, command)
        case StartFightCommand():
            return fighting.start(stage, command)
        case NextCommand():
            return fighting.advance(stage)
        case EndFightCommand():
            return fighting.finish(stage)
        case PassTimeCommand():
            return fighting.pass_time(stage, command)


def _free_roll(stage: Stage, command: RollCommand) -> Script:
    expression = parse(command.expression)
    has_character = command.character or stage.seat.character in stage.known.characters
    actor = stage.actor(command.character) if has_character else None
    roller = actor.who if actor else t("the-gm") if stage.seat.is_gm else stage.seat.name

    def rule(play: Play, scene: AnyScene) -> None:
        play.roll(scene[actor.id] if actor else None, FREE, FreeRoll(expression))

    return Script(t("title-roll", who=roller), (actor.id,) if actor else (), rule, expression.label)


def _request(stage: Stage, command: RequestCommand, in_group: bool) -> Script:
    ids = tuple(stage.character(character_id).id for character_id in command.characters)
    alone = stage.known[ids[0]] if len(ids) == 1 and not in_group else None
    if not in_group:
        read_form(stage.game.checks.form(stage.known, alone, command.values), command.values)
    group = [Asked(character_id, command.values) for character_id in ids]
    title = t("title-request", who=alone.who) if alone else t("title-group")
    if alone:
        return Script(title, ids, partial(requested_check, game=stage.game, asked=group[0]))
    return Script(title, ids, partial(group_check, game=stage.game, group=group))


def _oppose(stage: Stage, command: OpposeCommand) -> Script:
    first, second = (stage.character(side.character).id for side in command.sides)
    if first == second:
        raise InvalidInputError(t("opposed-to-self"))
    for side in command.sides:
        given = {**side.values, **stage.game.opposition.values}
        read_form(stage.game.checks.form(stage.known, stage.known[side.character], given), given)
    sides = [Asked(side.character, side.values) for side in command.sides]
    title = t("title-oppose", first=Who(first), second=Who(second))
    return Script(title, (first, second), partial(opposed_check, game=stage.game, sides=sides))
