"""Whether a power pays better than an attack, and on whom. Worth is counted in points of health."""

from math import fsum
from operator import itemgetter
from typing import Final

from paravent.engine.powers.casting import Casting, is_proof
from paravent.engine.powers.conditions import has_taken_hold
from paravent.engine.powers.formulas import seconds_in
from paravent.engine.powers.reach import allies_around, foes_around, in_reach, most_targets
from paravent.engine.powers.repertoire import WOUNDS, Borne, Knack, Prospect
from paravent.engine.powers.wards import is_beyond
from paravent.engine.world.fighter import Fighter
from paravent.engine.world.scene import AnyScene

HORIZON: Final = 3.0
"""The rounds that a fight is expected to go on for."""
_OTHER_GAUGE: Final = 0.5
_OPEN_GUARD: Final = 0.3
"""How much more gets through to someone who cannot defend."""
_GAIN: Final = itemgetter(0)


def best_power(user: Fighter, foe: Fighter | None, is_thrifty: bool) -> tuple[Knack, list[Fighter]] | None:
    """`foe` is the one whom it would attack. It never empties a gauge, and the thrifty spend nothing."""
    casting: Casting[Fighter] = user.scene.game.casting
    best: tuple[Knack, list[Fighter]] | None = None
    highest = 0.0 if foe is None or is_beyond(user, foe) else min(_blows_of(user), foe.health())
    for knack in user.repertoire.actions:
        if knack.is_reminder or not casting.is_ready(user, knack, keeping=1):
            continue
        if is_thrifty and not casting.is_free(user, knack):
            continue
        worth, targets = best_targets(user, knack, foe)
        if targets and worth > highest:
            best, highest = (knack, targets), worth
    return best


def best_targets(user: Fighter, knack: Knack, foe: Fighter | None) -> tuple[float, list[Fighter]]:
    casting: Casting[Fighter] = user.scene.game.casting
    chance, margin = casting.outlook(user, knack)
    prospect, foes = knack.prospects[round(margin)], foes_around(user)
    gains: list[tuple[float, Fighter]] = []
    for target in _candidates(user, knack, foes, foe) if knack.is_aimed else in_reach(user, knack, None):
        held = 0.0 if target is user else casting.chance_to_resist(target, knack)
        is_a_foe = target in foes
        good = _good_for(target, knack, prospect, held, user if is_a_foe else foe)
        gain = -good if is_a_foe else good
        if gain > 0 or not knack.is_aimed:
            gains.append((gain, target))
    if knack.is_aimed and len(gains) > 1:
        gains = sorted(gains, key=_GAIN, reverse=True)[: most_targets(knack)]
    price = sum(points for gauge, points in knack.cost if gauge == WOUNDS)
    worth = chance * fsum([gain for gain, _ in gains]) - (1 - chance) * prospect.backlash - price
    return worth, [target for _, target in gains]


def _candidates(user: Fighter, knack: Knack, foes: list[Fighter], foe: Fighter | None) -> list[Fighter]:
    """Between equals, the one whom it would attack comes first."""
    first = [each for each in foes if each is foe] + [each for each in foes if each is not foe]
    return first + allies_around(user) if knack.healing or knack.condition or knack.ends else first


def _blows_of(fighter: Fighter | None) -> float:
    return fighter.usual_damage() * (1 + fighter.extra_attacks) if fighter and fighter.can_act else 0.0


def _good_for(target: Fighter, knack: Knack, prospect: Prospect, held: float, rival: Fighter | None) -> float:
    """`held` is its chance to resist."""
    if is_proof(target, knack):
        return 0.0
    weight, good = 1.0 if knack.gauge == WOUNDS else _OTHER_GAUGE, 0.0
    if knack.damage is not None:
        guard = sum(each.protection for each in target.conditions if each.counts_against(knack.tags))
        full = prospect.damage - guard
        less = full - prospect.resisted[round(full)] if knack.resisted else 0.0
        left = float(max(target.left(knack.gauge), 1 if knack.gauge == WOUNDS else 0))
        dealt = (1 - held) * min(max(full, 0.0), left) + held * min(max(less, 0.0), left)
        good -= weight * dealt * (1.5 if knack.drains else 1.0)
    if knack.healing is not None:
        lacking = target.lacking(knack.gauge)
        urgency = 1.5 if lacking >= target.left(knack.gauge) else 0.5
        good += weight * urgency * min(prospect.healing, float(lacking))
    if knack.condition is not None and target.can_fight() and not has_taken_hold(target, knack):
        borne = target.repertoire.threats[knack, prospect.margin]
        good += (1 - held) * _rounds(target, knack, prospect) * _worth(borne, target, rival)
    if knack.ends:
        for effect in target.effects:
            cured = target.repertoire.borne(effect)
            if cured.row in knack.ends:
                good -= HORIZON * _worth(cured, target, rival)
    return good


def _rounds(target: Fighter, knack: Knack, prospect: Prospect) -> float:
    if knack.lasts is None:
        return HORIZON
    scene: AnyScene = target.scene
    seconds = max(prospect.length, 1.0) * seconds_in(knack.lasts.unit, scene.round_seconds())
    return min(seconds / scene.round_seconds(), HORIZON)


def _worth(borne: Borne, bearer: Fighter, rival: Fighter | None) -> float:
    """To its bearer, for one round. An even chance to hit is assumed, so a point counts twice its share."""
    scene: AnyScene = bearer.scene
    point: float = 2 * scene.game.casting.point
    dealt, taken = bearer.usual_damage(), _blows_of(rival)
    edge = point * borne.edge
    worth = dealt * (-1.0 if "acting" in borne.prevents else max(min(edge, 1.0), -1.0) + borne.extra_attacks)
    is_warding = borne.is_immune or borne.protection != 0 or borne.exposure != 0
    if is_warding and rival is not None and borne.counts_against(rival.blow_tags()[0]):
        spared = borne.protection / 2 - taken * point * borne.exposure
        worth += taken if borne.is_immune else min(spared, taken)
    if "defending" in borne.prevents:
        worth -= _OPEN_GUARD * taken
    if not borne.ticks:
        return worth
    ticks = scene.round_seconds() / (borne.period * seconds_in(borne.unit, scene.round_seconds()))
    if borne.damage is not None:
        worth -= ticks * borne.damage.mean(borne.numbers)
    if borne.healing is not None:
        worth += ticks * min(borne.healing.mean(borne.numbers), bearer.lacking(borne.gauge))
    return worth
