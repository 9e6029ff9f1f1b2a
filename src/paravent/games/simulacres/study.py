"""The bare check, in the odds lab."""

from paravent.engine.rolls.study import Boost, Study
from paravent.games.simulacres.words import t

STUDY = Study(
    example={"component": 4, "means": 2, "domain": 1},
    scores={
        "value": range(3, 14),
        "component": range(1, 8),
        "means": range(6),
        "domain": range(4),
        "talent": (-4, -2, 0, 1, 2, 3),
    },
    target=("modifier", (4, 2, 1, 0, -1, -2, -4)),
    options={"tie_succeeds": (False, True)},
    boosts=[Boost(t("energy-boost", points=points), "modifier", points) for points in (1, 2)],
    rolls_under=True,
)
