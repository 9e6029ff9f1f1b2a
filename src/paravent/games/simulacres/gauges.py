"""PV, PS, EP and Réserve: how many a character has, and how many are left."""

from functools import cached_property, lru_cache

from paravent.games.simulacres.character import Character, Extra, FullSheet, Sheet
from paravent.games.simulacres.scores import Labelled


class Pool(Labelled):
    PV = "pv"
    PS = "ps"
    EP = "ep"
    RESERVE = "reserve"

    @cached_property
    def field(self) -> str:
        """Where the vitals count what has been lost of it."""
        return f"{self}_lost"


POOLS = tuple(Pool)


def maximum(character: Character, pool: Pool) -> int:
    """0 for a gauge that this character does not have. These are the PV that are not localised."""
    return _maximum(character.sheet, pool)


@lru_cache(maxsize=1024)
def _maximum(sheet: Sheet, pool: Pool) -> int:
    if pool is Pool.PV and isinstance(sheet, FullSheet):
        return sheet.build.pv
    return getattr(sheet.numbers if isinstance(sheet, Extra) else sheet, pool, 0)


def left(character: Character, pool: Pool) -> int:
    lost: int = getattr(character.vitals, pool.field)
    return max(_maximum(character.sheet, pool) - lost, 0)


def is_drained(character: Character, pool: Pool) -> bool:
    lost: int = getattr(character.vitals, pool.field)
    return lost > 0 and 0 < maximum(character, pool) <= lost


def spend(character: Character, pool: Pool, points: int) -> Character:
    """Never more than is left."""
    lost = getattr(character.vitals, pool.field) + min(points, left(character, pool))
    return character.with_vitals(**{pool.field: lost})
