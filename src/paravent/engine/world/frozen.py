"""The state as it is stored, compared and undone. Rules change a `Scene` that is thawed from it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from paravent.engine.places.layout import NOWHERE, Layout
from paravent.engine.sheets.schema import Among, Line, Name, between
from paravent.language import Who

Id = str

SheetT = TypeVar("SheetT")
VitalsT = TypeVar("VitalsT")

MOST_SIDES = 4
Morale = Literal["fearless", "brave", "ordinary", "cowardly"]
ShownTo = Literal["everyone", "bearer", "gm"]
"""From the widest circle to the narrowest."""


@dataclass(frozen=True)
class Stance:
    """A character's place in the fight, which ends with it. A game adds fields, all with defaults."""

    side: Annotated[int, between(0, MOST_SIDES - 1)] | None = None
    """`None` outside the fight."""
    rank: int = 0
    actions: int = 0
    """Left in this round."""
    lap: int = 0
    """Goes had in this round."""
    target: Id | None = None
    """The last one attacked, who may have left since."""
    yielded: bool = False
    precedence: int = 0
    """Below 0 for one who finishes a go, though the GM has since put someone else ahead."""
    comrades: int = 0
    """For one who can lose heart: the most of its side that it has seen standing, itself included."""


StanceT = TypeVar("StanceT", bound=Stance)


@dataclass(frozen=True)
class Effect:
    """A condition of the house rules, or else a named modifier to all of a character's checks."""

    name: Line
    value: int
    until: int | None = None
    """On the game clock."""
    turns: int | None = None
    """How many more of its bearer's own turns it lasts."""
    ends_with_fight: bool = False
    shown_to: ShownTo = "everyone"
    condition: Annotated[Line, Among("conditions")] = ""
    numbers: tuple[tuple[str, int], ...] = ()
    """Its giver's, where its formulas name them."""
    since: int = 0
    """On the game clock, for one that hurts or heals at a set pace."""
    turns_had: int = 0
    """The same, for a pace that is counted in turns."""

    @property
    def label(self) -> str:
        return self.condition or self.name

    def changed(self, **changes: object) -> "Effect":
        """As `replace` would, in under a third of the time: a forecast does it at every turn."""
        copy = object.__new__(Effect)
        vars(copy).update(vars(self), **changes)
        return copy


@dataclass(frozen=True)
class Use:
    """How many times a limited power has served: on that day of the clock, or else in this fight."""

    power: Annotated[Name, Among("powers")]
    count: int
    day: int | None = None


@dataclass(frozen=True, slots=True)
class Character(Generic[SheetT, VitalsT, StanceT]):
    """Anyone who rolls dice. Names and secrets belong to the table: no rule depends on them."""

    id: Id
    sheet: SheetT
    """What is written in ink: scores, skills, equipment."""
    vitals: VitalsT
    """What is written in pencil: wounds, spent points, reserves."""
    stance: StanceT
    effects: tuple[Effect, ...] = ()
    uses: tuple[Use, ...] = ()
    place: str = ""
    """Without one, it is in the first."""

    @property
    def who(self) -> Who:
        return Who(self.id)


AnyCharacter = Character[Any, Any, Any]


@dataclass(frozen=True)
class World:
    rules: Any
    """The table's options, and its values for the numbers that are our own rulings."""
    characters: Mapping[Id, AnyCharacter] = field(default_factory=dict)
    round: int | None = None
    """`None` outside a fight, and 0 before its first round."""
    clock: int = 0
    """Seconds of game time."""
    unseen: frozenset[Id] = frozenset()
    sealed: frozenset[Id] = frozenset()
    foes: frozenset[Id] = frozenset()
    watched: frozenset[Id] = frozenset()
    """These four become a fighter's `is_hidden`, `is_sealed`, `is_npc` and `is_watched`."""
    is_seeming: bool = False
    """Whether it leaves out the conditions that are the GM's secret."""
    layout: Layout = NOWHERE
    morale: Mapping[Id, Morale] = field(default_factory=dict)
    """Of those who can lose heart."""

    @property
    def fighters(self) -> list[AnyCharacter]:
        return [each for each in self.characters.values() if each.stance.side is not None]

    def __getitem__(self, character_id: Id) -> AnyCharacter:
        return self.characters[character_id]

    def put(self, *updated: AnyCharacter) -> "World":
        return replace(self, characters={**self.characters, **{each.id: each for each in updated}})

    def without(self, absent: Collection[Id]) -> "World":
        """This world as it would be had these characters never been in it."""
        if not absent:
            return self
        return replace(self, characters={id: c for id, c in self.characters.items() if id not in absent})


def narrowest(circles: Iterable[ShownTo]) -> ShownTo:
    return max(circles, key=get_args(ShownTo).index, default="everyone")
