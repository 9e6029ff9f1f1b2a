"""The GM's say on a blow, before any player sees what it does."""

from collections.abc import Sequence
from typing import Final

from paravent.engine.actions.forms import Form, Number, Option, Values
from paravent.engine.play.choices import Choice
from paravent.engine.play.play import Play, Question
from paravent.engine.rule_index import LAST_WORD
from paravent.engine.words import t
from paravent.engine.world.fighter import Fighter
from paravent.language import Text

AS_ROLLED: Final = -1
_MOST: Final = 9999


class BlowToConfirm(Question[int]):
    """Its answer is the points lost, with no armour, or `AS_ROLLED`."""

    def __init__(self, attacker: Fighter | None, target: Fighter, summary: Text, damage: int) -> None:
        self._attacker, self._target, self._summary, self._damage = attacker, target, summary, damage

    def text(self) -> Text:
        if self._attacker is None:
            return t("confirm-damage", target=self._target, damage=self._summary)
        return t("confirm-blow", who=self._attacker, target=self._target, damage=self._summary)

    def choices(self) -> Sequence[Choice[int]]:
        return (
            Choice("apply", t("blow-apply"), AS_ROLLED, t("blow-apply.detail")),
            Choice("none", t("blow-none"), 0),
            Choice("change", t("blow-change"), self._damage, t("blow-change.detail"), opens_form=True),
        )

    def form(self) -> Form:
        rolled = min(self._damage, _MOST)
        usual = sorted({1, rolled // 2, rolled, min(2 * rolled, _MOST)} - {0})
        shortcuts = tuple(Option(points, str(points)) for points in usual)
        return (Number("amount", t("blow-amount"), default=rolled, low=0, high=_MOST, shortcuts=shortcuts),)

    def answer(self, choice: Choice[int], values: Values) -> int:
        return int(values["amount"]) if choice.id == "change" else choice.answer

    def advice(self) -> int:
        return AS_ROLLED


def confirm(play: Play, attacker: Fighter | None, target: Fighter, summary: Text, damage: int) -> int:
    """The points that the GM has the target lose, or `AS_ROLLED`."""
    ruling = play.put_to_the_gm(attacker, target, BlowToConfirm(attacker, target, summary, damage))
    if ruling != AS_ROLLED:
        play.note(LAST_WORD, t("blow-changed" if ruling else "blow-cancelled", who=target))
    return ruling
