"""Whether a power pays better than an attack, and on whom. Worth is counted in points of health."""

from math import fsum
from typing import Any, Final

from paravent.engine.powers.casting import is_proof
from paravent.engine.powers.conditions import has_taken_hold
from paravent.engine.powers.formulas import DAMAGE, MARGIN, Numbers, seconds_in
from paravent.engine.powers.reach import allies_around, foes_around, in_reach, most_targets
from paravent.engine.powers.repertoire import WOUNDS, Borne, Knack
from paravent.engine.powers.wards import is_beyond
from paravent.engine.rolls.working import total_of
from paravent.engine.world.fighter import Fighter

HORIZON: Final = 3
"""The rounds that a fight is expected to go on for."""
_OTHER_GAUGE: Final = 0.5
_OPEN_GUARD: Final = 0.3
"""How much more gets through to someone who cannot defend."""


def best_power(user: Fighter, foe: Fighter | None, is_thrifty: bool) -> tuple[Knack, list[Fighter]] | None:
    """`foe` is the one whom it would attack. It never empties a gauge, and the thrifty spend nothing."""
    casting: Any = user.scene.game.casting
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
    casting: Any = user.scene.game.casting
    chance, margin = casting.outlook(user, knack)
    numbers = {**knack.numbers, MARGIN: round(margin)}
    foes = sorted(foes_around(user), key=lambda each: each is not foe)
    is_chosen = knack.row.targets not in ("self", "foes", "allies")
    allies = allies_around(user) if knack.healing or knack.condition or knack.ends else []
    gains: dict[Fighter, float] = {}
    for target in [*foes, *allies] if is_chosen else in_reach(user, knack, None):
        held = 0.0 if target is user else casting.chance_to_resist(target, knack)
        good = _good_for(target, knack, numbers, held, user if target in foes else foe)
        gains[target] = -good if target in foes else good
    targets = list(gains)
    if is_chosen:
        targets = sorted((x for x in gains if gains[x] > 0), key=lambda x: -gains[x])[: most_targets(knack)]
    risk = (1 - chance) * knack.backlash.mean(numbers) if knack.backlash else 0.0
    price = sum(points for gauge, points in knack.cost if gauge == WOUNDS)
    return chance * fsum([gains[each] for each in targets]) - risk - price, targets


def _blows_of(fighter: Fighter | None) -> float:
    return fighter.usual_damage() * (1 + fighter.extra_attacks) if fighter and fighter.can_act else 0.0


def _good_for(target: Fighter, knack: Knack, numbers: Numbers, held: float, rival: Fighter | None) -> float:
    """`held` is its chance to resist."""
    if is_proof(target, knack):
        return 0.0
    weight, good = 1.0 if knack.gauge == WOUNDS else _OTHER_GAUGE, 0.0
    if knack.damage is not None:
        guard = sum(each.protection for each in target.conditions if each.counts_against(knack.tags))
        full = knack.damage.mean(numbers) - guard
        less = full - knack.resisted.mean({**numbers, DAMAGE: round(full)}) if knack.resisted else 0.0
        left = max(target.left(knack.gauge), 1 if knack.gauge == WOUNDS else 0)
        dealt = (1 - held) * min(max(full, 0), left) + held * min(max(less, 0), left)
        good -= weight * dealt * (1.5 if knack.row.drains else 1)
    if knack.healing is not None:
        lacking = target.lacking(knack.gauge)
        urgency = 1.5 if lacking >= target.left(knack.gauge) else 0.5
        good += weight * urgency * min(knack.healing.mean(numbers), lacking)
    if knack.condition is not None and target.can_fight() and not has_taken_hold(target, knack):
        borne = target.repertoire.threats[knack, numbers[MARGIN]]
        good += (1 - held) * _rounds(target, knack, numbers) * _worth(borne, target, rival)
    if knack.ends:
        for effect in target.effects:
            cured = target.repertoire.borne(effect)
            if cured.row in knack.ends:
                good -= HORIZON * _worth(cured, target, rival)
    return good


def _rounds(target: Fighter, knack: Knack, numbers: Numbers) -> float:
    if knack.lasts is None:
        return HORIZON
    round_seconds = target.scene.round_seconds()
    seconds: float = max(knack.lasts.length.mean(numbers), 1) * seconds_in(knack.lasts.unit, round_seconds)
    return min(seconds / int(round_seconds), HORIZON)


def _worth(borne: Borne, bearer: Fighter, rival: Fighter | None) -> float:
    """To its bearer, for one round. An even chance to hit is assumed, so a point counts twice its share."""
    point: float = 2 * bearer.scene.game.casting.point
    dealt, taken = bearer.usual_damage(), _blows_of(rival)
    edge = point * total_of((*borne.checks, *borne.attacks))
    worth = dealt * (-1 if "acting" in borne.prevents else max(min(edge, 1), -1) + borne.extra_attacks)
    if rival is not None and borne.counts_against(rival.blow_tags()[0]):
        spared = borne.protection / 2 - taken * point * total_of(borne.attacked)
        worth += taken if borne.is_immune else min(spared, taken)
    if "defending" in borne.prevents:
        worth -= _OPEN_GUARD * taken
    round_seconds: int = bearer.scene.round_seconds()
    ticks = round_seconds / (borne.period * seconds_in(borne.unit, round_seconds))
    if borne.damage is not None:
        worth -= ticks * borne.damage.mean(borne.numbers)
    if borne.healing is not None:
        worth += ticks * min(borne.healing.mean(borne.numbers), bearer.lacking(borne.gauge))
    return worth
