"""What becomes of the dying once a forecast's fight is over."""

from paravent.engine import HOUR, Play
from paravent.games.simulacres.checks.rolling import passes
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.health.states import DYING
from paravent.games.simulacres.health.wounds import sink, treat


def aftermath(play: Play, scene: Scene, tended: set[int]) -> None:
    dying = [each for each in scene.everyone if each.state is DYING]
    if not dying:
        return
    for side in tended:
        patients = [each for each in dying if each.side == side]
        healers = [x for x in scene.standing() if x.side == side and x.build.knows_aid and x.can_act]
        if healers and patients:
            patients.sort(key=Figure.seconds_to_live)
            _tend_in_turn(play, _best_of(healers, patients[0]), patients)
    for each in dying:
        sink(play, each, HOUR)  # No agony lasts that long.


def _best_of(healers: list[Figure], patient: Figure) -> Figure:
    chances = [x.odds_of_saving(patient) for x in healers]
    return healers[chances.index(max(chances))]


def _tend_in_turn(play: Play, healer: Figure, patients: list[Figure]) -> None:
    """A try a passe, as at the table, while all of them sink."""
    for patient in patients:
        check = healer.aid_check(patient)
        while patient.state is DYING:
            treat(play, patient, passes(play, healer, "first-aid", check))
            for each in patients:
                sink(play, each, each.build.passe_seconds)
