"""Dice that fall as a scenario says, and object to any roll that it did not foresee."""

from collections import deque

from paravent.dice import FUDGE, Die
from paravent.language import Text
from paravent.scenario.words import t


class ScriptError(Exception):
    """The run left its script. Unlike a refusal, no scenario can expect it."""

    def __init__(self, text: Text) -> None:
        self.text = text


class ScriptedDice:
    def __init__(self, script: str) -> None:
        """`script` reads like `d6: 5 1; d100: 45`."""
        self._left: deque[tuple[Die, int]] = deque()
        for throw in filter(str.strip, script.split(";")):
            name, _, faces = (part.strip() for part in throw.partition(":"))
            die = FUDGE if name == "dF" else Die(int(name[1:]))
            self._left += [(die, die.require(int(face), at)) for at, face in enumerate(faces.split(), 1)]

    def draw(self, part: str, count: int, die: Die) -> tuple[int, ...]:
        return tuple(self._next(die) for _ in range(count))

    def _next(self, die: Die) -> int:
        if not self._left:
            raise ScriptError(t("out-of-dice", die=str(die)))
        scripted, face = self._left.popleft()
        if scripted != die:
            raise ScriptError(t("wrong-die", rolled=str(die), scripted=str(scripted), face=face))
        return face

    def finish(self) -> None:
        if self._left:
            raise ScriptError(t("dice-left-over", faces=tuple(face for _, face in self._left)))
