"""All that tells the two editions apart. Other rules describe an `Attempt`, and leave the dice to this."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from paravent.engine import Modifier, nonzero, total_of
from paravent.games.evolution.character import Sheet
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.pool_roll import QUALITY_DICE, PoolCheck
from paravent.games.evolution.checks.roll import AnyAttempt, Attempt, Terms
from paravent.games.evolution.checks.sum_roll import SumCheck
from paravent.games.evolution.house_rules import FirstRules, HouseRules, SecondRules
from paravent.games.evolution.words import t
from paravent.language import Signed, Text

RAGE_KEPT, WEAPON_DEFENCE, CLUMSY_HANDS = 3, -3, -5


def _is_coordinated(sheet: Sheet) -> bool:
    """What both editions ask of the ambidextrous."""
    return (
        sheet.scores.adresse >= 4
        and sheet.has_quality(Characteristic.GENIE, "Intelligence")
        and sheet.has_quality(Characteristic.ADRESSE, "Agile")
    )


class Edition(ABC):
    counts_dice: ClassVar[bool]
    """Whether bonuses are dice, a Quality among them. If not they are points, and a Quality is routine."""
    hargne_label: ClassVar[Text]

    @abstractmethod
    def check(self, attempt: Attempt, modifiers: Terms = (), title: Text | None = None) -> AnyAttempt: ...

    @abstractmethod
    def regression_points(self) -> int:
        """What a Régression adds to the sheet's tally."""

    @abstractmethod
    def dice_worth(self, dice: int) -> Text:
        """How a bonus or a penalty of so many dice is written."""

    @abstractmethod
    def quality_worth(self, score: int) -> Text: ...

    @abstractmethod
    def opening_worth(self, turns: int) -> Text: ...

    @abstractmethod
    def reflexes(self, sheet: Sheet) -> Terms:
        """What the Quality of Adresse adds to it in Défense."""

    @abstractmethod
    def defence_base(self) -> int:
        """What a passive Défense has in place of dice."""

    @abstractmethod
    def weapon_defence(self, attempt: Attempt) -> int:
        """What an active Défense loses for being made with a weapon skill."""

    @abstractmethod
    def rage_damage(self, hargne: int) -> str: ...

    @abstractmethod
    def two_weapons(self, sheet: Sheet, off_hand_skill: int) -> int | None:
        """The penalty to the one roll that serves both hands, or `None` if each needs its own."""

    def second_blade(self, sheet: Sheet, off_hand_skill: int) -> int:
        """What it adds to an active Défense. Nobody uses it where it would hinder."""
        penalty = self.two_weapons(sheet, off_hand_skill)
        return 0 if penalty is None else max(off_hand_skill + penalty, 0)


@dataclass(frozen=True)
class First(Edition):
    rules: FirstRules
    counts_dice = True
    hargne_label = t("hargne-first")

    def check(self, attempt: Attempt, modifiers: Terms = (), title: Text | None = None) -> PoolCheck:
        return PoolCheck(rules=self.rules, attempt=attempt, modifiers=modifiers, title=title)

    def regression_points(self) -> int:
        return 1

    def dice_worth(self, dice: int) -> Text:
        return t("pool", rolled=Signed(dice), kept=0)

    def quality_worth(self, score: int) -> Text:
        return self.dice_worth(QUALITY_DICE)

    def opening_worth(self, turns: int) -> Text:
        return t("pool", rolled=Signed(turns), kept=turns)

    def defence_base(self) -> int:
        return 6

    def reflexes(self, sheet: Sheet) -> Terms:
        is_quick = sheet.has_quality(Characteristic.ADRESSE, "Vif")
        return (Modifier(1, t.term("Vif"), "passive-defence"),) if is_quick else ()

    def weapon_defence(self, attempt: Attempt) -> int:
        return -total_of(attempt.characteristic)

    def rage_damage(self, hargne: int) -> str:
        return f"{hargne}g{min(hargne, RAGE_KEPT)}" if hargne else "0"

    def two_weapons(self, sheet: Sheet, off_hand_skill: int) -> int | None:
        return 0 if _is_coordinated(sheet) and off_hand_skill >= 4 else None


@dataclass(frozen=True)
class Second(Edition):
    rules: SecondRules
    counts_dice = False
    hargne_label = t("hargne-second")

    def check(self, attempt: Attempt, modifiers: Terms = (), title: Text | None = None) -> SumCheck:
        return SumCheck(rules=self.rules, attempt=attempt, modifiers=modifiers, title=title)

    def regression_points(self) -> int:
        return self.rules.regression_points

    def dice_worth(self, dice: int) -> Text:
        return t("points", points=Signed(dice * self.rules.points_per_die))

    def quality_worth(self, score: int) -> Text:
        return t("points", points=Signed(score))

    def opening_worth(self, turns: int) -> Text:
        return self.dice_worth(turns)

    def defence_base(self) -> int:
        return self.rules.defence_base

    def reflexes(self, sheet: Sheet) -> Terms:
        adresse = Characteristic.ADRESSE
        if not (sheet.has_quality(adresse, "Agile") or sheet.has_quality(adresse, "Vif")):
            return ()
        source = t.term(sheet.qualities.adresse)
        return nonzero(Modifier(sheet.quality_score(adresse), source, "passive-defence"))

    def weapon_defence(self, attempt: Attempt) -> int:
        return WEAPON_DEFENCE

    def rage_damage(self, hargne: int) -> str:
        return str(hargne * self.rules.points_per_die)

    def two_weapons(self, sheet: Sheet, off_hand_skill: int) -> int:
        is_clever = sheet.quality_score(Characteristic.GENIE) >= 4
        return 0 if _is_coordinated(sheet) and is_clever and off_hand_skill >= 5 else CLUMSY_HANDS


def edition(rules: HouseRules) -> Edition:
    if isinstance(rules, FirstRules):
        return First(rules)
    assert isinstance(rules, SecondRules)
    return Second(rules)
