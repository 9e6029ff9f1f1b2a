"""Checks that the GM asks for, of one character, a group, or two against each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial

from paravent.engine.actions.forms import Form, Values, read_form
from paravent.engine.game import Game
from paravent.engine.play.choices import Choice, IllegalError
from paravent.engine.play.foresight import first_check
from paravent.engine.play.play import Play, Question
from paravent.engine.rolls.contests import winning_chance
from paravent.engine.rolls.roll import AnyCheck, Result
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Id
from paravent.engine.world.scene import AnyScene
from paravent.language import Text

GO_AHEAD = "roll"


@dataclass(frozen=True)
class Asked:
    character: Id
    values: Values


class GoAhead(Question[Values | None]):
    """Lets a player roll when ready, with what they choose to spend or risk. `None` declines."""

    def __init__(self, game: Game, scene: AnyScene, asked: Asked, override: bool) -> None:
        self._game, self._scene, self._asked, self._override = game, scene, asked.values, override
        self._before = scene.frozen()
        self.actor: Fighter = scene[asked.character]
        self.contest: tuple[Fighter, Callable[[AnyCheck], Fraction]] | None = None
        """In an opposition, which nobody may decline: the rival, and the chance of beating it."""

    def needs_go_ahead(self) -> bool:
        return True

    def _values(self, personal: Values) -> Values:
        """The GM's values, as far as this sheet's form has a field for them, under the player's own."""
        given = {**self._asked, **personal}
        form = self._game.checks.form(self._scene, self.actor, given)
        return read_form(form, {field.name: given[field.name] for field in form if field.name in given})

    @cached_property
    def check(self) -> AnyCheck | None:
        """As it stands if the player adds nothing."""
        trial = self._game.thaw(self._before)
        rule = partial(self._game.checks.rule, **self.advice())
        foreseen = first_check(
            self._game.messages, lambda play: rule(play, trial, trial[self.actor.id]), self._override
        )
        return foreseen.check if foreseen else None

    def text(self) -> Text:
        title = (self.check and self.check.title) or t("action-check")
        if self.contest:
            return t("requested-against", check=title, rival=self.contest[0].who)
        return t("requested", check=title)

    def choices(self) -> Sequence[Choice[Values | None]]:
        check = self.check
        roll: Choice[Values | None] = Choice(GO_AHEAD, t("go-ahead"), self.advice())
        if self.contest is None:
            return [
                replace(roll, chance=check.chance() if check else None),
                Choice("decline", t("decline"), None),
            ]
        rival, chance = self.contest
        return [replace(roll, chance=chance(check) if check else None, against=rival)]

    def form(self) -> Form:
        form = self._game.checks.form(self._scene, self.actor, self._asked)
        return [field for field in form if field.personal and field.name not in self._asked]

    def advice(self) -> Values:
        return self._values({})

    def answer(self, choice: Choice[Values | None], values: Values) -> Values | None:
        return None if choice.answer is None else self._values(values)


def requested_check(play: Play, scene: AnyScene, game: Game, asked: Asked) -> None:
    _roll_when_ready(play, scene, game, GoAhead(game, scene, asked, play.overrides))


def _roll_when_ready(play: Play, scene: AnyScene, game: Game, question: GoAhead) -> None:
    values = play.ask(question.actor, "go-ahead", question)
    if values is None:
        play.note(None, t("declined", who=question.actor))
    else:
        game.checks.rule(play, scene, question.actor, **values)


def group_check(play: Play, scene: AnyScene, game: Game, group: Sequence[Asked]) -> None:
    """One character who may not try does not stop the others."""

    def check(play: Play, asked: Asked) -> None:
        question = GoAhead(game, scene, asked, play.overrides)
        try:
            question.text()
        except IllegalError as objection:
            play.note(objection.rule, t("cannot-try", who=question.actor, objection=objection.text))
        else:
            _roll_when_ready(play, scene, game, question)

    play.together(group, check)


def opposed_check(play: Play, scene: AnyScene, game: Game, sides: Sequence[Asked]) -> None:
    asked = (Asked(side.character, {**side.values, **game.opposition.values}) for side in sides)
    questions = [GoAhead(game, scene, each, play.overrides) for each in asked]
    results: dict[int, Result] = {}
    shown: dict[int, Result] = {}

    def chance(check: AnyCheck, side: int) -> Fraction:
        def wins(mine: Result, theirs: Result) -> bool:
            return game.opposition.winner(*((theirs, mine) if side else (mine, theirs))) == side

        rival = shown.get(1 - side) or questions[1 - side].check
        return winning_chance(check, rival, wins) if rival else check.chance()

    def roll(play: Play, side: int) -> None:
        question, rival = questions[side], questions[1 - side].actor
        question.contest = rival, partial(chance, side=side)
        values = play.ask(question.actor, "go-ahead", question) or {}
        play.stake(question.actor, rival, chance, side)
        _, results[side] = game.checks.rule(play, scene, question.actor, **values)

    try:
        play.together((0, 1), roll)
    finally:
        # The card keeps the odds from before any die fell. A prompt still open counts the rival's dice.
        shown.update(results)
    winner = game.opposition.winner(results[0], results[1])
    for side, question in enumerate(questions):
        play.crown(question.actor, side == winner)
    verdict = t("nobody-wins") if winner is None else t("wins", winner=questions[winner].actor)
    play.note(game.opposition.rule, verdict)
