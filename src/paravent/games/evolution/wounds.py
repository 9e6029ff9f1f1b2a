"""Taking damage: soaking it, and staying conscious after it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paravent.engine import Choice, Play, Question
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.edition import edition
from paravent.games.evolution.floating import current_score
from paravent.games.evolution.health import Health, health, is_conscious, with_damage
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.rolling import Trial, undergo, usual_trial
from paravent.games.evolution.words import t
from paravent.language import Text

SOAK = "Défense/Encaissement"
GRAVE_TARGET = 24


def soak(play: Play, world: World, victim: Character, damage: int) -> tuple[World, int]:
    """The damage that is left. It costs nothing, so nobody is asked."""
    rules = world.rules
    if not damage or not is_conscious(rules, victim):
        return world, damage
    trial = usual_trial(rules, victim, Characteristic.VIGUEUR, SOAK, rules.soak_target)
    world, verdict = undergo(play, world, victim, "soak", trial)
    soaked = min(max(verdict.margin, 0), damage)
    if soaked == damage:
        play.note("soak", "soaked-all", who=victim)
    elif soaked:
        play.note("soak-roll", "soaked", who=victim, soaked=soaked)
    return world, damage - soaked


def wound(play: Play, world: World, victim: Character, damage: int, rule: str = "health") -> World:
    rules, victim = world.rules, world[victim.id]
    before = health(rules, victim)
    if not damage:
        return world
    # Flags left over from an earlier wound, should the GM have rubbed its damage out by hand.
    victim = with_damage(rules, victim, victim.vitals.damage)
    victim = with_damage(rules, victim, victim.vitals.damage + damage)
    victim = victim.with_vitals(stabilised=False, first_aid=0, mending=0)
    level = health(rules, victim)
    play.note(rule, "wounded", who=victim, lost=damage, health=level.label)
    if not level.is_critical:
        return world.put(victim)
    if not before.is_critical or world[victim.id].vitals.stabilised:
        play.note("knock-out", "starts-bleeding", who=victim)
    return stay_conscious(play, world.put(victim), victim)


@dataclass(frozen=True)
class HoldOn(Question[bool]):
    """Whether to put Hargne into staying conscious."""

    rules: HouseRules
    trial: Trial

    def text(self) -> Text:
        return t("hold-on")

    def with_hargne(self, hargne: bool) -> Trial:
        return replace(self.trial, attempt=replace(self.trial.attempt, hargne=hargne))

    def choices(self) -> Sequence[Choice[bool]]:
        dice = edition(self.rules)
        steady, raging = (dice.check(self.with_hargne(each).attempt) for each in (False, True))
        return [
            Choice("hargne", t("hold-on-hargne"), True, dice.hargne_label, raging),
            Choice("steady", t("hold-on-steady"), False, check=steady),
        ]

    def advice(self) -> bool:
        dice = edition(self.rules)
        return max((False, True), key=lambda each: dice.check(self.with_hargne(each).attempt).chance())

    def plain(self) -> bool:
        return False


def stay_conscious(play: Play, world: World, victim: Character) -> World:
    rules, level = world.rules, health(world.rules, victim)
    if not level.is_critical or not is_conscious(rules, victim):
        return world
    is_grave = level is Health.GRAVELY_WOUNDED
    rule, target = ("consciousness", GRAVE_TARGET) if is_grave else ("knock-out", rules.knock_out_target)
    used = max(Characteristic.VIGUEUR, Characteristic.HARGNE, key=lambda each: current_score(victim, each))
    trial = usual_trial(rules, victim, used, None, target)
    unhindered = HoldOn(rules, replace(trial, attempt=replace(trial.attempt, rolled=())))
    trial = unhindered.with_hargne(play.ask(victim, "consciousness", unhindered))
    world, verdict = undergo(play, world, victim, "consciousness", trial)
    play.note(rule, "holds-on" if verdict.succeeded else "passes-out", who=victim)
    return world.put(world[victim.id].with_vitals(unconscious=not verdict.succeeded))
