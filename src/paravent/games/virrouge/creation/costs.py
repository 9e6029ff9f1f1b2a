"""What a new character's sheet takes out of the starting reserve."""

from math import ceil

from paravent.games.virrouge.character import LOWEST, Mark, Sheet, Skill
from paravent.games.virrouge.growth.experience import GAUGE_PRICE, SKILL_PRICE, THRESHOLD_PRICE, point_price
from paravent.games.virrouge.growth.learning import THRESHOLD_STEP
from paravent.games.virrouge.house_rules import HouseRules


def free_skills(rules: HouseRules) -> int:
    return min(rules.starting_skills, len(rules.offered(rules.catalogue)))


def score_range(rules: HouseRules, sheet: Sheet, skill_name: str) -> range:
    base = sheet.base_score(rules, skill_name)
    return range(base, max(base, rules.starting_score_limit) + 1)


def _skill_cost(rules: HouseRules, sheet: Sheet, skill: Skill) -> int:
    points = max(skill.score - sheet.base_score(rules, skill.name), 0)
    thresholds = ceil((skill.critical - LOWEST) / THRESHOLD_STEP)
    star = SKILL_PRICE if skill.mark is Mark.STAR else 0
    return star + points * point_price(skill) + thresholds * THRESHOLD_PRICE


def spent(rules: HouseRules, sheet: Sheet) -> int:
    """A statistic under its starting value gives points back."""
    ratings = sum(each.rating - rules.starting_statistic for each in sheet.ratings)
    gains = (sheet.max_pv - rules.starting_pv, sheet.max_pe - rules.starting_pe)
    return (
        ratings * rules.statistic_price
        + sum(ceil(max(gain, 0) / rules.gauge_step) for gain in gains) * GAUGE_PRICE
        + sheet.natural_protection * rules.natural_protection_price
        + sum(_skill_cost(rules, sheet, skill) for skill in sheet.owned_skills)
    )


def left(rules: HouseRules, sheet: Sheet) -> int:
    return rules.starting_reserve - spent(rules, sheet)
