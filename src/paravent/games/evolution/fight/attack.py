"""Attacks: with one weapon or two, in a rage, or in a flurry."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from paravent.engine import Id, Modifier, Play, nonzero
from paravent.engine.fight.combat import reacted
from paravent.engine.rolls.amounts import FreeRoll
from paravent.engine.world.hashing import changed, hashed_once, interned, remembered
from paravent.games.evolution.arms import proficiency, skill_for
from paravent.games.evolution.attempt import Terms, Verdict
from paravent.games.evolution.character import Character, Stance, World
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks import attempt_of, with_opening
from paravent.games.evolution.condition import Condition, condition
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight import turns
from paravent.games.evolution.fight.defence import Defence, after_a_parry, defend
from paravent.games.evolution.gear import Weapon
from paravent.games.evolution.health import is_conscious
from paravent.games.evolution.rolling import MOST_TRIALS, Trial, dice, undergo
from paravent.games.evolution.words import t
from paravent.games.evolution.wounds import soak, wound

OFF_HAND_ROLLED, OFF_HAND_KEPT = -3, -1


@dataclass(frozen=True)
class Blow:
    weapon: Weapon
    target: Id

    @cached_property
    def front(self) -> tuple[Id, bool]:
        """Whom it meets, and whether hand to hand. Blows on the same front meet the same Défense."""
        return self.target, not self.weapon.ranged


@dataclass(frozen=True)
class Style:
    """How an attack is made, whatever the weapon."""

    characteristic: Characteristic | None = None
    """For melee. By default, the better of Vigueur and Adresse."""
    rage: bool = False
    quality: bool = False
    modifiers: Terms = ()


@hashed_once
@dataclass(frozen=True)
class Assault:
    """All that one action attempts."""

    main: Blow
    off_hand: Blow | None = None
    style: Style = Style()


def attack_trial(attacker: Condition, weapon: Weapon, style: Style, opening: int) -> Trial:
    """Before the target's Défense is known."""
    stronger = attacker.better_of(Characteristic.VIGUEUR, Characteristic.ADRESSE)
    used = Characteristic.ADRESSE if weapon.ranged else style.characteristic or stronger
    skill = skill_for(attacker.sheet, weapon)
    attempt = attempt_of(attacker, used, skill, target=None, quality=style.quality, hargne=style.rage)
    score, *floating = attempt.characteristic
    attempt = replace(attempt, characteristic=(replace(score, rule="attack-scores"), *floating))
    return Trial(attacker.rules, used, skill, with_opening(attempt, opening), style.modifiers)


def attack(play: Play, world: World, attacker: Character, assault: Assault, flurry: bool = False) -> World:
    id = attacker.id
    if attacker.stance.opening:
        world = turns.step_in(play, world, attacker)
    world = _take_aim(play, world, world.characters[id], assault)
    if flurry:
        play.note("flurry", "flurries", who=attacker)
    world, missed = _one_action(play, world, world.characters[id], assault)
    world = turns.spend(play, world, attacker)
    if flurry:
        world, missed = _flurry_on(play, world, id, assault, missed)
    if missed:
        for defender in dict.fromkeys([blow.target for blow in missed if not blow.weapon.ranged]):
            world = after_a_parry(play, world, world.characters[defender], world.characters[id])
    return world


def _take_aim(play: Play, world: World, attacker: Character, assault: Assault) -> World:
    stance, target, weapon = attacker.stance, assault.main.target, assault.main.weapon.name
    if assault.style.rage and not stance.raging:
        play.note("rage-attack", "rages", who=attacker)
    elif stance.target == target and stance.weapon == weapon:
        return world
    aiming = attacker.having(stance=_aiming(stance, target, weapon, assault.style.rage))
    return world.put(play.pay(attacker, aiming))


@remembered
def _aiming(stance: Stance, target: Id, weapon: str, rage: bool) -> Stance:
    aiming: Stance = changed(stance, target=target, weapon=weapon, raging=stance.raging or rage)
    return aiming


def _flurry_on(
    play: Play, world: World, id: Id, assault: Assault, missed: list[Blow]
) -> tuple[World, list[Blow]]:
    """After its first action. However many it holds, a flurry is one go."""
    while not missed and world[id].stance.actions and is_conscious(world.rules, world[assault.main.target]):
        world, missed = _one_action(play, world, world[id], assault)
        world = world.put(reacted(world[id]))
    if missed:
        play.note("flurry", "flurry-broken", who=world[id])
        world = world.put(world[id].with_stance(actions=0))
    return world, missed


def _one_action(play: Play, world: World, attacker: Character, assault: Assault) -> tuple[World, list[Blow]]:
    """Also gives the blows that missed."""
    if assault.off_hand:
        play.note("ambidextrous", "two-weapons", who=attacker)
    missed = []
    for trial, blows in _rolls(condition(world.rules, attacker), assault, attacker.stance.opening):
        world, margins = _strike(play, world, attacker, trial, blows)
        for blow, margin in margins:
            if margin is None:
                missed.append(blow)
                if play.attended:
                    play.note("attack", "misses", who=attacker, target=world[blow.target])
            else:
                world = _hit(play, world, world.characters[attacker.id], blow, margin, assault.style.rage)
    return world, missed


@remembered
def _rolls(attacker: Condition, assault: Assault, opening: int) -> Sequence[tuple[Trial, Sequence[Blow]]]:
    """The checks that an assault takes, each with the blows that hang on it."""
    rules, sheet, main, off_hand = attacker.rules, attacker.sheet, assault.main, assault.off_hand
    first = attack_trial(attacker, main.weapon, assault.style, opening)
    if off_hand is None:
        return [(interned(first), [main])]
    penalty = edition(rules).two_weapons(sheet, proficiency(rules, sheet, off_hand.weapon))
    if penalty is not None:
        better = max(main.weapon, off_hand.weapon, key=lambda weapon: proficiency(rules, sheet, weapon))
        trial = attack_trial(attacker, better, assault.style, opening)
        clumsiness = nonzero(Modifier(penalty, t("off-hand"), "ambidextrous"))
        return [(replace(trial, modifiers=(*trial.modifiers, *clumsiness)), [main, off_hand])]
    second = attack_trial(attacker, off_hand.weapon, assault.style, opening=0)
    awkward = second.amended(
        rolled=(*second.attempt.rolled, Modifier(OFF_HAND_ROLLED, t("off-hand"), "ambidextrous")),
        kept=(Modifier(OFF_HAND_KEPT, t("off-hand"), "ambidextrous"),),
    )
    return [(first, [main]), (awkward, [off_hand])]


def _strike(
    play: Play, world: World, attacker: Character, trial: Trial, blows: Sequence[Blow]
) -> tuple[World, list[tuple[Blow, int | None]]]:
    """One roll against the Défense that each of one or two blows meets: its margin, or `None` for a miss."""
    first, last = blows[0], blows[-1]
    world, defence = defend(play, world, world.characters[first.target], not first.weapon.ranged)
    other = None
    if last is not first and last.front != first.front:
        world, other = defend(play, world, world[last.target], not last.weapon.ranged)
    aimed = _aimed(trial, defence)
    world, verdict = undergo(play, world, attacker, "attack", aimed, world.characters[first.target])
    margin = verdict.margin if verdict.succeeded else None
    if len(blows) == 1:
        return world, [(first, margin)]
    return world, [(first, margin), (last, _margin(verdict, other) if other else margin)]


@lru_cache(maxsize=MOST_TRIALS)
def _aimed(trial: Trial, defence: Defence) -> Trial:
    return trial.amended(target=defence.value, defence=defence.terms)


def _margin(verdict: Verdict, defence: Defence) -> int | None:
    margin = (verdict.total or 0) - defence.value
    return margin if margin > 0 and not verdict.fumbled else None


@remembered
def _fury(attacker: Condition) -> str:
    return edition(attacker.rules).rage_damage(attacker.score(Characteristic.HARGNE))


@remembered
def _potential(weapon: Weapon, rage: str) -> int | FreeRoll:
    parts = [part for part in (weapon.potential, rage) if part != "0"]
    return sum(map(int, parts)) if all(map(str.isdigit, parts)) else dice("+".join(parts), "weapons")


def _hit(play: Play, world: World, attacker: Character, blow: Blow, margin: int, rage: bool) -> World:
    victim = world.characters[blow.target]
    potential = _potential(blow.weapon, _fury(condition(world.rules, attacker)) if rage else "0")
    if not isinstance(potential, int):
        potential = play.roll(attacker, "damage", potential)
    damage = potential + margin
    if play.attended:
        play.note(
            "damage", "hits", who=attacker, target=victim, damage=damage, potential=potential, margin=margin
        )
    world, damage = soak(play, world, victim, damage)
    return wound(play, world, victim, damage)
