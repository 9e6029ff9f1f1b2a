"""The GM's screen, and a character in a few lines."""

from collections.abc import Iterator

from paravent.engine.sheets.summaries import Cell, ReferenceTable, Row, RuledRow, Stat
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.advancement import rank_price
from paravent.games.imputrescibles.character import HIGHEST_RANK, LOWEST_RANK, Character, Characteristic
from paravent.games.imputrescibles.checks import (
    attack_check,
    bare_check,
    fight_check,
    fight_formulas,
    usual_checks,
)
from paravent.games.imputrescibles.forms import EASIEST, HARDEST
from paravent.games.imputrescibles.health import Stage, boxes
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.initiative import actions_for, actions_per_turn
from paravent.games.imputrescibles.words import t
from paravent.language import Signed

_NONE = "—"


def _table(name: str, rule: str, columns: tuple[str, ...], rows: list[Row]) -> ReferenceTable:
    return ReferenceTable(t(f"table-{name}"), rule, tuple(t(f"column-{each}") for each in columns), rows)


def _percent(rules: HouseRules, threshold: int) -> Cell:
    chances = bare_check(rules, first=3, second=None, modifier=threshold - 6).distribution()
    return t("percent", value=round(100 * sum(p for result, p in chances.items() if result.succeeded)))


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


def stat_block(rules: HouseRules, character: Character) -> Iterator[Stat]:
    """Thresholds are those of the character unhurt."""
    sheet, fresh = character.sheet, character.with_vitals(wounds=0)
    yield Stat(
        t("field-ranks"), tuple(t("scored", name=x.label, value=sheet.ranks[x]) for x in Characteristic)
    )
    yield Stat(t("health"), t("stat-boxes", boxes=boxes(character), width=sheet.ranks.constitution))
    yield Stat(t("actions-per-turn"), actions_per_turn(rules, character))
    rolls = ("initiative",) if sheet.undead else ("initiative", "dodge", "parry")
    yield Stat(
        t("stat-thresholds"),
        tuple(t("scored", name=t(f"roll-{x}"), value=fight_check(rules, fresh, x).threshold) for x in rolls),
    )
    for weapon in (*arms.carried(rules, character), arms.fists(rules)):
        threshold = attack_check(rules, fresh, weapon).threshold
        kind = "stat-firearm" if weapon.is_firearm else "stat-melee"
        yield Stat(weapon.label, t(kind, threshold=threshold, damage=weapon.formula, shots=weapon.shots))
    for label, rows in ((t("field-skills"), sheet.skills), (t("field-traits"), sheet.traits)):
        if rows:
            yield Stat(label, tuple(t("scored", name=t.term(x.name), value=Signed(x.bonus)) for x in rows))
    if sheet.undead:
        yield Stat(t("field-undead"), t("stat-undead"))
