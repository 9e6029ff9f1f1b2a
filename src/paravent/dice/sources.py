"""Where faces come from: chance, or a list that someone typed."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from paravent.dice.words import t
from paravent.language import ParaventError


class EnteredDiceError(ParaventError):
    """Entered faces that are too few, too many or impossible."""


@dataclass(frozen=True)
class Die:
    sides: int
    lowest: int = 1

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def __str__(self) -> str:
        return "dF" if self == FUDGE else f"d{self.sides}"

    def require(self, face: int, position: int) -> int:
        """`face`, if this die has it. `position` counts from 1, for the message."""
        if isinstance(face, bool) or not isinstance(face, int) or face not in self.faces:
            low, high = self.faces[0], self.faces[-1]
            raise EnteredDiceError(
                t("impossible-face", face=str(face), position=position, die=str(self), low=low, high=high)
            )
        return face


D6 = Die(6)
D100 = Die(100)
FUDGE = Die(3, lowest=-1)


class Dice(Protocol):
    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        """The faces of `count` dice thrown together.

        `part` names the throw within its roll (`pool`, `confirm`), and a roll uses each name once.
        That is how a roll that is run again finds the same faces.
        """


class RandomDice:
    """The system's random source, or a repeatable one when seeded."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.SystemRandom() if seed is None else random.Random(seed)

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        return tuple(die.lowest + self._random.randrange(die.sides) for _ in range(count))


class EnteredDice:
    """Faces given in the order rolled. Call `finish` after the roll, to refuse any left over."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        start, end = self._used, self._used + count
        faces = tuple(die.require(face, at) for at, face in enumerate(self._faces[start:end], start + 1))
        if len(faces) < count:
            missing = count - len(faces)
            raise EnteredDiceError(t("too-few-dice", given=len(self._faces), missing=missing, die=str(die)))
        self._used = end
        return faces

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise EnteredDiceError(t("too-many-dice", given=len(self._faces), used=self._used))
