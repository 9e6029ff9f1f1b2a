"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from typing import Annotated

from paravent.engine import (
    Among,
    Condition,
    Conditions,
    Governs,
    Line,
    Name,
    Powered,
    Powers,
    between,
    require_distinct,
    row_named,
    starting_set,
)
from paravent.games.imputrescibles.creation.catalogue import (
    ADVANTAGES,
    CAREERS,
    DISADVANTAGES,
    SKILLS,
    Career,
    Listed,
)
from paravent.games.imputrescibles.gear.catalogue import FISTS, MOST_DOLLARS, WEAPONS, Weapon
from paravent.games.imputrescibles.words import FOLDER, t
from paravent.language import InvalidInputError, Messages, Text, fold

LONGEST_LAG, STRONGEST_BONUS = 30, 4
RankPoints = Annotated[int, between(6, 36)]
Penalty = Annotated[int, between(-12, 0), Governs("wound-penalty")]
SkillName = Annotated[Line, Among("skills")]

CONDITIONS, POWERS = starting_set(FOLDER)


@dataclass(frozen=True)
class HouseRules(Powered):
    tie_succeeds: Annotated[bool, Governs("check")] = True
    dodge_firearms: Annotated[bool, Governs("dodge")] = True
    wounded_penalty: Penalty = -1
    badly_wounded_penalty: Penalty = -2
    dying_penalty: Penalty = -3
    rest_boxes: Annotated[int, between(0, 30), Governs("recovery")] = 1
    care_boxes: Annotated[int, between(0, 30), Governs("recovery")] = 1
    chase_lost_at: Annotated[int, between(1, LONGEST_LAG), Governs("chase-end")] = 6
    chase_shots: Annotated[int, between(0, 20), Governs("chase-fire")] = 1
    keeps_initiative: Annotated[bool, Governs("kept-initiative")] = False
    tie_die_sides: Annotated[int, between(2, 20), Governs("initiative-tie")] = 6
    turn_seconds: Annotated[int, between(1, 600), Governs("turn-tracker")] = 6
    weapons: Annotated[tuple[Weapon, ...], Governs("weapons")] = WEAPONS
    bare_hands: Annotated[Name, Among("weapons"), Governs("weapons")] = FISTS.name
    rank_points: Annotated[RankPoints, Governs("creation")] = 21
    skill_points: Annotated[int, between(0, 60), Governs("creation")] = 6
    highest_skill: Annotated[int, between(1, STRONGEST_BONUS), Governs("creation")] = 2
    trait_bonus: Annotated[int, between(1, STRONGEST_BONUS), Governs("creation")] = 1
    careers: Annotated[tuple[Career, ...], Governs("creation")] = CAREERS
    skills: Annotated[tuple[Listed, ...], Governs("creation")] = SKILLS
    melee_skill: Annotated[SkillName, Governs("attack")] = "Bagarre"
    firearm_skill: Annotated[SkillName, Governs("attack")] = "Armes à feu"
    dodge_skill: Annotated[SkillName, Governs("dodge")] = "Esquive"
    driving_skill: Annotated[SkillName, Governs("chase")] = "Conduite"
    care_skill: Annotated[SkillName, Governs("recovery")] = "Soins"
    bluff_skill: Annotated[SkillName, Governs("usual-checks")] = "Baratin"
    search_skill: Annotated[SkillName, Governs("usual-checks")] = "Fouille"
    intimidation_skill: Annotated[SkillName, Governs("usual-checks")] = "Intimidation"
    advantages: Annotated[tuple[Listed, ...], Governs("creation")] = ADVANTAGES
    disadvantages: Annotated[tuple[Listed, ...], Governs("creation")] = DISADVANTAGES
    starting_dollars: Annotated[int, between(0, MOST_DOLLARS), Governs("money")] = 60
    skill_cost: Annotated[int, between(1, 100), Governs("experience")] = 5
    rank_cost: Annotated[int, between(1, 100), Governs("experience")] = 5
    weak_extra_points: Annotated[RankPoints, Governs("foes")] = 14
    ordinary_extra_points: Annotated[RankPoints, Governs("foes")] = 18
    tough_extra_points: Annotated[RankPoints, Governs("foes")] = 23
    conditions: Conditions = CONDITIONS
    powers: Powers = POWERS

    def __post_init__(self) -> None:
        require_distinct(self.weapons, self.careers, self.skills, self.advantages + self.disadvantages)
        if not self.offered(self.careers):
            raise InvalidInputError(t("no-careers"))
        if self.skill_points > (most := len(self.offered(self.skills)) * self.highest_skill):
            raise InvalidInputError(t("too-few-skills", points=self.skill_points, most=most))

    @property
    def weapons_for_sale(self) -> list[Weapon]:
        return [each for each in self.offered(self.weapons) if fold(each.name) != fold(self.bare_hands)]

    def weapon(self, name: str) -> Weapon | None:
        return row_named(self.weapons, name)

    def own_condition(self, name: str) -> Condition | None:
        """One of the starting set, under whatever name it has here."""
        return row_named(self.conditions, self.now_called("conditions", name))

    def zombie_powers(self) -> list[str]:
        names = (self.now_called("powers", name) for name in ("Étreinte", "Contagion"))
        return [name for name in names if row_named(self.offered(self.powers), name)]

    def messages(self) -> Messages:
        return t

    def gauges(self) -> dict[str, Text]:
        return {"cases": t("boxes")}

    def score_names(self) -> list[str]:
        ranks = ("force", "agilite", "constitution", "perception", "esprit", "presence")
        return [*ranks, *(each.name for each in self.skills)]
