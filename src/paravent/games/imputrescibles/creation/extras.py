"""Nameless people and zombies, made on the spot."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from random import Random

from paravent.engine import Form, Generated, Generator, Known, Option, Pick, Values, share_out
from paravent.games.imputrescibles.character import (
    HIGHEST_RANK,
    LOWEST_RANK,
    RANK_FIELDS,
    Carried,
    Ranks,
    Sheet,
    Skill,
)
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t

GRADES = ("weak", "ordinary", "tough")
_STRONG_POINT = 3
_MINDLESS = {"esprit": LOWEST_RANK, "presence": LOWEST_RANK}


@dataclass(frozen=True)
class _Part:
    strengths: tuple[str, ...]
    skill: Callable[[HouseRules], str] = lambda rules: ""
    firearm: bool | None = None
    """`None` for bare hands."""
    undead: bool = False


_PARTS = {
    "bruiser": _Part(("force", "constitution"), attrgetter("melee_skill"), firearm=False),
    "gunman": _Part(("agilite", "perception"), attrgetter("firearm_skill"), firearm=True),
    "driver": _Part(("agilite", "perception"), attrgetter("driving_skill"), firearm=True),
    "bystander": _Part(("esprit", "presence"), attrgetter("bluff_skill")),
    "zombie": _Part(("force", "constitution"), undead=True),
}


def grade_points(rules: HouseRules) -> dict[str, int]:
    points = (rules.weak_extra_points, rules.ordinary_extra_points, rules.tough_extra_points)
    return dict(zip(GRADES, points, strict=True))


def _form(rules: HouseRules, given: Values) -> Form:
    grades = tuple(
        Option(grade, t(f"grade-{grade}"), t("grade-points", points=points))
        for grade, points in grade_points(rules).items()
    )
    return (
        Pick("grade", t("grade"), options=grades, default="ordinary", rule="foes"),
        Pick("role", t("field-role"), options=Option.for_ids(t, "extra", _PARTS), default="gunman"),
    )


def _ranks(random: Random, points: int, part: _Part) -> Ranks:
    floors = dict.fromkeys(part.strengths, _STRONG_POINT)
    ranges = {name: range(floors.get(name, LOWEST_RANK), HIGHEST_RANK + 1) for name in RANK_FIELDS.values()}
    ranks = share_out(random, points, ranges, {})
    return Ranks(**(ranks | _MINDLESS if part.undead else ranks))


def _weapons(random: Random, rules: HouseRules, part: _Part, level: int) -> tuple[Carried, ...]:
    """The tougher the extra, the further up the price list it may reach."""
    fitting = sorted(
        (x for x in rules.weapons_for_sale if x.is_firearm == part.firearm), key=lambda x: x.price
    )
    within_reach = fitting[: max(len(fitting) * (level + 1) // len(GRADES), 1)]
    return (Carried(random.choice(within_reach).name),) if fitting else ()


def _make(random: Random, rules: HouseRules, *, grade: str, role: str) -> list[Generated]:
    part, level = _PARTS[role], GRADES.index(grade)
    skill = part.skill(rules)
    sheet = Sheet(
        ranks=_ranks(random, grade_points(rules)[grade], part),
        skills=(Skill(skill, min(level, rules.highest_skill)),) if skill and level else (),
        weapons=_weapons(random, rules, part, level),
        powers=tuple(map(Known, rules.zombie_powers())) if part.undead else (),
        undead=part.undead,
    )
    return [Generated(t(f"extra-{role}"), sheet)]


EXTRA = Generator("extra", t("extra"), _form, _make)
