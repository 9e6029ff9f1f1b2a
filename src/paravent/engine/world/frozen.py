"""The frozen state that rules read and return."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, get_args

from paravent.engine.sheets.schema import Name, between
from paravent.engine.world.hashing import changed, draft_of
from paravent.language import Who

Id = str

SheetT = TypeVar("SheetT")
VitalsT = TypeVar("VitalsT")
RulesT = TypeVar("RulesT")

MOST_SIDES = 4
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


StanceT = TypeVar("StanceT", bound=Stance)


@dataclass(frozen=True)
class Effect:
    """A named modifier to all of a character's checks."""

    name: Name
    value: int
    until: int | None = None
    """On the game clock."""
    turns: int | None = None
    """How many more of its bearer's own turns it lasts."""
    ends_with_fight: bool = False
    shown_to: ShownTo = "everyone"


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

    @property
    def who(self) -> Who:
        return Who(self.id)

    def having(
        self, sheet: SheetT | None = None, vitals: VitalsT | None = None, stance: StanceT | None = None
    ) -> Self:
        """`dataclasses.replace`, fast enough for every turn of a forecast."""
        new = _CharacterDraft()
        new.id = self.id
        new.sheet = self.sheet if sheet is None else sheet
        new.vitals = self.vitals if vitals is None else vitals
        new.stance = self.stance if stance is None else stance
        new.effects = self.effects
        new.__class__ = Character
        return new  # type: ignore[no-any-return]

    def with_sheet(self, **changes: Any) -> Self:
        return self.having(sheet=changed(self.sheet, **changes))

    def with_vitals(self, **changes: Any) -> Self:
        return self.having(vitals=changed(self.vitals, **changes))

    def with_stance(self, **changes: Any) -> Self:
        return self.having(stance=changed(self.stance, **changes))


@dataclass(frozen=True, slots=True)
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
    foes: frozenset[Id] = frozenset()
    """Those who are not of the party, in a fight or out of one. Empty in a forecast, which has sides."""

    @property
    def fighters(self) -> list[Character[SheetT, VitalsT, StanceT]]:
        return [each for each in self.characters.values() if each.stance.side is not None]

    def __getitem__(self, character_id: Id) -> Character[SheetT, VitalsT, StanceT]:
        return self.characters[character_id]

    def put(self, *updated: Character[SheetT, VitalsT, StanceT]) -> Self:
        new = _WorldDraft()
        new.characters = characters = {**self.characters}
        for character in updated:
            characters[character.id] = character
        new.round, new.clock = self.round, self.clock
        new.rules, new.unseen, new.sealed, new.foes = self.rules, self.unseen, self.sealed, self.foes
        new.__class__ = World
        return new  # type: ignore[no-any-return]

    def having(
        self, characters: Mapping[Id, Character[SheetT, VitalsT, StanceT]], round: int | None, clock: int
    ) -> Self:
        """`dataclasses.replace`, for all that a fight changes."""
        new = _WorldDraft()
        new.characters, new.round, new.clock = characters, round, clock
        new.rules, new.unseen, new.sealed, new.foes = self.rules, self.unseen, self.sealed, self.foes
        new.__class__ = World
        return new  # type: ignore[no-any-return]

    def without(self, absent: Collection[Id]) -> Self:
        """This world as it would be had these characters never been in it."""
        if not absent:
            return self
        return replace(self, characters={id: c for id, c in self.characters.items() if id not in absent})


_CharacterDraft, _WorldDraft = draft_of(Character), draft_of(World)

AnyCharacter = Character[Any, Any, Any]
AnyWorld = World[Any, Any, Any, Any]


def id_of(character: AnyCharacter | None) -> Id | None:
    return character.id if character else None


def narrowest(circles: Iterable[ShownTo]) -> ShownTo:
    return max(circles, key=get_args(ShownTo).index, default="everyone")
