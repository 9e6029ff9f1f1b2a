"""A nameless fighter, made on the spot."""

from random import Random

from paravent.engine import Form, Generated, Generator, Option, Pick, Values
from paravent.games.virrouge.character import Sheet, Skill, Statistic
from paravent.games.virrouge.creation.catalogue import Use
from paravent.games.virrouge.creation.outfit import outfit
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t

_ROLES = {
    "fighter": ("Mêlée", "Parade", "Intimidation"),
    "shooter": ("Tir", "Esquive", "Athlétisme"),
    "scout": ("Tir", "Esquive", "Observation", "Discrétion"),
    "trader": ("Mêlée", "Esquive", "Troc", "Persuasion"),
}


def _form(rules: HouseRules, given: Values) -> Form:
    grades = tuple(
        Option(x.name, t.term(x.name), t("grade-detail", score=x.score, pv=x.max_pv))
        for x in rules.offered(rules.grades)
    )
    roles = Option.for_ids(t, "extra", _ROLES)
    return (
        Pick(
            "grade", t("grade"), options=grades, default=grades[(len(grades) - 1) // 2].value, rule="extras"
        ),
        Pick("role", t("role"), options=roles, default=roles[0].value),
    )


def _skill_names(random: Random, rules: HouseRules, role: str) -> list[str]:
    """The role's, as far as the table has them, and always a way to attack and to defend."""
    offered = rules.offered(rules.catalogue)
    wanted = [rules.now_called("catalogue", name) for name in _ROLES[role]]
    rows = [row for row in offered if row.name in wanted]
    for use in (Use.ATTACK, Use.DEFENCE):
        listed = [row for row in offered if row.use is use]
        if listed and not any(row.use is use for row in rows):
            rows.append(random.choice(listed))
    return [row.name for row in rows]


def _make(random: Random, rules: HouseRules, *, grade: str, role: str) -> list[Generated]:
    level = next(each for each in rules.grades if each.name == grade)
    phy, *others = (
        Statistic(x.name, random.randint(rules.lowest_statistic, rules.highest_statistic))
        for x in rules.all_statistics
    )
    sheet = Sheet(
        phy=phy.rating,
        statistics=tuple(others),
        max_pv=level.max_pv,
        max_pe=level.max_pe,
        skills=tuple(Skill(name, level.score) for name in _skill_names(random, rules, role)),
    )
    gear = outfit(random, rules, sheet, level.gear_budget)
    return [Generated(t(f"extra-{role}"), goods.swapped(sheet, gained=gear))]


EXTRA = Generator("extra", t("extra"), _form, _make)
