"""The game's one roll: a die plus a score, to reach a target."""

from dataclasses import dataclass
from fractions import Fraction

from paravent.dice import D6, Dice
from paravent.engine import Check, Faces, Modifier, Outcome, Result, Sum, Throw, Working, total_of
from paravent.language import Messages

t = Messages("tiny", __file__)


@dataclass(frozen=True, kw_only=True)
class TinyCheck(Check[Result]):
    target: int

    def judge(self, face: int) -> Result:
        total = face + total_of(self.modifiers)
        outcome = Outcome.SUCCESS if total >= self.target else Outcome.FAILURE
        return Result(outcome, margin=total - self.target, total=total)

    def read(self, dice: Dice) -> Result:
        return self.judge(*dice.draw("pool", 1, D6))

    def distribution(self) -> dict[Result, Fraction]:
        return {self.judge(face): Fraction(1, 6) for face in D6.faces}

    def explain(self, faces: Faces) -> Working:
        die = Modifier(faces["pool"][0], t("die"), "check")
        return Working(
            rule="check",
            throws=(Throw.of(faces["pool"]),),
            rolled=Sum.of([die, *self.modifiers]),
            target=Sum(self.target, label=t("against")),
        )
