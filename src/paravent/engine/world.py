"""The frozen state that rules read and return."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, Self, TypeVar, cast

from paravent.engine.schema import Name, between
from paravent.language import Who

Id = str

SheetT = TypeVar("SheetT")
VitalsT = TypeVar("VitalsT")
RulesT = TypeVar("RulesT")
FrozenT = TypeVar("FrozenT")

MOST_SIDES = 4


def _changed(frozen: FrozenT, changes: dict[str, Any]) -> FrozenT:
    """`dataclasses.replace`, several times faster: sampled fights spend most of their time here."""
    original: Any = frozen
    values = original.__dict__ | changes
    # A cached property, a misspelt field or a validation calls for the long way.
    if len(values) != len(original.__dataclass_fields__) or hasattr(original, "__post_init__"):
        return cast(FrozenT, replace(original, **changes))
    copy = object.__new__(type(frozen))
    copy.__dict__.update(values)
    return copy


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


StanceT = TypeVar("StanceT", bound=Stance)


@dataclass(frozen=True)
class Effect:
    """A named modifier to all of a character's checks."""

    name: Name
    value: int
    until: int | None = None
    """On the game clock."""


@dataclass(frozen=True)
class Character(Generic[SheetT, VitalsT, StanceT]):
    """Anyone who rolls dice. Names and secrets belong to the table: no rule depends on them."""

    id: Id
    sheet: SheetT
    """What is written in ink: scores, skills, equipment."""
    vitals: VitalsT
    """What is written in pencil: wounds, spent points, reserves."""
    stance: StanceT
    effects: tuple[Effect, ...] = ()

    @property
    def who(self) -> Who:
        return Who(self.id)

    def with_sheet(self, **changes: Any) -> Self:
        sheet: Any = self.sheet
        return replace(self, sheet=replace(sheet, **changes))

    def with_vitals(self, **changes: Any) -> Self:
        return _changed(self, {"vitals": _changed(self.vitals, changes)})

    def with_stance(self, **changes: Any) -> Self:
        return _changed(self, {"stance": _changed(self.stance, changes)})


@dataclass(frozen=True)
class World(Generic[SheetT, VitalsT, StanceT, RulesT]):
    rules: RulesT
    """The table's options, and its values for the numbers that are our own rulings."""
    characters: Mapping[Id, Character[SheetT, VitalsT, StanceT]] = field(default_factory=dict)
    round: int | None = None
    """`None` outside a fight, and 0 before its first round."""
    clock: int = 0
    """Seconds of game time."""
    unseen: frozenset[Id] = frozenset()
    """Nobody picks these as a target unprompted."""
    sealed: frozenset[Id] = frozenset()
    """Forms and offers must tell nothing of these characters' sheets."""

    @property
    def fighters(self) -> list[Character[SheetT, VitalsT, StanceT]]:
        return [each for each in self.characters.values() if each.stance.side is not None]

    def __getitem__(self, character_id: Id) -> Character[SheetT, VitalsT, StanceT]:
        return self.characters[character_id]

    def put(self, *changed: Character[SheetT, VitalsT, StanceT]) -> Self:
        characters = dict(self.characters)
        for character in changed:
            characters[character.id] = character
        return _changed(self, {"characters": characters})

    def without(self, absent: Collection[Id]) -> Self:
        """This world as it would be had these characters never been in it."""
        if not absent:
            return self
        return replace(self, characters={id: c for id, c in self.characters.items() if id not in absent})


AnyCharacter = Character[Any, Any, Any]
AnyWorld = World[Any, Any, Any, Any]


def id_of(character: AnyCharacter | None) -> Id | None:
    return character.id if character else None
