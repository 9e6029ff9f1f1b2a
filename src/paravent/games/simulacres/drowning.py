"""The caïman's hold: a prey that cannot break free runs out of breath."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from paravent.engine import Choice, Id, Modifier, Play, Question
from paravent.games.simulacres.blows import Harm
from paravent.games.simulacres.character import Character, Sheet, World, anyone_with
from paravent.games.simulacres.gauges import Pool, left
from paravent.games.simulacres.health import can_fight
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.presets import SWIMMING
from paravent.games.simulacres.rolling import hindrance, roll_test
from paravent.games.simulacres.scores import Component, Domain, Formula, Means
from paravent.games.simulacres.target_value import plain_check
from paravent.games.simulacres.words import t
from paravent.games.simulacres.wounds import ENDURANCE, wound
from paravent.language import Text

GRIP = Modifier(-2, t("grip"), "drowning")


@dataclass(frozen=True)
class HoldOn(Question[bool]):
    prey: Character

    def text(self) -> Text:
        return t("hold-on", prey=self.prey.who)

    def choices(self) -> Sequence[Choice[bool]]:
        return [Choice("hold", t("hold"), True, t("hold.detail")), Choice("let-go", t("let-go"), False)]

    def advice(self) -> bool:
        return True

    def plain(self) -> bool:
        return False


def struggle(
    play: Play, world: World, before: Mapping[Id, Character], drowners: Collection[Id], harms: Iterable[Harm]
) -> World:
    """The holds of earlier passes are fought over, then those who have just hit may take one."""
    for holder in [each for each in world.characters.values() if each.stance.prey]:
        stood = not holder.stance.yielded and can_fight(world.rules, before[holder.id])
        world = _keep_hold(play, world, world[holder.id], stood)
    for harm in harms:
        if harm.attack.attacker.id in drowners:
            world = _take_hold(play, world, world[harm.attack.attacker.id], world[harm.attack.target.id])
    return world


def _take_hold(play: Play, world: World, holder: Character, prey: Character) -> World:
    if holder.stance.prey or not can_fight(world.rules, holder) or not _has_breath(world, prey):
        return world
    if not play.ask(holder, "hold", HoldOn(prey)):
        return world
    play.note("drowning", "holds", who=holder, prey=prey)
    return world.put(holder.with_stance(prey=prey.id))


def _has_breath(world: World, prey: Character) -> bool:
    return can_fight(world.rules, prey) and left(prey, Pool.PS) > 0


def _keep_hold(play: Play, world: World, holder: Character, stood: bool) -> World:
    rules, prey = world.rules, world.characters.get(holder.stance.prey or "")
    if not prey or prey.stance.side is None or not _has_breath(world, prey):
        return world.put(holder.with_stance(prey=None))
    if not stood or not can_fight(rules, holder):
        return let_go(play, world, holder)
    swimming = Formula(Component.CORPS, Means.ACTION, Domain.NATUREL, rules.talent(SWIMMING))
    if play.call(_passes, rules, prey, "break-free", swimming, GRIP):
        play.note("drowning", "breaks-free", who=prey)
        return world.put(holder.with_stance(prey=None))
    if play.call(_passes, rules, prey, "breath", ENDURANCE):
        play.note("drowning", "holds-breath", who=prey)
        return world
    play.note("drowning", "chokes", who=prey)
    return world.put(wound(play, rules, prey, pv=0, ps=1))


def _passes(
    play: Play, rules: HouseRules, prey: Character, purpose: str, formula: Formula, *more: Modifier
) -> bool:
    if not _may_try(rules, prey.sheet, formula):
        return False
    return roll_test(play, prey, purpose, plain_check(rules, prey, formula, *more)).succeeded


@lru_cache(maxsize=256)
def _may_try(rules: HouseRules, sheet: Sheet, formula: Formula) -> bool:
    return not hindrance(rules, anyone_with(sheet), formula)


def let_go(play: Play, world: World, actor: Character) -> World:
    play.require(actor.stance.prey, "drowning", "holds-nobody", who=actor)
    play.note("drowning", "lets-go", who=actor)
    return world.put(actor.with_stance(prey=None))
