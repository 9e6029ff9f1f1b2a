"""The options, and the numbers that are our own rulings."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paravent.engine import (
    Among,
    Bookkeeping,
    Conditions,
    Formula,
    Governs,
    Name,
    Power,
    Powered,
    Powers,
    between,
    repeated,
    require_distinct,
    row_named,
)
from paravent.games.simulacres.checks.presets import RULED_TALENTS
from paravent.games.simulacres.creation.catalogue import METIERS, Metier
from paravent.games.simulacres.gear.catalogue import ARMOURS, WEAPONS, ArmourKind, Weapon
from paravent.games.simulacres.gear.written_damage import written_damage
from paravent.games.simulacres.health.zones import Pool
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Grade, Means
from paravent.games.simulacres.special.grimoire import (
    CONDITIONS,
    MAGIC_ART,
    POWERS,
    SCHOOLS,
    SPELLS,
    Magic,
    School,
    Spell,
)
from paravent.games.simulacres.talents import STARTING_LEVELS, UNUSABLE, Level, ListedTalent, TalentName
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, Messages, Text


class ArmourReduces(StrEnum):
    TOTAL = "total"
    POINTS = "points"


@dataclass(frozen=True)
class HouseRules(Powered):
    tie_succeeds: Annotated[bool, Governs("check")] = False
    localised: Annotated[bool, Governs("localised")] = True
    armour_reduces: Annotated[ArmourReduces, Governs("armour-total")] = ArmourReduces.TOTAL
    passe_seconds: Annotated[int, between(1, 60), Governs("passe")] = 5
    reserve_lasts: Annotated[bool, Governs("reserve")] = False
    find_way_component: Annotated[Component, Governs("find-way")] = Component.INSTINCTS
    find_way_means: Annotated[Means, Governs("find-way")] = Means.PERCEPTION
    unlisted_level: Annotated[Level, Governs("starting-levels")] = -2
    forced_level: Annotated[int, between(-10, 0), Governs("starting-levels")] = -4
    absent_rating: Annotated[int, between(0, 15), Governs("creature-tests")] = 3
    reserve_minutes: Annotated[int, between(1, 10_080), Governs("treatment")] = 60
    domain_points: Annotated[int, between(0, 21), Governs("creation-domains")] = 7
    highest_domain: Annotated[int, between(1, 3), Governs("creation-domains")] = 2
    lone_henchman: Annotated[Grade, Governs("gang")] = Grade.FORT
    six_henchmen: Annotated[Grade, Governs("gang")] = Grade.FAIBLE
    survivor_pv: Annotated[int, between(1, 12), Governs("survivor")] = 1
    fists: Annotated[Name, Among("weapons"), Governs("gear")] = "Poings"
    metiers: Annotated[tuple[Metier, ...], Governs("metiers")] = METIERS
    starting_levels: Annotated[tuple[ListedTalent, ...], Governs("starting-levels")] = STARTING_LEVELS
    weapons: Annotated[tuple[Weapon, ...], Governs("weapons")] = WEAPONS
    armours: Annotated[tuple[ArmourKind, ...], Governs("weapons")] = ARMOURS
    ruled_talents: Annotated[tuple[TalentName, ...], Bookkeeping()] = RULED_TALENTS
    """Named here so that they keep their starting level if they are taken off the list."""
    conditions: Conditions = CONDITIONS
    powers: Powers = POWERS
    magic: Annotated[Magic, Governs("magic")] = Magic.NONE
    schools: Annotated[tuple[School, ...], Governs("spell-list")] = SCHOOLS
    spells: Annotated[tuple[Spell, ...], Governs("spell-list")] = SPELLS

    def __post_init__(self) -> None:
        require_distinct(self.metiers, self.starting_levels, self.weapons, self.armours, self.schools)
        if self.has_magic:
            for spell in (each for each in self.spells if row_named(self.powers, each.name)):
                raise InvalidInputError(t("spell-and-power", name=spell.name))
        if not self.offered(self.metiers):
            raise InvalidInputError(t("needs-a-metier"))
        for metier in self.metiers:
            for name in repeated((metier.talent, *metier.others)):
                raise InvalidInputError(t("row-twice", name=name, table=t.term(metier.name)))
        if self.domain_points > (most := self.highest_domain * (len(Domain) + len(Energy))):
            raise InvalidInputError(t("too-many-domain-points", most=most))

    def talent(self, name: str) -> str:
        """What this table calls one of the game's own talents."""
        return self.now_called("starting_levels", name)

    @property
    def has_magic(self) -> bool:
        return self.magic is not Magic.NONE

    @property
    def talents(self) -> tuple[ListedTalent, ...]:
        """With magic comes its art, which a table may also list itself."""
        if not self.has_magic or row_named(self.starting_levels, MAGIC_ART):
            return self.starting_levels
        return (*self.starting_levels, ListedTalent(MAGIC_ART, UNUSABLE))

    def lists_of(self, shape: type) -> tuple[str, ...]:
        return ("powers", "spells") if issubclass(shape, Power) else ("conditions",)

    def powers_in_force(self) -> tuple[Power, ...]:
        return (*self.powers, *self.spells) if self.has_magic else self.powers

    def messages(self) -> Messages:
        return t

    def gauges(self) -> dict[str, Text]:
        return {pool.value: pool.label for pool in (Pool.PV, Pool.PS, Pool.EP)}

    def score_names(self) -> list[str]:
        scores = (*Component, *Means, *Domain, *Energy, *CreatureScore)
        listed = [each.name for each in self.talents] + [each.name for each in self.schools]
        return [*(each.value for each in scores), "test", *listed]

    def damage(self, text: str) -> Formula:
        return written_damage(text)
