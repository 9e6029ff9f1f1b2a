"""Checks that the GM asks for, of one character, a group, or two against each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial

from paravent.engine.actions.forms import Form, Values, read_form
from paravent.engine.game import Game
from paravent.engine.play.foresight import first_check
from paravent.engine.play.play import Choice, IllegalError, Play, Question
from paravent.engine.rolls.contests import Stake, winning_chance
from paravent.engine.rolls.roll import AnyCheck, Result
from paravent.engine.words import t
from paravent.engine.world.frozen import AnyCharacter, AnyWorld, Id
from paravent.language import Text, Who

GO_AHEAD = "roll"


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
    override: bool
    stake: Stake | None = None
    """In an opposition, which nobody may decline."""

    def values(self, personal: Values) -> Values:
        """The GM's values, as far as this sheet's form has a field for them, under the player's own."""
        given = {**self.asked, **personal}
        form = self.game.checks.form(self.world, self.actor, given)
        return read_form(form, {field.name: given[field.name] for field in form if field.name in given})

    @cached_property
    def check(self) -> AnyCheck | None:
        """As it stands if the player adds nothing."""
        rule = partial(self.game.checks.rule, **self.advice())
        foreseen = first_check(
            self.game.messages, lambda play: rule(play, self.world, self.actor), self.override
        )
        return foreseen.check if foreseen else None

    def text(self) -> Text:
        title = (self.check and self.check.title) or t("action-check")
        if self.stake:
            return t("requested-against", check=title, rival=Who(self.stake.rival))
        return t("requested", check=title)

    def choices(self) -> Sequence[Choice[Values | None]]:
        check, stake = self.check, self.stake
        roll: Choice[Values | None] = Choice(GO_AHEAD, t("go-ahead"), self.advice())
        if stake is None:
            return [
                replace(roll, chance=check.chance() if check else None),
                Choice("decline", t("decline"), None),
            ]
        return [replace(roll, chance=stake.chance(check) if check else None, against=self.world[stake.rival])]

    def form(self) -> Form:
        form = self.game.checks.form(self.world, self.actor, self.asked)
        return [field for field in form if field.personal and field.name not in self.asked]

    def advice(self) -> Values:
        return self.values({})

    def answer(self, choice: Choice[Values | None], values: Values) -> Values | None:
        return None if choice.answer is None else self.values(values)


def requested_check(play: Play, game: Game, world: AnyWorld, asked: Asked) -> AnyWorld:
    actor = world[asked.character]
    values = play.ask(actor, "go-ahead", GoAhead(game, world, actor, asked.values, play.overrides))
    if values is None:
        play.note(None, t("declined", who=actor))
        return world
    return game.checks.rule(play, world, actor, **values)[0]


def group_check(play: Play, game: Game, world: AnyWorld, group: Sequence[Asked]) -> AnyWorld:
    """One character who may not try does not stop the others."""

    def check(asked: Asked) -> None:
        nonlocal world
        actor = world[asked.character]
        try:
            GoAhead(game, world, actor, asked.values, play.overrides).text()
        except IllegalError as objection:
            play.note(objection.rule, t("cannot-try", who=actor, objection=objection.text))
        else:
            world = requested_check(play, game, world, asked)

    play.together(group, check)
    return world


def opposed_check(play: Play, game: Game, world: AnyWorld, sides: Sequence[Asked]) -> AnyWorld:
    questions = [
        GoAhead(game, world, world[side.character], {**side.values, **game.opposition.values}, play.overrides)
        for side in sides
    ]
    results: dict[int, Result] = {}
    shown: dict[int, Result] = {}

    def chance(side: int, check: AnyCheck) -> Fraction:
        def wins(mine: Result, theirs: Result) -> bool:
            return game.opposition.winner(*((theirs, mine) if side else (mine, theirs))) == side

        rival = questions[1 - side].check
        if rival is None:
            return check.chance()
        return winning_chance(check.distribution(), shown.get(1 - side) or rival.distribution(), wins)

    def roll(side: int) -> None:
        nonlocal world
        actor, rival = world[sides[side].character], world[sides[1 - side].character]
        stake = Stake(rival.id, partial(chance, side))
        values = play.ask(actor, "go-ahead", replace(questions[side], stake=stake)) or {}
        play.stake(actor, rival, stake.chance)
        world, results[side] = game.checks.rule(play, world, actor, **values)

    try:
        play.together((0, 1), roll)
    finally:
        # The card keeps the odds from before any die fell. A prompt still open counts the rival's dice.
        shown.update(results)
    rivals, winner = [world[side.character] for side in sides], game.opposition.winner(results[0], results[1])
    play.crown(None if winner is None else rivals[winner], rivals)
    play.note(game.opposition.rule, t("nobody-wins") if winner is None else t("wins", winner=rivals[winner]))
    return world
