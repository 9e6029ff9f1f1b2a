"""All that tells the two editions apart. Other rules describe an `Attempt`, and leave the dice to this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from paravent.engine import Play, total_of
from paravent.games.evolution.attempt import Attempt, AttemptCheck, Terms, Verdict
from paravent.games.evolution.character import Character
from paravent.games.evolution.experience import Parameter, learn
from paravent.games.evolution.house_rules import FirstRules, HouseRules, SecondRules
from paravent.games.evolution.pool_check import QUALITY_DICE, PoolCheck
from paravent.games.evolution.regression import regress, tally
from paravent.games.evolution.sum_check import SecondVerdict, SumCheck
from paravent.games.evolution.words import t
from paravent.language import Signed, Text


class Edition(ABC):
    counts_dice: ClassVar[bool]
    """Whether bonuses are dice, a Quality among them. If not they are points, and a Quality is routine."""
    hargne_label: ClassVar[Text]

    @abstractmethod
    def check(
        self, attempt: Attempt, modifiers: Terms = (), title: Text | None = None
    ) -> AttemptCheck[Any, Any]: ...

    @abstractmethod
    def aftermath(
        self, play: Play, character: Character, verdict: Any, parameters: Sequence[Parameter]
    ) -> Character:
        """What the verdict of any of this edition's checks leaves on the roller's sheet."""

    @abstractmethod
    def dice_worth(self, dice: int) -> Text:
        """How a bonus or a penalty of so many dice is written."""

    @abstractmethod
    def quality_worth(self, score: int) -> Text: ...

    @abstractmethod
    def notation(self, attempt: Attempt) -> Text:
        """The roll as a sheet writes it: `5g3+5`, `3d6+9`."""


@dataclass(frozen=True)
class First(Edition):
    rules: FirstRules
    counts_dice = True
    hargne_label = t("hargne-first")

    def check(self, attempt: Attempt, modifiers: Terms = (), title: Text | None = None) -> PoolCheck:
        return PoolCheck(rules=self.rules, attempt=attempt, modifiers=modifiers, title=title)

    def aftermath(
        self, play: Play, character: Character, verdict: Verdict, parameters: Sequence[Parameter]
    ) -> Character:
        return regress(play, character, 1) if verdict.regressed else character

    def dice_worth(self, dice: int) -> Text:
        return t("pool", rolled=Signed(dice), kept=0)

    def quality_worth(self, score: int) -> Text:
        return self.dice_worth(QUALITY_DICE)

    def notation(self, attempt: Attempt) -> Text:
        check = self.check(attempt)
        added = Signed(total_of(check.additions))
        return t("notation-pool", rolled=check.pool.rolled, kept=check.pool.kept, added=added)


@dataclass(frozen=True)
class Second(Edition):
    rules: SecondRules
    counts_dice = False
    hargne_label = t("hargne-second")

    def check(self, attempt: Attempt, modifiers: Terms = (), title: Text | None = None) -> SumCheck:
        return SumCheck(rules=self.rules, attempt=attempt, modifiers=modifiers, title=title)

    def aftermath(
        self, play: Play, character: Character, verdict: SecondVerdict, parameters: Sequence[Parameter]
    ) -> Character:
        character = learn(play, character, verdict, parameters)
        if verdict.relapse:
            character = tally(character, 1)
            play.note("evolution-die", "relapsed", who=character, tally=character.sheet.regressions)
        return regress(play, character, self.rules.regression_points) if verdict.regressed else character

    def dice_worth(self, dice: int) -> Text:
        return t("points", points=Signed(dice * self.rules.points_per_die))

    def quality_worth(self, score: int) -> Text:
        return t("points", points=Signed(score))

    def notation(self, attempt: Attempt) -> Text:
        check = self.check(attempt)
        rolled, kept, added = check.handful.rolled, check.handful.counted, Signed(total_of(check.additions))
        if kept < rolled:
            return t("notation-pool", rolled=rolled, kept=kept, added=added)
        return t("notation-sum", rolled=rolled, added=added)


def edition(rules: HouseRules) -> Edition:
    if isinstance(rules, FirstRules):
        return First(rules)
    assert isinstance(rules, SecondRules)
    return Second(rules)
