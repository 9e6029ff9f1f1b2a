"""The doors that every hit, every loss and gain of health, and every defence goes through.

What holds in all games goes here. What armour stops, and what a wound does, is each game's own.
"""

from typing import Final

from mypy_extensions import mypyc_attr

from paravent.engine.play.play import Play
from paravent.engine.world.fighter import Fighter

WOUNDS: Final = ""
"""The gauge that a game counts its wounds on. It names any other itself."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Hit:
    """A blow that got through. A game's own class says what else its armour needs, and how it stops it."""

    def __init__(self, attacker: Fighter | None, target: Fighter, damage: int, margin: int = 0) -> None:
        self.attacker = attacker
        self.target = target
        self.damage = damage
        """Before any armour."""
        self.margin = margin

    def inflict(self, play: Play) -> int:
        """Takes off what protects the target, and `harm`s it with the rest. Gives the points lost."""
        return harm(play, self.target, self.damage)


def land(play: Play, hit: Hit) -> int:
    return hit.inflict(play)


def harm(play: Play, victim: Fighter, points: int, gauge: str = WOUNDS) -> int:
    """Points lost for any cause, past all armour. Gives how many really were."""
    return victim.lose(play, points, gauge)


def heal(play: Play, patient: Fighter, points: int, gauge: str = WOUNDS) -> int:
    return patient.regain(play, points, gauge)


def may_defend(defender: Fighter) -> bool:
    return defender.stands()
