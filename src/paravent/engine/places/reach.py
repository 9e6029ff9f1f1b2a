"""Who can strike, shoot or tend whom. With no places, anyone can."""

from typing import Final, TypeVar

from paravent.engine.play.play import Play
from paravent.engine.rule_index import REACH
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import NO_WAY, AnyScene, Scene, is_a_foe

FighterT = TypeVar("FighterT", bound=Fighter)

_FARTHER_THAN_ANY: Final = 1000


def is_afar(one: Fighter, other: Fighter) -> bool:
    """Whether they are in two places."""
    if one.place == other.place:
        return False
    scene: AnyScene = one.scene
    return scene.steps(one, other) != 0


def reaches(one: Fighter, other: Fighter, from_afar: bool) -> bool:
    """Hand to hand needs the same place. A shot needs a path of open ways."""
    if one.place == other.place:
        return True
    scene: AnyScene = one.scene
    steps = scene.steps(one, other)
    return steps != NO_WAY if from_afar else steps == 0


def require_reach(play: Play, one: Fighter, other: Fighter, from_afar: bool) -> None:
    if not reaches(one, other, from_afar):
        cause = "too-far" if reaches(one, other, True) else "no-path"
        here, there = one.scene.place_of(one), one.scene.place_of(other)
        play.require(False, REACH, t(cause, who=one, target=other, here=here, there=there))


def can_tend(carer: Fighter, patient: Fighter) -> bool:
    """Outside a fight, walking over costs nothing."""
    return carer.place == patient.place or reaches(carer, patient, carer.scene.round is None)


def require_bedside(play: Play, carer: Fighter, patient: Fighter) -> None:
    require_reach(play, carer, patient, carer.scene.round is None)


def nearest_to(scene: Scene[FighterT], fighter: Fighter, others: list[FighterT]) -> list[FighterT]:
    """Those of them who are the fewest open ways away."""
    nearest: list[FighterT] = []
    fewest = _FARTHER_THAN_ANY
    for other in others:
        steps = scene.steps(fighter, other)
        if steps == fewest:
            nearest.append(other)
        elif steps != NO_WAY and steps < fewest:
            nearest, fewest = [other], steps
    return nearest


def within_reach(scene: Scene[FighterT], fighter: Fighter, foes: list[FighterT]) -> list[FighterT]:
    """The nearest of them, if it has a weapon that carries so far."""
    nearest = nearest_to(scene, fighter, foes)
    return [] if nearest and is_afar(fighter, nearest[0]) and not fighter.can_shoot() else nearest


def step_towards(scene: Scene[FighterT], fighter: Fighter, others: list[FighterT]) -> str | None:
    """The next place on the shortest path to any of them."""
    nearest = nearest_to(scene, fighter, others)
    if not nearest or not is_afar(fighter, nearest[0]):
        return None
    to_goal = scene.layout.steps[scene.place_of(nearest[0])]
    return min(scene.layout.next_to(scene.place_of(fighter)), key=to_goal.__getitem__)


def is_a_stalemate(scene: AnyScene) -> bool:
    """Whether nobody will ever get at a foe, and no condition is wearing anyone down meanwhile."""
    standing: list[Fighter] = scene.standing()
    for each in standing:
        for borne in each.conditions:
            if borne.damage is not None or (borne.row is not None and borne.row.then):
                return False
        # What holds it back for now may wear off.
        goes_far = each.can_move or bool(each.effects or each.repertoire.powers) or each.can_shoot()
        for other in standing:
            if is_a_foe(each, other) and reaches(each, other, goes_far):
                return False
    return True
