"""PV, PS, EP and Réserve: how many a character has, and how many are left."""

from paravent.games.simulacres.character import Character, Creature, Extra, FullSheet
from paravent.games.simulacres.scores import Labelled


class Pool(Labelled):
    PV = "pv"
    PS = "ps"
    EP = "ep"
    RESERVE = "reserve"

    @property
    def field(self) -> str:
        """Where the vitals count what has been lost of it."""
        return f"{self}_lost"


def maximum(character: Character, pool: Pool) -> int:
    """0 for a gauge that this character does not have. These are the PV that are not localised."""
    match sheet := character.sheet:
        case FullSheet():
            sizes = {Pool.PV: sheet.build.pv, Pool.PS: sheet.ps, Pool.EP: sheet.ep}
        case Creature():
            sizes = {Pool.PV: sheet.pv, Pool.PS: sheet.ps, Pool.RESERVE: sheet.reserve}
        case Extra(numbers=numbers):
            sizes = {Pool.PV: numbers.pv, Pool.PS: numbers.ps, Pool.EP: numbers.ep}
    return sizes.get(pool, 0)


def left(character: Character, pool: Pool) -> int:
    lost: int = getattr(character.vitals, pool.field)
    return max(maximum(character, pool) - lost, 0)


def is_drained(character: Character, pool: Pool) -> bool:
    return maximum(character, pool) > 0 and left(character, pool) == 0


def spend(character: Character, pool: Pool, points: int) -> Character:
    """Never more than is left."""
    lost = getattr(character.vitals, pool.field) + min(points, left(character, pool))
    return character.with_vitals(**{pool.field: lost})
