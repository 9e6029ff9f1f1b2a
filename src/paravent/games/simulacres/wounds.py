"""Losing PV and PS, and all that follows from it."""

from paravent.engine import Id, Open, Play
from paravent.engine.world.hashing import changed
from paravent.games.simulacres.body import MOST_POINTS, Zone
from paravent.games.simulacres.character import Character, Sheet, Vitals, anyone_with
from paravent.games.simulacres.gauges import Pool, left, maximum, spend
from paravent.games.simulacres.health import Body, body_of, can_fight, condition, malaise, time_to_live
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.rolling import roll_test
from paravent.games.simulacres.scores import Component, Domain, Formula, Means
from paravent.games.simulacres.target_value import plain_check
from paravent.language import Signed

ENDURANCE = Formula(Component.CORPS, Means.RESISTANCE, Domain.HUMAIN)


def wound(
    play: Play, rules: HouseRules, victim: Character, pv: int, ps: int, zone: Zone | None = None
) -> Character:
    vitals, is_agony = play.call(_injure, rules, victim.id, victim.sheet, victim.vitals, pv, ps, zone)
    victim = victim.having(victim.sheet, vitals)
    return play.call(_bear_the_pain, rules, victim) if is_agony and victim.stance.side is not None else victim


def _injure(
    play: Play, rules: HouseRules, id: Id, sheet: Sheet, vitals: Vitals, pv: int, ps: int, zone: Zone | None
) -> tuple[Vitals, bool]:
    """The vitals after a wound, and whether it leaves someone conscious with a limb out of use."""
    before = victim = anyone_with(sheet, vitals, id)
    body, is_maimed = body_of(rules, victim), False
    pv, ps = (pv if maximum(victim, Pool.PV) else 0), (ps if maximum(victim, Pool.PS) else 0)
    if not pv and not ps:
        play.note("damage", "unharmed", who=victim)
        return vitals, False
    if ps:
        if play.attended:
            play.note("damage", "loses", who=victim, points=Open(ps), pool=Pool.PS.label)
        victim = spend(victim, Pool.PS, ps)
    if pv and body:
        victim, is_maimed = _wound_zone(play, rules, victim, body, zone or Zone.TORSO, pv)
    elif pv:
        play.note("damage", "loses", who=victim, points=Open(pv), pool=Pool.PV.label)
        victim = spend(victim, Pool.PV, pv)
        if not left(victim, Pool.PV) and any(vitals.wounds.points):
            victim = victim.with_vitals(dead=True)  # Whatever its zones said, when they counted.
    if pv and (victim.vitals.tended or victim.vitals.wound_age):
        victim = victim.with_vitals(tended=False, wound_age=0)
    if play.attended and not can_fight(rules, victim):
        tell_condition(play, rules, before, victim)
    return victim.vitals, is_maimed and can_fight(rules, victim)


def tell_condition(play: Play, rules: HouseRules, before: Character, after: Character) -> None:
    if (state := condition(rules, after)) is not condition(rules, before):
        play.note(state.rule, "now-in-condition", who=after, condition=state.label)


def _wound_zone(
    play: Play, rules: HouseRules, victim: Character, body: Body, zone: Zone, pv: int
) -> tuple[Character, bool]:
    if play.attended:
        play.note("localised", "loses-in-zone", who=victim, points=Open(pv), zone=zone.label)
    lost, size = body.wounds[zone] + pv, body.build.zones[zone]
    victim = victim.with_vitals(wounds=changed(body.wounds, **{zone.value: min(lost, MOST_POINTS)}))
    if play.attended and (penalty := malaise(rules, victim)) != body.penalty:
        play.note("malaise", "malaise-grows", who=victim, penalty=Signed(penalty))
    if lost < size:
        return victim, False
    play.note("zone-out", "zone-unusable", who=victim, zone=zone.label)
    if lost > size and left(victim, Pool.PS):
        play.note("zone-out", "all-ps-lost", who=victim)
        victim = spend(victim, Pool.PS, left(victim, Pool.PS))
    # The countdown starts afresh for someone who was not already dying.
    if zone.is_vital and (victim.vitals.stabilised or not body.is_failing):
        victim = victim.with_vitals(stabilised=False, dying_for=0, dead=False)
    return victim, not zone.is_vital


def _bear_the_pain(play: Play, rules: HouseRules, victim: Character) -> Character:
    if roll_test(play, victim, "pain", plain_check(rules, victim, ENDURANCE)).succeeded:
        return victim
    play.note("zone-out", "loses-next-passe", who=victim)
    return victim.with_stance(busy=True, plan=None, actions=0)


def sink(play: Play, rules: HouseRules, character: Character, seconds: int) -> Character:
    """What time does to someone who is dying."""
    respite = time_to_live(rules, character)
    if respite is None:
        return character
    if seconds < respite:
        return character.with_vitals(dying_for=character.vitals.dying_for + seconds)
    play.note("zone-out", "dies-untreated", who=character)
    return character.with_vitals(dead=True, dying_for=0)
