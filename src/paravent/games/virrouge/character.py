"""A character as it is stored: its sheet, its vitals and its stance."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from paravent import engine
from paravent.engine import (
    DAY,
    Among,
    Distinct,
    Empowered,
    KnownPowers,
    Line,
    Name,
    Paragraphs,
    between,
    repeated,
    row_named,
)
from paravent.games.virrouge.creation.catalogue import PHY, Rating
from paravent.games.virrouge.gear.catalogue import ANY_SKILL, Item
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError, Text, fold

if TYPE_CHECKING:
    from paravent.games.virrouge.house_rules import HouseRules

LOWEST, HIGHEST = 5, 96
"""The bounds of both thresholds, and where each starts."""
BASE_SCORE = 30
LARGEST_GAUGE = 999
LARGEST_LOSS = 2 * LARGEST_GAUGE
LARGEST_RESERVE = 9999
WORST_SETBACK = -100
WORST_BREAKAGE = 12
TURN_SECONDS = 15
BLEEDING_SECONDS = 2 * TURN_SECONDS

Score = Annotated[int, between(LOWEST, HIGHEST)]
Breakage = Annotated[int, between(0, WORST_BREAKAGE)]
"""By how much an item missed its resistance roll. It works only at 0."""


class Mark(StrEnum):
    OWNED = "owned"
    STAR = "star"
    CROSS = "cross"
    UNOWNED = "unowned"
    """On a sheet, it gives that character a base score of their own in this skill."""


@dataclass(frozen=True)
class Skill:
    name: Annotated[Name, ANY_SKILL]
    score: Score = BASE_SCORE
    critical: Score = LOWEST
    fumble: Score = HIGHEST
    mark: Mark = Mark.OWNED

    def __post_init__(self) -> None:
        if not self.critical <= self.score <= self.fumble:
            bounds = {"low": self.critical, "high": self.fumble}
            raise InvalidInputError(t("score-out-of-bounds", skill=self.label, score=self.score, **bounds))

    @property
    def label(self) -> Text:
        return t.term(self.name)

    @property
    def is_owned(self) -> bool:
        return self.mark is Mark.OWNED or self.mark is Mark.STAR


@dataclass(frozen=True)
class Statistic:
    name: Annotated[Name, Among("statistics")]
    rating: Rating = 10


@dataclass(frozen=True)
class CarriedWeapon:
    name: Annotated[Name, Among("weapons")]
    breakage: Breakage = 0


@dataclass(frozen=True)
class WornProtection:
    name: Annotated[Name, Among("protections")]
    breakage: Breakage = 0


@dataclass(frozen=True)
class Sheet(Empowered):
    race: Line = ""
    metier: Line = ""
    phy: Rating = 10
    statistics: Annotated[tuple[Statistic, ...], Distinct()] = ()
    max_pv: Annotated[int, between(1, LARGEST_GAUGE)] = 10
    max_pe: Annotated[int, between(1, LARGEST_GAUGE)] = 10
    natural_protection: Annotated[int, between(0, 99)] = 0
    reserve: Annotated[int, between(0, LARGEST_RESERVE)] = 0
    """Experience still to spend. It is here, not in the vitals, because it follows a sheet between tables."""
    skills: tuple[Skill, ...] = ()
    weapons: tuple[CarriedWeapon, ...] = ()
    protections: tuple[WornProtection, ...] = ()
    items: tuple[Item, ...] = ()
    powers: KnownPowers = ()
    description: Paragraphs = ""

    def __post_init__(self) -> None:
        for name in repeated(skill.name for skill in self.skills):
            raise InvalidInputError(t("skill-twice", skill=t.term(name)))

    @property
    def owned_skills(self) -> list[Skill]:
        return [skill for skill in self.skills if skill.is_owned]

    def written(self, skill_name: str) -> Skill | None:
        return row_named(self.skills, skill_name)

    def items_for(self, skill_name: str) -> list[Item]:
        key = fold(skill_name)
        helpful = (item for item in self.items if item.bonus and fold(item.helps) == key)
        # A spare, kept for barter, helps no further.
        return list({fold(item.name): item for item in helpful}.values())

    @property
    def ratings(self) -> tuple[Statistic, ...]:
        return (Statistic(PHY, self.phy), *self.statistics)

    def base_score(self, rules: "HouseRules", skill_name: str) -> int:
        listed = rules.skill(skill_name)
        score = rules.base_score + listed.base_shift
        if listed.statistic and (followed := row_named(self.ratings, listed.statistic)):
            score += (followed.rating - rules.starting_statistic) * rules.statistic_weight
        return max(LOWEST, min(score, HIGHEST))

    def scores(self, rules: "HouseRules") -> dict[str, int]:
        unowned = {each.name: self.base_score(rules, each.name) for each in rules.catalogue}
        return unowned | {x.name: x.score for x in self.skills} | {x.name: x.rating for x in self.ratings}

    def ranked_powers(self, rules: object) -> dict[str, int]:
        """Its own, then those of its devices. A spare gives nothing more."""
        names = (*(each.name for each in self.powers), *(item.power for item in self.items if item.power))
        return dict.fromkeys({fold(name): name for name in names}.values(), 0)

    def avowing(self, is_avowed: Callable[[str], bool]) -> dict[str, Any]:
        items = tuple(x if not x.power or is_avowed(x.power) else replace(x, power="") for x in self.items)
        return {**super().avowing(is_avowed), "items": items}


@dataclass(frozen=True, slots=True)
class Vitals:
    pv_lost: Annotated[int, between(0, LARGEST_LOSS)] = 0
    pe_spent: Annotated[int, between(0, LARGEST_LOSS)] = 0
    """Over the maximum while a blind attack holds more PE than were left."""
    setback: Annotated[int, between(WORST_SETBACK, 0)] = 0
    """A mishap's penalty, which the next check uses up."""
    stabilised: bool = False
    bled_for: Annotated[int, between(0, BLEEDING_SECONDS - 1)] = 0
    """Seconds towards the next PV lost."""
    rested_for: Annotated[int, between(0, DAY)] = 0
    """Seconds towards the next day of rest."""
    breathed_for: Annotated[int, between(0, DAY)] = 0
    """Seconds towards getting all PE back."""


@dataclass(frozen=True, slots=True)
class Stance(engine.Stance):
    placed: bool = False
    """Whether initiative has given it a rank."""
    usual_rank: int | None = None
    """The rank to go back to, during a turn whose order a critical defence has changed."""
    goes_first: bool = False
    """In the next turn."""
    winded: bool = False
    """It paid in PV, and loses the next turn."""
    defenceless: bool = False
    has_defended: bool = False
    """In this turn, which rules a full rest out."""
    off_balance: bool = False
    """Its next attack has a penalty."""
    weapon: Annotated[str, Among("weapons")] = ""
    """The last one used."""
    aided_at: int | None = None
    """On the clock, the last try at first aid by someone who stays out of a fight under way."""
