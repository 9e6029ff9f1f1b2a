"""Powers in this game: declared for a passe d'armes, and resisted with the MR as a penalty."""

from collections.abc import Sequence
from typing import Any

from paravent.engine import Casting, Knack, Modifier, Play, Result, Values
from paravent.games.simulacres.character import Intent, Plan
from paravent.games.simulacres.checks.resisting import braced
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.checks.rolling import passes
from paravent.games.simulacres.fight.order import Order
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.words import t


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
    """That which a power's row describes, for someone who can try it."""
    return who.build.tests[who.malaise, tuple(asked.items()), resisting] if who.can_fight() else None
