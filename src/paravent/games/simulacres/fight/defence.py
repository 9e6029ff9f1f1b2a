"""Who attacks whom in a passe d'armes, who faces whom, and what that does to their tests."""

from typing import Final

from paravent.engine import aimed, may_defend, reaches, usual_foe
from paravent.games.simulacres.checks.circumstances import ranges_across
from paravent.games.simulacres.checks.energies import NOTHING
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.fight.order import ATTACK, DEFEND, Order
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.gear.arms import Arm
from paravent.games.simulacres.health.zones import HEAD, Zone
from paravent.games.simulacres.scores import Spread

MOST_FACED: Final = 3
GANGING_UP: Final = 1
AIMING: Final = -4
EASIER_AIMING: Final = -3
FAILED: Final = -1
"""In a duel, any failure counts as this: less than every MR."""


class Role:
    """A fighter's part in one passe. Its one test is both its attack and its parry."""

    check: RollUnder

    def __init__(self, who: Figure, order: Order, target: Figure | None, arm: Arm) -> None:
        self.who = who
        self.order = order
        self.target = target
        self.arm = arm
        self.purpose: str = "shot" if arm.is_ranged else "parry" if target is None else "melee"
        self.distance: str = who.distance if arm.is_ranged else "normal"
        if arm.is_ranged and target is not None and who.scene.has_places:
            ranges = ranges_across(who.scene.steps(who, target))
            self.distance = who.distance if who.distance in ranges else ranges[0]
        self.aimed: Zone | None = order.zone if target is not None and target.build.is_localised else None
        self.assailants: list[Role] = []
        """Those who attack it hand to hand."""
        self.faced = self.assailants
        """Those of them whom its test opposes."""
        self.rival: Role | None = None
        """The one test that it must beat to hit or, with no target, match not to be hit."""
        self.has_edge = False
        self.mr = FAILED
        self._effects = who.effects
        self._target_effects = () if target is None else target.effects

    def choose_check(self, energies: Spread) -> None:
        who, target = self.who, self.target
        outnumbered = 1 - len(self.faced) if self.faced else 0
        outnumbering = GANGING_UP if self.has_edge else 0
        evasion = 0 if target is None else -target.build.evasion[self.aimed]
        aiming = 0 if target is None or self.aimed is None else self._aiming(target)
        check = self.arm.checks[
            outnumbered,
            outnumbering,
            evasion,
            aiming,
            self.distance,
            self.order.modifier,
            energies,
            who.malaise,
        ]
        self.check = check if target is None else aimed(check, who, target, self.arm.tags)

    def terms(self) -> object:
        """All that its dice depend on. A check is prepared for one weapon at one range."""
        opposition = self.target, self._target_effects, self.aimed, self.rival is None
        return self.who, self._effects, id(self.check), opposition

    def _aiming(self, target: Figure) -> int:
        is_guarded = self.aimed is HEAD or (target.body is not None and self.aimed is target.body.weapon_arm)
        return AIMING if self.arm.is_ranged or is_guarded else EASIER_AIMING


def cast(scene: Scene) -> list[Role]:
    """The roles of those who make a test."""
    roles = {each: _role_of(scene, each) for each in scene.everyone if each.stands}
    for role in roles.values():
        if role.target is not None and not role.arm.is_ranged:
            attacked = roles.get(role.target)
            if attacked is not None:
                attacked.assailants.append(role)
    testing: list[Role] = []
    for role in roles.values():
        if role.assailants:
            _face(role)
        if role.target is not None or role.faced:
            testing.append(role)
    return testing


def duel(first: Role, victim: Figure, is_shooting: bool) -> list[Role]:
    """The roles of one more attack. Only an effort still counts, of all the Energies."""
    attack = Role(first.who, first.order, victim, first.arm)
    parry = Role(victim, DEFEND, None, victim.in_hand(True))
    if not first.arm.is_ranged and not is_shooting:
        parry.assailants.append(attack)
        _face(parry)
    effort = first.who.effort
    attack.choose_check(NOTHING if effort is None else effort.energies.points)
    parry.choose_check(NOTHING)
    return [attack, parry] if parry.faced else [attack]


def _role_of(scene: Scene, fighter: Figure) -> Role:
    """Whoever has declared nothing attacks, and spends nothing, unless it is hidden."""
    order, target = fighter.order, None
    if not fighter.can_act:
        order = DEFEND
    elif order is None:
        order = ATTACK if fighter.actions else DEFEND
        if order.attacks and fighter.build.has_combat and not fighter.is_hidden:
            target = usual_foe(scene, fighter)
    elif order.attacks and fighter.build.has_combat:
        # A declared target holds while it is in the fight, even an ally or someone on the ground.
        target = scene.characters.get(fighter.target or "")
        if target is None or not target.is_in_the_fight or (scene.has_places and is_cut_off(fighter, target)):
            target = usual_foe(scene, fighter)
    return Role(fighter, order, target, fighter.in_hand(True) if target is None else fighter.arm_for(target))


def is_cut_off(fighter: Figure, target: Figure) -> bool:
    return not reaches(fighter, target, False) and not reaches(fighter, target, fighter.can_shoot())


def _face(defender: Role) -> None:
    """Each of several assailants has the edge, as has one who is ignored. A foe faced alone has not."""
    assailants, faces_one = defender.assailants, defender.order.faces_one
    if defender.arm.is_ranged or not defender.who.build.has_combat or not may_defend(defender.who):
        defender.faced = []
    elif faces_one or len(assailants) > MOST_FACED:
        defender.faced = _faced_alone(defender)
    for assailant in assailants:
        assailant.has_edge = len(assailants) > 1 or faces_one
    for assailant in defender.faced:
        assailant.rival = defender
    if len(defender.faced) == 1:
        defender.faced[0].has_edge = False
        if defender.target is None:
            defender.rival = defender.faced[0]


def _faced_alone(defender: Role) -> list[Role]:
    """Its target. With none, the last that it had, or else the first to come at it."""
    if defender.target is not None:
        return [each for each in defender.assailants if each.who is defender.target]
    return [
        each for each in defender.assailants if each.who.id == defender.who.target
    ] or defender.assailants[:1]
