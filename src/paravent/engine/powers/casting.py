"""Using a power: its cost, its check, who resists, and what comes of it."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from paravent.engine.actions.forms import Form, Values
from paravent.engine.fight.harm import deal, harm, heal
from paravent.engine.play.play import Play
from paravent.engine.powers.conditions import afflict, end_effects, has_taken_hold
from paravent.engine.powers.formulas import DAMAGE, MARGIN, Formula, Numbers
from paravent.engine.powers.repertoire import CalledCheck, Knack, gauge_label, gauge_named, lasting
from paravent.engine.powers.rows import Backlash
from paravent.engine.powers.trials import trial, try_to
from paravent.engine.powers.uses import count_use, uses_left
from paravent.engine.powers.wards import ward_against
from paravent.engine.rolls.roll import Result
from paravent.engine.rule_index import POWERS
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import Scene
from paravent.language import InvalidInputError, Text, fold

FighterT = TypeVar("FighterT", bound=Fighter)


@mypyc_attr(allow_interpreted_subclasses=True)
class Casting(Generic[FighterT]):
    """A game overrides what it does differently, down to `resists`."""

    def __init__(self, point: float = 0.1) -> None:
        self.point = point
        """For tactics: about how much one point of modifier changes a chance."""

    def fields(self, scene: Scene[FighterT], user: FighterT, knack: Knack, given: Values) -> Form:
        """What `use` is told beside the power and its targets. Tactics leave these out."""
        return ()

    def use(
        self,
        play: Play,
        scene: Scene[FighterT],
        user: FighterT,
        knack: Knack,
        targets: Sequence[FighterT],
        **choices: Any,
    ) -> None:
        """As an action. In a fight, it costs what an attack does."""
        if user.is_in_the_fight:
            user.act()
        self.fire(play, user, knack, targets)

    def terms(self, user: FighterT, knack: Knack) -> list[Text]:
        """A few words on its button, beside the row's own cost."""
        return []

    def is_free(self, user: FighterT, knack: Knack) -> bool:
        return not (knack.cost or knack.uses)

    def can_pay(self, user: FighterT, knack: Knack, keeping: int = 0) -> bool:
        return all(user.left(gauge) >= points + keeping for gauge, points in knack.cost)

    def pay(self, play: Play, user: FighterT, knack: Knack) -> None:
        for gauge, points in knack.cost:
            label = gauge_label(user.rules, gauge)
            play.note(POWERS, t("power-costs", who=user, points=points, gauge=label))
            harm(play, user, points, gauge)

    def outlook(self, user: FighterT, knack: Knack) -> tuple[float, float]:
        """For tactics: the chance that it works, and its mean margin when it does."""
        if knack.check is None:
            return 1.0, 0.0
        found = trial(user, knack.check)
        return found.chance, found.margin

    def chance_to_resist(self, target: FighterT, knack: Knack) -> float:
        """For tactics. Beating a success is taken to be half as likely as succeeding."""
        if knack.resist is None:
            return 0.0
        return trial(target, knack.resist).chance / (1 if knack.check is None else 2)

    def resists(self, play: Play, target: FighterT, knack: Knack, result: Result | None) -> bool:
        """By a success or, against the `result` of a check, by winning the opposition."""
        if knack.resist is None:
            return False
        opposition = target.scene.game.opposition
        if result is None:
            own = try_to(play, target, knack.resist)
            return own is not None and own.succeeded
        own = try_to(play, target, CalledCheck({**knack.resist.values, **opposition.values}))
        return own is not None and opposition.winner(result, own) == 1

    def is_ready(self, user: FighterT, knack: Knack, keeping: int = 0) -> bool:
        return uses_left(user, knack) != 0 and self.can_pay(user, knack, keeping)

    def require_ready(self, play: Play, user: FighterT, knack: Knack) -> None:
        if knack.check is not None and (problem := trial(user, knack.check).problem):
            raise InvalidInputError(t("power-unplayable", name=knack.label, problem=problem))
        play.require(user.can_fight(), POWERS, t("out-of-action", who=user))
        play.require(uses_left(user, knack) != 0, POWERS, t(f"power-spent-{knack.row.per}", name=knack.label))
        play.require(self.can_pay(user, knack), POWERS, t("power-too-dear", who=user, name=knack.label))

    def fire(
        self,
        play: Play,
        user: FighterT,
        knack: Knack,
        targets: Sequence[FighterT],
        margin: int = 0,
        lost: int = 0,
    ) -> None:
        """`margin` and `lost` are those of the hit that set it off."""
        announce(play, user, knack, targets)
        count_use(user, knack)
        self.pay(play, user, knack)
        result = None
        if knack.check is not None:
            result = try_to(play, user, knack.check)
            if result is None or not result.succeeded:
                backfire(play, user, knack, abs(result.margin) if result else 0)
                return
        self.take_effect(play, user, knack, targets, result, result.margin if result else margin, lost)

    def take_effect(
        self,
        play: Play,
        user: FighterT,
        knack: Knack,
        targets: Sequence[FighterT],
        result: Result | None,
        margin: int,
        lost: int = 0,
    ) -> None:
        if knack.is_reminder and knack.row.text:
            play.confide(
                "gm",
                POWERS,
                t("power-reminder", who=user, name=knack.label, text=user.rules.about(knack.row)),
            )
        numbers = {**knack.numbers, MARGIN: margin, DAMAGE: lost}
        exposed = [each for each in targets if not _is_proof(play, each, knack)]
        held = play.together(exposed, lambda play, x: x is not user and self._holds(play, x, knack, result))
        open_to_it = [each for place, each in enumerate(exposed) if not held[place]]
        if knack.damage is not None:
            struck = exposed if knack.resisted else open_to_it
            lost = _strike(play, user, knack, knack.damage, struck, open_to_it, numbers) if struck else 0
        elif not open_to_it:
            lost = 0
        if knack.drains and lost and (knack.damage is not None or knack.trigger == "hit"):
            _restore(play, user, knack, knack.gauge, lost)
        if knack.healing is not None and open_to_it:
            rolled = knack.healing.roll(play, user, "power-healing", numbers)
            for target in open_to_it:
                for gauge, points in knack.healing.points(rolled, knack.gauge):
                    _restore(play, target, knack, gauge, points)
        for target in open_to_it:
            _mark(play, user, knack, target, numbers)

    def _holds(self, play: Play, target: FighterT, knack: Knack, result: Result | None) -> bool:
        if knack.resist is not None and (problem := trial(target, knack.resist).problem):
            play.confide("gm", POWERS, t("power-unopposed", who=target, name=knack.label, problem=problem))
        has_held = self.resists(play, target, knack, result)
        if has_held:
            play.note(POWERS, t("power-resisted", who=target, name=knack.label))
        return has_held


def announce(play: Play, user: Fighter, knack: Knack, targets: Sequence[Fighter]) -> None:
    others = [each for each in targets if each is not user]
    if others or knack.trigger == "action" or not knack.is_reminder or not knack.row.text:
        play.tell("everyone", POWERS, lambda: _announcement(user, knack, tuple(others)))


def _announcement(user: Fighter, knack: Knack, others: tuple[Fighter, ...]) -> Text:
    message = "power-used" if knack.trigger == "action" else "power-fires"
    if others:
        return t(f"{message}-on", who=user, name=knack.label, targets=others)
    return t(message, who=user, name=knack.label)


def backfire(play: Play, user: Fighter, knack: Knack, margin: int) -> None:
    """`@margin` is then by how much the check failed."""
    play.note(POWERS, t("power-fails", who=user, name=knack.label))
    backlash, numbers = knack.row.on_failure or Backlash(), {**knack.numbers, MARGIN: margin}
    if damage := knack.backlash:
        rolled = damage.roll(play, user, "power-damage", numbers)
        for gauge, points in damage.points(rolled, gauge_named(user.rules, backlash.gauge)):
            label = gauge_label(user.rules, gauge)
            play.note(POWERS, t("power-backfires", who=user, points=points, gauge=label))
            harm(play, user, points, gauge)
    if condition := row_named(user.rules.conditions, backlash.condition):
        afflict(play, user, condition, lasting(backlash.lasts, condition), numbers, user)


def is_proof(target: Fighter, knack: Knack) -> bool:
    """Immunity stops a power that deals damage whole. Any other is stopped only by a tag that it names."""
    ward = ward_against(target, knack.tags)
    return ward is not None and (knack.damage is not None or bool(ward.only))


def _is_proof(play: Play, target: Fighter, knack: Knack) -> bool:
    if is_proof(target, knack):
        play.note(POWERS, t("power-no-hold", who=target, name=knack.label))
        return True
    return False


def _strike(
    play: Play,
    user: Fighter,
    knack: Knack,
    damage: Formula,
    struck: Sequence[Fighter],
    in_full: Sequence[Fighter],
    numbers: Numbers,
) -> int:
    """One roll for all. Gives the points that they lost."""
    rolled, lost = damage.roll(play, user, "power-damage", numbers), 0
    for target in struck:
        hit = damage.hit(play, user, target, rolled, knack.gauge)
        hit.tags, hit.ignores_armour = hit.tags | knack.tags, knack.row.pierces
        if knack.resisted is not None and target not in in_full:
            hit.soften(knack.resisted.roll(play, target, "power-resisted", {**numbers, DAMAGE: hit.damage}))
        play.note(POWERS, t("power-hits", who=target, name=knack.label, damage=hit.summary()))
        lost += deal(play, hit)
    return lost


def _restore(play: Play, patient: Fighter, knack: Knack, gauge: str, points: int) -> None:
    if points := min(points, patient.lacking(gauge)):
        label = gauge_label(patient.rules, gauge)
        play.note(POWERS, t("condition-heals", who=patient, name=knack.label, points=points, gauge=label))
        heal(play, patient, points, gauge)


def _mark(play: Play, user: Fighter, knack: Knack, target: Fighter, numbers: Numbers) -> None:
    if knack.ends:
        course = {fold(stage.name) for stage in knack.ends}
        end_effects(play, target, lambda effect: fold(effect.label) in course)
    # What takes its course is not set back by a second bite.
    if knack.condition is not None and not (knack.condition.then and has_taken_hold(target, knack)):
        afflict(play, target, knack.condition, knack.lasts, numbers, user)
