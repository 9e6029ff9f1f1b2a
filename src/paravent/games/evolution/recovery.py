"""What time does to wounds: the worst bleed, and the others mend."""

from paravent.engine import Play
from paravent.engine.clock import DAY, HOUR, MINUTE
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.health import Health, health, is_bleeding, is_conscious, thresholds, with_damage
from paravent.games.evolution.house_rules import HouseRules


def bleed(play: Play, rules: HouseRules, character: Character, seconds: int) -> Character:
    if not is_bleeding(rules, character):
        return character
    lost, spare = divmod(character.vitals.bleeding + seconds, rules.bleeding_seconds)
    after = with_damage(rules, character.with_vitals(bleeding=spare), character.vitals.damage + lost)
    if lost:
        lost = after.vitals.damage - character.vitals.damage
        play.note("knock-out", "bled", who=after, lost=lost, health=health(rules, after).label)
    return after


def sank(rules: HouseRules, before: Character, after: Character) -> bool:
    """Whether bleeding has brought someone conscious to a level that calls for a new check."""
    return health(rules, after) > health(rules, before) and is_conscious(rules, after)


def pace(rules: HouseRules, character: Character) -> tuple[int, int, str]:
    """So many PV come back every so many seconds, by this rule."""
    periods = 10 - character.sheet.scores.vigueur
    return {
        Health.FIT: (1, periods * MINUTE, "recovery"),
        Health.SHAKEN: (rules.shaken_recovery, periods * HOUR, "recovery-shaken"),
        Health.WOUNDED: (2, periods * DAY, "recovery"),
    }[health(rules, character)]


def mend(play: Play, rules: HouseRules, character: Character, seconds: int) -> Character:
    """One level of health at a time, each at its own pace."""
    seconds += character.vitals.mending
    while damage := character.vitals.damage:
        points, period, rule = pace(rules, character)
        lowest = max(thresholds(rules, character.sheet)[health(rules, character)], 1)
        steps = min(seconds // period, (damage - lowest) // points + 1)
        if not steps:
            return character.with_vitals(mending=seconds)
        seconds -= steps * period
        character = with_damage(rules, character, damage - steps * points)
        regained = damage - character.vitals.damage
        play.note(rule, "healed", who=character, regained=regained, health=health(rules, character).label)
    return character.with_vitals(mending=0)


def pass_time(play: Play, world: World, character: Character, seconds: int, resting: bool) -> World:
    rules = world.rules
    if health(rules, character) < Health.KNOCKED_OUT:
        return world.put(mend(play, rules, character, seconds))
    after = bleed(play, rules, character, seconds)
    if sank(rules, character, after):
        play.note("consciousness", "owes-consciousness", who=after)
    return world.put(after)
