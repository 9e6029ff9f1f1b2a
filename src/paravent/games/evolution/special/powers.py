"""Using a Déchirure, or any other power."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paravent.engine import Casting, Flag, Form, Knack, Play, Result, Values
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.formulas import DODGE, PARRY
from paravent.games.evolution.fight.turns import spend, step_in
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.skills import read_name

_DEFENCES = (read_name(DODGE).folded, read_name(PARRY).folded)


class _Briskly:
    """Meanwhile its check asks no question, and gains from that opening alone."""

    def __init__(self, person: Person, opening: int) -> None:
        self._person, self._opening, self._kept = person, opening, person.opening

    def __enter__(self) -> None:
        self._person.is_brisk, self._person.opening = True, self._opening

    def __exit__(self, *failure: object) -> None:
        self._person.is_brisk, self._person.opening = False, self._kept


def _is_defenceless(target: Person, knack: Knack) -> bool:
    if target.can_defend and not target.raging:
        return False
    return read_name(str((knack.row.resist or {}).get("skill", ""))).folded in _DEFENCES


class Unleashing(Casting[Person]):
    def fields(self, scene: Scene, user: Person, knack: Knack, given: Values) -> Form:
        """Only where a form opens anyway, to choose a target."""
        if knack.check is None or not knack.is_aimed:
            return ()
        return (Flag("hargne", edition(scene.rules).hargne_label, rule="hargne"),)

    def use(
        self, play: Play, scene: Scene, user: Person, knack: Knack, targets: Sequence[Person], **choices: Any
    ) -> None:
        """Like an attack, it ends a guard, and its check gains from an opening."""
        opening = 0
        if user.is_in_the_fight:
            step_in(play, scene, user)
            opening = spend(user)
        if choices.get("hargne") and knack.row.check is not None:
            row = replace(knack.row, check={**knack.row.check, "hargne": True})
            knack = Knack(scene.rules, row, knack.numbers)
        with _Briskly(user, opening):
            super().fire(play, user, knack, targets)

    def fire(
        self,
        play: Play,
        user: Person,
        knack: Knack,
        targets: Sequence[Person],
        margin: int = 0,
        lost: int = 0,
    ) -> None:
        with _Briskly(user, 0):
            super().fire(play, user, knack, targets, margin, lost)

    def chance_to_resist(self, target: Person, knack: Knack) -> float:
        return 0.0 if _is_defenceless(target, knack) else super().chance_to_resist(target, knack)

    def resists(self, play: Play, target: Person, knack: Knack, result: Result | None) -> bool:
        with _Briskly(target, 0):
            return not _is_defenceless(target, knack) and super().resists(play, target, knack, result)
