"""The GM's screen."""

from collections.abc import Iterator

from paravent.engine import Cell, ReferenceTable, Row, RuledRow
from paravent.games.imputrescibles.character import HIGHEST_RANK, LOWEST_RANK
from paravent.games.imputrescibles.checks.bare import bare_check
from paravent.games.imputrescibles.checks.check import EASIEST, HARDEST
from paravent.games.imputrescibles.checks.formulas import (
    fight_formulas,
    usual_checks,
)
from paravent.games.imputrescibles.fighter import actions_for
from paravent.games.imputrescibles.growth.experience import rank_price
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import Signed

_NONE = "—"


def _table(name: str, rule: str, columns: tuple[str, ...], rows: list[Row]) -> ReferenceTable:
    return ReferenceTable(t(f"table-{name}"), rule, tuple(t(f"column-{each}") for each in columns), rows)


def _percent(rules: HouseRules, threshold: int) -> Cell:
    chance = bare_check(rules, first=3, second=None, modifier=threshold - 6).chance()
    return t("percent", value=round(100 * chance))


def _checks(rules: HouseRules) -> Iterator[ReferenceTable]:
    yield _table(
        "difficulty",
        "modifiers",
        ("difficulty", "threshold"),
        [
            RuledRow(
                "modifiers" if step in (HARDEST, 0, EASIEST) else "difficulty-steps",
                (t(f"difficulty-{index}"), Signed(step)),
            )
            for index, step in enumerate(range(HARDEST, EASIEST + 1, 2))
        ],
    )
    yield _table(
        "chances",
        "check",
        ("threshold", "chance") * 2,
        [(low, _percent(rules, low), low + 5, _percent(rules, low + 5)) for low in range(2, 7)],
    )
    formulas = [(t(f"preset-{name}"), usual, "usual-checks") for name, usual in usual_checks(rules).items()]
    formulas += fight_formulas(rules)
    yield _table(
        "checks",
        "usual-checks",
        ("check", "formula"),
        [RuledRow(rule, (label, x.label)) for label, x, rule in formulas],
    )
    # Apart, because the formulas are the author's and the list of skills is ours.
    helped = {x.skill: tuple(label for label, y, _ in formulas if y.skill == x.skill) for _, x, _ in formulas}
    yield _table(
        "skills", "creation", ("skill", "check"), [(t.term(x), labels) for x, labels in helped.items() if x]
    )


def _fights(rules: HouseRules) -> Iterator[ReferenceTable]:
    pairs = range(LOWEST_RANK, HIGHEST_RANK, 2)
    yield _table(
        "actions", "actions", ("agility", "actions"), [(f"{x}–{x + 1}", actions_for(x)) for x in pairs]
    )
    yield _table(
        "weapons",
        "weapons",
        ("weapon", "damage", "shots", "price"),
        [
            (x.label, x.formula, x.shots or _NONE, t("dollars", amount=x.price) if x.price else _NONE)
            for x in rules.offered(rules.weapons)
        ],
    )
    yield _table(
        "wounds",
        "wound-penalty",
        ("stage", "penalty"),
        [
            (x.label, Signed(x.penalty(rules)) if x.penalty(rules) else _NONE)
            for x in Stage
            if x is not Stage.DEAD
        ],
    )


def _between_fights(rules: HouseRules) -> Iterator[ReferenceTable]:
    yield _table(
        "recovery",
        "recovery",
        ("daily", "cleared"),
        [(t("row-rest"), rules.rest_boxes), (t("row-care"), t("plus-margin", boxes=rules.care_boxes))],
    )
    yield _table(
        "chase",
        "chase",
        ("each-leg", "effect"),
        [
            (t("row-helper"), t("row-helper.effect")),
            RuledRow("chase-fire", (t("row-shooter"), t("row-shooter.effect", shots=rules.chase_shots))),
            RuledRow("chase-end", (t("row-slower"), t("row-slower.effect", lost=rules.chase_lost_at))),
        ],
    )
    new_ranks = range(LOWEST_RANK + 1, HIGHEST_RANK + 1)
    yield _table(
        "experience",
        "experience",
        ("purchase", "points"),
        [
            (t("row-skill", most=rules.highest_skill), rules.skill_cost),
            *((t("row-rank", rank=rank), rank_price(rules, rank)) for rank in new_ranks),
        ],
    )


def tables(rules: HouseRules) -> list[ReferenceTable]:
    return [*_checks(rules), *_fights(rules), *_between_fights(rules)]
