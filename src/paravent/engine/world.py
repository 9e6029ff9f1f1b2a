"""The frozen state that rules read and return."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Self, TypeVar

from paravent.language import Who

Id = str

SheetT = TypeVar("SheetT")
VitalsT = TypeVar("VitalsT")
RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Character(Generic[SheetT, VitalsT]):
    """Anyone who rolls dice. Names and secrets belong to the table: no rule depends on them."""

    id: Id
    sheet: SheetT
    """What is written in ink: scores, skills, equipment."""
    vitals: VitalsT
    """What is written in pencil: wounds, spent points, reserves."""

    @property
    def who(self) -> Who:
        return Who(self.id)

    def with_sheet(self, **changes: Any) -> Self:
        sheet: Any = self.sheet
        return replace(self, sheet=replace(sheet, **changes))

    def with_vitals(self, **changes: Any) -> Self:
        vitals: Any = self.vitals
        return replace(self, vitals=replace(vitals, **changes))


@dataclass(frozen=True)
class World(Generic[SheetT, VitalsT, RulesT]):
    rules: RulesT
    """The table's options, and its values for the numbers that are our own rulings."""
    characters: Mapping[Id, Character[SheetT, VitalsT]] = field(default_factory=dict)

    def __getitem__(self, character_id: Id) -> Character[SheetT, VitalsT]:
        return self.characters[character_id]

    def put(self, character: Character[SheetT, VitalsT]) -> Self:
        return replace(self, characters={**self.characters, character.id: character})

    def without(self, absent: Collection[Id]) -> Self:
        """This world as it would be had these characters never been in it."""
        if not absent:
            return self
        return replace(self, characters={id: c for id, c in self.characters.items() if id not in absent})


AnyCharacter = Character[Any, Any]
AnyWorld = World[Any, Any, Any]


def id_of(character: AnyCharacter | None) -> Id | None:
    return character.id if character else None
