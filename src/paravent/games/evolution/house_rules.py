"""The options of each edition, and the numbers that are our own rulings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from paravent.engine import (
    Among,
    Conditions,
    Formula,
    Governs,
    Name,
    Powered,
    Powers,
    between,
    require_distinct,
    row_named,
    starting_set,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.creation.catalogue import (
    EPISODE_KINDS,
    EPISODE_LEVELS,
    PROFILES,
    RIFT_KINDS,
    WEALTH_LEVELS,
    Aptitude,
    EpisodeKind,
    EpisodeLevel,
    Profile,
    WealthLevel,
)
from paravent.games.evolution.gear.catalogue import ARMOURS, WEAPONS, Armour, Weapon
from paravent.games.evolution.health.dangers import read_damage
from paravent.games.evolution.words import FOLDER, t
from paravent.language import InvalidInputError, Messages, Text, fold

CONDITIONS, POWERS = starting_set(FOLDER)
HIGHEST_TARGET = 200
Ones = Annotated[int, between(1, 20)]
Target = Annotated[int, between(1, HIGHEST_TARGET)]
UsualTarget = Annotated[Target, Governs("usual-target")]
SoakTarget = Annotated[Target, Governs("soak-roll")]
Cost = Annotated[int, between(1, 1000), Governs("experience")]


class HealthScale(StrEnum):
    SHORT = "short"
    LONG = "long"


@dataclass(frozen=True)
class HouseRules(Powered):
    """What the editions share."""

    tie_succeeds: Annotated[bool, Governs("tie")] = True
    health_scale: Annotated[HealthScale, Governs("health")] = HealthScale.SHORT
    shortest_run: Annotated[int, between(2, 6), Governs("evolution-runs")] = 3
    usual_target: UsualTarget = 12
    common_trunk_penalty: Annotated[int, between(-6, 0), Governs("common-trunk-default")] = -2
    floating_floor: Annotated[int, between(0, 5), Governs("floating-reserve")] = 1
    knock_out_dice: Annotated[int, between(-9, 0), Governs("knock-out")] = -2
    knock_out_target: Annotated[Target, Governs("knock-out")] = 18
    bleeding_seconds: Annotated[int, between(1, 3600), Governs("knock-out")] = 60
    first_aid_seconds: Annotated[int, between(3, 3600), Governs("care")] = 60
    shaken_recovery: Annotated[int, between(1, 10), Governs("recovery-shaken")] = 1
    soak_target: SoakTarget = 6
    parry_cost: Annotated[int, between(0, 10), Governs("parry-effect")] = 1
    weapons: Annotated[tuple[Weapon, ...], Governs("weapons")] = WEAPONS
    fists: Annotated[Name, Among("weapons"), Governs("weapons")] = "Poings"
    armours: Annotated[tuple[Armour, ...], Governs("armours")] = ARMOURS
    added_skills: Annotated[tuple[Aptitude, ...], Governs("catalogue")] = ()
    episode_points: Annotated[int, between(1, 50), Governs("episode-budget")] = 20
    episode_levels: Annotated[tuple[EpisodeLevel, ...], Governs("episode-budget")] = EPISODE_LEVELS
    episodes: Annotated[tuple[EpisodeKind, ...], Governs("episode-budget")] = EPISODE_KINDS
    rifts: Annotated[tuple[Aptitude, ...], Governs("profiles")] = RIFT_KINDS
    profiles: Annotated[tuple[Profile, ...], Governs("profiles")] = PROFILES
    wealth_levels: Annotated[tuple[WealthLevel, ...], Governs("wealth-rest")] = WEALTH_LEVELS
    amnesia: Annotated[bool, Governs("wealth-rest")] = False
    amnesia_die: Annotated[int, between(2, 6), Governs("wealth-rest")] = 6
    skill_cost: Cost = 10
    characteristic_cost: Cost = 20
    rift_cost: Cost = 20
    conditions: Conditions = CONDITIONS
    powers: Powers = POWERS

    def __post_init__(self) -> None:
        require_distinct(
            self.weapons, self.armours, self.added_skills, self.episodes, self.rifts, self.profiles
        )
        for table, count in (("episode_levels", len(EPISODE_LEVELS)), ("wealth_levels", len(WEALTH_LEVELS))):
            if len(getattr(self, table)) != count:
                raise InvalidInputError(t("one-row-a-level", table=t(f"field-{table}"), count=count))
        for table in ("episodes", "profiles"):
            if not self.offered(getattr(self, table)):
                raise InvalidInputError(t("empty-table", table=t(f"field-{table}")))
        for profile in self.profiles:
            for name in (profile.rift, *profile.offered):
                if not row_named(self.rifts, name):
                    raise InvalidInputError(t("unlisted-rift", profile=profile.name, name=name))

    @classmethod
    def namesakes(cls) -> tuple[str, ...]:
        return "rifts", "powers"

    def messages(self) -> Messages:
        return t

    def gauges(self) -> dict[str, Text]:
        return {"pv": t("hit-points")}

    def score_names(self) -> list[str]:
        return [*Characteristic, "nexts", *(each.name for each in self.rifts)]

    def damage(self, text: str) -> Formula:
        return read_damage(text)

    def power_of(self, rift: str) -> str:
        """A Déchirure works as the power of its name, or of the name that we gave it."""
        if row_named(self.powers, rift):
            return rift
        firsts = (each.name for each in RIFT_KINDS if fold(self.now_called("rifts", each.name)) == fold(rift))
        return next((self.now_called("powers", first) for first in firsts), rift)


@dataclass(frozen=True)
class FirstRules(HouseRules):
    fumble: Annotated[Ones | Literal["confirmed", "majority"], Governs("fumble")] = "confirmed"
    confirming_face: Annotated[int, between(1, 6), Governs("fumble")] = 5
    fewest_rolled: Annotated[int, between(1, 3), Governs("pool-limits")] = 1


@dataclass(frozen=True)
class SecondRules(HouseRules):
    usual_target: UsualTarget = 15
    soak_target: SoakTarget = 9
    fumble: Annotated[Ones, Governs("fumble")] = 2
    regression_points: Annotated[int, between(0, 10), Governs("fumble")] = 1
    evolution_die: Annotated[bool, Governs("evolution-die")] = True
    defence_base: Annotated[int, between(0, 30), Governs("passive-defence")] = 6
    points_per_die: Annotated[int, between(1, 6), Governs("conversion")] = 2
    skill_cost: Cost = 50
    characteristic_cost: Cost = 100
    rift_cost: Cost = 100
    quality_points: Annotated[int, between(0, 30), Governs("quality-score")] = 8
    highest_new_quality: Annotated[int, between(0, 6), Governs("quality-score")] = 4

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.quality_points > self.highest_new_quality * len(Characteristic):
            raise InvalidInputError(
                t("too-many-quality-points", points=self.quality_points, most=self.highest_new_quality)
            )
