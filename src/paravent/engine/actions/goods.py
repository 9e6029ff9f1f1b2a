"""Money and gear on a sheet, and how they change hands."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from paravent.engine.actions.forms import Pick
from paravent.engine.fight.targets import options_of
from paravent.engine.play.play import Play
from paravent.engine.sheets.catalogues import Named
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.language import InvalidInputError, Text, fold


@dataclass(frozen=True)
class Purse:
    """A whole number of a sheet that is earned and spent: money, or experience."""

    field: str
    most: int
    rule: str
    too_little: Text
    """Its message takes the `price`, and what is `held`."""
    too_much: Text | None = None
    """Its message takes the `most`. Without one, what does not fit is lost."""

    def held(self, owner: Fighter) -> int:
        return int(getattr(owner.sheet, self.field))

    def credit(self, owner: Fighter, amount: int) -> int:
        """Gives what was really added."""
        room = self.most - self.held(owner)
        if amount > room and self.too_much:
            raise InvalidInputError(Text(self.too_much.id, {"most": self.most}))
        owner.rewrite(**{self.field: self.held(owner) + min(amount, room)})
        return min(amount, room)

    def debit(self, play: Play, owner: Fighter, price: int) -> None:
        """With the GM's leave, it takes whatever there is."""
        held = self.held(owner)
        play.require(price <= held, self.rule, self.too_little, price=price, held=held)
        owner.rewrite(**{self.field: max(held - price, 0)})


@dataclass(frozen=True)
class Rack:
    """A list of a sheet whose rows are pieces of gear, or just their names."""

    field: str

    def rows(self, owner: Fighter) -> tuple[Any, ...]:
        return tuple(getattr(owner.written_sheet(), self.field))

    def place_of(self, owner: Fighter, name: str) -> int | None:
        names = (fold(row if isinstance(row, str) else row.name) for row in self.rows(owner))
        return next((place for place, each in enumerate(names) if each == fold(name)), None)

    def holds(self, owner: Fighter, name: str) -> bool:
        return self.place_of(owner, name) is not None

    def add(self, owner: Fighter, row: Named | str) -> None:
        owner.rewrite(**{self.field: (*self.rows(owner), row)})

    def take(self, owner: Fighter, name: str) -> Any:
        """Gives the first row of that name, which its owner no longer has."""
        rows, place = list(self.rows(owner)), self.place_of(owner, name)
        taken = None if place is None else rows.pop(place)
        owner.rewrite(**{self.field: tuple(rows)})
        return taken


def recipient_field(others: Iterable[Fighter], label: Text | None = None) -> Pick:
    """Left empty, the thing is spent or dropped."""
    return Pick("to", label or t("give-to"), options=options_of(others), optional=True)
