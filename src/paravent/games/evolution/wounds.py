"""Taking damage: soaking it, and staying conscious after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from paravent import engine
from paravent.engine import Choice, Play, Question
from paravent.engine.world.hashing import changed, remembered
from paravent.games.evolution.character import Character, Sheet, Stance, Vitals, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.condition import Condition, condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.health import Health, at_damage, health, is_bleeding, is_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.rolling import MOST_TRIALS, Trial, undergo, usual_trial
from paravent.games.evolution.words import t
from paravent.language import Text

SOAK = "Défense/Encaissement"
GRAVE_TARGET = 24


def soak(play: Play, world: World, victim: Character, damage: int) -> tuple[World, int]:
    """The damage that is left. It costs nothing, so nobody is asked."""
    trial = _soaking(world.rules, victim.sheet, victim.vitals)
    if not damage or trial is None:
        return world, damage
    world, verdict = undergo(play, world, victim, "soak", trial)
    if verdict.margin >= damage:
        play.note("soak", "soaked-all", who=victim)
        return world, 0
    if verdict.margin <= 0:
        return world, damage
    play.note("soak-roll", "soaked", who=victim, soaked=verdict.margin)
    return world, damage - verdict.margin


@remembered
def _soaking(rules: HouseRules, sheet: Sheet, vitals: Vitals) -> Trial | None:
    """`None` for someone who is not conscious."""
    victim = engine.Character("", sheet, vitals, Stance())
    if not is_conscious(rules, victim):
        return None
    return usual_trial(condition(rules, victim), Characteristic.VIGUEUR, SOAK, rules.soak_target)


@remembered
def _wounded(rules: HouseRules, sheet: Sheet, vitals: Vitals, damage: int) -> Vitals:
    # Flags left over from an earlier wound, should the GM have rubbed its damage out by hand.
    vitals = at_damage(rules, sheet, vitals, vitals.damage)
    reopened = changed(vitals, stabilised=False, first_aid=0, mending=0)
    return at_damage(rules, sheet, reopened, vitals.damage + damage)


def wound(play: Play, world: World, victim: Character, damage: int, rule: str = "health") -> World:
    if not damage:
        return world
    rules, before = world.rules, world.characters[victim.id]
    victim = before.having(before.sheet, _wounded(rules, before.sheet, before.vitals, damage))
    level = health(rules, victim)
    if play.attended:
        play.note(rule, "wounded", who=victim, lost=damage, health=level.label)
    if not level.is_critical:
        return world.put(victim)
    if play.attended and not is_bleeding(rules, before):
        play.note("knock-out", "starts-bleeding", who=victim)
    return stay_conscious(play, world.put(victim), victim)


@dataclass(frozen=True)
class HoldOn(Question[bool]):
    """Whether to put Hargne into staying conscious."""

    steady: Trial

    @cached_property
    def raging(self) -> Trial:
        return self.steady.amended(hargne=True)

    @cached_property
    def hargne_helps(self) -> bool:
        return self.raging.check.chance() > self.steady.check.chance()

    def text(self) -> Text:
        return t("hold-on")

    def choices(self) -> Sequence[Choice[bool]]:
        cost = edition(self.steady.rules).hargne_label
        return [
            Choice("hargne", t("hold-on-hargne"), True, cost, self.raging.check),
            Choice("steady", t("hold-on-steady"), False, check=self.steady.check),
        ]

    def advice(self) -> bool:
        return self.hargne_helps

    def plain(self) -> bool:
        return False


@lru_cache(maxsize=MOST_TRIALS)
def _hold_on(victim: Condition, target: int) -> HoldOn:
    """Wounds do not hinder this check."""
    used = victim.better_of(Characteristic.VIGUEUR, Characteristic.HARGNE)
    return HoldOn(usual_trial(victim, used, None, target).amended(rolled=()))


def stay_conscious(play: Play, world: World, victim: Character) -> World:
    rules, state = world.rules, condition(world.rules, victim)
    if not state.health.is_critical or not is_conscious(rules, victim):
        return world
    is_grave = state.health is Health.GRAVELY_WOUNDED
    rule, target = ("consciousness", GRAVE_TARGET) if is_grave else ("knock-out", rules.knock_out_target)
    question = _hold_on(state, target)
    trial = question.raging if play.ask(victim, "consciousness", question) else question.steady
    world, verdict = undergo(play, world, victim, "consciousness", trial)
    play.note(rule, "holds-on" if verdict.succeeded else "passes-out", who=victim)
    return world if verdict.succeeded else world.put(world[victim.id].with_vitals(unconscious=True))
