"""A sheet's numbers, for its ledger and its stat block."""

from collections.abc import Iterator

from paravent.engine.sheets.summaries import Score, Stat
from paravent.games.virrouge import equipment, goods
from paravent.games.virrouge.attack import damage_roll
from paravent.games.virrouge.catalogue import Use
from paravent.games.virrouge.character import Character, Sheet, listed_skill, skill_of, skills_for
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.skills import HIGHEST, LOWEST, Mark, Skill
from paravent.games.virrouge.words import t
from paravent.language import Text, fold


def _skill_scores(skill: Skill) -> Iterator[Score]:
    """A mark, and a threshold that has moved, each have a story of their own."""
    key = fold(skill.name)
    yield Score(f"skill:{key}", skill.label, skill.score)
    if skill.critical != LOWEST:
        yield Score(f"critical:{key}", t("critical-of", skill=skill.label), skill.critical)
    if skill.fumble != HIGHEST:
        yield Score(f"fumble:{key}", t("fumble-of", skill=skill.label), skill.fumble)
    if skill.mark in (Mark.STAR, Mark.CROSS):
        yield Score(f"{skill.mark}:{key}", t(f"{skill.mark}-of", skill=skill.label), 1)


def scores(rules: HouseRules, sheet: Sheet) -> Iterator[Score]:
    yield Score("reserve", t("field-reserve"), sheet.reserve)
    for skill in sheet.skills:
        if skill.mark is not Mark.UNOWNED:
            yield from _skill_scores(skill)
    for name in ("max_pv", "max_pe", "natural_protection"):
        yield Score(name, t(f"field-{name}"), getattr(sheet, name))
    ratings = {fold(each.name): each for each in reversed(sheet.ratings)}
    yield from (Score(f"rating:{key}", t.term(x.name), x.rating) for key, x in reversed(ratings.items()))
    yield Score("worth", t("gear-total"), goods.total(goods.held(rules, sheet).values()))


def _rated(skill: Skill) -> Text:
    if (skill.critical, skill.fumble) == (LOWEST, HIGHEST):
        return t("rated", name=skill.label, score=skill.score)
    return t("rated-fully", name=skill.label, score=skill.score, critical=skill.critical, fumble=skill.fumble)


def _with_cost(rules: HouseRules, skill: Skill) -> Text:
    return t("skill-and-cost", skill=_rated(skill), cost=listed_skill(rules, skill.name).pe_cost)


def stat_block(rules: HouseRules, character: Character) -> Iterator[Stat]:
    sheet = character.sheet
    ratings = tuple(t("rated", name=t.term(each.name), score=each.rating) for each in sheet.ratings)
    yield Stat(t("step-body"), t("body-line", pv=sheet.max_pv, pe=sheet.max_pe, ratings=ratings))
    *carried, fists = equipment.arms(rules, character)
    arms = [arm for arm in carried if not arm.breakage] or [fists]
    for arm in arms:
        skill = _with_cost(rules, skill_of(rules, character, arm.row.skill))
        damage = damage_roll(rules, arm.row).formula
        yield Stat(arm.label, t(f"{arm.row.nature}-weapon", skill=skill, damage=damage))
    defence = skills_for(rules, character, Use.DEFENCE)[0]
    yield Stat(t("value-defence"), _with_cost(rules, defence))
    if sheet.natural_protection:
        yield Stat(t("field-natural_protection"), sheet.natural_protection)
    for piece in equipment.pieces(rules, character):
        if not piece.breakage and (cover := goods.effect(rules, piece.row)):
            yield Stat(piece.label, cover)
    shown = {fold(defence.name), *(fold(arm.row.skill) for arm in arms)}
    if others := tuple(_rated(x) for x in sheet.owned_skills if fold(x.name) not in shown):
        yield Stat(t("field-skills"), others)
