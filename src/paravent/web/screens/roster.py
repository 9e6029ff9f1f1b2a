"""Lists of characters in which like foes share a row."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median_low

from paravent.table.naming import stem
from paravent.table.sight.views import CharacterView, FighterView, TableView

SMALLEST_CROWD = 3


@dataclass(frozen=True)
class Member:
    character: CharacterView
    fighter: FighterView | None

    @property
    def awaits_help(self) -> bool:
        return self.character.role == "player" and self.character.severity == "down"

    @property
    def stands(self) -> bool:
        return self.fighter.standing if self.fighter else self.character.severity not in ("down", "dead")


@dataclass(frozen=True)
class Row:
    name: str
    members: Sequence[Member]

    @property
    def is_a_crowd(self) -> bool:
        return len(self.members) > 1

    @property
    def ids(self) -> list[str]:
        return [each.character.id for each in self.members]

    @property
    def standing(self) -> int:
        return sum(each.stands for each in self.members)

    @property
    def hurt(self) -> int:
        return sum(each.stands and each.character.severity != "well" for each in self.members)

    @property
    def hidden(self) -> int:
        return sum(bool(x.character.profile and x.character.profile["hidden"]) for x in self.members)

    @property
    def conditions(self) -> Counter[str]:
        return Counter(x.label for each in self.members if each.stands for x in each.character.conditions)


class Roster:
    def __init__(self, table: TableView) -> None:
        fighters = {each.id: each for each in table.fight.fighters} if table.fight else {}
        members = {each.id: Member(each, fighters.get(each.id)) for each in table.characters}
        self._members = list(members.values())
        self._fighting = [members[id] for id in fighters]

    def everyone(self) -> list[Row]:
        return _rows(self._members)

    def of_role(self, role: str) -> list[Row]:
        return _rows(each for each in self._members if each.character.role == role)

    def in_turn_order(self) -> list[Row]:
        """A crowd stands where its middle member does."""
        ranks = {each.character.id: rank for rank, each in enumerate(self._fighting)}
        return sorted(_rows(self._fighting), key=lambda row: median_low(map(ranks.__getitem__, row.ids)))

    def still_to_come(self, first: str | None) -> list[Row]:
        """From that fighter on. A crowd stands where its next member does."""
        start = next((at for at, each in enumerate(self._fighting) if each.character.id == first), 0)
        return _rows([*self._fighting[start:], *self._fighting[:start]])

    def bystanders(self) -> list[Row]:
        return _rows(each for each in self._members if not each.fighter)

    def found_in(self, place: str) -> list[Row]:
        """A hero lies where they fell, for the others to reach. A PNJ out of the fight would crowd it."""
        present = (
            x for x in self._members if x.fighter or not self._fighting or x.character.role == "player"
        )
        return _rows(x for x in present if (x.stands or x.awaits_help) and x.character.place == place)

    def beaten_foes(self) -> list[str]:
        return [x.character.id for x in self._members if x.character.role == "foe" and not x.stands]


def _rows(members: Iterable[Member]) -> list[Row]:
    kinds = [(_kind(each), each) for each in members]
    counts = Counter(kind for kind, _ in kinds)
    rows: dict[object, list[Member]] = {}
    for kind, each in kinds:
        rows.setdefault(kind if counts[kind] >= SMALLEST_CROWD else each.character.id, []).append(each)
    return [Row(stem(x[0].character.name) if len(x) > 1 else x[0].character.name, x) for x in rows.values()]


def _kind(member: Member) -> object:
    character, side = member.character, member.fighter and member.fighter.side
    return (stem(character.name), side) if character.role == "foe" and not character.player else character.id
