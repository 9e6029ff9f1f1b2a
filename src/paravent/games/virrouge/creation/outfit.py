"""Gear that suits a character's skills, within a budget."""

from collections.abc import Iterable
from random import Random

from paravent.games.virrouge.character import Sheet
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.gear.catalogue import Item, Protection, Weapon
from paravent.games.virrouge.gear.goods import Good
from paravent.games.virrouge.house_rules import HouseRules

_DEAREST = 3
"""A choice is among so many of the best that the budget allows."""


def outfit(
    random: Random, rules: HouseRules, sheet: Sheet, budget: int, wished: Iterable[str] = ()
) -> list[Good]:
    """What is wished for, then a weapon, something on the torso and a tool, where there is none yet."""
    stock, gear = goods.stock(rules), list[Good]()

    def affordable(good: Good) -> bool:
        return goods.total(gear) + good.worth <= budget

    def score(skill_name: str) -> int:
        skill = sheet.written(skill_name)
        return skill.score if skill else 0

    for name in wished:
        if affordable(stock[name]):
            gear.append(stock[name])
    weapons = [(x, score(x.row.skill)) for x in stock.values() if isinstance(x.row, Weapon) and affordable(x)]
    best = max((skill for _, skill in weapons), default=0)
    suitable = {
        "weapons": [good for good, skill in weapons if skill == best],
        "protections": [x for x in stock.values() if isinstance(x.row, Protection) and x.row.torso],
        "items": [x for x in stock.values() if isinstance(x.row, Item) and score(x.row.helps)],
    }
    for shelf, wares in suitable.items():
        within_reach = sorted(filter(affordable, wares), key=lambda good: good.worth)
        if within_reach and not any(good.shelf == shelf for good in gear):
            gear.append(random.choice(within_reach[-_DEAREST:]))
    return gear
