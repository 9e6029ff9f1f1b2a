"""Making a character. The published rules leave this out, so all of it is our own ruling."""

from paravent.engine.sheets.creation import Creation
from paravent.games.virrouge.creation.choices import build
from paravent.games.virrouge.creation.legality import problems
from paravent.games.virrouge.creation.steps import steps
from paravent.games.virrouge.creation.surprise import surprise

_NAMES = (
    "Anouk Serre",
    "Bastien Orlo",
    "Calix Dorne",
    "Dara Quint",
    "Elio Marsk",
    "Faustine Rell",
    "Ilan Voss",
    "Jude Okoro",
    "Lior Tessan",
    "Maé Corvin",
    "Sacha Brume",
    "Zélie Tarn",
)

CREATION = Creation(steps=steps, build=build, problems=problems, surprise=surprise, names=_NAMES)
