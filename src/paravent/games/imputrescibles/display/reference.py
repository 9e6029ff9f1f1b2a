"""The GM's screen."""

from collections.abc import Iterable, Iterator

from paravent.engine import Cell, ReferenceTable, Row, RuledRow
from paravent.games.imputrescibles.character import HIGHEST_RANK, LOWEST_RANK
from paravent.games.imputrescibles.checks.bare import bare_check
from paravent.games.imputrescibles.checks.check import EASIEST, HARDEST
from paravent.games.imputrescibles.checks.formulas import fight_formulas, usual_checks
from paravent.games.imputrescibles.fighter import actions_for
from paravent.games.imputrescibles.growth.experience import rank_price
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import Signed

_NONE = "—"


def _table(name: str, rule: str, columns: tuple[str, ...], rows: Iterable[Row]) -> ReferenceTable:
    return ReferenceTable(t(f"table-{name}"), rule, tuple(t(f"column-{each}") for each in columns), [*rows])


def tables(rules: HouseRules) -> Iterator[ReferenceTable]:
    yield _table("difficulty", "modifiers", ("difficulty", "threshold"), _difficulties())
    chances = ((low, _percent(rules, low), low + 5, _percent(rules, low + 5)) for low in range(2, 7))
    yield _table("chances", "check", ("threshold", "chance") * 2, chances)
    yield from _checks(rules)
    actions = ((f"{rank}–{rank + 1}", actions_for(rank)) for rank in range(LOWEST_RANK, HIGHEST_RANK, 2))
    yield _table("actions", "actions", ("agility", "actions"), actions)
    yield _table("weapons", "weapons", ("weapon", "damage", "shots", "price"), _weapons(rules))
    penalties = ((stage, stage.penalty(rules)) for stage in Stage if stage is not Stage.DEAD)
    wounds = ((stage.label, Signed(penalty) if penalty else _NONE) for stage, penalty in penalties)
    yield _table("wounds", "wound-penalty", ("stage", "penalty"), wounds)
    recovery = (t("row-rest"), rules.rest_boxes), (t("row-care"), t("plus-margin", boxes=rules.care_boxes))
    yield _table("recovery", "recovery", ("daily", "cleared"), recovery)
    yield _table("chase", "chase", ("each-leg", "effect"), _chase(rules))
    yield _table("experience", "experience", ("purchase", "points"), _prices(rules))


def _difficulties() -> Iterator[Row]:
    for index, step in enumerate(range(HARDEST, EASIEST + 1, 2)):
        rule = "modifiers" if step in (HARDEST, 0, EASIEST) else "difficulty-steps"
        yield RuledRow(rule, (t(f"difficulty-{index}"), Signed(step)))


def _percent(rules: HouseRules, threshold: int) -> Cell:
    chance = bare_check(rules, first=3, second=None, modifier=threshold - 6).chance()
    return t("percent", value=round(100 * chance))


def _checks(rules: HouseRules) -> Iterator[ReferenceTable]:
    formulas = [(t(f"preset-{name}"), usual, "usual-checks") for name, usual in usual_checks(rules).items()]
    formulas += fight_formulas(rules)
    checks = (RuledRow(rule, (label, formula.label)) for label, formula, rule in formulas)
    yield _table("checks", "usual-checks", ("check", "formula"), checks)
    # Apart, because the formulas are the author's and the list of skills is ours.
    helped = {x.skill: tuple(label for label, y, _ in formulas if y.skill == x.skill) for _, x, _ in formulas}
    skills = ((t.term(skill), labels) for skill, labels in helped.items() if skill)
    yield _table("skills", "creation", ("skill", "check"), skills)


def _weapons(rules: HouseRules) -> Iterator[Row]:
    for weapon in rules.offered(rules.weapons):
        price = t("dollars", amount=weapon.price) if weapon.price else _NONE
        yield weapon.label, weapon.formula, weapon.shots or _NONE, price


def _chase(rules: HouseRules) -> Iterator[Row]:
    yield t("row-helper"), t("row-helper.effect")
    yield RuledRow("chase-fire", (t("row-shooter"), t("row-shooter.effect", shots=rules.chase_shots)))
    yield RuledRow("chase-end", (t("row-slower"), t("row-slower.effect", lost=rules.chase_lost_at)))


def _prices(rules: HouseRules) -> Iterator[Row]:
    yield t("row-skill", most=rules.highest_skill), rules.skill_cost
    for rank in range(LOWEST_RANK + 1, HIGHEST_RANK + 1):
        yield t("row-rank", rank=rank), rank_price(rules, rank)
