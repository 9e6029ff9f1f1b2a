"""The commands that have characters roll or act."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from paravent.dice import parse
from paravent.engine import CHECK, Play
from paravent.engine.actions.forms import read_form
from paravent.engine.actions.requests import Asked, group_check, opposed_check, requested_check
from paravent.engine.play.live import FREE
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, Who
from paravent.table.commands.shapes import Reference, References, RuleCommand, Shape, Values
from paravent.table.running.standpoint import Script, Standpoint
from paravent.table.words import t


class RollCommand(RuleCommand):
    gm_only = False
    type: Literal["roll"]
    expression: str
    character: Reference | None = None

    def script(self, standpoint: Standpoint) -> Script:
        expression, seat = parse(self.expression), standpoint.seat
        has_character = self.character or seat.character in standpoint.known.characters
        actor = standpoint.actor(self.character) if has_character else None
        roller = actor.who if actor else t("the-gm") if seat.is_gm else seat.name

        def rule(play: Play, scene: AnyScene) -> None:
            for _ in range(expression.repeats):
                play.roll(scene[actor.id] if actor else None, FREE, FreeRoll(expression))
            for warning in expression.warnings:
                play.note(None, warning)

        return Script(t("title-roll", who=roller), (actor.id,) if actor else (), rule, expression.label)


class CheckCommand(RuleCommand):
    gm_only = False
    type: Literal["check"]
    character: Reference | None = None
    """By default, the seat's own."""
    values: Values = Field(default_factory=dict)

    def script(self, standpoint: Standpoint) -> Script:
        return standpoint.act(CHECK, self.character, self.values)


class ActCommand(RuleCommand):
    gm_only = False
    type: Literal["act"]
    action: Reference
    character: Reference | None = None
    values: Values = Field(default_factory=dict)

    def script(self, standpoint: Standpoint) -> Script:
        return standpoint.act(self.action, self.character, self.values)


class RequestCommand(RuleCommand):
    type: Literal["request"]
    characters: References
    values: Values = Field(default_factory=dict)

    def script(self, standpoint: Standpoint) -> Script:
        game, members = standpoint.game, [standpoint.character(id) for id in self.characters]
        alone = members[0] if len(members) == 1 else None
        read_form(game.checks.form(standpoint.known, alone, self.values), self.values)
        if alone is None:
            return self.group_script(standpoint)
        rule = partial(requested_check, game=game, asked=Asked(alone.id, self.values))
        return Script(t("title-request", who=alone.who), (alone.id,), rule)

    def group_script(self, standpoint: Standpoint) -> Script:
        """Also that of one character's share in a group check."""
        ids = tuple(standpoint.character(id).id for id in self.characters)
        group = [Asked(id, self.values) for id in ids]
        return Script(t("title-group"), ids, partial(group_check, game=standpoint.game, group=group))


class Side(Shape):
    character: Reference
    values: Values = Field(default_factory=dict)


class OpposeCommand(RuleCommand):
    type: Literal["oppose"]
    sides: Annotated[list[Side], Field(min_length=2, max_length=2)]

    def script(self, standpoint: Standpoint) -> Script:
        game, known = standpoint.game, standpoint.known
        first, second = (standpoint.character(side.character).id for side in self.sides)
        if first == second:
            raise InvalidInputError(t("opposed-to-self"))
        for side in self.sides:
            given = {**side.values, **game.opposition.values}
            read_form(game.checks.form(known, known[side.character], given), given)
        sides = [Asked(side.character, side.values) for side in self.sides]
        title = t("title-oppose", first=Who(first), second=Who(second))
        return Script(title, (first, second), partial(opposed_check, game=game, sides=sides))
