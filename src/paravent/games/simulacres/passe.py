"""A passe d'armes: every declaration is settled at once, from the state before it."""

from paravent.engine import Id, Play, better_success
from paravent.engine.frozen import copied
from paravent.games.simulacres import drowning, energies
from paravent.games.simulacres.blows import Harm, land, roll_blow
from paravent.games.simulacres.character import Character, FullSheet, World
from paravent.games.simulacres.fight_checks import fight_check
from paravent.games.simulacres.health import can_fight, fitness, malaise
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roles import Cast, Role, cast, posture_of, role_of
from paravent.games.simulacres.roll_under import RollUnder, Verdict
from paravent.games.simulacres.rolling import roll_test
from paravent.games.simulacres.scores import NO_ENERGY, Energies
from paravent.games.simulacres.wounds import sink


def is_standing(rules: HouseRules, character: Character) -> bool:
    return character.stance.side is not None and not character.stance.yielded and can_fight(rules, character)


def settle(play: Play, world: World) -> World:
    rules, before, after = world.rules, world.characters, dict(world.characters)
    parts = cast(rules, world.unseen, tuple([posture_of(rules, each) for each in world.fighters]))
    checks = []
    for role in parts.roles:
        fighter, spent = before[role.who.id], NO_ENERGY
        if role.plan.energies.total or fighter.vitals.effort:
            after[fighter.id], spent = play.call(energies.strain, rules, fighter, role.formula, role.plan)
        checks.append(_check(rules, role, fighter, spent))
    harms = play.call(_exchange, parts, tuple(checks))
    for id, stance in parts.stances:
        after[id] = copied(after[id], stance=stance)
    for harm in harms:
        victim = harm.attack.target.id
        after[victim] = land(play, rules, after[victim], harm)
    world = drowning.struggle(play, copied(world, characters=after), before, harms)
    for id, each in before.items():
        if isinstance(each.sheet, FullSheet) and fitness(rules, each.sheet, each.vitals).is_dying:
            world = world.put(play.call(sink, rules, world[id], rules.passe_seconds))
    return world


def declared_check(rules: HouseRules, fighter: Character, target: Character) -> RollUnder:
    """The test that a declared attack leads to, before anyone else's declaration counts."""
    role = role_of(rules, posture_of(rules, fighter), posture_of(rules, target))
    return _check(rules, role, fighter, role.plan.energies)


def _check(rules: HouseRules, role: Role, fighter: Character, spent: Energies) -> RollUnder:
    if (penalty := malaise(rules, fighter)) or spent.total:
        return fight_check(rules, fighter.sheet, role.weapon, role.situation, penalty, spent)
    return role.check


def _exchange(play: Play, parts: Cast, checks: tuple[RollUnder, ...]) -> tuple[Harm, ...]:
    """Everyone's test, then the dice of the blows that get through."""
    verdicts: dict[Id, Verdict] = {}

    def test(pair: tuple[Role, RollUnder]) -> None:
        role, check = pair
        verdicts[role.who.id] = roll_test(play, role.who, role.purpose, check, role.target)

    play.together(zip(parts.roles, checks, strict=True), test)
    blows = [
        (role.attack, verdicts[role.who.id].margin, role.is_parried)
        for role in parts.roles
        if _hits(play, role, verdicts) and role.attack
    ]
    return tuple(play.together(blows, lambda blow: play.call(roll_blow, *blow)))


def _hits(play: Play, role: Role, verdicts: dict[Id, Verdict]) -> bool:
    fighter, target = role.who, role.target
    if role.is_overwhelmed:
        play.note("outnumbered", "overwhelmed", who=fighter)
    if target is None:
        return False
    if role.is_armless:
        play.note("gear", "no-arm-left", who=fighter)
    verdict = verdicts[fighter.id]
    if not verdict.succeeded:
        play.note("ranged" if role.weapon.is_ranged else "melee", "misses", who=fighter, target=target)
        return False
    if role.is_parried and (winner := better_success(verdict, verdicts[target.id])) != 0:
        play.note("duel-tie" if winner is None else "melee-duel", "parried", who=fighter, target=target)
        return False
    return True
