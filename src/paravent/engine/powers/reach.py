"""Whom a power can be aimed at. The hidden take no part."""

from typing import Final

from paravent.engine.places.reach import reaches
from paravent.engine.powers.repertoire import Knack
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import Scene
from paravent.engine.world.status import Severity

_DEAD: Final = Severity.DEAD


def foes_around(user: Fighter) -> list[Fighter]:
    """Outside a fight, the party and the others are two sides."""
    scene: Scene[Fighter] = user.scene
    if user.is_in_the_fight:
        return _not_cut_off(user, scene.foes_of(user))
    others = [x for x in scene.everyone if x.is_npc != user.is_npc and not x.is_hidden and x.can_fight()]
    return _not_cut_off(user, others)


def allies_around(user: Fighter) -> list[Fighter]:
    """Itself first, and the fallen too, while they live."""
    scene: Scene[Fighter] = user.scene
    others = [
        each
        for each in scene.others(user)
        if (each.side == user.side if user.is_in_the_fight else each.is_npc == user.is_npc)
    ]
    living = [x for x in others if not (x.is_hidden or x.yielded) and (x.stands or x.severity() is not _DEAD)]
    return [user, *_not_cut_off(user, living)]


def _not_cut_off(user: Fighter, others: list[Fighter]) -> list[Fighter]:
    return [each for each in others if reaches(user, each, True)] if user.scene.has_places else others


def carries_afar(knack: Knack) -> bool:
    """One that is aimed goes as far as a shot. One on a whole side keeps to its user's place."""
    return knack.reach not in ("foes", "allies")


def is_kind(knack: Knack) -> bool:
    """Whether it is meant for friends, as far as can be told without knowing them."""
    if knack.damage is not None or knack.row.resist is not None:
        return False
    borne = knack.condition
    if borne is None:
        return knack.healing is not None or bool(knack.row.ends)
    banes = (
        borne.prevents,
        borne.damage,
        *(str(x).startswith("-") for x in (borne.checks, borne.attacks, borne.protection)),
    )
    return not any(banes) and (not borne.attacked or str(borne.attacked).startswith("-"))


def in_reach(user: Fighter, knack: Knack, other: Fighter | None) -> list[Fighter]:
    """Its targets where nobody chooses them. `other` is the one that it was set off by, or else its user."""
    reach = knack.reach
    if reach == "one":
        return [] if other is None else [other]
    if reach == "self":
        return [user]
    around = (
        allies_around(user)
        if reach == "allies" or (reach != "foes" and is_kind(knack))
        else foes_around(user)
    )
    if user.scene.has_places:
        near = (each for each in around if reaches(user, each, carries_afar(knack)))
        around = sorted(near, key=lambda each: user.scene.steps(user, each))
    return sorted(around, key=lambda each: each is not other)[:reach] if isinstance(reach, int) else around


def most_targets(knack: Knack) -> int | None:
    reach = knack.reach
    return reach if isinstance(reach, int) else 1 if reach in ("one", "self") else None
