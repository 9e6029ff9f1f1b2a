"""An attack, from the roll to the wound: with one weapon or two, in a rage, or in a flurry."""

from typing import Any

from paravent.engine import CRITICAL_FAILURE, Play, aimed, land, next_victim
from paravent.games.evolution.checks.roll import Verdict
from paravent.games.evolution.checks.trial import Trial
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.defence import after_a_miss, defend
from paravent.games.evolution.fight.formulas import with_both_hands, with_the_off_hand
from paravent.games.evolution.fight.turns import spend, step_in
from paravent.games.evolution.fighter import Attack, Person, Scene
from paravent.games.evolution.growth.lessons import take_stock
from paravent.games.evolution.health.wounds import SoakableHit


class Blow:
    """One hand's part in an attack."""

    def __init__(self, way: Attack, target: Person) -> None:
        self.way = way
        self.target = target
        self.is_melee = way.arm.is_melee
        self.has_missed = False

    def check(self, attacker: Person, trial: Trial) -> Any:
        return aimed(trial.check, attacker, self.target, self.way.arm.tags)


def attack(
    play: Play, scene: Scene, attacker: Person, main: Blow, off_hand: Blow | None, flurry: bool
) -> None:
    step_in(play, scene, attacker)
    opening = spend(attacker)
    attacker.target, attacker.weapon = main.target.id, main.way.arm.name
    if main.way.in_a_rage and not attacker.raging:
        play.note("rage-attack", "rages", who=attacker)
        attacker.raging = True
    if flurry:
        play.note("flurry", "flurries", who=attacker)
    has_hit = strike(play, attacker, main, off_hand, opening)

    # However many actions it holds, a flurry is one go.
    while (
        flurry and has_hit and attacker.actions and next_victim(scene, attacker, main.target) is main.target
    ):
        attacker.react()
        has_hit = strike(play, attacker, main, off_hand, 0)
    if flurry and not has_hit:
        play.note("flurry", "flurry-broken", who=attacker)
        attacker.actions = 0

    parrier = main.target if main.has_missed and main.is_melee else None
    if parrier is not None:
        after_a_miss(play, parrier, attacker)
    if off_hand is not None and off_hand.has_missed and off_hand.is_melee and off_hand.target is not parrier:
        after_a_miss(play, off_hand.target, attacker)


def strike(play: Play, attacker: Person, main: Blow, off_hand: Blow | None, opening: int) -> bool:
    """The blows of one action, which is already spent. Whether those of its hands all hit."""
    _use_hands(play, attacker, main, off_hand, opening)
    if attacker.extra_attacks:
        _press_on(play, attacker, main)
    return not (main.has_missed or (off_hand is not None and off_hand.has_missed))


def _press_on(play: Play, attacker: Person, main: Blow) -> None:
    """Not in the book: the extra attacks that a condition gives."""
    for _ in range(attacker.extra_attacks):
        victim = next_victim(attacker.scene, attacker, main.target, not main.is_melee)
        if victim is not None:
            extra = Blow(main.way, victim)
            _swing(play, attacker, extra, main.way.trial)
            if extra.has_missed and extra.is_melee and not (main.has_missed and victim is main.target):
                after_a_miss(play, victim, attacker)


def _use_hands(play: Play, attacker: Person, main: Blow, off_hand: Blow | None, opening: int) -> None:
    if off_hand is None:
        _swing(play, attacker, main, main.way.trial.after_opening(opening))
        return
    play.note("ambidextrous", "two-weapons", who=attacker)
    penalty = edition(attacker.rules).two_weapons(attacker.sheet, off_hand.way.arm.proficiency)
    if penalty is None:
        _swing(play, attacker, main, main.way.trial.after_opening(opening))
        _swing(play, attacker, off_hand, with_the_off_hand(off_hand.way.trial))
    else:
        better = off_hand.way if off_hand.way.arm.proficiency > main.way.arm.proficiency else main.way
        _swing_both(
            play, attacker, main, off_hand, with_both_hands(better.trial.after_opening(opening), penalty)
        )


def _roll(play: Play, attacker: Person, blow: Blow, trial: Trial) -> Verdict:
    verdict: Verdict = play.roll(attacker, "attack", blow.check(attacker, trial), blow.target)
    take_stock(play, attacker, verdict, trial.parameters, True)
    return verdict


def _swing(play: Play, attacker: Person, blow: Blow, trial: Trial) -> None:
    defence = defend(play, blow.target, blow.is_melee)
    verdict = _roll(play, attacker, blow, trial.against[defence])
    _settle(play, attacker, blow, verdict.succeeded, verdict.margin)


def _swing_both(play: Play, attacker: Person, main: Blow, off_hand: Blow, trial: Trial) -> None:
    """One roll. Two blows on one target, both hand to hand or both from afar, meet the same Défense."""
    defence = defend(play, main.target, main.is_melee)
    other = defence
    if off_hand.target is not main.target or off_hand.is_melee != main.is_melee:
        other = defend(play, off_hand.target, off_hand.is_melee)
    verdict = _roll(play, attacker, main, trial.against[defence])
    _settle(play, attacker, main, verdict.succeeded, verdict.margin)
    # Conditions may weigh on one blow and not on the other.
    shift: int = off_hand.check(attacker, trial).added - main.check(attacker, trial).added
    if other is defence and off_hand.target is main.target and not shift:
        _settle(play, attacker, off_hand, verdict.succeeded, verdict.margin)
    else:
        margin = (verdict.total or 0) + shift - other.value
        _settle(play, attacker, off_hand, margin > 0 and verdict.outcome is not CRITICAL_FAILURE, margin)


def _settle(play: Play, attacker: Person, blow: Blow, hits: bool, margin: int) -> None:
    blow.has_missed, target = not hits, blow.target
    if not hits:
        play.note("attack", "misses", who=attacker, target=target)
        return
    dice = blow.way.potential
    potential: int = dice if isinstance(dice, int) else play.roll(attacker, "damage", dice)
    damage = potential + margin
    play.note(
        "damage", "hits", who=attacker, target=target, damage=damage, potential=potential, margin=margin
    )
    land(play, SoakableHit(attacker, target, damage, margin, blow.way.arm.tags))
