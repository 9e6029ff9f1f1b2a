"""The rest of a character, left to chance."""

from random import Random
from typing import Any

from paravent.engine import Values
from paravent.games.virrouge.creation.catalogue import slug
from paravent.games.virrouge.creation.choices import (
    METIERS,
    RACES,
    build,
    rating_key,
    score_key,
    suggested_skills,
)
from paravent.games.virrouge.creation.costs import free_skills, left, score_range
from paravent.games.virrouge.creation.outfit import outfit
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.growth.experience import SKILL_PRICE, point_price
from paravent.games.virrouge.house_rules import HouseRules

_STRIDE = 5
_FAVOURED, _FAVOUR = 3, 2
"""The first skills are raised so many times more often."""


def surprise(random: Random, rules: HouseRules, chosen: Values) -> Values:
    values = {"race": random.choice(RACES), "metier": random.choice(list(METIERS)), **chosen}
    values["skills"] = _skills(random, rules, values)
    wishes = {key: values.pop(key) for key in list(values) if key.startswith("score_")}
    _settle_body(random, rules, values)
    _spend(random, rules, values, wishes)
    while left(rules, build(rules, values)) > rules.kept_reserve and _buy_a_skill(random, rules, values):
        _spend(random, rules, values, {})
    kept = [name for shelf in goods.SHELVES for name in chosen.get(shelf, ())]
    gear = outfit(random, rules, build(rules, values), rules.gear_budget, kept)
    return values | {shelf: [x.entry.name for x in gear if x.shelf == shelf] for shelf in goods.SHELVES}


def _skills(random: Random, rules: HouseRules, values: Values) -> list[str]:
    """Those chosen, then the métier's, a way to attack and to defend, and any others."""
    names = list(values.get("skills") or suggested_skills(rules, values["metier"]))
    listed = rules.offered(rules.catalogue)
    shuffled = random.sample(listed, len(listed))
    uses = {row.use for row in shuffled if row.name in names}
    needed = {row.use: row.name for row in shuffled if row.use.is_combat and row.use not in uses}
    others = [*needed.values(), *suggested_skills(rules, values["metier"]), *(row.name for row in shuffled)]
    invented = slug(values.get("invented_skill", ""))
    others = [name for name in others if slug(name) != invented]
    return list(dict.fromkeys(names + others))[
        : max(len(values.get("skills", ())), _free_slots(rules, values))
    ]


def _free_slots(rules: HouseRules, values: Values) -> int:
    """For listed skills: an invented one takes its own."""
    invented = slug(values.get("invented_skill", ""))
    is_apart = bool(invented) and invented not in map(slug, values.get("skills", ()))
    return max(free_skills(rules) - is_apart, 0)


def _settle_body(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    """Rolls the statistics that are not chosen, then gives up whatever the reserve cannot pay."""
    keys = [rating_key(each.name) for each in rules.all_statistics]
    rolled = [key for key in keys if key not in values]
    values |= {key: random.randint(rules.lowest_statistic, rules.highest_statistic) for key in rolled}
    luxuries = [*rolled, "natural_protection", "max_pe", "max_pv", *keys]
    while left(rules, build(rules, values)) < 0:
        if len(values["skills"]) > _free_slots(rules, values):
            values["skills"].pop()
        else:
            values.pop(luxuries.pop(0), None)


def _spend(random: Random, rules: HouseRules, values: dict[str, Any], wishes: Values) -> None:
    """Pays for the scores wished for, raises the others, and only then the wished ones further."""
    wishes = {key: values.pop(key) for key in list(values) if key.startswith("score_")} | dict(wishes)
    sheet = build(rules, values)
    points = left(rules, sheet)
    skills = {score_key(skill.name): skill for skill in sheet.skills}
    values |= {key: skill.score for key, skill in skills.items()}

    def room(key: str) -> int:
        ceiling: int = score_range(rules, sheet, skills[key].name)[-1] - values[key]
        return min(ceiling, points // point_price(skills[key]))

    def lift(key: str, wanted: int) -> None:
        nonlocal points
        gain = max(0, min(wanted, room(key)))
        values[key] += gain
        points -= gain * point_price(skills[key])

    for key in filter(wishes.__contains__, skills):
        lift(key, wishes[key] - values[key])
    for keys, floor in (([x for x in skills if x not in wishes], 0), (list(skills), rules.kept_reserve)):
        while points > floor and (raisable := [key for key in keys if room(key)]):
            weights = [_FAVOUR if place < _FAVOURED else 1 for place in range(len(raisable))]
            lift(random.choices(raisable, weights)[0], _STRIDE)


def _buy_a_skill(random: Random, rules: HouseRules, values: dict[str, Any]) -> bool:
    """For a reserve that the scores cannot soak up."""
    others = [row.name for row in rules.offered(rules.catalogue) if row.name not in values["skills"]]
    if not others or left(rules, build(rules, values)) < SKILL_PRICE:
        return False
    values["skills"].append(random.choice(others))
    return True
