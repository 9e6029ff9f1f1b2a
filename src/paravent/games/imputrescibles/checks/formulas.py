"""Checks: which numbers of a sheet make the threshold."""

from dataclasses import dataclass

from paravent.engine import Modifier, common, nonzero
from paravent.games.imputrescibles.character import Characteristic, Sheet
from paravent.games.imputrescibles.checks.roll import ThresholdCheck
from paravent.games.imputrescibles.gear.catalogue import FISTS, Weapon
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import Text

FOR, AGI, CON, PER, ESP, PRE = Characteristic
Call = tuple[str | None, str, str | None, str | None]
"""A check as the table words it: its preset, its two characteristics and its skill."""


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
        "break-free": (Formula(FOR, None, rules.melee_skill), "grip"),
        "care": (Formula(ESP, PER, rules.care_skill), "recovery"),
        "chase": (Formula(PER, AGI, rules.driving_skill), "chase"),
    }


def fight_formulas(rules: HouseRules) -> list[tuple[Text, Formula, str]]:
    """Those that the usual checks leave out, each with its rule."""
    return [
        (t("row-melee"), _attack(rules, is_shot=False), "attack"),
        (t("row-shot"), _attack(rules, is_shot=True), "attack"),
        *(
            (t(f"roll-{purpose}"), *_called_for(rules)[purpose])
            for purpose in ("parry", "break-free", "care", "chase")
        ),
    ]


def sheet_check(
    rules: HouseRules,
    sheet: Sheet,
    stage: Stage,
    formula: Formula,
    title: Text | None = None,
    rule: str = "check",
) -> ThresholdCheck:
    first, second = formula.first, formula.second or formula.first
    modifiers = []
    if formula.skill:
        modifiers.append(Modifier(sheet.bonus_in(formula.skill), t.term(formula.skill), "modifiers"))
    if first.is_physical or second.is_physical:
        modifiers.append(Modifier(stage.penalty_of(rules, sheet), stage.label, "wound-penalty"))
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


def called_check(rules: HouseRules, sheet: Sheet, stage: Stage, call: Call) -> ThresholdCheck:
    preset, first, second, skill = call
    formula = Formula(Characteristic(first), Characteristic(second) if second else None, skill)
    title = t(f"preset-{preset}") if preset else t.term(skill) if skill else None
    return sheet_check(rules, sheet, stage, formula, title)


def check_for(rules: HouseRules, sheet: Sheet, stage: Stage, purpose: str) -> ThresholdCheck:
    formula, rule = _called_for(rules)[purpose]
    return sheet_check(rules, sheet, stage, formula, t(f"roll-{purpose}"), rule)


def weapon_label(rules: HouseRules, sheet: Sheet, weapon: Weapon) -> Text:
    """The undead bite where the living punch."""
    is_bare = weapon == (rules.weapon(rules.bare_hands) or FISTS)
    return t("bite") if sheet.undead and is_bare else weapon.label


def attack_check(rules: HouseRules, sheet: Sheet, stage: Stage, weapon: Weapon) -> ThresholdCheck:
    title = weapon_label(rules, sheet, weapon)
    return sheet_check(rules, sheet, stage, _attack(rules, weapon.is_firearm), title, "attack")


def situation(
    sheet: Sheet, traits: tuple[str, ...], modifier: int, difficulty: int = 0
) -> tuple[Modifier, ...]:
    return nonzero(
        *(Modifier(x.bonus, t.term(x.name), "modifiers") for x in sheet.traits if x.name in traits),
        Modifier(difficulty, t("difficulty-source"), "modifiers"),
        Modifier(modifier, common("modifier-source"), "modifiers"),
    )
