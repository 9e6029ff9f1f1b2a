"""A character in a few lines."""

from collections.abc import Iterator

from paravent.engine import Stat
from paravent.games.virrouge.character import HIGHEST, LOWEST
from paravent.games.virrouge.fighter import Person, best_first
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.growth.skills import Ability
from paravent.games.virrouge.words import t
from paravent.language import Text


def _rated(skill: Ability) -> Text:
    if (skill.critical, skill.fumble) == (LOWEST, HIGHEST):
        return t("rated", name=skill.label, score=skill.score)
    return t("rated-fully", name=skill.label, score=skill.score, critical=skill.critical, fumble=skill.fumble)


def _with_cost(skill: Ability) -> Text:
    return t("skill-and-cost", skill=_rated(skill), cost=skill.pe_cost)


def stat_block(person: Person) -> Iterator[Stat]:
    sheet = person.sheet
    ratings = tuple(t("rated", name=t.term(each.name), score=each.rating) for each in sheet.ratings)
    yield Stat(t("step-body"), t("body-line", pv=sheet.max_pv, pe=sheet.max_pe, ratings=ratings))
    arms = [arm for arm in person.carried if not arm.breakage] or [person.fists]
    for arm in arms:
        yield Stat(
            arm.label, t(f"{arm.nature}-weapon", skill=_with_cost(arm.skill), damage=arm.damage.formula)
        )
    defence = best_first(person.defences)[0]
    yield Stat(t("value-defence"), _with_cost(defence))
    if sheet.natural_protection:
        yield Stat(t("field-natural_protection"), sheet.natural_protection)
    for piece in person.pieces:
        if not piece.breakage and (cover := goods.effect(person.rules, piece.row)):
            yield Stat(piece.label, cover)
    shown = {defence, *(arm.skill for arm in arms)}
    owned = (person.ability(each.name) for each in sheet.owned_skills)
    if others := tuple(_rated(skill) for skill in owned if skill not in shown):
        yield Stat(t("field-skills"), others)
