"""Choosing whom to act on, the same way in every game."""

from collections.abc import Iterable, Sequence
from typing import Any

from paravent.engine.actions.forms import Option, Pick
from paravent.engine.words import t
from paravent.engine.world.frozen import AnyCharacter, AnyWorld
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


def opponent(fighter: AnyCharacter, standing: Sequence[AnyCharacter]) -> Any:
    """Whom it attacks when nobody says, or `None`. `standing` holds those in plain sight, on all sides.

    Each keeps to its last target. The others, in their listed order, take the foe whom the fewest are on.
    So a side spreads out in the same way whether its fighters choose in turn or all at once.
    """
    side = fighter.stance.side
    foes = {each.id: each for each in standing if each.stance.side != side}
    if not foes or fighter.stance.target in foes:
        return foes.get(fighter.stance.target or "")
    assailants = dict.fromkeys(foes, 0)
    choosing_first, is_ahead = 0, True
    for ally in standing:
        if ally.id == fighter.id:
            is_ahead = False
        elif ally.stance.side == side:
            if ally.stance.target in foes:
                assailants[ally.stance.target] += 1
            else:
                choosing_first += is_ahead
    for _ in range(choosing_first + 1):
        chosen = min(assailants, key=assailants.__getitem__)
        assailants[chosen] += 1
    return foes[chosen]
