"""The bare checks, in the odds lab."""

from paravent.engine.rolls.study import Study
from paravent.games.evolution.pool_check import PoolCheck

_LARGEST_QUICK_POOL = 16 * 10
_SCORES = {"skill": range(7), "characteristic": range(1, 10)}
_TARGET = ("target", (9, 12, 15, 18, 21, 24, 30))
_OPTIONS = {"tie_succeeds": (True, False), "shortest_run": (2, 3, 4)}


def _is_large(check: PoolCheck) -> bool:
    return check.pool.rolled * check.pool.kept > _LARGEST_QUICK_POOL


FIRST_STUDY = Study(
    example={"characteristic": 4, "skill": 3, "target": 18},
    scores=_SCORES,
    target=_TARGET,
    options={
        **_OPTIONS,
        "fumble": ("confirmed", "majority", 2, 3),
        "confirming_face": (4, 5, 6),
        "fewest_rolled": (1, 2),
    },
    dilemmas=("hargne", "quality"),
    is_costly=_is_large,
)
SECOND_STUDY = Study(
    example={"characteristic": 4, "skill": 3, "target": 18},
    scores=_SCORES,
    target=_TARGET,
    options={**_OPTIONS, "fumble": (2, 3), "evolution_die": (True, False), "points_per_die": (1, 2, 3)},
    dilemmas=("hargne",),
)
