"""A skill: a score held between its two thresholds, and the mark beside its name."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from paravent.engine import Name, between
from paravent.engine.world.hashing import hashed_once, remembered
from paravent.games.virrouge.catalogue import ANY_SKILL
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError, Text

LOWEST, HIGHEST = 5, 96
"""The bounds of both thresholds, and where each starts."""
BASE_SCORE = 30

Score = Annotated[int, between(LOWEST, HIGHEST)]


class Mark(StrEnum):
    OWNED = "owned"
    STAR = "star"
    CROSS = "cross"
    UNOWNED = "unowned"
    """On a sheet, it gives that character a base score of their own in this skill."""


class SkillNumber(StrEnum):
    CRITICAL = "critical"
    SCORE = "score"
    FUMBLE = "fumble"


@hashed_once
@dataclass(frozen=True)
class Skill:
    name: Annotated[Name, ANY_SKILL]
    score: Score = BASE_SCORE
    critical: Score = LOWEST
    fumble: Score = HIGHEST
    mark: Mark = Mark.OWNED

    def __post_init__(self) -> None:
        if not self.critical <= self.score <= self.fumble:
            raise InvalidInputError(
                t(
                    "score-out-of-bounds",
                    skill=self.label,
                    score=self.score,
                    low=self.critical,
                    high=self.fumble,
                )
            )

    @cached_property
    def label(self) -> Text:
        return t.term(self.name)

    @property
    def is_owned(self) -> bool:
        return self.mark is Mark.OWNED or self.mark is Mark.STAR

    @remembered
    def marked(self, mark: Mark) -> "Skill":
        return replace(self, mark=mark)

    @remembered
    def moved(self, number: SkillNumber, points: int) -> "Skill":
        """The skill with one of its numbers moved by `points`, or as far as its neighbours allow."""
        value = self[number] + points
        match number:
            case SkillNumber.CRITICAL:
                return replace(self, critical=max(LOWEST, min(value, self.score)))
            case SkillNumber.SCORE:
                return replace(self, score=max(self.critical, min(value, self.fumble)))
            case SkillNumber.FUMBLE:
                return replace(self, fumble=max(self.score, min(value, HIGHEST)))

    def can_move(self, number: SkillNumber, points: int) -> bool:
        return self.moved(number, points)[number] == self[number] + points

    def __getitem__(self, number: SkillNumber) -> int:
        value: int = getattr(self, number)
        return value
