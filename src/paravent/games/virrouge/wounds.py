"""Losing PV and getting them back: blows, bleeding, and rest."""

from paravent.engine import Open, Play
from paravent.engine.world.clock import DAY, MINUTE
from paravent.engine.world.hashing import changed, remembered
from paravent.games.virrouge.catalogue import Nature, Zone
from paravent.games.virrouge.character import (
    BLEEDING_SECONDS,
    LARGEST_LOSS,
    TURN_SECONDS,
    Character,
    Vitals,
    World,
)
from paravent.games.virrouge.equipment import worn_protection
from paravent.games.virrouge.health import State, fatal_loss, is_bleeding, is_conscious, pv, state
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t


def take_blow(
    play: Play, rules: HouseRules, victim: Character, damage: int, nature: Nature, zone: Zone, armoured: bool
) -> Character:
    worn = worn_protection(rules, victim, zone, nature) if armoured else 0
    lost = damage - worn - victim.sheet.natural_protection
    if play.attended:
        if absorbed := min(worn, damage):
            play.note("damage", f"{nature}-absorbed", who=victim, points=absorbed)
        if natural := min(victim.sheet.natural_protection, damage - absorbed):
            play.note("natural-protection", "natural-absorbed", who=victim, points=natural)
        if lost > 0:
            play.note("zones", "wounded", who=victim, points=lost, zone=t(f"on-{zone}"))
        else:
            play.note("damage", "unscathed", who=victim)
    return lose_pv(play, victim, lost)


def lose_pv(play: Play, victim: Character, points: int) -> Character:
    """Any new wound undoes first aid."""
    if points <= 0:
        return victim
    after = victim.having(victim.sheet, _wounded(victim.vitals, points, is_bleeding(victim)))
    if play.attended:
        _tell_decline(play, victim, after)
    return after


def _tell_decline(play: Play, before: Character, after: Character) -> None:
    if not is_conscious(after) and state(after) is not state(before):
        play.note("health", f"now-{state(after)}", who=before)


@remembered
def _wounded(vitals: Vitals, points: int, was_bleeding: bool) -> Vitals:
    pv_lost, bled_for = min(vitals.pv_lost + points, LARGEST_LOSS), vitals.bled_for if was_bleeding else 0
    wounded: Vitals = changed(vitals, pv_lost=pv_lost, stabilised=False, bled_for=bled_for)
    return wounded


def regain_pv(play: Play, rule: str, patient: Character, points: int) -> Character:
    """Any care stops the bleeding."""
    points = min(points, patient.vitals.pv_lost)
    if not points:
        return patient
    play.note(rule, "pv-regained", who=patient, points=points)
    after = patient.with_vitals(
        pv_lost=patient.vitals.pv_lost - points,
        stabilised=pv(patient) + points < 0,
        bled_for=0,
        rested_for=patient.vitals.rested_for if points < patient.vitals.pv_lost else 0,
    )
    if is_conscious(after) and not is_conscious(patient):
        play.note("health", "wakes", who=patient)
    elif is_bleeding(patient):
        play.note("health", "stabilised", who=patient)
    return after


def stabilised(patient: Character) -> Character:
    return patient.with_vitals(stabilised=True, bled_for=0)


def bleed(play: Play, victim: Character, seconds: int) -> Character:
    vitals, periods = _bled(victim.sheet.max_pv, victim.vitals, seconds)
    after = victim.having(victim.sheet, vitals)
    if periods and play.attended:
        play.note("health", "bleeds", who=victim, points=Open(1) if periods == 1 else pv(victim) - pv(after))
        _tell_decline(play, victim, after)
    return after


def bleed_for_a_turn(play: Play, world: World) -> World:
    """Whether they are in the fight or not."""
    bled = [bleed(play, x, TURN_SECONDS) for x in world.characters.values() if is_bleeding(x)]
    return world.put(*bled) if bled else world


@remembered
def _bled(max_pv: int, vitals: Vitals, seconds: int) -> tuple[Vitals, int]:
    """The vitals of someone who bleeds for this long, and the periods that it spans. Each takes 1 PV."""
    periods, bled_for = divmod(vitals.bled_for + seconds, BLEEDING_SECONDS)
    if vitals.pv_lost + periods >= fatal_loss(max_pv):
        return changed(vitals, pv_lost=fatal_loss(max_pv), bled_for=0), periods
    return changed(vitals, pv_lost=vitals.pv_lost + periods, bled_for=bled_for), periods


def pass_time(play: Play, world: World, who: Character, seconds: int, resting: bool) -> World:
    if is_bleeding(who):
        return world.put(bleed(play, who, seconds))
    if state(who) is State.DEAD:
        return world
    who = _catch_breath(play, world.rules, who, seconds)
    after = _convalesce(play, world.rules, who, seconds) if resting else who
    if who.vitals.pv_lost and pv(after) == pv(who):
        rested = "mends-by-the-day" if world.rules.pv_per_day else "rest-mends-nothing"
        reason = t(rested if resting else "mends-only-at-rest", who=who)
        play.confide("gm" if who.id in world.foes else "everyone", "recovery", reason)
    return world.put(after)


def _catch_breath(play: Play, rules: HouseRules, who: Character, seconds: int) -> Character:
    if not who.vitals.pe_spent:
        return who
    breathed_for = who.vitals.breathed_for + seconds
    if breathed_for < rules.breather_minutes * MINUTE:
        return who.with_vitals(breathed_for=breathed_for)
    play.note("recovery", "breath-back", who=who)
    return who.with_vitals(pe_spent=0, breathed_for=0)


def _convalesce(play: Play, rules: HouseRules, who: Character, seconds: int) -> Character:
    if not who.vitals.pv_lost:
        return who
    days, rested_for = divmod(who.vitals.rested_for + seconds, DAY)
    return regain_pv(play, "recovery", who.with_vitals(rested_for=rested_for), days * rules.pv_per_day)
