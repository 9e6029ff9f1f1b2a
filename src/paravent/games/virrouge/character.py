"""The character sheet."""

from dataclasses import dataclass, replace
from typing import Annotated

from paravent import engine
from paravent.engine import Among, Line, Name, Paragraphs, between
from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.schema import Distinct
from paravent.engine.world.clock import DAY
from paravent.engine.world.hashing import hashed_once, interned, remembered
from paravent.games.virrouge.catalogue import (
    PHY,
    STARTER_SKILLS,
    Item,
    ListedSkill,
    Rating,
    Use,
)
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.skills import HIGHEST, LOWEST, Mark, Skill
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError, fold

LARGEST_GAUGE = 999
LARGEST_LOSS = 2 * LARGEST_GAUGE
LARGEST_RESERVE = 9999
WORST_SETBACK = -100
WORST_BREAKAGE = 12
TURN_SECONDS = 15
BLEEDING_SECONDS = 2 * TURN_SECONDS

Breakage = Annotated[int, between(0, WORST_BREAKAGE)]
"""By how much an item missed its resistance roll. It works only at 0."""


@hashed_once
@dataclass(frozen=True)
class Statistic:
    name: Annotated[Name, Among("statistics")]
    rating: Rating = 10


@hashed_once
@dataclass(frozen=True)
class CarriedWeapon:
    name: Annotated[Name, Among("weapons")]
    breakage: Breakage = 0


@hashed_once
@dataclass(frozen=True)
class WornProtection:
    name: Annotated[Name, Among("protections")]
    breakage: Breakage = 0


@dataclass(frozen=True)
class Sheet:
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
    description: Paragraphs = ""

    def __post_init__(self) -> None:
        seen = set()
        for skill in self.skills:
            if (key := fold(skill.name)) in seen:
                raise InvalidInputError(t("skill-twice", skill=skill.label))
            seen.add(key)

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


@dataclass(frozen=True)
class Vitals:
    pv_lost: Annotated[int, between(0, LARGEST_LOSS)] = 0
    pe_spent: Annotated[int, between(0, LARGEST_GAUGE)] = 0
    setback: Annotated[int, between(WORST_SETBACK, 0)] = 0
    """A mishap's penalty, which the next check uses up."""
    stabilised: bool = False
    bled_for: Annotated[int, between(0, BLEEDING_SECONDS - 1)] = 0
    """Seconds towards the next PV lost."""
    rested_for: Annotated[int, between(0, DAY)] = 0
    """Seconds towards the next day of rest."""
    breathed_for: Annotated[int, between(0, DAY)] = 0
    """Seconds towards getting all PE back."""


@dataclass(frozen=True)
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


Character = engine.Character[Sheet, Vitals, Stance]
World = engine.World[Sheet, Vitals, Stance, HouseRules]


def base_score(rules: HouseRules, sheet: Sheet, skill_name: str) -> int:
    listed = listed_skill(rules, skill_name)
    score = rules.base_score + listed.base_shift
    if listed.statistic and (followed := row_named(sheet.ratings, listed.statistic)):
        score += (followed.rating - rules.starting_statistic) * rules.statistic_weight
    return max(LOWEST, min(score, HIGHEST))


def skill_of(rules: HouseRules, character: Character, name: str) -> Skill:
    return skill_on(rules, character.sheet, name)


@remembered
def skill_on(rules: HouseRules, sheet: Sheet, name: str) -> Skill:
    """The skill as the sheet has it, or else unowned at its base score."""
    return sheet.written(name) or Skill(name, base_score(rules, sheet, name), mark=Mark.UNOWNED)


@remembered
def listed_skill(rules: HouseRules, name: str) -> ListedSkill:
    """A weapon may call for a skill that the catalogue lacks, such as a beast's bite."""
    listed = row_named(rules.catalogue, name)
    return listed or ListedSkill(name, Use.ATTACK, rules.unlisted_pe_cost, rules.unlisted_damage_bonus)


def skills_for(rules: HouseRules, character: Character, use: Use) -> list[Skill]:
    return skills_on(rules, character.sheet, use)


def skills_on(rules: HouseRules, sheet: Sheet, use: Use) -> list[Skill]:
    """Best first."""
    return sorted((skill_on(rules, sheet, x.name) for x in _listed_for(rules, use)), key=lambda x: -x.score)


@remembered
def _listed_for(rules: HouseRules, use: Use) -> tuple[ListedSkill, ...]:
    """Never none: the starter list stands in where the table's has no skill of this use."""
    listed = [x for x in rules.catalogue if x.use is use] or [x for x in STARTER_SKILLS if x.use is use]
    return tuple(listed)


def skill_names(rules: HouseRules, *characters: Character) -> list[str]:
    """Those of the catalogue, then any others on these sheets."""
    listed = [skill.name for skill in rules.offered(rules.catalogue)]
    written = [skill.name for character in characters for skill in character.sheet.skills]
    return list({fold(name): name for name in listed + written}.values())


def unowned_skills(rules: HouseRules, character: Character) -> list[Skill]:
    """Those of the catalogue or the sheet that are neither owned nor crossed."""
    skills = (skill_of(rules, character, name) for name in skill_names(rules, character))
    return [skill for skill in skills if skill.mark is Mark.UNOWNED]


def with_skill(character: Character, skill: Skill) -> Character:
    return character.having(sheet=_rewritten(character.sheet, skill))


@remembered
def _rewritten(sheet: Sheet, skill: Skill) -> Sheet:
    """Rewrites the skill where it stands, or adds it at the end, so that no other moves."""
    old = sheet.written(skill.name)
    skills = tuple(skill if each is old else each for each in sheet.skills) if old else (*sheet.skills, skill)
    rewritten: Sheet = interned(replace(sheet, skills=skills))
    return rewritten
