"""The columns of a list, as the book writes them."""

from paravent.engine import FAR, Implication, Notation
from paravent.games.virrouge.gear.catalogue import Weapon

_DICE = r"(?P<damage_dice>\d+)?d(?:es?)?(?P<damage_die>\d+)(?:\+0)?(?:pv)?"

COLUMNS: tuple[Notation | Implication, ...] = (
    *(Notation.of(Weapon, name, _DICE, "written-as-dice") for name in ("damage", "damage_die")),
    Implication(Weapon, "range", FAR, "ranged", True),
)
