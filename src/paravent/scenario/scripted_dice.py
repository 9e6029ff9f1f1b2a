"""Dice that fall as a scenario says, and object to any roll that it did not foresee."""

import re
from collections import deque

from paravent.dice import D100, FUDGE, Die
from paravent.language import InvalidInputError, Text
from paravent.language.normalizing import normalized
from paravent.scenario.words import t

_FACE = r"[+-]?[0-9]{1,7}"
_THROW = re.compile(rf"d([1-9][0-9]{{0,6}}|f|%)\s*:\s*({_FACE}(?:[\s,]+{_FACE})*)")
_NAMED_DICE = {"f": FUDGE, "%": D100}


class ScriptError(Exception):
    """The run left its script. Unlike a refusal, no scenario can expect it."""

    def __init__(self, text: Text) -> None:
        self.text = text


class ScriptedDice:
    def __init__(self, script: str) -> None:
        """`script` reads like `d6: 5 1; d100: 45`."""
        self._left: deque[tuple[Die, int]] = deque()
        plain = normalized("NFKC", script).replace("−", "-")
        for throw in filter(None, map(str.strip, plain.split(";"))):
            if not (match := _THROW.fullmatch(throw.lower())):
                raise InvalidInputError(t("bad-dice", given=throw[:80]))
            die = _NAMED_DICE.get(match[1]) or Die(int(match[1]))
            for face in re.findall(_FACE, match[2]):
                self._left.append((die, die.require(int(face), len(self._left) + 1)))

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
