"""Choosing whom to act on, the same way in every game."""

from collections.abc import Iterable

from paravent.engine.actions.forms import Option, Pick, Values
from paravent.engine.places.reach import reaches
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene, FighterT, Scene
from paravent.language import Text


def options_of(fighters: Iterable[Fighter], group: Text | None = None) -> tuple[Option, ...]:
    return tuple(Option(each.id, each.who, group=group) for each in fighters)


def target_field(
    scene: AnyScene, actor: Fighter, name: str = "target", label: Text | None = None, optional: bool = False
) -> Pick:
    """The nearest foes first, and by default the last attacked. Whoever else is in a folded group."""
    everywhere, shoots = scene.foes_of(actor), actor.can_shoot()
    foes = sorted((x for x in everywhere if reaches(actor, x, shoots)), key=lambda x: scene.steps(actor, x))
    beyond = options_of((each for each in everywhere if each not in foes), t("out-of-reach"))
    others = (each for each in scene.fighters() if each is not actor and each not in everywhere)
    ids = [] if optional else [foe.id for foe in foes]
    return Pick(
        name,
        label or t("target"),
        options=(*options_of(foes), *beyond, *options_of(others, t("other-targets"))),
        default=actor.target if actor.target in ids else next(iter(ids), None),
        optional=optional,
    )


def aimed_at(scene: Scene[FighterT], field: Pick, given: Values) -> FighterT | None:
    """Whom a form names so far, for the fields that follow the target."""
    return scene.characters.get(str(given.get(field.name) or field.default))
