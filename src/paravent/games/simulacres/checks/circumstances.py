"""What is added to a test: difficulty, range, Energies, and the GM's own modifier."""

from paravent.engine import Modifier, common
from paravent.games.simulacres.scores import Energy, Spread
from paravent.games.simulacres.words import t

DIFFICULTIES = {
    -4: "very-hard",
    -2: "hard",
    -1: "awkward",
    0: "normal",
    1: "handy",
    2: "easy",
    4: "very-easy",
}
RANGES = {"point-blank": 4, "near": 2, "normal": 0, "far": -2, "very-far": -4}
COLUMNS_BY_RANGE = {"point-blank": 2, "far": -1, "very-far": -2}

_ENERGIES = tuple(Energy)


def difficulty_of(points: int) -> Modifier:
    """Difficulties add up, so not every total has a name."""
    name = DIFFICULTIES.get(points)
    return Modifier(points, t(f"difficulty-{name}" if name else "difficulty"), "difficulty")


def ranges_across(ways: int) -> tuple[str, ...]:
    """Of a shot along so many ways, the usual one first. Within a place, the shooter may be closer."""
    return ("near", "point-blank") if ways <= 0 else (("normal", "far", "very-far")[min(ways, 3) - 1],)


def range_of(name: str) -> Modifier:
    return Modifier(RANGES[name], t(f"range-{name}"), "range")


def modifier_of(points: int) -> Modifier:
    return Modifier(points, common("modifier-source"), "difficulty")


def bonuses(spent: Spread) -> tuple[Modifier, ...]:
    return tuple([Modifier(n, x.label, "energy") for x, n in zip(_ENERGIES, spent, strict=True) if n])
