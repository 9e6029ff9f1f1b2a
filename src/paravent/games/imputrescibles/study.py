"""The bare check, in the odds lab."""

from paravent.engine.rolls.study import Study

STUDY = Study(
    example={"first": 4, "second": 3},
    scores={"first": range(1, 7), "second": range(1, 7)},
    target=("modifier", range(3, -4, -1)),
    options={"tie_succeeds": (True, False)},
    rolls_under=True,
)
