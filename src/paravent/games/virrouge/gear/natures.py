"""The two natures of damage, which are tags too."""

from enum import StrEnum
from typing import Final

from paravent.engine import tags_of


class Nature(StrEnum):
    PHYSICAL = "physical"
    ENERGY = "energy"


PHYSICAL: Final = Nature.PHYSICAL
ENERGY: Final = Nature.ENERGY
TAGS: Final = {
    PHYSICAL: tags_of(("physique", "physiques", "physical")),
    ENERGY: tags_of(("énergie", "énergétique", "énergétiques", "energy")),
}
"""A blow bears every spelling of its nature, so that a condition may name any."""
_OF_ENERGY: Final = TAGS[ENERGY]


def nature_in(tags: frozenset[str], otherwise: Nature = PHYSICAL) -> Nature:
    """Energy, where they name both."""
    if not tags.isdisjoint(_OF_ENERGY):
        return ENERGY
    return PHYSICAL if otherwise is PHYSICAL or not tags.isdisjoint(TAGS[PHYSICAL]) else otherwise


def of_one_nature(tags: frozenset[str], otherwise: Nature = PHYSICAL) -> frozenset[str]:
    return (tags - TAGS[PHYSICAL] - TAGS[ENERGY]) | TAGS[nature_in(tags, otherwise)]


def names_a_nature(tags: frozenset[str]) -> bool:
    return not tags.isdisjoint(TAGS[PHYSICAL] | TAGS[ENERGY])
