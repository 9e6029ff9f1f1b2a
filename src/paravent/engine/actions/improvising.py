"""The action `improvise`: whatever no button says, in its player's words, with or without a check."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from paravent.engine.actions.action import Action, Offer, Timing
from paravent.engine.actions.forms import Field, Form, Values, Words, read_form, read_given
from paravent.engine.play.foresight import Foreseen, first_check
from paravent.engine.play.play import Play
from paravent.engine.powers.rows import CheckValues
from paravent.engine.rule_index import IMPROVISING
from paravent.engine.sheets.schema import Line
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.language import ParaventError

LONGEST_TEXT = 200
IMPROVISE = Offer("improvise", t("improvise"), detail=t("improvise.detail"), opens_form=True)


@dataclass(frozen=True)
class Improvisation:
    text: Line = ""
    check: CheckValues | None = field(default=None, hash=False)


@dataclass(frozen=True, kw_only=True)
class Check(Field):
    """The values of a `check` command, as they were given."""

    form: Callable[[Values], Form]

    def read(self, given: object) -> Values:
        if not isinstance(given, Mapping):
            raise self.refuse("not-a-check", given)
        return read_given(self.form(given), given)


def improvise_action(declares: bool) -> Action:
    return Action(
        IMPROVISE.action,
        IMPROVISE.label,
        _improvise,
        _form,
        timing=Timing.TURN_IF_FIGHTING,
        declares=declares,
    )


def _form(scene: AnyScene, actor: Fighter, given: Values) -> Form:
    check_form = partial(scene.game.checks.form, scene, actor)
    return (
        Words("text", t("improvise-text"), high=LONGEST_TEXT),
        Check("check", t("improvise-check"), form=check_form, optional=True, rule=IMPROVISING),
    )


def _improvise(play: Play, scene: AnyScene, actor: Fighter, *, text: str, check: CheckValues | None) -> None:
    if actor.is_in_the_fight:
        if scene.game.combat.declare_something_else(play, actor, Improvisation(text, check)):
            if check is not None:
                _foresee(actor, check, play.overrides)
            play.note(IMPROVISING, t("improvise-declared", who=actor, text=text))
            play.paid()
            return
        actor.act()
    play.note(IMPROVISING, t("improvised", who=actor, text=text))
    if check is not None:
        _roll(play, actor, check)


def carry_out(play: Play, actor: Fighter, declared: Improvisation) -> None:
    """A check that can no longer be tried does not stop the round, nor does a blind one make it a secret."""
    play.note(IMPROVISING, t("improvised", who=actor, text=declared.text))
    if (check := declared.check) is None:
        return
    try:
        foreseen = _foresee(actor, check, play.overrides)
    except ParaventError as refusal:
        play.confide("gm", IMPROVISING, t("cannot-try", who=actor, objection=refusal.text))
        return
    if actor.is_hidden or (foreseen and foreseen.check.blind):
        play.in_secret(lambda: _roll(play, actor, check))
    else:
        _roll(play, actor, check)


def _roll(play: Play, actor: Fighter, check: Values) -> None:
    scene: AnyScene = actor.scene
    scene.game.checks.rule(
        play, scene, actor, **read_form(scene.game.checks.form(scene, actor, check), check)
    )


def _foresee(actor: Fighter, check: Values, override: bool) -> Foreseen | None:
    """On a copy. It raises what the check would."""
    game = actor.scene.game
    double = game.thaw(actor.scene.frozen())[actor.id]
    return first_check(game.messages, lambda play: _roll(play, double, check), override)
