"""Using a Déchirure, or any other power."""

from collections.abc import Sequence
from typing import Any

from paravent.engine import Casting, Knack, Play
from paravent.games.evolution.fight.turns import spend, step_in
from paravent.games.evolution.fighter import Person, Scene


class Unleashing(Casting[Person]):
    def use(
        self, play: Play, scene: Scene, user: Person, knack: Knack, targets: Sequence[Person], **choices: Any
    ) -> None:
        """Like an attack, it ends a guard, and its check gains from an opening."""
        if user.is_in_the_fight:
            step_in(play, scene, user)
            opening = spend(user)
            user.opening = 0 if knack.row.check is None else opening
        self.fire(play, user, knack, targets)
