"""Choosing whom to act on, the same way in every game."""

from collections.abc import Iterable

from paravent.engine.actions.forms import Option, Pick
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene
from paravent.language import Text


def options_of(fighters: Iterable[Fighter], group: Text | None = None) -> tuple[Option, ...]:
    return tuple(Option(each.id, each.who, group=group) for each in fighters)


def target_field(
    scene: AnyScene, actor: Fighter, name: str = "target", label: Text | None = None, optional: bool = False
) -> Pick:
    """The foes first, and by default the last one attacked. Allies and the fallen are in a folded group."""
    foes = scene.foes_of(actor)
    others = (each for each in scene.fighters() if each is not actor and each not in foes)
    ids = [] if optional else [foe.id for foe in foes]
    return Pick(
        name,
        label or t("target"),
        options=(*options_of(foes), *options_of(others, t("other-targets"))),
        default=actor.target if actor.target in ids else next(iter(ids), None),
        optional=optional,
    )
