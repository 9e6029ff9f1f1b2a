"""A character as the rules change it."""

from dataclasses import replace
from typing import Any, Final

from paravent import engine
from paravent.engine import (
    MINUTE,
    Fighter,
    Hit,
    Id,
    Modifier,
    Play,
    Result,
    Severity,
    expected,
    harm,
    is_afar,
    odds_of,
    weighed,
)
from paravent.games.simulacres.build import Build
from paravent.games.simulacres.character import Effort, Intent, Plan, Sheet, Stance, Vitals
from paravent.games.simulacres.checks.formulas import hindrance
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.checks.rolling import passes
from paravent.games.simulacres.fight.order import Order
from paravent.games.simulacres.gear.arms import Arm
from paravent.games.simulacres.gear.columns import Columns
from paravent.games.simulacres.health.body import Body, Meter
from paravent.games.simulacres.health.hits import PlainHit
from paravent.games.simulacres.health.states import (
    BADLY_HURT,
    COMA,
    DEAD,
    DYING,
    HURT,
    SHOCKED,
    STABILISED,
    UNCONSCIOUS,
    UNHURT,
    State,
)
from paravent.games.simulacres.health.wounds import pv_to_treat
from paravent.games.simulacres.health.zones import HEAD, TORSO, ByZone, Zone
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Formula
from paravent.language import Signed

_ZONE_NAMED: Final = {zone.value: zone for zone in Zone}
_UNPARRIED: Final = 2 / 3
"""For tactics: about the share of good tests that win their duel."""


def _mean_damage(result: Result, columns: Columns) -> float:
    return columns.mean(result.margin) if result.succeeded else 0.0


class Figure(Fighter):
    """A full character, a creature or an extra. A gauge's name is that of a `Pool` or of a `Zone`."""

    sheet: Sheet
    rules: HouseRules

    def read_sheet(self) -> None:
        self.build: Build = self.prepared(Build)
        self.meters: dict[str, Meter] = {x.value: Meter(x, size) for x, size in self.build.gauges.items()}
        self.pv: Meter = self.meters["pv"]
        """Those that are not localised."""
        self.ps: Meter = self.meters["ps"]
        self.ep: Meter = self.meters["ep"]
        self.reserve: Meter = self.meters["reserve"]
        self.purse: Meter = self.reserve if self.build.is_creature else self.ps
        """What pays for an Energy, unless an EP does."""

    def read_vitals(self, vitals: Vitals) -> None:
        physique = self.build.physique
        self._wounds: ByZone = vitals.wounds
        self.body: Body | None = None if physique is None else Body(physique, self._wounds.points)
        """A full character has one even where zones do not count."""
        self.zones: Body | None = self.body if self.build.is_localised else None
        """The same, where they do."""
        self.pv.mark(vitals.pv_lost)
        self.ps.mark(vitals.ps_lost)
        self.ep.mark(vitals.ep_lost)
        self.reserve.mark(vitals.reserve_lost)
        self.effort: Effort | None = vitals.effort
        self.tended: bool = vitals.tended
        self.stabilised: bool = vitals.stabilised
        self.dead: bool = vitals.dead
        self.wound_age: int = vitals.wound_age
        self.dying_for: int = vitals.dying_for
        self.towards_pv: int = vitals.towards_pv
        self.towards_ps: int = vitals.towards_ps
        self.towards_ep: int = vitals.towards_ep
        self.towards_reserve: int = vitals.towards_reserve
        self.assess()

    def read_stance(self, stance: Stance) -> None:
        plan = stance.plan
        self.order: Order | None = None if plan is None else Order(plan)
        self.weapon: str = stance.weapon
        self.distance: str = stance.distance
        self.busy: bool = stance.busy
        self.prey: Id | None = stance.prey
        self.struck: Id | None = stance.struck

    @property
    def wounds(self) -> ByZone:
        return self._wounds if self.body is None else ByZone(*self.body.wounds)

    @property
    def pv_lost(self) -> int:
        return self.pv.lost

    @property
    def ps_lost(self) -> int:
        return self.ps.lost

    @property
    def ep_lost(self) -> int:
        return self.ep.lost

    @property
    def reserve_lost(self) -> int:
        return self.reserve.lost

    @property
    def plan(self) -> Plan | None:
        return None if self.order is None else self.order.plan

    # Its state

    def assess(self) -> None:
        """Finds the worst state that applies. It follows every change to health."""
        body = self.zones
        state = self._state_of_pv() if body is None else self._state_of_zones(body)
        if state.can_act and self.ps.is_drained:
            state = UNCONSCIOUS
        elif state.can_act and self.ep.is_drained:
            state = SHOCKED
        self.state: State = state
        self.malaise: int = 0 if body is None else body.penalty
        self.is_armless: bool = body is not None and body.weapon_arm is None

    def _state_of_zones(self, body: Body) -> State:
        if body.is_failing:
            return DEAD if self.dead else STABILISED if self.stabilised else DYING
        if body.in_coma:
            return COMA
        if not body.lost_in_all:
            return UNHURT
        return BADLY_HURT if body.ticked > 1 or body.is_maimed else HURT

    def _state_of_pv(self) -> State:
        left, body = self.pv.left, self.body
        if left == self.pv.size:
            return UNHURT
        if left:
            return HURT if 2 * left >= self.pv.size else BADLY_HURT
        # Whoever was down when the table stopped localising wounds is no worse off for it.
        return self._state_of_zones(body) if body is not None and body.is_down() and not self.dead else DEAD

    def can_fight(self) -> bool:
        return self.state.can_act

    def severity(self) -> Severity:
        return self.state.severity

    def health(self) -> int:
        body = self.zones
        if body is not None:
            return body.physique.in_all - body.lost_in_all
        return (self.pv if self.pv.size else self.ps if self.ps.size else self.reserve).left

    def missing(self, meter: Meter) -> int:
        body = self.zones
        return body.lost_in_all if body is not None and meter is self.pv else meter.size - meter.left

    def seconds_to_live(self) -> int:
        """The seconds left in which to treat someone who is dying: Résistance passes, or minutes."""
        body = self.body
        if body is None or self.state is not DYING:
            return 0
        unit: int = self.build.passe_seconds if body.left(HEAD) <= 0 else MINUTE
        return max(self.build.resistance * unit - self.dying_for, 0)

    # Losing and regaining

    def meter(self, gauge: str) -> Meter:
        """A creature's Réserve stands for its EP."""
        return self.reserve if gauge == "ep" and self.build.is_creature else self.meters.get(gauge, self.pv)

    def left(self, gauge: str) -> int:
        """Localised PV that are lost in no zone come off the torso."""
        meter, body = self.meter(gauge), self.zones
        return max(body.left(TORSO), 0) if body is not None and meter is self.pv else meter.left

    def lacking(self, gauge: str) -> int:
        return 0 if self.state is DEAD else self.missing(self.meter(gauge))

    def hit_by_a_power(self, play: Play, user: Fighter, points: int, gauge: str) -> Hit:
        return PlainHit(play, user, self, points, gauge)

    def lose(self, play: Play, points: int, gauge: str) -> int:
        meter, body = self.meter(gauge), self.zones
        if not points or not meter.size:
            return 0
        order = self.order
        if order is not None and order.spell is not None and not order.spell.disturbed:
            self.order = order.with_intent(replace(order.spell, disturbed=True))
        if meter is self.pv:
            self.tended, self.wound_age = False, 0
            if body is not None:
                self._lose_in(play, body, _ZONE_NAMED.get(gauge, TORSO), points)
                return points
            if points >= meter.left and self.body is not None and self.body.lost_in_all:
                self.dead = True  # Whatever its zones said, when they counted.
        lost = meter.spend(points)
        self.assess()
        return lost

    def _lose_in(self, play: Play, body: Body, zone: Zone, points: int) -> None:
        was_dying, left = body.is_failing and not self.stabilised, body.left(zone) - points
        body.wound(zone, points)
        if body.penalty != self.malaise:
            play.note("malaise", "malaise-grows", who=self, penalty=Signed(body.penalty))
        if left <= 0:
            play.note("zone-out", "zone-unusable", who=self, zone=zone.label)
        if left < 0 and self.ps.left:
            play.note("zone-out", "all-ps-lost", who=self)
            harm(play, self, self.ps.left, "ps")
        if left <= 0 and zone.is_vital and not was_dying:
            self.stabilised, self.dying_for, self.dead = False, 0, False  # The countdown starts afresh.
        self.assess()
        feels_it = left <= 0 and self.is_in_the_fight and self.can_fight()
        if feels_it and not passes(play, self, "pain", self.build.endurance[self.malaise]):
            play.note("zone-out", "loses-next-passe", who=self)
            self.give_up_the_passe()

    def regain(self, play: Play, points: int, gauge: str) -> int:
        """PV that are given to no zone go to the worst, one by one."""
        meter, body = self.meter(gauge), self.zones
        before = self.missing(meter)
        if meter is self.pv and body is not None:
            for _ in range(min(points, before)):
                body.wound(_ZONE_NAMED.get(gauge) or body.worst_zone(), -1)
            is_safe = not body.is_failing
        else:
            meter.mark(max(before - points, 0))
            is_safe = meter is self.pv and meter.left > 0
        if is_safe:
            self.stabilised, self.dying_for, self.dead = False, 0, False
        if not self.missing(self.pv):
            self.tended, self.wound_age = False, 0
            if self.body is not None:
                self.body.make_whole()
        self.assess()
        return before - self.missing(meter)

    # Tests

    def may_try(self, formula: Formula) -> bool:
        return self.can_fight() and not hindrance(self.rules, self.sheet, formula)

    def require_able(self, play: Play, formula: Formula) -> None:
        play.require(self.can_fight(), self.state.rule, "cannot-act", who=self, condition=self.state.label)
        objection = hindrance(self.rules, self.sheet, formula)
        if objection and self.can_fight():
            play.require(False, objection[0], objection[1], who=self)

    def require_conscious(self, play: Play) -> None:
        """For what takes no test."""
        play.require(self.can_fight(), self.state.rule, "cannot-move", who=self, condition=self.state.label)

    # In a fight

    def usable(self) -> list[Arm]:
        return self.build.unarmed if self.is_armless else self.build.arms

    def in_hand(self, to_parry: bool = False) -> Arm:
        """The last weapon used, else the first on the sheet. Nobody parries with a gun."""
        arms = [arm for arm in self.usable() if not arm.is_ranged] if to_parry else self.usable()
        if self.weapon:
            for arm in self.build.named[self.weapon]:
                if arm in arms:
                    return arm
        return arms[0]

    def usual_damage(self) -> float:
        if not self.build.has_combat:
            return 0.0
        arm = self.in_hand()
        check = arm.checks[0, 0, 0, 0, "normal", 0, (0, 0, 0), self.malaise]
        return expected(check, _mean_damage, arm.columns["normal"]) * (1.0 if arm.is_ranged else _UNPARRIED)

    def aid_check(self, patient: "Figure", more: tuple[Modifier, ...] = ()) -> RollUnder:
        return self.build.first_aid[self.malaise, pv_to_treat(patient), more]

    def odds_of_saving(self, patient: Any) -> float:
        if not (self.build.knows_aid and self.can_fight()):
            return 0.0
        return odds_of(weighed(self, "first-aid", self.aid_check(patient)))

    def is_on(self, other: Fighter) -> bool:
        return self.struck == other.id

    def can_shoot(self) -> bool:
        return any(arm.is_ranged and self.may_try(arm.formula) for arm in self.usable())

    def arm_for(self, target: Fighter) -> Arm:
        """The one in hand, unless only another carries so far."""
        held = self.in_hand()
        if not held.is_ranged and is_afar(self, target):
            for arm in self.usable():
                if arm.is_ranged and self.may_try(arm.formula):
                    return arm
        return held

    def blow_tags(self) -> list[frozenset[str]]:
        return [arm.tags for arm in (self.in_hand(), *self.usable())]

    def declare(self, order: Order) -> None:
        self.order, self.actions = order, 0

    def give_up_the_passe(self) -> None:
        """A spell that has been spoilt is still to be paid for."""
        spell = self.spell_under_way()
        self.busy, self.actions = True, 0
        if spell is None or not spell.disturbed:
            self.order = None

    def spell_under_way(self) -> Intent | None:
        return None if self.order is None else self.order.spell


Scene = engine.Scene[Figure]
