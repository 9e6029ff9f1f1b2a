"""What becomes of the dying once a forecast's fight is over."""

from paravent.engine import HOUR, Play, best_carer
from paravent.games.simulacres.checks.rolling import passes
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.states import DYING
from paravent.games.simulacres.health.wounds import sink, treat


def aftermath(play: Play, scene: Scene, tended: set[int]) -> None:
    dying = [each for each in scene.everyone if each.state is DYING]
    if not dying:
        return
    for side in tended:
        patients = sorted([each for each in dying if each.side == side], key=Figure.seconds_to_live)
        healers = [each for each in scene.everyone if each.side == side and each.build.knows_aid]
        healer = best_carer(healers, patients[0]) if patients else None
        if healer is not None:
            _tend_in_turn(play, healer, patients)
    for each in dying:
        sink(play, each, HOUR)  # No agony lasts that long.


def _tend_in_turn(play: Play, healer: Figure, patients: list[Figure]) -> None:
    """A try a passe, as at the table, while all of them sink."""
    for patient in patients:
        check = healer.aid_check(patient)
        while patient.state is DYING:
            treat(play, patient, passes(play, healer, "first-aid", check))
            for each in patients:
                sink(play, each, each.build.passe_seconds)
