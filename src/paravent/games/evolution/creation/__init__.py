"""Making a Doppelganger, in either edition."""

from paravent.engine.sheets.creation import Creation
from paravent.games.evolution.creation.choices import build
from paravent.games.evolution.creation.lives import keyed_by_name
from paravent.games.evolution.creation.problems import problems
from paravent.games.evolution.creation.steps import steps
from paravent.games.evolution.creation.surprise import surprise

_NAMES = (
    "Anouk Ferreira",
    "Elias Brandt",
    "Maëlle Okoro",
    "Sacha Lindqvist",
    "Yanis Corbeau",
    "Inès Valmont",
    "Tiago Marchal",
    "Noor Delaunay",
    "Viktor Sané",
    "Jade Morvan",
    "Milo Haddad",
    "Rosa Tcherny",
)

CREATION = Creation(
    steps=steps, build=build, problems=problems, surprise=surprise, names=_NAMES, upgraded=keyed_by_name
)
