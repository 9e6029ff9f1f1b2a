"""Game time, counted in seconds, and the modifiers that run out with it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import filterfalse
from operator import attrgetter
from typing import Any, TypeVar

from paravent.engine.play.play import Play
from paravent.engine.rolls.roll import Check, Roll
from paravent.engine.rolls.working import Modifier
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.frozen import AnyCharacter, AnyWorld, Effect
from paravent.language import Text

MINUTE, HOUR, DAY, WEEK = 60, 3600, 86_400, 604_800
UNITS = {"weeks": WEEK, "days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}

_EFFECTS = attrgetter("effects")

RollT = TypeVar("RollT", bound=Roll[Any])


def duration(seconds: int) -> tuple[Text, ...]:
    """Like `3 weeks, 2 days`."""
    parts: list[Text] = []
    for unit, length in UNITS.items():
        count, seconds = divmod(seconds, length)
        if count or (length == 1 and not parts):
            parts.append(t(f"duration-{unit}", count=count))
    return tuple(parts)


def moment(clock: int) -> Text:
    return t(
        "moment", day=str(clock // DAY + 1), time=f"{clock % DAY // HOUR:02}:{clock % HOUR // MINUTE:02}"
    )


def elapse(play: Play, world: AnyWorld, seconds: int) -> AnyWorld:
    now = world.clock + seconds
    world = world.having(world.characters, world.round, now)
    for bearer in filter(_EFFECTS, world.characters.values()):
        world = end_effects(play, world, bearer, lambda each: each.until is not None and each.until <= now)
    return world


def wear_off(play: Play, world: AnyWorld, fighters: Iterable[AnyCharacter]) -> AnyWorld:
    """Each of `fighters` has had a turn."""
    for bearer in filter(_EFFECTS, fighters):
        worn = tuple(replace(each, turns=each.turns - 1) if each.turns else each for each in bearer.effects)
        if worn != bearer.effects:
            bearer = replace(bearer, effects=worn)
            world = end_effects(play, world.put(bearer), bearer, lambda each: each.turns == 0)
    return world


def end_effects(
    play: Play, world: AnyWorld, bearer: AnyCharacter, ends: Callable[[Effect], bool]
) -> AnyWorld:
    ended = list(filter(ends, bearer.effects))
    for effect in ended:
        play.confide(effect.shown_to, LAST_WORD, t("effect-ended", who=bearer, name=effect.name))
    return world.put(replace(bearer, effects=tuple(filterfalse(ends, bearer.effects)))) if ended else world


def affected(who: AnyCharacter | None, roll: RollT) -> RollT:
    """`roll` under the named modifiers that `who` carries. Every `Play` applies this by itself."""
    return roll if who is None else under_effects(who.effects, roll)


def under_effects(effects: tuple[Effect, ...], roll: RollT) -> RollT:
    if not effects or not isinstance(roll, Check):
        return roll
    weighing = (each for each in effects if each.value)
    return roll.modified(*(Modifier(x.value, t("verbatim", words=x.name), LAST_WORD) for x in weighing))
