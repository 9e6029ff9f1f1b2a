"""What a spell takes: points of PS and EP, and time."""

from math import ceil

from paravent.engine import HOUR, Play, harm, heal
from paravent.games.simulacres.character import Weave
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.health.wounds import lose_points
from paravent.games.simulacres.special.grimoire import Spell

PS_FOR_AN_EP = 2
"""In simple magic."""

Price = tuple[int, int]
"""In PS, and in EP."""


def is_tested(caster: Figure) -> bool:
    return caster.build.casts_by_test


def is_a_ritual(caster: Figure, spell: Spell) -> bool:
    return is_tested(caster) and spell.seconds(caster.rules.passe_seconds) >= HOUR


def seconds_of(caster: Figure, spell: Spell, weave: Weave) -> int:
    """Rounded up to whole passes."""
    passe = caster.rules.passe_seconds
    return passe * ceil(spell.seconds(passe) * (1 + weave.aids) / (passe << weave.faster))


def price_of(caster: Figure, spell: Spell, weave: Weave) -> Price:
    """Left to itself, a caster pays in PS, and keeps the last one if its EP allow."""
    ps, ep = caster.left("ps"), caster.left("ep")
    if not is_tested(caster):
        in_ps = PS_FOR_AN_EP * spell.level
        prefers_ep = ep >= spell.level and (caster.build.is_creature or ps <= in_ps)
        return (0, spell.level) if (prefers_ep if weave.ep_share is None else weave.ep_share) else (in_ps, 0)
    points, least = spell.level + weave.strain.total, spell.level if is_a_ritual(caster, spell) else 0
    wished = min(points - ps + 1, ep) if weave.ep_share is None else weave.ep_share
    in_ep = min(max(wished, least), points)
    return points - in_ep, in_ep


def can_afford(caster: Figure, price: Price, keeping: int) -> bool:
    """A Réserve may run dry: that harms nobody."""
    kept = keeping, 0 if caster.build.is_creature else keeping
    gauges = zip(("ps", "ep"), price, kept, strict=True)
    return all(not points or caster.left(gauge) >= points + spare for gauge, points, spare in gauges)


def pay(play: Play, caster: Figure, price: Price) -> None:
    rule = "casting" if is_tested(caster) else "simple-magic"
    for meter, points in zip((caster.ps, caster.meter("ep")), price, strict=True):
        if points:
            harm(play, caster, points, meter.name)
            play.note(rule, "energy-paid", who=caster, points=points, pool=meter.label, left=meter.left)


def refund(play: Play, caster: Figure, price: Price, points: int) -> None:
    """The EP first, which are the slower to come back."""
    if points:
        play.note("casting-critical", "spell-comes-cheap", who=caster)
        heal(play, caster, min(points, price[1]), "ep")
        heal(play, caster, max(points - price[1], 0), "ps")


def recoil(play: Play, caster: Figure, points: int) -> None:
    play.note("casting-critical", "spell-recoils", who=caster)
    for meter in (caster.ps, caster.ep, caster.pv):
        if lost := points if meter is caster.pv else min(points, meter.left):
            lose_points(play, caster, meter, lost)
            points -= lost
