"""The columns of a list, as the book writes them."""

from paravent.engine import FAR, Implication, Notation
from paravent.games.evolution.gear.catalogue import Weapon

COLUMNS = (
    Notation.of(Weapon, "damage", r"\+?(?:(?P<rolled>\d+)d?[gk](?P<kept>\d+)|0)", "written-as-potential"),
    Implication(
        Weapon, "skill", "armes?afeu|armes?de(?:jet|trait|tir)|fusil|pistolet|firearm", "ranged", True
    ),
    Implication(Weapon, "range", FAR, "ranged", True),
)
