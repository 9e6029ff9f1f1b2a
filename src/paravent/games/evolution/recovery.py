"""What time does to wounds: the worst bleed, and the others mend."""

from paravent.engine import Play
from paravent.engine.world.clock import DAY, HOUR, MINUTE, duration, elapse
from paravent.games.evolution.character import Character, World
from paravent.games.evolution.health import Health, health, is_bleeding, is_conscious, thresholds, with_damage
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.wounds import stay_conscious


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


def bleed_on(play: Play, world: World, character: Character, seconds: int) -> World:
    """Bleeding while dice are at hand: whoever sinks a level checks at once to stay conscious."""
    after = bleed(play, world.rules, character, seconds)
    if after is character:
        return world
    world = world.put(after)
    return stay_conscious(play, world, after) if sank(world.rules, character, after) else world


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
    after = (mend if _mends(rules, character) else bleed)(play, rules, character, seconds)
    if sank(rules, character, after):
        play.note("consciousness", "owes-consciousness", who=after)
    if after.vitals.damage and after.vitals.damage == character.vitals.damage:
        _tell_why_no_better(play, rules, after)
    return world.put(after)


def _mends(rules: HouseRules, character: Character) -> bool:
    return health(rules, character) < Health.KNOCKED_OUT


def _tell_why_no_better(play: Play, rules: HouseRules, character: Character) -> None:
    if _mends(rules, character):
        _, period, rule = pace(rules, character)
        play.note(rule, "mends-later", who=character, wait=duration(period - character.vitals.mending)[:2])
    elif is_bleeding(rules, character):
        play.note("knock-out", "starts-bleeding", who=character)
    elif health(rules, character).is_critical:
        play.note("medicine", "needs-medicine", who=character)


def spend_time(play: Play, world: World, seconds: int) -> World:
    """The time that an action takes, for everyone."""
    for each in world.characters.values():
        if _mends(world.rules, each):
            world = world.put(mend(play, world.rules, each, seconds))
        else:
            world = bleed_on(play, world, each, seconds)
    return elapse(play, world, seconds)
