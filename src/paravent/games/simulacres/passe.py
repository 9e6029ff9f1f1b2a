"""A passe d'armes: every declaration is settled at once, from the state before it."""

from paravent.engine import Id, Play, better_success
from paravent.games.simulacres import drowning, energies
from paravent.games.simulacres.blows import Harm, land, roll_blow
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.fight_checks import fight_check
from paravent.games.simulacres.health import can_fight, fitness, malaise
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roles import Cast, Role, cast, posture_of, role_of
from paravent.games.simulacres.roll_under import RollUnder, Verdict
from paravent.games.simulacres.rolling import roll_test
from paravent.games.simulacres.scores import NO_ENERGY
from paravent.games.simulacres.wounds import sink


def is_standing(rules: HouseRules, character: Character) -> bool:
    return character.stance.side is not None and not character.stance.yielded and can_fight(rules, character)


def settle(play: Play, world: World) -> World:
    rules, before, after = world.rules, world.characters, {**world.characters}
    health, postures = {}, []
    for id, each in before.items():
        fit = health[id] = fitness(rules, each.sheet, each.vitals)
        if each.stance.side is not None:
            postures.append(
                posture_of(rules, id, each.sheet, each.stance, each.effects, fit.can_fight, fit.arm)
            )
    parts, checks = cast(rules, world.unseen, tuple(postures)), []
    for role in parts.roles:
        id, spent, check = role.who.id, NO_ENERGY, role.check
        if role.plan.energies.total or before[id].vitals.effort:
            after[id], spent = play.call(energies.strain, rules, before[id], role.formula, role.plan)
        if spent.total or health[id].malaise:
            check = fight_check(rules, role.who.sheet, role.weapon, role.situation, health[id].malaise, spent)
        checks.append(check)
    harms = play.call(_exchange, parts, tuple(checks))
    for id, stance in parts.stances:
        after[id] = after[id].having(stance=stance)
    for harm in harms:
        id = harm.attack.target.id
        after[id] = land(play, rules, after[id], harm)
    world = world.having(after, world.round, world.clock)
    if parts.drowners:
        world = drowning.struggle(play, world, before, parts.drowners, harms)
    for id, fit in health.items():
        if fit.is_dying:
            world = world.put(play.call(sink, rules, world[id], rules.passe_seconds))
    return world


def declared_check(rules: HouseRules, fighter: Character, target: Character) -> RollUnder:
    """The test that a declared attack leads to, before anyone else's declaration counts."""
    own, other = (
        posture_of(rules, x.id, x.sheet, x.stance, x.effects, True, fitness(rules, x.sheet, x.vitals).arm)
        for x in (fighter, target)
    )
    role, penalty = role_of(rules, own, other), malaise(rules, fighter)
    return fight_check(rules, fighter.sheet, role.weapon, role.situation, penalty, role.plan.energies)


def _exchange(play: Play, parts: Cast, checks: tuple[RollUnder, ...]) -> tuple[Harm, ...]:
    """Everyone's test, then the dice of the blows that get through."""
    verdicts: dict[Id, Verdict] = {}

    def test(pair: tuple[Role, RollUnder]) -> None:
        role, check = pair
        verdicts[role.who.id] = roll_test(play, role.who, role.purpose, check, role.target)

    play.together(zip(parts.roles, checks, strict=True), test)
    blows = []
    for role in parts.roles:
        verdict = verdicts[role.who.id]
        parry = verdicts[role.target.id] if role.target and role.is_parried else None
        winner = better_success(verdict, parry) if parry else 0
        if play.attended:
            _tell(play, role, verdict, winner)
        if role.attack and verdict.succeeded and winner == 0:
            blows.append((role.attack, verdict.margin, role.is_parried))
    return tuple(play.together(blows, lambda blow: play.call(roll_blow, *blow))) if blows else ()


def _tell(play: Play, role: Role, verdict: Verdict, winner: int | None) -> None:
    """All but a hit, which is told when it lands."""
    fighter, target = role.who, role.target
    if role.is_overwhelmed:
        play.note("outnumbered", "overwhelmed", who=fighter)
    if target is None:
        return
    if role.is_armless:
        play.note("gear", "no-arm-left", who=fighter)
    if not verdict.succeeded:
        play.note("ranged" if role.weapon.is_ranged else "melee", "misses", who=fighter, target=target)
    elif winner != 0:
        play.note("duel-tie" if winner is None else "melee-duel", "parried", who=fighter, target=target)
