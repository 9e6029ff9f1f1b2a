"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from typing import Annotated, Literal

from paravent.engine import (
    Among,
    Conditions,
    Governs,
    Name,
    Named,
    Power,
    Powered,
    Powers,
    between,
    is_avowed,
    require_distinct,
    row_named,
    starting_set,
    tags_of,
)
from paravent.games.virrouge.character import BASE_SCORE, Score
from paravent.games.virrouge.creation.catalogue import (
    MELEE,
    PHY,
    SHOOTING,
    STARTER_SKILLS,
    ListedSkill,
    ListedStatistic,
    Points,
    Rating,
    Use,
    slug,
)
from paravent.games.virrouge.gear.catalogue import (
    FISTS,
    STARTER_ITEMS,
    STARTER_PROTECTIONS,
    STARTER_WEAPONS,
    DamageRoll,
    ListedItem,
    Price,
    Protection,
    Weapon,
)
from paravent.games.virrouge.gear.natures import names_a_nature, of_one_nature
from paravent.games.virrouge.words import FOLDER, t
from paravent.language import InvalidInputError, Messages, Text, fold

Penalty = Annotated[int, between(-100, 0)]
Maximum = Annotated[int, between(1, 99)]


@dataclass(frozen=True)
class Grade:
    """How good an instant extra is."""

    name: Name
    score: Score = 50
    max_pv: Maximum = 10
    max_pe: Maximum = 10
    gear_budget: Price = 70


STARTER_GRADES = (
    Grade("Novice", score=35, max_pv=8, max_pe=8, gear_budget=40),
    Grade("Aguerri"),
    Grade("Vétéran", score=60, max_pv=12, max_pe=12, gear_budget=130),
    Grade("Élite", score=75, max_pv=15, max_pe=14, gear_budget=250),
)
STARTER_CONDITIONS, STARTER_POWERS = starting_set(FOLDER)


@dataclass(frozen=True)
class HouseRules(Powered):
    tie_succeeds: Annotated[bool, Governs("tie")] = False
    automatic_from: Annotated[Annotated[int, between(1, 200)] | Literal["never"], Governs("automatic")] = 90
    base_score: Annotated[Score, Governs("base-score")] = BASE_SCORE
    statistic_weight: Annotated[int, between(0, 10), Governs("base-score")] = 2
    starting_reserve: Annotated[int, between(0, 999), Governs("creation")] = 100
    kept_reserve: Annotated[int, between(0, 999), Governs("creation")] = 10
    starting_skills: Annotated[int, between(0, 30), Governs("creation")] = 6
    starting_score_limit: Annotated[Score, Governs("creation")] = 75
    starting_pv: Annotated[Maximum, Governs("creation")] = 10
    starting_pe: Annotated[Maximum, Governs("creation")] = 10
    starting_statistic: Annotated[Rating, Governs("creation-body")] = 10
    lowest_statistic: Annotated[Rating, Governs("creation-body")] = 7
    highest_statistic: Annotated[Rating, Governs("creation-body")] = 15
    statistic_price: Annotated[Points, Governs("creation-body")] = 2
    natural_protection_price: Annotated[Points, Governs("creation-body")] = 30
    natural_protection_limit: Annotated[Points, Governs("creation-body")] = 2
    gear_budget: Annotated[Price, Governs("creation-gear")] = 150
    broken_worth: Annotated[int, between(0, 100), Governs("barter-terms")] = 50
    new_cross_loss: Annotated[int, between(0, 50), Governs("bounds-clamp")] = 5
    ask_for_mishap: Annotated[bool, Governs("mishap")] = True
    mishap_penalty: Annotated[int, between(-50, -1), Governs("mishap")] = -10
    mishap_damage: Annotated[int, between(1, 20), Governs("mishap")] = 1
    thresholds_any_time: Annotated[bool, Governs("reserve-threshold")] = True
    gauge_step: Annotated[int, between(1, 20), Governs("reserve-gauge")] = 1
    halves_round_up: Annotated[bool, Governs("combat-numbers")] = True
    off_balance_penalty: Annotated[Penalty, Governs("combat-numbers")] = -10
    limb_penalty: Annotated[Penalty, Governs("combat-numbers")] = -10
    head_penalty: Annotated[Penalty, Governs("combat-numbers")] = -20
    repair_penalty: Annotated[Penalty, Governs("repair")] = -5
    pv_per_day: Annotated[Points, Governs("recovery")] = 1
    breather_minutes: Annotated[int, between(1, 1440), Governs("recovery")] = 5
    unlisted_pe_cost: Annotated[Points, Governs("catalogue")] = 2
    unlisted_damage_bonus: Annotated[Points, Governs("catalogue")] = 2
    catalogue: Annotated[tuple[ListedSkill, ...], Governs("catalogue")] = STARTER_SKILLS
    weapons: Annotated[tuple[Weapon, ...], Governs("catalogue")] = STARTER_WEAPONS
    bare_hands: Annotated[Name, Among("weapons"), Governs("catalogue")] = FISTS.name
    protections: Annotated[tuple[Protection, ...], Governs("catalogue")] = STARTER_PROTECTIONS
    items: Annotated[tuple[ListedItem, ...], Governs("catalogue")] = STARTER_ITEMS
    statistics: Annotated[tuple[ListedStatistic, ...], Governs("creation-body")] = ()
    """Beside PHY."""
    grades: Annotated[tuple[Grade, ...], Governs("extras")] = STARTER_GRADES
    conditions: Conditions = STARTER_CONDITIONS
    powers: Powers = STARTER_POWERS

    def __post_init__(self) -> None:
        gear: tuple[Named, ...] = (*self.weapons, *self.protections, *self.items)
        require_distinct(self.catalogue, gear, self.all_statistics, self.grades, key=slug)
        if not self.offered(self.grades):
            raise InvalidInputError(t("no-grade"))
        low, start, high = self.lowest_statistic, self.starting_statistic, self.highest_statistic
        if not low <= start <= high:
            raise InvalidInputError(t("statistic-bounds-crossed", low=low, start=start, high=high))
        for skill in self.catalogue:
            if skill.statistic and not row_named((ListedStatistic(PHY), *self.statistics), skill.statistic):
                known = tuple(each.name for each in self.all_statistics)
                raise InvalidInputError(
                    t("no-such-statistic", skill=t.term(skill.name), name=skill.statistic, known=known)
                )
        for item in self.items:
            if item.power and not is_avowed(self, item.power):
                raise InvalidInputError(t("secret-device-listed", item=t.term(item.name)))

    @property
    def all_statistics(self) -> tuple[ListedStatistic, ...]:
        """Those that a new character has."""
        return (ListedStatistic(PHY), *self.offered(self.statistics))

    def weapon(self, name: str) -> Weapon:
        """A name that the catalogue lacks is a light hand weapon."""
        return row_named(self.weapons, name) or Weapon(name, self.now_called("catalogue", MELEE))

    def carries_far(self, weapon: Weapon) -> bool:
        return weapon.ranged or fold(weapon.skill) == fold(self.now_called("catalogue", SHOOTING))

    def protection(self, name: str) -> Protection:
        """A name that the catalogue lacks stops nothing."""
        return row_named(self.protections, name) or Protection(name)

    def skill(self, name: str) -> ListedSkill:
        """A weapon may call for a skill that the catalogue lacks, such as a beast's bite."""
        listed = row_named(self.catalogue, name)
        return listed or ListedSkill(name, Use.ATTACK, self.unlisted_pe_cost, self.unlisted_damage_bonus)

    def skills_for(self, use: Use) -> list[ListedSkill]:
        """Never none: the starter list stands in where the table's has no skill of this use."""
        return [x for x in self.catalogue if x.use is use] or [x for x in STARTER_SKILLS if x.use is use]

    def weapon_damage(self, weapon: Weapon) -> DamageRoll:
        return DamageRoll(weapon, self.skill(weapon.skill).damage_bonus)

    def messages(self) -> Messages:
        return t

    def gauges(self) -> dict[str, Text]:
        return {"pv": t("pv"), "pe": t("pe")}

    def score_names(self) -> list[str]:
        rows: tuple[Named, ...] = (*self.statistics, *self.catalogue)
        return [PHY, *(each.name for each in rows)]

    def tags_on(self, power: Power) -> frozenset[str]:
        """Damage is physical unless a tag says otherwise. A power that deals none need have no nature."""
        tags = tags_of(power.tags)
        return of_one_nature(tags) if power.damage or names_a_nature(tags) else tags
