"""Poison and the elements, which conditions and powers write as `poison 3` or `feu @score`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from paravent.engine import Fighter, Formula, FreeRoll, Hit, Numbers, Play, Prepared, amount, formula, tags_of
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError, Text, fold

HIGHEST_RATING = 30


@dataclass(frozen=True)
class Danger:
    rule: str
    tags: frozenset[str]
    usual_rating: int
    condition: str
    """The one that makes it last."""

    def dice(self, rating: int) -> FreeRoll:
        """They are only added up: they make no Evolution."""
        return amount(f"{rating}d6", self.rule)


POISON = Danger("poison", tags_of(["poison"]), 3, "Empoisonné")
FIRE = Danger("elements", tags_of(["éléments", "feu"]), 4, "En feu")
ELEMENTS = Danger("elements", tags_of(["éléments"]), 4, "Dans la tourmente")
_BY_WORD = {"poison": POISON, "feu": FIRE, "fire": FIRE, "elements": ELEMENTS}


class Rated(Formula):
    """A danger with its rating. Where nobody gave it a score, it has its usual one."""

    def __init__(self, text: str, danger: Danger, rating: Formula) -> None:
        super().__init__(text)
        self._danger, self._rating = danger, rating
        if not isinstance(rating.given({}), int) or rating.mean({}) > HIGHEST_RATING:
            raise InvalidInputError(t("bad-rating", given=text, most=HIGHEST_RATING))
        self._dice = Prepared[int, FreeRoll](danger.dice)

    def given(self, numbers: Numbers) -> FreeRoll:
        rating = round(self._rating.mean(numbers))
        return self._dice[min(rating, HIGHEST_RATING) if rating > 0 else self._danger.usual_rating]

    def in_words(self, said: Callable[[str], object]) -> Text:
        danger = "poison" if self._danger is POISON else "fire" if self._danger is FIRE else "elements"
        rating = self._rating.text if self._rating.names or self._rating.mean({}) > 0 else ""
        return t("suffers-danger", danger=danger, rating=said(rating or str(self._danger.usual_rating)))

    def tick(self, play: Play, bearer: Any, numbers: Numbers) -> int:
        force = self.roll(play, bearer, "condition", numbers)
        return int(bearer.exposure(None, self._danger, force).endured(play))

    def endured(self, play: Play, target: Any, rolled: int, gauge: str) -> list[tuple[str, int]]:
        return [(gauge, max(target.exposure(None, self._danger, rolled).endured(play), 0))]

    def hit(self, play: Play, user: Fighter, target: Any, rolled: int, gauge: str) -> Hit:
        hit: Hit = target.exposure(user, self._danger, rolled)
        return hit


def read_damage(text: str) -> Formula:
    word, _, rating = text.strip().partition(" ")
    danger = _BY_WORD.get(fold(word))
    return Rated(text, danger, formula(rating.strip() or "0")) if danger else formula(text)
