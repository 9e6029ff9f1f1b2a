"""The bare check, in the odds lab."""

from paravent.engine.rolls.study import Study

STUDY = Study(
    example={"score": 55},
    scores={"score": range(10, 101, 10)},
    target=("modifier", range(30, -31, -10)),
    options={"tie_succeeds": (False, True), "automatic_from": (80, 90, 100)},
    rolls_under=True,
)
