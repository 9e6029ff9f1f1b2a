"""Making a full character."""

from paravent.engine.sheets.creation import Creation
from paravent.games.simulacres.creation.choices import build
from paravent.games.simulacres.creation.legality import problems
from paravent.games.simulacres.creation.steps import steps
from paravent.games.simulacres.creation.surprise import NAMES, surprise

CREATION = Creation(steps=steps, build=build, problems=problems, surprise=surprise, names=NAMES)
