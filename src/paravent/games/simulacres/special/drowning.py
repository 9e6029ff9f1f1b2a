"""The caïman's hold: a prey that cannot break free runs out of breath."""

from paravent.engine import Choice, Play, YesOrNo, is_afar
from paravent.games.simulacres.checks.rolling import passes
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.wounds import wound
from paravent.games.simulacres.words import t


def take_hold(play: Play, holder: Figure, prey: Figure) -> None:
    """After a hit."""

    def question() -> YesOrNo:
        hold = Choice("hold", t("hold"), True, t("hold.detail"))
        return YesOrNo(t("hold-on", prey=prey.who), hold, Choice("let-go", t("let-go"), False))

    if (
        not holder.prey
        and holder.can_fight()
        and _breathes(prey)
        and play.whether(holder, "hold", True, question)
    ):
        play.note("drowning", "holds", who=holder, prey=prey)
        holder.prey = prey.id


def keep_holds(play: Play, scene: Scene) -> None:
    """Those of earlier passes are all fought over at once: two who hold each other can both choke."""
    for holder in [each for each in scene.everyone if each.prey and _chokes(play, scene, each)]:
        prey = scene[holder.prey or ""]
        play.note("drowning", "chokes", who=prey)
        wound(play, prey, 0, 1)


def _chokes(play: Play, scene: Scene, holder: Figure) -> bool:
    prey = scene.characters.get(holder.prey or "")
    if prey is None or not prey.is_in_the_fight or not _breathes(prey):
        holder.prey = None
    elif not holder.stands or not holder.can_act or is_afar(holder, prey):
        let_go(play, scene, holder)
    elif _can_struggle(prey) and passes(play, prey, "break-free", prey.build.break_free[prey.malaise]):
        play.note("drowning", "breaks-free", who=prey)
        holder.prey = None
    elif prey.build.has_combat and passes(play, prey, "breath", prey.build.endurance[prey.malaise]):
        play.note("drowning", "holds-breath", who=prey)
    else:
        return True
    return False


def _can_struggle(prey: Figure) -> bool:
    return prey.build.can_swim and prey.can_act and prey.can_move


def _breathes(prey: Figure) -> bool:
    return prey.can_fight() and prey.ps.left > 0


def let_go(play: Play, scene: Scene, actor: Figure) -> None:
    play.require(actor.prey, "drowning", "holds-nobody", who=actor)
    play.note("drowning", "lets-go", who=actor)
    actor.prey = None
