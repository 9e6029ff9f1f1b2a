"""Powers in this game: declared for a passe d'armes, and resisted with the MR as a penalty."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paravent.engine import Casting, Knack, Modifier, Play, Result, Values
from paravent.games.simulacres.character import Intent, Plan
from paravent.games.simulacres.checks.circumstances import difficulty_of, modifier_of
from paravent.games.simulacres.checks.forms import DIFFICULTY, MODIFIER
from paravent.games.simulacres.checks.formulas import chosen_formula
from paravent.games.simulacres.checks.presets import PRESETS
from paravent.games.simulacres.checks.resisting import braced
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.checks.rolling import passes
from paravent.games.simulacres.fight.order import Order
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.scores import Component, CreatureScore, Means
from paravent.games.simulacres.words import t
from paravent.language import fold


class Wielding(Casting[Figure]):
    def use(
        self, play: Play, scene: Scene, user: Figure, knack: Knack, targets: Sequence[Figure], **choices: Any
    ) -> None:
        if not user.is_in_the_fight:
            self.fire(play, user, knack, targets)
            return
        declare(play, user, knack, Intent(knack.name, tuple(each.id for each in targets)))
        if knack.row.check is not None and (check := asked_test(user, knack.row.check)):
            play.intend(user, lambda: check, None)
        play.paid()

    def resistance(self, target: Figure, knack: Knack) -> RollUnder | None:
        """`None` where there is no resisting."""
        return None if knack.row.resist is None else asked_test(target, knack.row.resist, resisting=True)

    def resists(self, play: Play, target: Figure, knack: Knack, result: Result | None) -> bool:
        check = self.resistance(target, knack)
        if check is None:
            return False
        if result is not None and result.margin:
            check = check.under((Modifier(-result.margin, t("opposing-margin"), "resist"),))
        return passes(play, target, "resist", braced(play, target, None, knack.label, check))


def declare(play: Play, user: Figure, knack: Knack, intent: Intent) -> None:
    play.require(not user.busy, "passe", "passe-is-lost", who=user)
    play.note("passe-powers", "declares-power", who=user, name=knack.label)
    user.declare(Order(Plan(attacks=False, intent=intent)))


def asked_test(who: Figure, asked: Values, resisting: bool = False) -> RollUnder | None:
    """That which a power's row describes, for someone who can try it.

    What is not aimed at its body, a creature resists with its Résistance surnaturelle, if it has one.
    """
    formula = chosen_formula(who.rules, who.sheet, PRESETS.get(fold(str(asked.get("preset")))), asked)
    if resisting and formula.means is Means.RESISTANCE and formula.component is not Component.CORPS:
        supernatural = replace(formula, score=CreatureScore.SUPERNATURAL)
        formula = supernatural if who.may_try(supernatural) else formula
    difficulty, modifier = (field.read(asked.get(field.name) or 0) for field in (DIFFICULTY, MODIFIER))
    circumstances = difficulty_of(difficulty), modifier_of(modifier)
    return who.build.tests[who.malaise, formula, circumstances] if who.may_try(formula) else None
