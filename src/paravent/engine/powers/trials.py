"""The checks that a power calls for: its user's, and those of whoever resists it."""

from collections.abc import Callable
from functools import partial

from paravent.engine.actions.forms import Values, read_form
from paravent.engine.play.choices import IllegalError
from paravent.engine.play.foresight import first_check
from paravent.engine.play.play import Play
from paravent.engine.powers.repertoire import CalledCheck
from paravent.engine.rolls.odds import expected, odds_of
from paravent.engine.rolls.roll import Result
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Character, World
from paravent.language import ParaventError, Text


class Trial:
    """Some values of the game's check, as one sheet reads them when it is fresh and unhurt."""

    def __init__(self, who: Fighter, asked: Values) -> None:
        game = who.scene.game
        fresh = Character(who.id, who.sheet, game.vitals_type(), game.stance_type())
        alone = game.thaw(World(who.rules, {who.id: fresh}))
        self.problem: Text | None = None
        self.chance = self.margin = 0.0
        """For tactics: the chance of a success, and its mean margin."""
        try:
            form = game.checks.form(alone, alone[who.id], asked)
            # Sheets of two kinds have different forms, and one power may meet both.
            values = read_form(form, {x.name: asked[x.name] for x in form if x.name in asked})
            self.rule: Callable[..., tuple[object, Result]] = partial(game.checks.rule, **values)
            foreseen = first_check(game.messages, lambda play: self.rule(play, alone, alone[who.id]))
        except ParaventError as refusal:
            self.problem = refusal.text
            return
        if foreseen is not None:
            self.chance = odds_of(foreseen.check)
            self.margin = expected(foreseen.check, _margin_of_success) / (self.chance or 1)


def _margin_of_success(result: Result, given: None) -> int:
    return result.margin if result.succeeded else 0


def trial(who: Fighter, asked: CalledCheck) -> Trial:
    trials: dict[str, Trial] = who.repertoire.trials
    found = trials.get(asked.key)
    if found is None:
        found = trials[asked.key] = Trial(who, asked.values)
    return found


def try_to(play: Play, who: Fighter, asked: CalledCheck) -> Result | None:
    """`None` for someone who cannot try. A secret try leaves nothing on a sheet, not even experience."""
    found = trial(who, asked)
    if found.problem is not None:
        return None
    before = who.frozen() if play.is_secret else None
    overrides, play.overrides = play.overrides, False
    try:
        return found.rule(play, who.scene, who)[1]
    except IllegalError:
        return None
    finally:
        play.overrides = overrides
        if before is not None:
            who.restore(before)
