"""Game time, counted in seconds, and the modifiers that run out with it."""

from dataclasses import replace
from operator import attrgetter
from typing import Any, TypeVar

from paravent.engine.play import Play
from paravent.engine.rolls import Check, Roll
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.working import Modifier
from paravent.engine.world import AnyCharacter, AnyWorld, Effect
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
    world = world.having(world.characters, world.round, world.clock + seconds)
    for character in filter(_EFFECTS, world.characters.values()):
        lasting = tuple(each for each in character.effects if each.until is None or each.until > world.clock)
        for ended in (each for each in character.effects if each not in lasting):
            play.note(LAST_WORD, t("effect-ended", who=character, name=ended.name))
            world = world.put(replace(character, effects=lasting))
    return world


def affected(who: AnyCharacter | None, roll: RollT) -> RollT:
    """`roll` under the named modifiers that `who` carries. Every `Play` applies this by itself."""
    return roll if who is None else under_effects(who.effects, roll)


def under_effects(effects: tuple[Effect, ...], roll: RollT) -> RollT:
    if not effects or not isinstance(roll, Check):
        return roll
    return roll.modified(*(Modifier(x.value, t("verbatim", words=x.name), LAST_WORD) for x in effects))
