"""Checks that the GM asks for, of one character, a group, or two against each other."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.engine.foresight import first_check
from paravent.engine.forms import Form, Values, read_form
from paravent.engine.game import Game
from paravent.engine.play import Choice, IllegalError, Play, Question
from paravent.engine.rolls import Result
from paravent.engine.words import t
from paravent.engine.world import AnyCharacter, AnyWorld, Id
from paravent.language import Text


@dataclass(frozen=True)
class Asked:
    character: Id
    values: Values


@dataclass(frozen=True)
class GoAhead(Question[Values | None]):
    """Lets a player roll when ready, with what they choose to spend or risk. `None` declines."""

    needs_go_ahead = True

    game: Game
    world: AnyWorld
    actor: AnyCharacter
    asked: Values
    may_decline: bool

    def values(self, personal: Values) -> Values:
        """The GM's values, as far as this sheet's form has a field for them, under the player's own."""
        given = {**self.asked, **personal}
        form = self.game.checks.form(self.world, self.actor, given)
        return read_form(form, {field.name: given[field.name] for field in form if field.name in given})

    def _roll_choice(self) -> Choice[Values | None]:
        values = self.values({})
        foreseen = first_check(
            self.game.messages, lambda play: self.game.checks.rule(play, self.world, self.actor, **values)
        )
        return Choice("roll", t("go-ahead"), values, check=foreseen.check if foreseen else None)

    def text(self) -> Text:
        check = self._roll_choice().check
        return t("requested", check=check.title if check and check.title else t("action-check"))

    def choices(self) -> Sequence[Choice[Values | None]]:
        decline: list[Choice[Values | None]] = [Choice("decline", t("decline"), None)]
        return [self._roll_choice(), *(decline if self.may_decline else [])]

    def form(self) -> Form:
        form = self.game.checks.form(self.world, self.actor, self.asked)
        return [field for field in form if field.personal and field.name not in self.asked]

    def advice(self) -> Values:
        return self.values({})

    def answer(self, choice: Choice[Values | None], values: Values) -> Values | None:
        return None if choice.answer is None else self.values(values)


def group_check(play: Play, game: Game, world: AnyWorld, group: Sequence[Asked]) -> AnyWorld:
    return _check_each(play, game, world, group, may_decline=True)[0]


def opposed_check(play: Play, game: Game, world: AnyWorld, sides: Sequence[Asked]) -> AnyWorld:
    sides = [Asked(side.character, {**side.values, **game.opposition.values}) for side in sides]
    world, (first, second) = _check_each(play, game, world, sides, may_decline=False)
    winner = game.opposition.winner(first, second)
    if winner is None:
        play.note(game.opposition.rule, t("nobody-wins"))
    else:
        play.note(game.opposition.rule, t("wins", winner=world[sides[winner].character]))
    return world


def _check_each(
    play: Play, game: Game, world: AnyWorld, group: Sequence[Asked], may_decline: bool
) -> tuple[AnyWorld, list[Result | None]]:
    def check(asked: Asked) -> Result | None:
        nonlocal world
        actor = world[asked.character]
        question = GoAhead(game, world, actor, asked.values, may_decline)
        try:
            values = play.ask(actor, "go-ahead", question)
        except IllegalError as objection:
            # One character who may not try must not stop the rest of the group.
            if len(group) == 1 or not may_decline:
                raise
            play.note(objection.rule, t("cannot-try", who=actor, objection=objection.text))
            return None
        if values is None:
            play.note(None, t("declined", who=actor))
            return None
        world, result = game.checks.rule(play, world, actor, **values)
        return result

    results = play.together(group, check)
    return world, results
