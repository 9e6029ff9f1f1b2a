"""The sheet that a player's choices make."""

from dataclasses import replace
from typing import Any

from paravent.engine import Values, row_named
from paravent.games.evolution.character import (
    Carried,
    FirstSheet,
    Qualities,
    QualityScores,
    Rift,
    Scores,
    SecondSheet,
    Sheet,
    Skill,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.creation.catalogue import Profile
from paravent.games.evolution.creation.lives import HIGHEST_NEW_SCORE, learnt, periods
from paravent.games.evolution.gear.trade import catalogue, held
from paravent.games.evolution.gear.wealth import means, wealth_from
from paravent.games.evolution.house_rules import HouseRules, SecondRules

CHARACTERISTIC_POINTS, USUAL_SCORE = 16, 3
REQUIRED_RIFT, SECONDARY_POINTS = 4, 2


def blank_sheet(rules: HouseRules) -> Sheet:
    return SecondSheet() if isinstance(rules, SecondRules) else FirstSheet()


def build(rules: HouseRules, values: Values) -> Sheet:
    lived = periods(rules, values)
    episodes, points = tuple(period.episode for period in lived), learnt(lived, values)
    profile, ruin = row_named(rules.profiles, values.get("profile") or ""), values.get("ruin") or 0
    sheet = replace(
        blank_sheet(rules),
        concept=values.get("concept") or "",
        episodes=episodes,
        skills=tuple(Skill(name, min(score, HIGHEST_NEW_SCORE)) for name, score in points.items()),
        set_aside=sum(max(score - HIGHEST_NEW_SCORE, 0) for score in points.values()),
        scores=Scores(**_by_characteristic(values, "{}", USUAL_SCORE)),
        weakness=Characteristic(values["weakness"]) if values.get("weakness") else None,
        qualities=Qualities(**_by_characteristic(values, "{}_quality", "")),
        profile=profile.name if profile else "",
        rifts=_rifts(rules, profile, values.get("secondary") or ()) if profile else (),
        wealth=wealth_from(episodes, ruin),
        ruin=ruin,
        weapons=tuple(Carried(name) for name in values.get("weapons") or ()),
        armour=values.get("armour") or "",
    )
    if isinstance(sheet, SecondSheet):
        sheet = replace(sheet, quality_scores=quality_scores(values))
    return replace(sheet, funds=max(means(rules, sheet.wealth).equipment - bill(rules, sheet), 0))


def quality_scores(values: Values) -> QualityScores:
    return QualityScores(**_by_characteristic(values, "{}_quality_score", 0))


def _by_characteristic(values: Values, key: str, default: object) -> dict[str, Any]:
    return {each.value: values.get(key.format(each)) or default for each in Characteristic}


def _rifts(rules: HouseRules, profile: Profile, secondary: tuple[str, ...]) -> tuple[Rift, ...]:
    scores = {profile.rift: REQUIRED_RIFT}
    scores |= {name: max(SECONDARY_POINTS // len(secondary), 1) for name in secondary}
    kinds = ((row_named(rules.rifts, name), score) for name, score in scores.items())
    return tuple(Rift(kind.name, score, kind.characteristic) for kind, score in kinds if kind)


def bill(rules: HouseRules, sheet: Sheet) -> int:
    """What the sheet's weapons and armour cost this character."""
    rows = (row_named(catalogue(rules), name) for name in held(rules, sheet))
    return sum(means(rules, sheet.wealth).price(row.price) for row in rows if row)
