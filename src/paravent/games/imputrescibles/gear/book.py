"""The columns of a list, as the book writes them."""

from paravent.engine import Notation
from paravent.games.imputrescibles.gear.catalogue import Weapon

_DICE = r"(?P<dice>\d+)?d(?:es?)?(?P<sides>\d+)(?P<bonus>[+-]\d+)?"

COLUMNS = tuple(
    Notation.of(Weapon, name, _DICE, "written-as-dice", lambda row: Weapon("", **row).formula)
    for name in ("damage", "sides")
)
