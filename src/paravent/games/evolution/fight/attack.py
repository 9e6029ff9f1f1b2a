"""Attacks: with one weapon or two, in a rage, or in a flurry."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paravent.engine import Id, Modifier, Play, nonzero, total_of
from paravent.games.evolution.arms import proficiency, skill_for
from paravent.games.evolution.attempt import Terms, Verdict
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of, with_opening
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight import turns
from paravent.games.evolution.fight.defence import after_a_parry, defend
from paravent.games.evolution.floating import current_score
from paravent.games.evolution.gear import Weapon
from paravent.games.evolution.health import is_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.rolling import Trial, dice, undergo
from paravent.games.evolution.words import t
from paravent.games.evolution.wounds import soak, wound

OFF_HAND_ROLLED, OFF_HAND_KEPT = -3, -1


@dataclass(frozen=True)
class Blow:
    weapon: Weapon
    target: Id


@dataclass(frozen=True)
class Style:
    """How an attack is made, whatever the weapon."""

    characteristic: Characteristic | None = None
    """For melee. By default, the better of Vigueur and Adresse."""
    rage: bool = False
    quality: bool = False
    modifiers: Terms = ()


@dataclass(frozen=True)
class Assault:
    """All that one action attempts."""

    main: Blow
    off_hand: Blow | None = None
    style: Style = Style()


def attack_trial(rules: HouseRules, attacker: Character, weapon: Weapon, style: Style) -> Trial:
    """Before the target's Défense is known."""
    stronger = max(Characteristic.VIGUEUR, Characteristic.ADRESSE, key=lambda x: current_score(attacker, x))
    used = Characteristic.ADRESSE if weapon.ranged else style.characteristic or stronger
    skill = skill_for(attacker.sheet, weapon)
    attempt = attempt_of(rules, attacker, used, skill, target=None, quality=style.quality, hargne=style.rage)
    score, *floating = attempt.characteristic
    attempt = replace(attempt, characteristic=(replace(score, rule="attack-scores"), *floating))
    return Trial(used, skill, with_opening(attempt, attacker), style.modifiers)


def attack(play: Play, world: World, attacker: Character, assault: Assault, flurry: bool = False) -> World:
    world = turns.step_in(play, world, attacker)
    if assault.style.rage and not attacker.stance.raging:
        play.note("rage-attack", "rages", who=attacker)
    target, raging = assault.main.target, attacker.stance.raging or assault.style.rage
    attacker = world[attacker.id].with_stance(target=target, weapon=assault.main.weapon.name, raging=raging)
    world = world.put(attacker)
    if flurry:
        play.note("flurry", "flurries", who=attacker)
    world, missed = _one_action(play, world, attacker, assault)
    while flurry and not missed and world[attacker.id].stance.actions:
        if not is_conscious(world.rules, world[target]):
            break
        world, missed = _one_action(play, world, world[attacker.id], assault)
    if flurry:
        # However many blows it held, a flurry is one go.
        left = 0 if missed else world[attacker.id].stance.actions
        world = world.put(world[attacker.id].with_stance(actions=left, lap=attacker.stance.lap + 1))
        if missed:
            play.note("flurry", "flurry-broken", who=attacker)
    for defender in dict.fromkeys(blow.target for blow in missed if not blow.weapon.ranged):
        world = after_a_parry(play, world, world[defender], world[attacker.id])
    return world


def _one_action(play: Play, world: World, attacker: Character, assault: Assault) -> tuple[World, list[Blow]]:
    """Also gives the blows that missed."""
    missed = []
    for trial, blows in _rolls(play, world.rules, attacker, assault):
        world, margins = _strike(play, world, attacker, trial, blows)
        for blow, margin in zip(blows, margins, strict=True):
            if margin is None:
                missed.append(blow)
                play.note("attack", "misses", who=attacker, target=world[blow.target])
            else:
                world = _hit(play, world, world[attacker.id], blow, margin, assault.style.rage)
    return turns.spend(world, attacker), missed


def _rolls(
    play: Play, rules: HouseRules, attacker: Character, assault: Assault
) -> list[tuple[Trial, Sequence[Blow]]]:
    """The checks that an assault takes, each with the blows that hang on it."""
    main, off_hand, sheet = assault.main, assault.off_hand, attacker.sheet
    if off_hand is None:
        return [(attack_trial(rules, attacker, main.weapon, assault.style), [main])]
    penalty = edition(rules).two_weapons(sheet, proficiency(rules, sheet, off_hand.weapon))
    play.note("ambidextrous", "two-weapons", who=attacker)
    if penalty is not None:
        better = max(main.weapon, off_hand.weapon, key=lambda weapon: proficiency(rules, sheet, weapon))
        trial = attack_trial(rules, attacker, better, assault.style)
        clumsiness = nonzero(Modifier(penalty, t("off-hand"), "ambidextrous"))
        return [(replace(trial, modifiers=(*trial.modifiers, *clumsiness)), [main, off_hand])]
    second = attack_trial(rules, attacker.with_stance(opening=0), off_hand.weapon, assault.style)
    awkward = replace(
        second.attempt,
        rolled=(*second.attempt.rolled, Modifier(OFF_HAND_ROLLED, t("off-hand"), "ambidextrous")),
        kept=(Modifier(OFF_HAND_KEPT, t("off-hand"), "ambidextrous"),),
    )
    first = attack_trial(rules, attacker, main.weapon, assault.style)
    return [(first, [main]), (replace(second, attempt=awkward), [off_hand])]


def _strike(
    play: Play, world: World, attacker: Character, trial: Trial, blows: Sequence[Blow]
) -> tuple[World, list[int | None]]:
    """One roll against the Défense that each blow meets: its margin, or `None` for a miss."""
    fronts = [(blow.target, not blow.weapon.ranged) for blow in blows]
    defences: dict[tuple[Id, bool], Terms] = {}
    for target, melee in dict.fromkeys(fronts):
        world, defences[target, melee] = defend(play, world, world[target], melee)
    first = defences[fronts[0]]
    aimed = replace(trial, attempt=replace(trial.attempt, target=total_of(first), defence=first))
    world, verdict = undergo(play, world, attacker, "attack", aimed, against=world[blows[0].target])
    rolled = verdict.margin if verdict.succeeded else None
    return world, [rolled if front == fronts[0] else _margin(verdict, defences[front]) for front in fronts]


def _margin(verdict: Verdict, defence: Terms) -> int | None:
    margin = (verdict.total or 0) - total_of(defence)
    return margin if margin > 0 and not verdict.fumbled else None


def _hit(play: Play, world: World, attacker: Character, blow: Blow, margin: int, rage: bool) -> World:
    victim, parts = world[blow.target], [blow.weapon.potential]
    if rage:
        parts.append(edition(world.rules).rage_damage(current_score(attacker, Characteristic.HARGNE)))
    if all(part.isdigit() for part in parts):
        potential = sum(map(int, parts))
    else:
        potential = play.roll(attacker, "damage", dice("+".join(x for x in parts if x != "0"), "weapons"))
    damage = potential + margin
    play.note(
        "damage", "hits", who=attacker, target=victim, damage=damage, potential=potential, margin=margin
    )
    world, damage = soak(play, world, victim, damage)
    return wound(play, world, victim, damage)
