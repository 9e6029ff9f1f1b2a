"""Checks: which numbers of a sheet make the threshold."""

from dataclasses import dataclass
from functools import lru_cache

from paravent.engine import Modifier, Play, Result, common, nonzero
from paravent.engine.world.hashing import remembered
from paravent.games.imputrescibles.character import Character, Characteristic, Sheet, World
from paravent.games.imputrescibles.health import Stage, require_alive, stage, stage_at, stage_penalty
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.threshold import ThresholdCheck
from paravent.games.imputrescibles.weapons import Weapon
from paravent.games.imputrescibles.words import t
from paravent.language import Text

FOR, AGI, CON, PER, ESP, PRE = Characteristic


@dataclass(frozen=True)
class Formula:
    first: Characteristic
    second: Characteristic | None = None
    skill: str | None = None
    """The skill that helps whoever has it."""

    @property
    def label(self) -> Text:
        if self.second in (None, self.first):
            return t("formula-single", first=self.first.label)
        return t("formula-pair", first=self.first.label, second=self.second and self.second.label)


def usual_checks(rules: HouseRules) -> dict[str, Formula]:
    return {
        "initiative": Formula(AGI, PER),
        "dodge": Formula(AGI, PER, rules.dodge_skill),
        "bluff": Formula(ESP, PRE, rules.bluff_skill),
        "run": Formula(FOR, CON),
        "knowledge": Formula(ESP),
        "senses": Formula(PER),
        "search": Formula(ESP, PER, rules.search_skill),
        "composure": Formula(ESP),
        "climb": Formula(FOR),
        "intimidate": Formula(FOR, PRE, rules.intimidation_skill),
    }


def _attack(rules: HouseRules, is_shot: bool) -> Formula:
    return Formula(AGI, PER, rules.firearm_skill) if is_shot else Formula(FOR, AGI, rules.melee_skill)


def _called_for(rules: HouseRules) -> dict[str, tuple[Formula, str]]:
    """By purpose, each with its rule."""
    usual = usual_checks(rules)
    return {
        "initiative": (usual["initiative"], "initiative"),
        "dodge": (usual["dodge"], "dodge"),
        "parry": (_attack(rules, is_shot=False), "parry"),
        "run": (usual["run"], "usual-checks"),
        "care": (Formula(ESP, PER, rules.care_skill), "recovery"),
        "chase": (Formula(PER, AGI, rules.driving_skill), "chase"),
    }


def fight_formulas(rules: HouseRules) -> list[tuple[Text, Formula, str]]:
    """Those that the usual checks leave out, each with its rule."""
    return [
        (t("row-melee"), _attack(rules, is_shot=False), "attack"),
        (t("row-shot"), _attack(rules, is_shot=True), "attack"),
        *((t(f"roll-{purpose}"), *_called_for(rules)[purpose]) for purpose in ("parry", "care", "chase")),
    ]


def bare_check(rules: HouseRules, *, first: int, second: int | None, modifier: int) -> ThresholdCheck:
    ranks = (
        Modifier(first, t("rank"), "scores"),
        Modifier(first if second is None else second, t("rank"), "scores"),
    )
    modifiers = nonzero(Modifier(modifier, common("modifier-source"), "modifiers"))
    return ThresholdCheck(ranks=ranks, modifiers=modifiers, tie_succeeds=rules.tie_succeeds)


def sheet_check(
    rules: HouseRules,
    character: Character,
    formula: Formula,
    *extra: Modifier,
    title: Text | None = None,
    rule: str = "check",
) -> ThresholdCheck:
    return _adjusted(_plain_check(rules, character.sheet, stage(character), formula, title, rule), extra)


def _adjusted(check: ThresholdCheck, extra: tuple[Modifier, ...]) -> ThresholdCheck:
    return check.modified(*added) if (added := nonzero(*extra)) else check


@lru_cache(maxsize=4096)
def _plain_check(
    rules: HouseRules, sheet: Sheet, reached: Stage, formula: Formula, title: Text | None, rule: str
) -> ThresholdCheck:
    first, second = formula.first, formula.second or formula.first
    modifiers = []
    if formula.skill:
        modifiers.append(Modifier(sheet.bonus_in(formula.skill), t.term(formula.skill), "modifiers"))
    if first.is_physical or second.is_physical:
        modifiers.append(Modifier(stage_penalty(rules, sheet, reached), reached.label, "wound-penalty"))
    return ThresholdCheck(
        ranks=(
            Modifier(sheet.ranks[first], first.label, "scores"),
            Modifier(sheet.ranks[second], second.label, "scores"),
        ),
        modifiers=nonzero(*modifiers),
        tie_succeeds=rules.tie_succeeds,
        title=title or formula.label,
        rule=rule,
    )


def fight_check(rules: HouseRules, character: Character, purpose: str, *extra: Modifier) -> ThresholdCheck:
    check = called_for(rules, character.sheet, character.vitals.wounds, purpose)
    return _adjusted(check, extra) if extra else check


@remembered
def called_for(rules: HouseRules, sheet: Sheet, wounds: int, purpose: str) -> ThresholdCheck:
    formula, rule = _called_for(rules)[purpose]
    return _plain_check(rules, sheet, stage_at(sheet, wounds), formula, t(f"roll-{purpose}"), rule)


def attack_check(
    rules: HouseRules, attacker: Character, weapon: Weapon, extra: tuple[Modifier, ...] = ()
) -> ThresholdCheck:
    check = weapon_check(rules, attacker.sheet, attacker.vitals.wounds, weapon)
    return _adjusted(check, extra) if extra else check


@remembered
def weapon_check(rules: HouseRules, sheet: Sheet, wounds: int, weapon: Weapon) -> ThresholdCheck:
    formula = _attack(rules, weapon.is_firearm)
    return _plain_check(rules, sheet, stage_at(sheet, wounds), formula, weapon.label, "attack")


def trait_modifiers(actor: Character, names: tuple[str, ...]) -> list[Modifier]:
    return [Modifier(x.bonus, t.term(x.name), "modifiers") for x in actor.sheet.traits if x.name in names]


def check(
    play: Play,
    world: World,
    actor: Character,
    *,
    preset: str | None,
    first: str,
    second: str | None,
    skill: str | None,
    traits: tuple[str, ...] = (),
    difficulty: int,
    modifier: int,
) -> tuple[World, Result]:
    require_alive(play, actor)
    formula = Formula(Characteristic(first), Characteristic(second) if second else None, skill)
    modifiers = [
        *trait_modifiers(actor, traits),
        Modifier(difficulty, t("difficulty-source"), "modifiers"),
        Modifier(modifier, common("modifier-source"), "modifiers"),
    ]
    title = t(f"preset-{preset}") if preset else t.term(skill) if skill else None
    return world, play.roll(actor, "check", sheet_check(world.rules, actor, formula, *modifiers, title=title))
