"""What keeps a sheet from being a legal new character."""

from collections.abc import Iterator

from paravent.engine import Problem, row_named
from paravent.games.virrouge.character import HIGHEST, LOWEST, Mark, Sheet, Skill
from paravent.games.virrouge.creation.costs import free_skills, left, score_range
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t


def problems(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    free = sum(skill.mark is Mark.OWNED for skill in sheet.skills)
    if missing := free_skills(rules) - free:
        message = "too-few-skills" if missing > 0 else "too-many-skills"
        yield Problem("creation", t(message, count=abs(missing), free=free_skills(rules)))
    for skill in sheet.skills:
        yield from _skill(rules, sheet, skill)
    yield from _statistics(rules, sheet)
    yield from _body(rules, sheet)
    yield from _reserve(rules, sheet)
    yield from _gear(rules, sheet)


def _skill(rules: HouseRules, sheet: Sheet, skill: Skill) -> Iterator[Problem]:
    legal = score_range(rules, sheet, skill.name)
    if not row_named(rules.offered(rules.catalogue), skill.name):
        yield Problem("catalogue", t("not-listed", name=skill.label))
    if skill.mark is Mark.CROSS or skill.fumble < HIGHEST:
        yield Problem("unlearn", t("marked-by-play", skill=skill.label, fumble=HIGHEST))
    if skill.mark is Mark.UNOWNED and (skill.score, skill.critical) != (legal[0], LOWEST):
        yield Problem("base-score", t("own-base-score", skill=skill.label, base=legal[0]))
    if skill.is_owned and skill.score not in legal:
        yield Problem("creation", t("start-between", name=skill.label, low=legal[0], high=legal[-1]))


def _statistics(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    low, high = rules.lowest_statistic, rules.highest_statistic
    for each in sheet.ratings:
        if not row_named(rules.all_statistics, each.name):
            yield Problem("creation-body", t("not-listed", name=t.term(each.name)))
        elif row_named(sheet.ratings, each.name) != each or sheet.ratings.count(each) > 1:
            yield Problem("creation-body", t("listed-twice", name=each.name))
        elif not low <= each.rating <= high:
            yield Problem("creation-body", t("start-between", name=t.term(each.name), low=low, high=high))
    for listed in rules.offered(rules.statistics):
        if not row_named(sheet.statistics, listed.name):
            yield Problem("creation-body", t("statistic-missing", name=t.term(listed.name)))


def _body(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    gauges = (("pv", sheet.max_pv, rules.starting_pv), ("pe", sheet.max_pe, rules.starting_pe))
    for gauge, maximum, start in gauges:
        if maximum < start:
            yield Problem("creation", t("gauge-too-low", gauge=t(gauge), start=start))
    if sheet.natural_protection > (limit := rules.natural_protection_limit):
        yield Problem(
            "creation-body", t("start-between", name=t("field-natural_protection"), low=0, high=limit)
        )


def _reserve(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    points = left(rules, sheet)
    if points < 0:
        yield Problem("creation", t("reserve-overspent", count=-points))
    elif points > rules.kept_reserve:
        yield Problem("creation", t("reserve-unspent", count=points, kept=rules.kept_reserve))
    elif points != sheet.reserve:
        yield Problem("creation", t("reserve-miscounted", count=points))


def _gear(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    held, stock = goods.held(rules, sheet).values(), goods.stock(rules).values()
    if (excess := goods.total(held) - rules.gear_budget) > 0:
        yield Problem("creation-gear", t("gear-overspent", count=excess, budget=rules.gear_budget))
    listed = [good.row for good in stock]
    for good in held:
        is_keepsake = good.shelf == "items" and goods.effect(rules, good.row) is None
        if not is_keepsake and good.row not in listed:
            yield Problem("catalogue", t("not-listed", name=good.label))
    for weapon in sheet.weapons:
        if (row := row_named(rules.weapons, weapon.name)) and row.natural and row.name != rules.bare_hands:
            yield Problem("creation-gear", t("natural-weapon", name=t.term(row.name)))
