"""What the GM's `hurt` and `heal` have in every game: a formula for the amount, and several targets."""

from dataclasses import dataclass, replace
from typing import Any

from paravent.engine.actions.action import Action
from paravent.engine.actions.forms import Field, Form, Number, Picks, Values, Words, is_blank
from paravent.engine.fight.confirming import AS_ROLLED, confirm
from paravent.engine.fight.targets import options_of
from paravent.engine.play.play import Open, Play
from paravent.engine.powers.formulas import Formula, formula
from paravent.engine.powers.repertoire import WOUNDS, gauge_label, gauge_named
from paravent.engine.powers.rows import Powered
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Id
from paravent.engine.world.scene import AnyScene
from paravent.language import InvalidInputError, ParaventError

TARGETS = "targets"


def outright(action: Action, gauge: str | None = None, unarmoured: Values | None = None) -> Action:
    """From a game's `hurt` or `heal`, whose rule takes an `amount` for one character.

    `gauge` is its field that names one, if any. `unarmoured` holds the values with which no armour counts.
    """
    shared = _Outright(action, gauge, unarmoured or {})
    return replace(action, rule=shared.rule, form=shared.form, subjects=TARGETS)


@dataclass(frozen=True)
class _Outright:
    own: Action
    gauge: str | None
    unarmoured: Values

    def form(self, scene: AnyScene, actor: Fighter, given: Values) -> Form:
        targets = Picks(
            TARGETS, t("outright-targets"), options=options_of(scene.everyone), default=(actor.id,)
        )
        fields: dict[str, Field] = {}
        for target in [scene[id] for id in targets.filled_in(given)] or [actor]:
            fields |= {x.name: x for x in self.own.form(scene, target, given) if x.name not in fields}
        amount = replace(fields.pop("amount"), clears=("formula",))
        if not is_blank(given.get("formula")):
            amount = replace(amount, default=None, optional=True)
        label = scene.game.own_or_common("outright-formula")
        return amount, Words("formula", label, optional=True, clears=("amount",)), *fields.values(), targets

    def rule(
        self,
        play: Play,
        scene: AnyScene,
        actor: Fighter,
        *,
        formula: str | None,
        targets: tuple[Id, ...],
        **own: Any,
    ) -> None:
        if not targets:
            raise InvalidInputError(t("outright-nobody"))
        if formula is None:
            for id in targets:
                self._apply(play, scene[id], own)
            return
        if own["amount"] is not None:
            raise InvalidInputError(t("amount-or-formula"))
        written = _read(scene.rules, formula)
        rolled = written.roll(play, None, "damage-formula" if self._hurts else "power-healing", {})
        is_named = self.gauge is not None and isinstance(scene.rules, Powered)
        gauge = gauge_named(scene.rules, own[str(self.gauge)]) if is_named else WOUNDS
        for target in (scene[id] for id in targets):
            shares = (
                written.endured(play, target, rolled, gauge) if self._hurts else written.points(rolled, gauge)
            )
            if not any(points for _, points in shares):
                play.note(LAST_WORD, t("outright-nothing", who=target))
            for name, points in shares:
                where = {str(self.gauge): name or next(iter(scene.rules.gauges()))} if is_named else {}
                if points:
                    self._apply_rolled(play, target, {**own, **where, "amount": points})

    @property
    def _hurts(self) -> bool:
        return self.own.id == "hurt"

    def _apply_rolled(self, play: Play, target: Fighter, own: Values) -> None:
        """The GM has not seen this number yet, and may have asked to."""
        field = next(
            x
            for x in self.own.form(target.scene, target, own)
            if isinstance(x, Number) and x.name == "amount"
        )
        points, ruling = min(own["amount"], field.high), AS_ROLLED
        if self._hurts and target.is_watched:
            summary = t("damage-points", points=Open(points))
            if self.gauge and isinstance(target.rules, Powered):
                summary = t(
                    "power-price", points=Open(points), gauge=gauge_label(target.rules, own[self.gauge])
                )
            ruling = confirm(play, None, target, summary, points)
        if ruling == AS_ROLLED:
            self._apply(play, target, {**own, "amount": points})
        elif ruling:
            self._apply(play, target, {**own, **self.unarmoured, "amount": ruling})

    def _apply(self, play: Play, target: Fighter, own: Values) -> None:
        """A number that the GM gave is not put to the GM again."""
        was_watched, target.is_watched = target.is_watched, False
        try:
            self.own.rule(play, target.scene, target, **own)
        finally:
            target.is_watched = was_watched


def _read(rules: object, text: str) -> Formula:
    if "@" in text:
        raise InvalidInputError(t("formula-names-a-score"))
    try:
        written = rules.damage(text) if isinstance(rules, Powered) else formula(text)
        written.mean({})
    except ParaventError as refusal:
        raise InvalidInputError(refusal.text) from None
    return written
