"""Keeps the numbers of a blow off the players' cards until the GM lets them stand."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from paravent.engine.play.lines import CardLine
from paravent.engine.world.frozen import Id
from paravent.language import Secret, Signed, Text

Parties = tuple[Id | None, Id]
"""Who deals a blow, and who takes it."""


class Withholding:
    def __init__(self, lines: list[CardLine]) -> None:
        self._lines = lines
        self._rulings: dict[Parties, int] = {}
        """How many lines there were at the GM's latest word on each."""
        self._approved: set[int] = set()

    def rule_on(self, parties: Parties, stands: bool) -> None:
        """Also for a blow that waits for the GM's word: it does not stand yet."""
        told = {*self._rolls_of(parties), *self._notes_on(parties[1])}
        self._rulings[parties] = len(self._lines)
        if stands:
            self._approved |= told
        else:
            self._approved -= told
            self._hide(told)

    def pause(self, watched: Set[Id]) -> None:
        """The dice of several blows may fall before the first one lands, and one roll may serve for all."""
        if all(watched.isdisjoint(line.about) for line in self._lines):
            return
        for index, line in enumerate(self._lines):
            if line.kind == "roll" and line.purpose.endswith("damage") and index not in self._approved:
                self._hide(set(range(index, len(self._lines))) - self._approved)
                return

    def _rolls_of(self, parties: Parties) -> Iterator[int]:
        """The attacker's since its check, each with the note that reads it, if one follows."""
        for index in reversed(range(self._rulings.get(parties, 0), len(self._lines))):
            line = self._lines[index]
            if line.kind == "roll" and line.who == parties[0]:
                if line.outcome is not None:
                    return
                yield index
                for after in self._lines[index + 1 : index + 2]:
                    if after.kind == "note" and set(after.about) <= {line.who}:
                        yield index + 1

    def _notes_on(self, target: Id) -> Iterator[int]:
        """Those with a number, since anyone's check or the GM's last word."""
        for index in reversed(range(max(self._rulings.values(), default=0), len(self._lines))):
            line = self._lines[index]
            if line.kind == "roll" and line.outcome is not None:
                return
            if line.kind == "note" and target in line.about and _holds_a_number(line.text):
                yield index

    def _hide(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            line = self._lines[index]
            if line.kind == "note":
                self._lines[index] = replace(line, shown_to="gm")
            elif line.kind == "roll" and line.outcome is None:
                self._lines[index] = replace(line, backstage=True)


def _holds_a_number(value: object) -> bool:
    if isinstance(value, Text):
        return _holds_a_number(tuple(value.values.values()))
    if isinstance(value, tuple):
        return any(map(_holds_a_number, value))
    return isinstance(value, int | Signed | Secret)
