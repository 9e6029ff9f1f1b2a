"""Whom a carer looks after, the same way in every game."""

from collections.abc import Sequence

from paravent.engine.actions.forms import Pick
from paravent.engine.fight.targets import options_of
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene


def are_allies(one: Fighter, other: Fighter) -> bool:
    """Of one side where both are fighting, and otherwise both of the party or both the GM's."""
    if one.is_in_the_fight and other.is_in_the_fight:
        return one.side == other.side
    return one.is_npc == other.is_npc


def patient_field(scene: AnyScene, needy: Sequence[Fighter], likeliest: Sequence[Fighter]) -> Pick:
    """Whoever is not `needy` is in a folded group. The game has the messages that it names."""
    words = scene.game.messages
    others = options_of((each for each in scene.everyone if each not in needy), words("other-patients"))
    default = likeliest[0].id if likeliest else None
    return Pick("patient", words("patient"), options=(*options_of(needy), *others), default=default)
