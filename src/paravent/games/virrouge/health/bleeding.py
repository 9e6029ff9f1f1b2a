"""Under 0 PV, one more is lost every second turn, until first aid or death."""

from paravent.engine import Open, Play, best_carer, harm
from paravent.games.virrouge.character import BLEEDING_SECONDS, TURN_SECONDS
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.fighter import Person, Scene


def bleed(play: Play, victim: Person, seconds: int) -> None:
    period: int = BLEEDING_SECONDS
    elapsed = victim.bled_for + seconds
    periods, victim.bled_for = elapsed // period, elapsed % period
    if periods:
        points = min(periods, victim.pv_to_live())
        play.note("health", "bleeds", who=victim, points=Open(1) if periods == 1 else points)
        harm(play, victim, points)
        if victim.is_dead():
            victim.bled_for = 0


def bleed_for_a_turn(play: Play, people: list[Person]) -> None:
    for each in people:
        if each.is_bleeding():
            bleed(play, each, TURN_SECONDS)


def stop_bleeding(patient: Person) -> None:
    patient.stabilised, patient.bled_for = True, 0


def aftermath(play: Play, scene: Scene, tended: set[int]) -> None:
    """What becomes of the dying once a forecast's fight is over."""
    for side in sorted(tended):
        party = [each for each in scene.everyone if each.side == side]
        patients = [each for each in party if each.is_bleeding()]
        healer = best_carer(party, patients[0]) if patients else None
        if healer is not None:
            _tend(play, healer.aid_check(), patients)
    for each in scene.everyone:
        if each.is_bleeding():
            bleed(play, each, each.seconds_to_live())


def _tend(play: Play, aid: PercentileCheck, patients: list[Person]) -> None:
    """One try a turn, on whoever is nearest to death. The healer's score stays as the fight left it."""
    queue = sorted(patients, key=Person.seconds_to_live)
    while queue:
        if play.call(_succeeds, aid):
            stop_bleeding(queue[0])
        bleed_for_a_turn(play, queue)
        queue = [each for each in queue if each.is_bleeding()]


def _succeeds(play: Play, aid: PercentileCheck) -> bool:
    return play.roll(None, "first_aid", aid).succeeded
