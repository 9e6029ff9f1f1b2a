"""All that keeps a sheet from being a legal new character."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple

from paravent.engine import Problem, row_named
from paravent.games.evolution.character import QUALITIES, Sheet
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.training import known_skills
from paravent.games.evolution.creation.choices import (
    CHARACTERISTIC_POINTS,
    REQUIRED_RIFT,
    SECONDARY_POINTS,
    bill,
)
from paravent.games.evolution.creation.lives import HIGHEST_NEW_SCORE, cost_of
from paravent.games.evolution.creation.teaching import Schooling
from paravent.games.evolution.gear.trade import catalogue, held
from paravent.games.evolution.gear.wealth import means, wealth_from
from paravent.games.evolution.house_rules import HouseRules, SecondRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import t
from paravent.language import Text, fold


def problems(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    for judge in (_episodes, _skills, _characteristics, _qualities, _rifts, _possessions):
        yield from judge(rules, sheet)
    for rule, rows in (("episodes", sheet.episodes), ("creation", sheet.skills), ("rifts", sheet.rifts)):
        counts = Counter(read_name(row.name).folded for row in rows)
        for name in dict.fromkeys(row.name for row in rows if counts[read_name(row.name).folded] > 1):
            yield Problem(rule, t("on-sheet-twice", name=name))


def _balance(rule: str, what: Text, left: int) -> Iterator[Problem]:
    if left:
        yield Problem(rule, t("points-left" if left > 0 else "points-over", what=what, count=abs(left)))


def _ceiling(rule: str, what: Text, score: int, most: int = HIGHEST_NEW_SCORE) -> Iterator[Problem]:
    if score > most:
        yield Problem(rule, t("too-high", what=what, most=most))


def is_settled(rules: HouseRules, left: int) -> bool:
    """Three Episodes of level 2, which wealth 4 asks for, leave points that buy no other."""
    return 0 <= left < min(level.cost for level in rules.episode_levels)


def _episodes(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    left = rules.episode_points - cost_of(rules, sheet.episodes)
    if not is_settled(rules, left):
        yield from _balance("episode-budget", t("field-episodes"), left)
    for episode in sheet.episodes:
        if not row_named(rules.episodes, episode.name):
            yield Problem("episodes", t("invented", name=episode.name))


def _skills(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    listed = (*known_skills(rules), *(name for kind in rules.episodes for name in kind.offered))
    heads = {read_name(name).folded.head for name in listed}
    schooling = Schooling(rules, sheet.episodes)
    for skill in sheet.skills:
        name = read_name(skill.name)
        yield from _ceiling("creation", name.label, skill.score)
        lacking = schooling.shortfall([skill.name], skill.score)
        if name.folded.head not in heads:
            yield Problem("catalogue", t("invented", name=skill.name))
        elif lacking:
            yield Problem("episodes", t("not-taught", skill=name.label, count=lacking))
    full = [skill.name for skill in sheet.skills if skill.score >= HIGHEST_NEW_SCORE]
    if lacking := schooling.shortfall(full, sheet.set_aside):
        yield Problem("creation", t("nothing-to-set-aside", most=HIGHEST_NEW_SCORE, count=lacking))
    yield from _balance("episodes", t("field-skills"), schooling.left)


def _characteristics(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    yield from _balance("creation", t("field-scores"), CHARACTERISTIC_POINTS - sum(astuple(sheet.scores)))
    for each in Characteristic:
        yield from _ceiling("creation", each.label, sheet.scores[each])
    if sheet.weakness is None:
        yield Problem("creation", t("choose-weakness"))


def _qualities(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    if lacking := tuple(each.label for each in Characteristic if not sheet.qualities[each].strip()):
        yield Problem("creation", t("choose-quality", characteristics=lacking))
    for each in Characteristic:
        name = sheet.qualities[each].strip()
        if name and fold(name) not in map(fold, QUALITIES[each]):
            yield Problem("quality", t("invented", name=name))
    if isinstance(rules, SecondRules):
        left = rules.quality_points - sum(map(sheet.quality_score, Characteristic))
        yield from _balance("quality-score", t("field-quality_scores"), left)
        for each in Characteristic:
            what = t("quality-of", characteristic=each.label)
            yield from _ceiling("quality-score", what, sheet.quality_score(each), rules.highest_new_quality)


def _rifts(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    profile = row_named(rules.profiles, sheet.profile)
    if profile is None:
        yield Problem("rifts", t("invented", name=sheet.profile) if sheet.profile else t("choose-profile"))
        return
    required, label = sheet.rift(profile.rift), t.term(profile.name)
    if required is None or required.score != REQUIRED_RIFT:
        yield Problem(
            "rifts", t("required-rift", profile=label, rift=t.term(profile.rift), score=REQUIRED_RIFT)
        )
    secondary = [rift for rift in sheet.rifts if rift is not required]
    for rift in secondary:
        if fold(rift.name) not in map(fold, profile.offered):
            yield Problem("rifts", t("foreign-rift", profile=label, rift=t.term(rift.name)))
    yield from _balance("rifts", t("field-secondary"), SECONDARY_POINTS - sum(x.score for x in secondary))


def _possessions(rules: HouseRules, sheet: Sheet) -> Iterator[Problem]:
    if rules.amnesia and not sheet.ruin:
        yield Problem("wealth-rest", t("roll-ruin"))
    if sheet.wealth != (level := wealth_from(sheet.episodes, sheet.ruin)):
        yield Problem("wealth", t("wrong-wealth", level=level))
    for name in dict.fromkeys(held(rules, sheet)):
        if not ((row := row_named(catalogue(rules), name)) and row.price):
            yield Problem("prices", t("not-for-sale", name=t.term(name)))
    if (over := bill(rules, sheet) + sheet.funds - means(rules, sheet.wealth).equipment) > 0:
        yield Problem("wealth", t("overspent", count=over))
    if sheet.money or sheet.unspent():
        yield Problem("creation", t("not-yet-earned"))
