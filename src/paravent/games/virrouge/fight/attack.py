"""An attack, from the roll to the wound, with the four criticals. A note's first word is its rule's id."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from paravent.engine import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    Choice,
    Id,
    Modifier,
    Open,
    Play,
    Question,
    aimed,
    amount,
    harm,
    is_afar,
    land,
    next_victim,
    nonzero,
    require_reach,
)
from paravent.games.virrouge.checks.circumstances import situation
from paravent.games.virrouge.checks.formulas import calling, hindrances
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.fight.blow import TORSO, Blow
from paravent.games.virrouge.fight.defence import defend
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.gear.arms import Arm, roll_resistance, struck_piece
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.growth.learning import grow
from paravent.games.virrouge.health.breath import commit, settle
from paravent.games.virrouge.words import t
from paravent.language import Signed, Text

_HURT_FIST: Final = amount("1d4", "fumbled-attack")


def attack(
    play: Play,
    scene: Scene,
    actor: Person,
    *,
    target: Id,
    weapon: str,
    zone: str = TORSO,
    modifier: int = 0,
    roleplay: int = 0,
    insist: bool = False,
) -> None:
    """A fighter attacks once a turn. It hits the torso unless it calls another zone, at a penalty."""
    arm, called = actor.arm(weapon), Zone(zone)
    play.require(not arm.breakage, "resistance", "item-unusable", item=arm.label)
    require_reach(play, actor, scene[target], arm.is_ranged)
    penalties = hindrances(actor.rules, called, actor.off_balance)
    check = actor.check(arm.skill, penalties + situation(modifier, roleplay), insist=insist)
    actor.act()
    strike(play, scene, actor, scene[target], arm, called, check, arm.skill.pe_cost)
    told = nonzero(calling(actor.rules, called), *situation(modifier, roleplay))
    press_on(play, scene, actor, scene[target], weapon, called, told, insist)


def strike(
    play: Play,
    scene: Scene,
    attacker: Person,
    target: Person,
    arm: Arm,
    zone: Zone,
    check: PercentileCheck,
    price: int,
) -> None:
    """A blow or a shot, whose action is already spent."""
    play.note("turn", "attacks", who=attacker, target=target, weapon=arm.label)
    attacker.target, attacker.weapon, attacker.off_balance = target.id, arm.name, False

    # The roll is paid for in PE, even if the blow is then stopped. A critical changes the skill, as anywhere.
    commit(attacker, price)
    blow = play.roll(attacker, "attack", aimed(check, attacker, target, arm.tags))
    settle(play, attacker, price, blow)
    grow(play, attacker, arm.skill, blow, "combat-learning")
    outcome = blow.outcome
    if outcome is FAILURE:
        return
    if outcome is CRITICAL_FAILURE:
        _fumbled_attack(play, scene, attacker, arm)
        return

    # The target may defend. Any success stops a plain hit, and only a critical stops a critical.
    is_critical = outcome is CRITICAL_SUCCESS
    defence = defend(play, target, attacker, arm, is_critical)
    if defence is SUCCESS:
        play.note("defence", "stopped", who=target)
        return
    if defence is CRITICAL_SUCCESS:
        _critical_defence(play, target, attacker, arm)
        return

    # A critical attack or a fumbled defence leaves only natural protection, and the armour rolls resistance.
    if is_critical:
        play.note("critical-attack", "goes-through", who=target)
    if defence is CRITICAL_FAILURE:
        play.note("fumbled-defence", "wide-open", who=target)
    pierces = is_critical or defence is CRITICAL_FAILURE
    damage = play.roll(attacker, "damage", arm.damage)
    land(play, Blow(attacker, target, damage, arm.tags, zone, pierces, blow.margin))
    if pierces and (armour := struck_piece(target.pieces, zone, arm.nature)):
        roll_resistance(play, target, armour)


def _critical_defence(play: Play, defender: Person, attacker: Person, arm: Arm) -> None:
    """The defender goes first next turn. The attacker's next attack suffers, and its weapon may break."""
    play.note("critical-defence", "seizes-initiative", who=defender)
    defender.goes_first = True
    penalty = Open(Signed(attacker.rules.off_balance_penalty))
    play.note("critical-defence", "thrown-off", who=attacker, penalty=penalty)
    attacker.off_balance = True
    if not arm.is_natural:
        roll_resistance(play, attacker, arm)


def _fumbled_attack(play: Play, scene: Scene, attacker: Person, arm: Arm) -> None:
    """The weapon rolls resistance, or a fist loses 1d4 PV. The damage falls on the attacker or an ally."""
    if arm.is_natural:
        lost = play.roll(attacker, "fist", _HURT_FIST)
        play.note("fumbled-attack", "fist-hurt", who=attacker, points=lost)
        harm(play, attacker, lost)
    else:
        roll_resistance(play, attacker, arm)
    victim = play.ask(None, "victim", WhoIsHit(scene, attacker))
    play.note("fumbled-attack", "blow-strays", who=victim)
    damage = play.roll(attacker, "damage", arm.damage)
    land(play, Blow(attacker, victim, damage, arm.tags, TORSO))


def press_on(
    play: Play,
    scene: Scene,
    attacker: Person,
    target: Person,
    weapon: str,
    zone: Zone = TORSO,
    told: tuple[Modifier, ...] = (),
    insist: bool = False,
) -> None:
    """Not in the book: the extra attacks that a condition gives. They cost no PE, and end with the weapon."""
    for _ in range(attacker.extra_attacks):
        arm = attacker.arm(weapon)
        victim = next_victim(scene, attacker, target, arm.is_ranged)
        if victim is None or arm.breakage:
            return
        check = attacker.attack_with(arm).under(told)
        strike(play, scene, attacker, victim, arm, zone, replace(check, insist=True) if insist else check, 0)


class WhoIsHit(Question[Person]):
    """For the GM to say, after a fumbled attack."""

    def __init__(self, scene: Scene, culprit: Person) -> None:
        self.scene = scene
        self.culprit = culprit

    def text(self) -> Text:
        return t("who-is-hit", who=self.culprit.who)

    def choices(self) -> Sequence[Choice[Person]]:
        culprit = self.culprit
        allies = [x for x in self.scene.others(culprit) if x.side == culprit.side and x.stands]
        in_sight = [culprit, *[each for each in allies if not each.is_hidden and not is_afar(culprit, each)]]
        return [Choice(each.id, t("someone", who=each.who), each) for each in in_sight]

    def advice(self) -> Person:
        return self.culprit
