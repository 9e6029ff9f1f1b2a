"""Choosing whom to act on, the same way in every game."""

from collections.abc import Iterable
from typing import Any

from paravent.engine.forms import Option, Pick
from paravent.engine.words import t
from paravent.engine.world import AnyCharacter, AnyWorld
from paravent.language import Text


def _usual_target(actor: AnyCharacter, foes: Iterable[AnyCharacter]) -> Any:
    """The last one attacked while it still stands, else the first. `None` when there are no foes."""
    foes = list(foes)
    return next((foe for foe in foes if foe.id == actor.stance.target), foes[0] if foes else None)


def target_field(
    world: AnyWorld,
    actor: AnyCharacter,
    foes: Iterable[AnyCharacter],
    name: str = "target",
    label: Text | None = None,
    optional: bool = False,
) -> Pick:
    """The foes first. Allies and the fallen can be picked too, from a folded group."""
    foes = list(foes)
    others = [each for each in world.fighters if each.id != actor.id and each.id not in {x.id for x in foes}]
    options = (
        *(Option(foe.id, foe.who) for foe in foes),
        *(Option(other.id, other.who, group=t("other-targets")) for other in others),
    )
    usual = None if optional else _usual_target(actor, foes)
    return Pick(name, label or t("target"), options=options, default=usual and usual.id, optional=optional)
