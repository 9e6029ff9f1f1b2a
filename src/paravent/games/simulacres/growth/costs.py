"""What points d'aventure buy, at creation and ever after."""

from dataclasses import dataclass, replace

from paravent.games.simulacres.character import FullSheet
from paravent.games.simulacres.health.zones import Pool
from paravent.games.simulacres.scores import Component, Domain, Energy, Labelled, Means
from paravent.games.simulacres.talents import HIGHEST_LEVEL, UNUSABLE, Level, rank
from paravent.games.simulacres.words import t
from paravent.language import Text

FOR_A_WIN, FOR_SURVIVING = 3, 1
HOBBY_COST = 2
ENERGY_COSTS = (5, 10, 20)
"""Of each point of a Domaine, an Energie or a school of magic."""
SPELL_COST, SIMPLE_SPELL_COST = 2, 5
LEARNING_COSTS: dict[Level, dict[int, int]] = {
    UNUSABLE: {-4: 2, -2: 3, 0: 5},
    -4: {-2: 1, 0: 4},
    -2: {0: 3},
    0: {1: 5},
    1: {2: 20},
    2: {3: 40},
}
"""From a level, to each that one purchase can reach."""


def next_levels(level: Level) -> dict[int, int]:
    """With their prices. A level between two rungs, which only a GM can give, pays as the lower."""
    if level == HIGHEST_LEVEL:
        return {}
    return LEARNING_COSTS[level if level in LEARNING_COSTS else rank(level) - 1]


def talent_cost(level: Level, goal: Level) -> int:
    """By the fewest purchases, which is also the cheapest way."""
    if rank(goal) <= rank(level):
        return 0
    prices = next_levels(level)
    reached = min((each for each in prices if each >= rank(goal)), default=max(prices))
    return prices[reached] + talent_cost(reached, goal)


@dataclass(frozen=True)
class Ladder:
    """Scores that rise a point at a time, at the same prices."""

    field: str | None
    """The sheet's row that holds them, unless they are fields of the sheet itself."""
    members: tuple[Labelled, ...]
    prices: tuple[int, ...]
    """Of the first point, the second and so on. The last stands for all that follow."""
    highest: int

    @property
    def label(self) -> Text:
        return t(f"field-{self.field}" if self.field else "ps-and-ep")

    def value(self, sheet: FullSheet, member: Labelled) -> int:
        score: int = getattr(getattr(sheet, self.field) if self.field else sheet, member)
        return score

    def price(self, sheet: FullSheet, member: Labelled) -> int:
        return self.prices[min(self.value(sheet, member), len(self.prices) - 1)]

    def raised(self, sheet: FullSheet, member: Labelled) -> dict[str, object]:
        """The changes to the sheet."""
        change: dict[str, object] = {member.value: self.value(sheet, member) + 1}
        return {self.field: replace(getattr(sheet, self.field), **change)} if self.field else change


LADDERS = (
    Ladder("domains", tuple(Domain), ENERGY_COSTS, highest=3),
    Ladder("energies", tuple(Energy), ENERGY_COSTS, highest=3),
    Ladder("means", tuple(Means), (10,), highest=5),
    Ladder("components", tuple(Component), (20,), highest=7),
    Ladder(None, (Pool.PS, Pool.EP), (30,), highest=8),
)
LADDER_OF = {member: ladder for ladder in LADDERS for member in ladder.members}
