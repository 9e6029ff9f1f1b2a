"""A passe d'armes: every declaration is settled at once, from the state before it."""

from functools import partial

from paravent.engine import Combat, Id, Play, better_success
from paravent.engine.world.frozen import Effect
from paravent.engine.world.hashing import remembered
from paravent.games.simulacres import drowning, energies
from paravent.games.simulacres.blows import Harm, land, roll_blow
from paravent.games.simulacres.character import Character, Sheet, Vitals, World
from paravent.games.simulacres.duels import chance_to_hit, chance_to_hold, gets_through
from paravent.games.simulacres.fight_checks import fight_check
from paravent.games.simulacres.health import Fitness, can_fight, fitness, malaise
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roles import Cast, Posture, Role, cast, has_combat, posture_of, role_of
from paravent.games.simulacres.roll_under import RollUnder, Verdict
from paravent.games.simulacres.rolling import roll_test
from paravent.games.simulacres.scores import NO_ENERGY, Energies, Formula
from paravent.games.simulacres.stance import Stance
from paravent.games.simulacres.wounds import sink

PASSE = Combat(
    stance_type=Stance,
    turn_rule="passe",
    simultaneous=True,
    round_seconds=lambda rules: rules.passe_seconds,
    can_fight=can_fight,
)
"""Who stands and who is whose foe, which the moves need to know before they can be listed."""


def settle(play: Play, world: World) -> World:
    rules, before, after = world.rules, world.characters, {**world.characters}
    penalties, postures, dying = {}, [], []
    for id, each in before.items():
        fit, posture = _bearing(rules, id, each.sheet, each.vitals, each.stance, each.effects)
        penalties[id] = fit.malaise
        if fit.is_dying:
            dying.append(id)
        if each.stance.side is not None:
            postures.append(posture)
    parts, checks = cast(rules, world.unseen, tuple(postures)), []
    for role in parts.roles:
        fighter = before[role.who.id]
        penalty = penalties[fighter.id]
        if role.spends or fighter.vitals.effort:
            vitals, spent = play.call(_strain, rules, role.posture, fighter.vitals, role.formula)
            after[fighter.id] = fighter.having(fighter.sheet, vitals)
            checks.append(_check_of(rules, role, penalty, spent))
        else:
            checks.append(_check_of(rules, role, penalty, NO_ENERGY) if penalty else role.check)
    harms = play.call(_exchange, parts, tuple(checks))
    for id, stance in parts.stances:
        after[id] = after[id].having(stance=stance)
    for harm in harms:
        id = harm.attack.target.id
        after[id] = land(play, rules, after[id], harm)
    world = world.having(after, world.round, world.clock)
    if parts.drowners:
        world = drowning.struggle(play, world, before, parts.drowners, harms)
    for id in dying:
        world = world.put(sink(play, rules, world[id], rules.passe_seconds))
    return world


@remembered
def _bearing(
    rules: HouseRules, id: Id, sheet: Sheet, vitals: Vitals, stance: Stance, effects: tuple[Effect, ...]
) -> tuple[Fitness, Posture]:
    fit = fitness(rules, sheet, vitals)
    return fit, posture_of(rules, id, sheet, stance, effects, fit.can_fight, fit.arm)


def _strain(
    play: Play, rules: HouseRules, posture: Posture, vitals: Vitals, formula: Formula
) -> tuple[Vitals, Energies]:
    fighter, spent = energies.strain(play, rules, posture.who.having(vitals=vitals), formula, posture.plan)
    return fighter.vitals, spent


@remembered
def _check_of(rules: HouseRules, role: Role, penalty: int, spent: Energies) -> RollUnder:
    return fight_check(rules, role.who.sheet, role.weapon, role.situation, penalty, spent)


def intend_attack(play: Play, rules: HouseRules, fighter: Character, target: Character) -> None:
    """Names the test to come, against a target who fights back alone: its real order is a secret."""
    unordered = target.having(stance=Stance(actions=1, yielded=target.stance.yielded))
    own, other = (
        _bearing(rules, x.id, x.sheet, x.vitals, x.stance, x.effects)[1] for x in (fighter, unordered)
    )
    if other.stands and has_combat(target) and not own.weapon.is_ranged and not other.weapon.is_ranged:
        parry = _check_of(rules, role_of(rules, other, own), malaise(rules, target), NO_ENERGY)
        play.stake(fighter, target, partial(chance_to_hit, target, parry))
    attack = _check_of(rules, role_of(rules, own, other), malaise(rules, fighter), own.plan.energies)
    play.intend(fighter, lambda: attack, against=target)


def _exchange(play: Play, parts: Cast, checks: tuple[RollUnder, ...]) -> tuple[Harm, ...]:
    """Everyone's test, then the dice of the blows that get through."""

    def test(place: int) -> Verdict:
        role = parts.roles[place]
        if (rival := parts.rivals[place]) is not None:
            other, chance = parts.roles[rival].who, chance_to_hit if role.target else chance_to_hold
            play.stake(role.who, other, partial(chance, other, checks[rival]))
        return roll_test(play, role.who, role.purpose, checks[place], role.target)

    verdicts, blows = play.together(range(len(checks)), test), []
    for place, role, parry in parts.meetings:
        verdict = verdicts[place]
        winner = 0 if parry is None else better_success(verdict, verdicts[parry])
        if play.attended:
            _tell(play, role, verdict, winner)
            _crown(play, parts, place, verdicts)
        if role.attack and verdict.succeeded and winner == 0:
            blows.append((role.attack, verdict.margin, role.is_parried))
    return tuple(play.together(blows, lambda blow: play.call(roll_blow, *blow))) if blows else ()


def _crown(play: Play, parts: Cast, place: int, verdicts: list[Verdict]) -> None:
    if (rival := parts.rivals[place]) is not None:
        role, own, other = parts.roles[place], verdicts[place], verdicts[rival]
        has_won = gets_through(own, other) if role.target else not gets_through(other, own)
        play.crown(role.who if has_won else None, [role.who])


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
