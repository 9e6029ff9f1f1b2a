"""Wounds by zone, the malaise that they bring, and the state that a character is in."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property, lru_cache
from math import ceil

from paravent.engine import Gauge, Severity, Status
from paravent.engine.world.clock import MINUTE
from paravent.engine.world.hashing import remembered
from paravent.games.simulacres.body import MALAISE_WOUND, ZONES, Build, ByZone, Zone
from paravent.games.simulacres.character import Character, FullSheet, Sheet, Vitals, World, anyone_with
from paravent.games.simulacres.gauges import POOLS, Pool, is_drained, left, maximum
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.words import t
from paravent.language import Signed, Text

_ARMS = Zone.RIGHT_ARM, Zone.LEFT_ARM
_VITAL_ZONES = tuple(zone for zone in ZONES if zone.is_vital)


@dataclass(slots=True)
class Body:
    """What these wounds have left of this build."""

    build: Build
    wounds: ByZone
    points: dict[Zone, int] = field(init=False)
    """Below 0 where a zone has lost more than it had."""
    ticked: int = field(init=False)
    """Boxes of malaise."""
    penalty: int = field(init=False)
    arm: Zone | None = field(init=False)
    """The one that holds a weapon. `None` once both are out of use."""
    is_failing: bool = field(init=False)

    def __post_init__(self) -> None:
        wounds, malaise = self.wounds.points, self.build.malaise
        by_zone = zip(ZONES, self.build.zones.points, wounds, strict=True)
        self.points = {zone: size - lost for zone, size, lost in by_zone}
        self.ticked = sum([lost >= MALAISE_WOUND for lost in wounds])
        self.penalty = (0, *malaise)[min(self.ticked, len(malaise))]
        self.arm = next(filter(self.works, _ARMS), None)
        self.is_failing = not all(map(self.works, _VITAL_ZONES))

    def left(self, zone: Zone) -> int:
        return self.points[zone]

    def works(self, zone: Zone) -> bool:
        return self.points[zone] > 0

    @property
    def worst_zone(self) -> Zone:
        return max(ZONES, key=lambda zone: (zone.is_vital and not self.works(zone), self.wounds[zone]))

    @property
    def is_down(self) -> bool:
        return self.is_failing or self.in_coma

    @property
    def in_coma(self) -> bool:
        return self.ticked > len(self.build.malaise)

    @property
    def gauge(self) -> Gauge:
        return Gauge(Pool.PV.label, sum(self.points.values()), sum(self.build.zones.points))


_body = remembered(Body)


def body_of(rules: HouseRules, character: Character) -> Body | None:
    """`None` for someone whose PV are not localised."""
    if rules.localised and isinstance(character.sheet, FullSheet):
        return _body(character.sheet.build, character.vitals.wounds)
    return None


def malaise(rules: HouseRules, character: Character) -> int:
    body = body_of(rules, character)
    return body.penalty if body else 0


def worst_zone(rules: HouseRules, character: Character) -> Zone:
    body = body_of(rules, character)
    return body.worst_zone if body else Zone.TORSO


class Condition(StrEnum):
    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly-hurt"
    SHOCKED = "shocked"
    UNCONSCIOUS = "unconscious"
    COMA = "coma"
    STABILISED = "stabilised"
    DYING = "dying"
    DEAD = "dead"

    @cached_property
    def label(self) -> Text:
        return t(f"condition-{self}")

    @cached_property
    def severity(self) -> Severity:
        return _SEVERITIES.get(self, Severity.DOWN)

    @cached_property
    def can_act(self) -> bool:
        return self.severity not in (Severity.DOWN, Severity.DEAD)

    @property
    def rule(self) -> str:
        return {
            Condition.COMA: "malaise",
            Condition.DYING: "zone-out",
            Condition.STABILISED: "treatment",
        }.get(self, "gauges")


_SEVERITIES = {
    Condition.UNHURT: Severity.WELL,
    Condition.HURT: Severity.HURT,
    Condition.BADLY_HURT: Severity.GRAVE,
    Condition.SHOCKED: Severity.GRAVE,
    Condition.DEAD: Severity.DEAD,
}


def condition(rules: HouseRules, character: Character) -> Condition:
    """The worst state that applies."""
    body = body_of(rules, character)
    wounded = _state_of_zones(body, character.vitals) if body else _state_of_pv(character)
    if not wounded.can_act:
        return wounded
    if is_drained(character, Pool.PS):
        return Condition.UNCONSCIOUS
    return Condition.SHOCKED if is_drained(character, Pool.EP) else wounded


@dataclass(frozen=True, slots=True)
class Fitness:
    """What a fight needs to know of someone's health."""

    can_fight: bool
    is_dying: bool
    arm: Zone | None
    malaise: int
    condition: Condition


@remembered
def fitness(rules: HouseRules, sheet: Sheet, vitals: Vitals) -> Fitness:
    character = anyone_with(sheet, vitals)
    state, body = condition(rules, character), body_of(rules, character)
    arm, penalty = (body.arm, body.penalty) if body else (Zone.RIGHT_ARM, 0)
    return _fitness(state, arm, penalty)


@cache
def _fitness(state: Condition, arm: Zone | None, penalty: int) -> Fitness:
    return Fitness(state.can_act, state is Condition.DYING, arm, penalty, state)


def can_fight(rules: HouseRules, character: Character) -> bool:
    return fitness(rules, character.sheet, character.vitals).can_fight


def is_dying(rules: HouseRules, character: Character) -> bool:
    return fitness(rules, character.sheet, character.vitals).is_dying


def _state_of_zones(body: Body, vitals: Vitals) -> Condition:
    if body.is_failing and vitals.dead:
        return Condition.DEAD
    if body.is_failing:
        return Condition.STABILISED if vitals.stabilised else Condition.DYING
    if body.in_coma:
        return Condition.COMA
    if body.ticked > 1 or not all(map(body.works, ZONES)):
        return Condition.BADLY_HURT
    return Condition.HURT if any(body.wounds.points) else Condition.UNHURT


def _state_of_pv(character: Character) -> Condition:
    remaining, full = left(character, Pool.PV), maximum(character, Pool.PV)
    if remaining == full:
        return Condition.UNHURT
    if remaining:
        return Condition.HURT if 2 * remaining >= full else Condition.BADLY_HURT
    sheet, vitals = character.sheet, character.vitals
    # Whoever was down when the table stopped localising wounds is no worse off for it.
    if (
        isinstance(sheet, FullSheet)
        and not vitals.dead
        and (body := Body(sheet.build, vitals.wounds)).is_down
    ):
        return _state_of_zones(body, vitals)
    return Condition.DEAD


def time_to_live(rules: HouseRules, character: Character) -> int | None:
    """The seconds left in which to treat someone who is dying."""
    sheet, vitals = character.sheet, character.vitals
    if not isinstance(sheet, FullSheet) or not is_dying(rules, character):
        return None
    return max(_respite(rules, sheet, vitals.wounds) - vitals.dying_for, 0)


@remembered
def _respite(rules: HouseRules, sheet: FullSheet, wounds: ByZone) -> int:
    units = {Zone.HEAD: rules.passe_seconds, Zone.TORSO: MINUTE}
    failing = (unit for zone, unit in units.items() if wounds[zone] >= sheet.build.zones[zone])
    return sheet.means.resistance * min(failing)


def status(world: World, character: Character) -> Status:
    return _status(world.rules, character.sheet, character.vitals)


@lru_cache(maxsize=4096)
def _status(rules: HouseRules, sheet: Sheet, vitals: Vitals) -> Status:
    character, fit = anyone_with(sheet, vitals), fitness(rules, sheet, vitals)
    body = body_of(rules, character)
    gauges = [
        body.gauge if body and pool is Pool.PV else Gauge(pool.label, left(character, pool), most)
        for pool in POOLS
        if (most := maximum(character, pool))
    ]
    return Status(fit.condition.label, fit.condition.severity, tuple(gauges), _burden(rules, character, fit))


def _burden(rules: HouseRules, character: Character, fit: Fitness) -> Text | None:
    if (respite := time_to_live(rules, character)) is not None:
        return t("tag-dying", passes=max(ceil(respite / rules.passe_seconds), 1))
    return t("malaise-penalty", penalty=Signed(fit.malaise)) if fit.malaise and fit.can_fight else None
