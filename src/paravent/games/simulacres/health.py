"""Wounds by zone, the malaise that they bring, and the state that a character is in."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from paravent.engine import Gauge, Severity, Status
from paravent.engine.frozen import REMEMBERED
from paravent.games.simulacres.body import MALAISE_WOUND, ZONES, Build, ByZone, Zone
from paravent.games.simulacres.character import Character, FullSheet, Sheet, Vitals, World, anyone_with
from paravent.games.simulacres.gauges import Pool, is_drained, left, maximum
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.words import t
from paravent.language import Signed, Text


@dataclass(frozen=True)
class Body:
    build: Build
    wounds: ByZone

    def left(self, zone: Zone) -> int:
        return max(self.build.zones[zone] - self.wounds[zone], 0)

    @cached_property
    def ticked(self) -> int:
        """Boxes of malaise."""
        return sum(self.wounds[zone] >= MALAISE_WOUND for zone in ZONES)

    @cached_property
    def arm(self) -> Zone | None:
        """The one that holds a weapon: the right, then the left. `None` once both are out of use."""
        return next((arm for arm in (Zone.RIGHT_ARM, Zone.LEFT_ARM) if self.left(arm)), None)

    @cached_property
    def is_failing(self) -> bool:
        return not (self.left(Zone.HEAD) and self.left(Zone.TORSO))

    @property
    def in_coma(self) -> bool:
        return self.ticked > len(self.build.malaise)

    @property
    def penalty(self) -> int:
        return (0, *self.build.malaise)[min(self.ticked, len(self.build.malaise))]


_body = lru_cache(maxsize=REMEMBERED)(Body)


def body_of(rules: HouseRules, character: Character) -> Body | None:
    """`None` for someone whose PV are not localised."""
    if rules.localised and isinstance(character.sheet, FullSheet):
        return _body(character.sheet.build, character.vitals.wounds)
    return None


def malaise(rules: HouseRules, character: Character) -> int:
    body = body_of(rules, character)
    return body.penalty if body else 0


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

    @property
    def label(self) -> Text:
        return t(f"condition-{self}")

    @property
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


class Fitness(NamedTuple):
    """What a fight needs to know of someone's health."""

    can_fight: bool
    is_dying: bool
    arm: Zone | None


@lru_cache(maxsize=REMEMBERED)
def fitness(rules: HouseRules, sheet: Sheet, vitals: Vitals) -> Fitness:
    character = anyone_with(sheet, vitals)
    state, body = condition(rules, character), body_of(rules, character)
    return Fitness(state.can_act, state is Condition.DYING, body.arm if body else Zone.RIGHT_ARM)


def can_fight(rules: HouseRules, character: Character) -> bool:
    return fitness(rules, character.sheet, character.vitals).can_fight


def _state_of_zones(body: Body, vitals: Vitals) -> Condition:
    if body.is_failing and vitals.dead:
        return Condition.DEAD
    if body.is_failing:
        return Condition.STABILISED if vitals.stabilised else Condition.DYING
    if body.in_coma:
        return Condition.COMA
    if body.ticked > 1 or not all(map(body.left, ZONES)):
        return Condition.BADLY_HURT
    return Condition.HURT if any(body.wounds[zone] for zone in ZONES) else Condition.UNHURT


def _state_of_pv(character: Character) -> Condition:
    remaining, full = left(character, Pool.PV), maximum(character, Pool.PV)
    if remaining == full:
        return Condition.UNHURT
    if remaining == 0:
        return Condition.DEAD
    return Condition.HURT if 2 * remaining >= full else Condition.BADLY_HURT


def status(world: World, character: Character) -> Status:
    gauges = {pool: Gauge(pool.label, left(character, pool), maximum(character, pool)) for pool in Pool}
    if body := body_of(world.rules, character):
        in_all = sum(body.build.zones[zone] for zone in Zone)
        gauges[Pool.PV] = Gauge(Pool.PV.label, sum(map(body.left, Zone)), in_all)
    state, penalty = condition(world.rules, character), malaise(world.rules, character)
    return Status(
        word=state.label,
        severity=state.severity,
        gauges=tuple(gauge for gauge in gauges.values() if gauge.maximum),
        penalty=t("malaise-penalty", penalty=Signed(penalty)) if penalty and state.can_act else None,
    )
