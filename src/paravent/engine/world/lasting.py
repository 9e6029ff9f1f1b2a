"""Named modifiers, as they run out: with the clock, with their bearer's turns, or with the fight."""

from collections.abc import Callable
from dataclasses import replace

from paravent.engine.play.play import Play
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.frozen import Effect
from paravent.engine.world.scene import AnyScene


def elapse(play: Play, scene: AnyScene, seconds: int) -> None:
    scene.clock += seconds
    bearer: Fighter
    for bearer in scene.everyone:
        if bearer.effects:
            _expire(play, bearer, scene.clock)


def _expire(play: Play, bearer: Fighter, now: int) -> None:
    end_effects(play, bearer, lambda effect: effect.until is not None and effect.until <= now)


def wear_off(play: Play, bearer: Fighter) -> None:
    """Its bearer has had a turn."""
    bearer.effects = tuple(replace(x, turns=x.turns - 1) if x.turns else x for x in bearer.effects)
    end_effects(play, bearer, lambda effect: effect.turns == 0)


def end_effects(play: Play, bearer: Fighter, ends: Callable[[Effect], bool]) -> None:
    for effect in filter(ends, bearer.effects):
        play.confide(effect.shown_to, LAST_WORD, t("effect-ended", who=bearer, name=effect.name))
    bearer.effects = tuple(effect for effect in bearer.effects if not ends(effect))
