"""A passe d'armes: every declaration is settled at once, from the state before it."""

from fractions import Fraction

from paravent.engine import (
    AnyCheck,
    Play,
    Result,
    close_action,
    land,
    may_defend,
    next_victim,
    weighed,
    winning_chance,
)
from paravent.games.simulacres.checks.energies import NOTHING, strain
from paravent.games.simulacres.checks.rolling import roll_test
from paravent.games.simulacres.fight.defence import FAILED, MOST_FACED, Role, cast, duel
from paravent.games.simulacres.fight.dice import DAMAGE, MELEE_ZONE, RANGED_ZONE
from paravent.games.simulacres.fight.order import ATTACK, Order
from paravent.games.simulacres.fight.powers import concentrate, declared_powers, release
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.gear.columns import Columns
from paravent.games.simulacres.health.hits import Wound, past_armour
from paravent.games.simulacres.health.states import DYING
from paravent.games.simulacres.health.wounds import sink
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.special.drowning import keep_holds, take_hold


def settle(play: Play, scene: Scene) -> None:
    dying, roles = [each for each in scene.everyone if each.state is DYING], cast(scene)
    for role in roles:
        strains = role.order.spends or role.who.effort is not None
        role.choose_check(strain(play, role.who, role.arm.formula, role.order) if strains else NOTHING)
    blows = play.call(_exchange, Passe(roles))
    for role in roles:
        if role.target is not None:
            role.who.target = role.who.struck = role.target.id
    users = declared_powers(scene) if scene.has_powers else None
    for each in scene.everyone:
        each.busy = False
        if each.order is not None and each.order.spell is None:
            each.order = None
    if users:
        release(play, scene, users)
    for blow in blows:
        strike(play, blow)
    for role in roles:
        if role.who.extra_attacks and role.target is not None:
            _attack_again(play, scene, role, role.target, roles)
    keep_holds(play, scene)
    for blow in blows:
        if blow.role.who.build.drowns:
            take_hold(play, blow.role.who, blow.target)
    if scene.has_powers:
        concentrate(play, scene)
    for each in dying:
        sink(play, each, each.build.passe_seconds)


def _exchange(play: Play, passe: "Passe") -> tuple["Blow", ...]:
    """Everyone's test, then the dice of the blows that get through."""
    play.together(passe.roles, _test)
    winners = [role for role in passe.roles if _hits(play, role)]
    return tuple(play.together(winners, _blow_of)) if winners else ()


def _test(play: Play, role: Role) -> None:
    if role.rival is not None:
        play.stake(role.who, role.rival.who, _chance_to_win, role)
    role.mr = _mr(roll_test(play, role.who, role.purpose, role.check, role.target))


def _mr(result: Result) -> int:
    return result.margin if result.succeeded else FAILED


def _wins(role: Role, mr: int, against: int) -> bool:
    """The better success hits. A failure never does, and equal MRs cancel."""
    return mr > against if role.target is not None else mr >= against


def _hits(play: Play, role: Role) -> bool:
    fighter, target, against = role.who, role.target, FAILED if role.rival is None else role.rival.mr
    has_won = _wins(role, role.mr, against)
    if role.rival is not None:
        play.crown(fighter, has_won)
    if len(role.assailants) > MOST_FACED:
        play.note("outnumbered", "overwhelmed", who=fighter)
    if target is None:
        return False
    if fighter.is_armless:
        play.note("gear", "no-arm-left", who=fighter)
    if role.mr == FAILED:
        play.note("ranged" if role.arm.is_ranged else "melee", "misses", who=fighter, target=target)
    elif not has_won:
        play.note("duel-tie" if role.mr == against else "melee-duel", "parried", who=fighter, target=target)
    return has_won


def _blow_of(play: Play, role: Role) -> "Blow":
    return play.call(_roll_blow, (role, role.target, role.mr))


def _roll_blow(play: Play, given: tuple[Role, Figure, int]) -> "Blow":
    role, target, mr = given
    zone = role.aimed
    if zone is None and target.build.is_localised:
        zone = play.roll(role.who, "zone", RANGED_ZONE if role.arm.is_ranged else MELEE_ZONE)
    rolled: int = play.roll(role.who, "damage", DAMAGE)
    return Blow(role, target, zone, mr, mr + rolled)


def strike(play: Play, blow: "Blow") -> None:
    """A blow whose dice have fallen."""
    role, attacker, target = blow.role, blow.role.who, blow.target
    rule = "melee-duel" if role.rival is not None else "ranged" if role.arm.is_ranged else "melee"
    play.note(rule, "hits", who=attacker, target=target)
    play.note(
        "damage" if attacker.build.is_creature else "weapons",
        "damage-total",
        who=attacker,
        target=target,
        margin=blow.mr,
        total=blow.total,
        columns=blow.columns.label,
    )
    hit = Wound(attacker, target, blow.columns, blow.total, blow.zone)
    hit.margin, hit.tags = blow.mr, role.arm.tags
    land(play, hit)
    close_action(play, target.scene)


def _attack_again(play: Play, scene: Scene, first: Role, target: Figure, roles: list[Role]) -> None:
    """Each extra attack is a duel of its own, in which the victim only parries."""
    attacker = first.who
    for _ in range(attacker.extra_attacks):
        victim = next_victim(scene, attacker, target, first.arm.is_ranged)
        if victim is not None:
            is_shooting = any(role.who is victim and role.arm.is_ranged for role in roles)
            for blow in play.call(_exchange, Passe(duel(first, victim, is_shooting))):
                strike(play, blow)


class Blow:
    """Two that do the same harm are equal, so that the exact solver follows only one of them."""

    def __init__(self, role: Role, target: Figure, zone: Zone | None, mr: int, total: int) -> None:
        self.role = role
        self.target = target
        self.zone = zone
        self.mr = mr
        self.total = total
        self.columns: Columns = role.arm.columns[role.distance]

    def _harm(self) -> object:
        attacker, target = self.role.who, self.target
        points = past_armour(target, self.columns, self.total, target.build.protection[self.zone])
        is_answered = bool(attacker.repertoire.powers or target.repertoire.powers)
        return attacker, target, self.zone, points, self.mr if is_answered else 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blow) and self._harm() == other._harm()

    def __hash__(self) -> int:
        return hash(self._harm())


class Passe:
    """Two are equal where the same dice would give the same blows."""

    def __init__(self, roles: list[Role]) -> None:
        self.roles = roles

    def _terms(self) -> object:
        return tuple([role.terms() for role in self.roles])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Passe) and self._terms() == other._terms()

    def __hash__(self) -> int:
        return hash(self._terms())


def _chance_to_win(check: AnyCheck, role: Role) -> Fraction:
    rival = role.rival or role
    theirs = weighed(rival.who, rival.purpose, rival.check, rival.target)
    return winning_chance(check, theirs, lambda own, other: _wins(role, _mr(own), _mr(other)))


def intend(play: Play, fighter: Figure, order: Order, target: Figure) -> None:
    """Names the test to come, against a target who fights back alone: its real order is a secret."""
    own, other = (
        Role(fighter, order, target, fighter.in_hand()),
        Role(target, ATTACK, fighter, target.usable()[0]),
    )
    own.choose_check(order.energies)
    if may_defend(target) and target.build.has_combat and not own.arm.is_ranged and not other.arm.is_ranged:
        other.choose_check(NOTHING)
        own.rival = other
        play.stake(fighter, target, _chance_to_win, own)
    play.intend(fighter, lambda: own.check, target)
