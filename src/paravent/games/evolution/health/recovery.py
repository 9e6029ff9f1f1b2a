"""What time does to wounds: the worst bleed, and the others mend."""

from paravent.engine import DAY, HOUR, MINUTE, Play, duration, elapse, harm, heal
from paravent.games.evolution.fighter import BLEEDING, Person, Scene
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.health.wounds import stay_conscious


def bleed(play: Play, person: Person, seconds: int) -> bool:
    """Whether that brings someone conscious to a level that calls for a new check."""
    if not person.is_bleeding():
        return False
    level, period, seconds = person.level, person.build.bleeding_seconds, person.bleeding + seconds
    person.bleeding = seconds % period
    if seconds >= period:
        lost = harm(play, person, seconds // period, BLEEDING)
        play.note("knock-out", "bled", who=person, lost=lost, health=person.word())
    return person.level > level and person.can_fight()


def bleed_on(play: Play, person: Person, seconds: int) -> None:
    """Bleeding while dice are at hand: whoever sinks a level checks at once to stay conscious."""
    if bleed(play, person, seconds):
        stay_conscious(play, person)


def _pace(person: Person) -> tuple[int, int, str]:
    """So many PV come back every so many seconds, by this rule."""
    periods = 10 - person.sheet.scores.vigueur
    return {
        Health.FIT: (1, periods * MINUTE, "recovery"),
        Health.SHAKEN: (person.rules.shaken_recovery, periods * HOUR, "recovery-shaken"),
        Health.WOUNDED: (2, periods * DAY, "recovery"),
    }[Health(person.level)]


def _mends(person: Person) -> bool:
    return person.is_alive() and not person.is_critical


def _mend(play: Play, person: Person, seconds: int) -> None:
    """One level of health at a time, each at its own pace."""
    seconds += person.mending
    while person.damage:
        points, period, rule = _pace(person)
        lowest = max(person.build.thresholds[person.level], 1)
        steps = min(seconds // period, (person.damage - lowest) // points + 1)
        if not steps:
            break
        seconds -= steps * period
        regained = heal(play, person, steps * points)
        play.note(rule, "healed", who=person, regained=regained, health=person.word())
    person.mending = seconds if person.damage else 0


def pass_time(play: Play, scene: Scene, person: Person, seconds: int, resting: bool) -> None:
    before = person.damage
    if _mends(person):
        _mend(play, person, seconds)
    elif bleed(play, person, seconds):
        play.note("consciousness", "owes-consciousness", who=person)
    if person.damage and person.damage == before:
        _tell_why_no_better(play, person)


def _tell_why_no_better(play: Play, person: Person) -> None:
    if _mends(person):
        _, period, rule = _pace(person)
        play.note(rule, "mends-later", who=person, wait=duration(period - person.mending)[:2])
    elif person.is_bleeding():
        play.note("knock-out", "starts-bleeding", who=person)
    elif person.is_critical:
        play.note("medicine", "needs-medicine", who=person)


def spend_time(play: Play, scene: Scene, seconds: int) -> None:
    """The time that an action takes, for everyone."""
    for each in scene.everyone:
        if _mends(each):
            _mend(play, each, seconds)
        else:
            bleed_on(play, each, seconds)
    elapse(play, scene, seconds)
