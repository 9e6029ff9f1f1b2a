"""What a new character may spend, and what the rules have against a sheet."""

from collections.abc import Iterator
from dataclasses import astuple

from paravent.engine import Budget, Problem, offered, repeated, row_named
from paravent.games.imputrescibles.character import Sheet
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t
from paravent.language import Text


def rank_budget(rules: HouseRules, sheet: Sheet) -> Budget:
    return Budget(t("field-ranks"), sum(astuple(sheet.ranks)), rules.rank_points, "creation")


def skill_budget(rules: HouseRules, sheet: Sheet) -> Budget:
    return Budget(t("field-skills"), sum(x.bonus for x in sheet.skills), rules.skill_points, "creation")


def trait_budget(sheet: Sheet) -> Budget:
    """Disadvantages pay for advantages."""
    advantages, disadvantages = sum(x.bonus > 0 for x in sheet.traits), sum(x.bonus < 0 for x in sheet.traits)
    return Budget(t("field-advantages"), advantages, disadvantages, "creation")


def purse_budget(rules: HouseRules, sheet: Sheet) -> Budget:
    prices = (weapon.price for each in sheet.weapons if (weapon := rules.weapon(each.name)))
    return Budget(t("field-dollars"), sum(prices), rules.starting_dollars, "money")


def problems(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    for text in _against_creation(rules, sheet):
        yield Problem("creation", text)
    purse = purse_budget(rules, sheet)
    if (excess := purse.spent + sheet.dollars - purse.total) > 0:
        yield Problem("money", t("too-rich", count=excess, total=purse.total))
    for weapon in sheet.weapons:
        if not rules.weapon(weapon.name):
            yield Problem("weapons", t("unlisted", name=weapon.name, list=t("field-weapons")))
    if sheet.experience:
        yield Problem("experience", t("already-experienced"))
    if sheet.undead:
        yield Problem("foes", t("undead-hero"))


def _against_creation(rules: HouseRules, sheet: Sheet) -> Iterator[Text]:
    if not sheet.career:
        yield t("no-career")
    elif not row_named(rules.offered(rules.careers), sheet.career):
        yield t("unlisted", name=sheet.career, list=t("field-careers"))
    for budget in (rank_budget(rules, sheet), skill_budget(rules, sheet)):
        if left := budget.left:
            yield t("points-unspent" if left > 0 else "points-overspent", what=budget.label, count=abs(left))
    for skill in sheet.skills:
        if not row_named(rules.offered(rules.skills), skill.name):
            yield t("unlisted", name=skill.name, list=t("field-skills"))
        if skill.bonus > rules.highest_skill:
            yield t("skill-too-high", name=t.term(skill.name), most=rules.highest_skill)
    yield from _against_traits(rules, sheet)
    for name in (name for rows in (sheet.skills, sheet.traits) for name in repeated(x.name for x in rows)):
        yield t("named-twice", name=name)


def _against_traits(rules: HouseRules, sheet: Sheet) -> Iterator[Text]:
    if left := trait_budget(sheet).left:
        yield t("advantages-missing" if left > 0 else "disadvantages-missing", count=abs(left))
    for trait in sheet.traits:
        kind = "advantages" if trait.bonus > 0 else "disadvantages"
        if not row_named(offered(rules, kind), trait.name):
            yield t("unlisted", name=trait.name, list=t(f"field-{kind}"))
        if abs(trait.bonus) != rules.trait_bonus:
            yield t("trait-off-scale", name=t.term(trait.name), worth=rules.trait_bonus)
