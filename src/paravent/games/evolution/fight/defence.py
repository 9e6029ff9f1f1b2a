"""Passive and active Défense, and what a parry allows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from paravent.engine import Choice, Modifier, Play, Question, nonzero, total_of
from paravent.engine.fight.combat import reacted
from paravent.engine.world.clock import affected
from paravent.engine.world.hashing import hashed_once, interned, remembered
from paravent.games.evolution.arms import armour, arsenal, carried, proficiency, skill_for
from paravent.games.evolution.attempt import Terms
from paravent.games.evolution.character import Character, Floating, Sheet, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of
from paravent.games.evolution.condition import Condition, condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight import turns
from paravent.games.evolution.floating import score_terms
from paravent.games.evolution.health import is_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.rolling import MOST_TRIALS, Trial, chance_against, confront, raw_trial, undergo
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.training import training
from paravent.games.evolution.words import t
from paravent.language import Text

DODGE, PARRY = "Défense/Esquive", "Défense/Parade"
WEAPON_BASE, RAGE_PENALTY = 3, -6
ADRESSE = Characteristic.ADRESSE


@hashed_once
@dataclass(frozen=True)
class Defence:
    """What an attack must exceed."""

    terms: Terms

    @cached_property
    def value(self) -> int:
        return total_of(self.terms)


@remembered
def defending_skill(rules: HouseRules, sheet: Sheet, melee: bool) -> str:
    """The better of Esquive and, hand to hand, Parade. With no Défense at all, the best melee weapon's."""
    if not any(skill.score and read_name(skill.name).trunk.family == "defence" for skill in sheet.skills):
        weapons = [each for each in arsenal(rules, sheet) if not each.ranged] or arsenal(rules, sheet)
        return skill_for(sheet, max(weapons, key=lambda weapon: proficiency(rules, sheet, weapon)))
    parry = training(rules, sheet, PARRY)
    is_learnt = read_name(parry.parameter).folded == read_name(PARRY).folded
    return PARRY if melee and is_learnt and parry.score >= training(rules, sheet, DODGE).score else DODGE


def passive_defence(rules: HouseRules, defender: Character, melee: bool) -> Defence:
    return _passive_defence(rules, defender.sheet, defender.vitals.floating, melee, defender.stance.raging)


@remembered
def _passive_defence(
    rules: HouseRules, sheet: Sheet, floating: Floating, melee: bool, raging: bool
) -> Defence:
    skill = defending_skill(rules, sheet, melee)
    if skill in (DODGE, PARRY):
        base = Modifier(edition(rules).defence_base(), t("defence-base"), "passive-defence")
        instinct = (*edition(rules).reflexes(sheet), base)
    else:
        instinct = (Modifier(WEAPON_BASE, t("weapon-defence"), "weapon-defence"),)
    terms = nonzero(
        *score_terms(sheet, floating, ADRESSE, unskilled=False),
        Modifier(training(rules, sheet, skill).score, read_name(skill).label, "scores"),
        *instinct,
        *armour(rules, sheet),
        Modifier(RAGE_PENALTY * raging, t("rage"), "rage-attack"),
    )
    defence: Defence = interned(Defence(terms))
    return defence


def active_defence(rules: HouseRules, defender: Character, melee: bool) -> Trial:
    """Rolled against the passive Défense, which stands if it does no better."""
    return _active_defence(condition(rules, defender), melee, passive_defence(rules, defender, melee).value)


@lru_cache(maxsize=MOST_TRIALS)
def _active_defence(defender: Condition, melee: bool, passive: int) -> Trial:
    rules, sheet, dice = defender.rules, defender.sheet, edition(defender.rules)
    skill = defending_skill(rules, sheet, melee)
    attempt = attempt_of(defender, ADRESSE, skill, target=passive)
    modifiers = (*armour(rules, sheet), *(_second_blade(rules, sheet) if melee else ()))
    if skill in (DODGE, PARRY):
        attempt = replace(attempt, characteristic=(*attempt.characteristic, *dice.reflexes(sheet)))
    else:
        modifiers += (Modifier(dice.weapon_defence(attempt), t("weapon-defence"), "weapon-defence"),)
    return Trial(rules, ADRESSE, skill, attempt, modifiers)


def _second_blade(rules: HouseRules, sheet: Sheet) -> Terms:
    skills = sorted(proficiency(rules, sheet, each) for each in carried(rules, sheet) if not each.ranged)
    if len(skills) < 2:
        return ()
    bonus = edition(rules).second_blade(sheet, skills[-2])
    return nonzero(Modifier(bonus, t("off-hand"), "ambidextrous-defence"))


def defend(play: Play, world: World, defender: Character, melee: bool) -> tuple[World, Defence]:
    """The Défense that one attack must exceed."""
    rules = world.rules
    passive = passive_defence(rules, defender, melee)
    if not (defender.stance.on_guard and is_conscious(rules, defender)):
        return world, passive
    world, verdict = undergo(play, world, defender, "guard", active_defence(rules, defender, melee))
    if verdict.succeeded and verdict.margin:
        rolled = Modifier(passive.value + verdict.margin, t("active-defence"), "active-defence")
        return world, Defence((rolled,))
    play.note("guard", "guard-no-better", who=defender)
    return world, passive


def guard(play: Play, world: World, actor: Character) -> World:
    play.require(not actor.stance.raging, "rage-attack", "too-enraged", who=actor)
    play.note("guard", "on-guard", who=actor)
    world = turns.spend(play, world, actor)
    return world.put(world[actor.id].with_stance(on_guard=True))


@dataclass(frozen=True)
class PushBack(Question[bool]):
    """Whether to follow a parry with a Confrontation of Vigueur."""

    rules: HouseRules
    defender: Character
    attacker: Character

    def text(self) -> Text:
        return t("push-back", who=self.attacker.who)

    def choices(self) -> Sequence[Choice[bool]]:
        gain, chance = t("push-back-yes.detail"), self._chance()
        return [
            Choice("push", t("push-back-yes"), True, gain, chance=chance, against=self.attacker),
            Choice("leave", t("push-back-no"), False),
        ]

    def advice(self) -> bool:
        return True

    def plain(self) -> bool:
        return False

    def _chance(self) -> Fraction:
        used = Characteristic.VIGUEUR
        check = affected(self.defender, raw_trial(self.rules, self.defender, used).check)
        return chance_against(self.rules, self.attacker, used, check)


def after_a_parry(play: Play, world: World, defender: Character, attacker: Character) -> World:
    """For a melee attack that has missed. Nothing is asked unless the attacker has an action to lose."""
    rules = world.rules
    can_push = attacker.stance.actions and not defender.stance.raging
    if not (
        can_push and defending_skill(rules, defender.sheet, True) == PARRY and is_conscious(rules, defender)
    ):
        return world
    play.note("parry", "parries", who=defender)
    if not play.ask(defender, "parry", PushBack(rules, defender, attacker)):
        return world
    world, won = confront(play, world, defender, attacker, "push", Characteristic.VIGUEUR)
    play.note("parry-effect", "pushed-back" if won else "stands-firm", who=attacker)
    return world.put(reacted(world[attacker.id], rules.parry_cost)) if won else world
