"""The choices that a player leaves to chance."""

from collections import Counter
from random import Random
from typing import Any

from paravent.engine import Values, row_named, share_out
from paravent.games.evolution.character import QUALITIES
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.training import usual_characteristic
from paravent.games.evolution.creation.choices import CHARACTERISTIC_POINTS, SECONDARY_POINTS, bill, build
from paravent.games.evolution.creation.legality import is_settled
from paravent.games.evolution.creation.lives import HIGHEST_NEW_SCORE, cost_of, level_key, periods, proposal
from paravent.games.evolution.gear.arms import proficiency
from paravent.games.evolution.gear.wealth import means
from paravent.games.evolution.house_rules import HouseRules, SecondRules

_LOWEST_SENSIBLE_SCORE = 2
_MOST_DRAWS = 50


def surprise(random: Random, rules: HouseRules, chosen: Values) -> Values:
    values = dict(chosen)
    for fill in (_life, _skills, _characteristics, _qualities, _rifts, _gear):
        fill(random, rules, values)
    return values


def _life(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    """Episodes that pay for the gear already chosen, if a few draws find any."""
    for _ in range(_MOST_DRAWS):
        drawn = dict(values)
        _episodes(random, rules, drawn)
        if _affords(rules, drawn):
            break
    values |= drawn


def _affords(rules: HouseRules, values: Values) -> bool:
    sheet = build(rules, values)
    return bill(rules, sheet) <= means(rules, sheet.wealth).equipment


def _episodes(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    def left() -> int:
        return rules.episode_points - cost_of(rules, (each.episode for each in periods(rules, values)))

    values["episodes"] = tuple(values.get("episodes") or ())
    while left() < 0:
        values["episodes"] = values["episodes"][:-1]
    kinds = rules.offered(rules.episodes)
    for kind in random.sample(kinds, len(kinds)):
        if kind.name not in values["episodes"] and not is_settled(rules, left()):
            levels = [level for level, row in enumerate(rules.episode_levels, 1) if row.cost <= left()]
            values[level_key(kind)] = random.choice(levels)
            values["episodes"] += (kind.name,)


def _skills(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    lived = periods(rules, values)
    tastes = {}
    for period in lived:
        for at, slot in enumerate(period.slots):
            tastes[slot.key] = (len(period.slots) - at) * random.randint(1, 3)
            if slot.usual_speciality:
                values.setdefault(slot.speciality_key, random.choice(slot.offered.trunk.specialities))
    shown, fancied = proposal(lived, {}) | values, proposal(lived, values, tastes)
    for period in lived:
        ranges = {slot.key: range(period.most_in_one + 1) for slot in period.slots}
        if not ranges.keys() & values.keys():
            values |= {key: fancied[key] for key in ranges}
        else:
            values |= share_out(
                random, period.points, ranges, shown if period.spent(shown) == period.points else values
            )


def _characteristics(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    """The one that the skills use most is strong."""
    sheet = build(rules, values)
    uses: Counter[str] = Counter()
    for skill in sheet.skills:
        uses[usual_characteristic(rules, sheet, skill.name)] += skill.score**2
    lowest = {each.value: 1 if each in values else _LOWEST_SENSIBLE_SCORE for each in Characteristic}
    if uses and not lowest.keys() & values.keys():
        lowest[uses.most_common(1)[0][0]] = HIGHEST_NEW_SCORE - 1
    if sum(values.get(name, low) for name, low in lowest.items()) > CHARACTERISTIC_POINTS:
        lowest = dict.fromkeys(lowest, 1)
    ranges = {name: range(low, HIGHEST_NEW_SCORE + 1) for name, low in lowest.items()}
    values |= share_out(random, CHARACTERISTIC_POINTS, ranges, values)
    values.setdefault("weakness", random.choice([name for name in ranges if values[name] > 1]))


def _qualities(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    for each in Characteristic:
        values.setdefault(f"{each}_quality", random.choice(QUALITIES[each]))
    if isinstance(rules, SecondRules):
        ranges = {f"{each}_quality_score": range(rules.highest_new_quality + 1) for each in Characteristic}
        values |= share_out(random, rules.quality_points, ranges, values)


def _rifts(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    profile = row_named(rules.profiles, values.get("profile") or "") or random.choice(
        rules.offered(rules.profiles)
    )
    count = random.randint(1, min(SECONDARY_POINTS, len(profile.offered)))
    secondary = values.get("secondary") or random.sample(profile.offered, count)
    values |= {"profile": profile.name, "secondary": tuple(secondary[:SECONDARY_POINTS])}


def _gear(random: Random, rules: HouseRules, values: dict[str, Any]) -> None:
    def affords(**more: object) -> bool:
        return _affords(rules, values | more)

    if rules.amnesia:
        values.setdefault("ruin", random.randint(1, rules.amnesia_die))
    if values.get("weapons") or values.get("armour"):
        return
    sheet = build(rules, values)
    if weapons := [
        each for each in rules.offered(rules.weapons) if each.price and affords(weapons=(each.name,))
    ]:
        best = max(weapons, key=lambda each: (proficiency(rules, sheet, each), random.random()))
        values["weapons"] = (best.name,)
    if armours := [
        each.name for each in rules.offered(rules.armours) if each.price and affords(armour=each.name)
    ]:
        values["armour"] = random.choice(armours)
