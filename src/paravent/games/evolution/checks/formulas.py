"""What a sheet brings to a check, in either edition."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from paravent.engine import LAST_WORD, Modifier, common, nonzero
from paravent.games.evolution.character import HIGHEST_SKILL, Floating, Sheet
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.checks.roll import Attempt, Terms
from paravent.games.evolution.checks.training import skill_meant, training
from paravent.games.evolution.checks.trial import Trial
from paravent.games.evolution.edition import edition
from paravent.games.evolution.growth.lessons import Parameter, likeliest
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import t
from paravent.language import Text, fold

LARGEST_UNSKILLED_RISE = 2


@dataclass(frozen=True)
class Condition:
    """All of a character that its dice depend on."""

    rules: HouseRules
    sheet: Sheet
    floating: Floating
    health: Health

    def lent(self) -> int:
        return sum(self.floating[each] for each in Characteristic if each is not self.sheet.weakness)

    def _shift(self, characteristic: Characteristic) -> int:
        """What floating points add to a Characteristic, or take from the weak one."""
        if characteristic is self.sheet.weakness:
            return -min(self.lent(), self.sheet.scores[characteristic])
        return self.floating[characteristic]

    def score(self, characteristic: Characteristic) -> int:
        return self.sheet.scores[characteristic] + self._shift(characteristic)

    def better_of(self, first: Characteristic, second: Characteristic) -> Characteristic:
        return max(first, second, key=self.score)

    def terms(self, characteristic: Characteristic, unskilled: bool = False) -> Terms:
        points = self._shift(characteristic)
        if unskilled and points > LARGEST_UNSKILLED_RISE:
            moved = Modifier(LARGEST_UNSKILLED_RISE, t("floating-capped"), "unskilled-floating")
        else:
            moved = Modifier(points, t("floating-source"), "floating-points")
        return (Modifier(self.sheet.scores[characteristic], characteristic.label, "scores"), *nonzero(moved))


def attempt_of(
    who: Condition,
    characteristic: Characteristic,
    skill: str | None,
    *,
    target: int | None,
    quality: bool = False,
    hargne: bool = False,
) -> Attempt:
    """What a sheet brings to a check, wounds included. With no `skill`, the check is raw."""
    rules, sheet = who.rules, who.sheet
    trained = training(rules, sheet, skill) if skill else None
    unskilled = trained is not None and not trained.score
    subject = [trained.subject] if trained and trained.subject and not unskilled else []
    return Attempt(
        characteristic=who.terms(characteristic, unskilled),
        skill=trained.terms if trained else None,
        target=target,
        quality=quality_of(sheet, characteristic) if quality else None,
        hargne=hargne,
        rolled=(*subject, *nonzero(who.health.penalty(rules))),
    )


def quality_of(sheet: Sheet, characteristic: Characteristic) -> Modifier | None:
    name, score = sheet.qualities[characteristic], sheet.quality_score(characteristic)
    return Modifier(score, t.term(name) if name else t("quality"), "quality") if name or score else None


def is_attack(skill: str | None) -> bool:
    return skill is not None and read_name(skill).trunk.family == "attack"


def quality_is_usual(
    rules: HouseRules, sheet: Sheet, characteristic: Characteristic, skill: str | None
) -> bool:
    """Whether the Quality counts in such a check until somebody says otherwise."""
    if is_attack(skill):
        return False
    suited = read_name(skill).trunk.qualities if skill else ()
    return fold(sheet.qualities[characteristic]) in map(fold, suited) or not edition(rules).counts_dice


def parameters_of(who: Condition, characteristic: Characteristic, skill: str | None) -> list[Parameter]:
    """What experience from such a check can be noted beside, the cheapest to raise first."""
    can_rise = who.sheet.scores[characteristic] < HIGHEST_SCORE
    own = Parameter("characteristic", characteristic.value, characteristic.label, can_rise)
    if not skill:
        return [own]
    trained = training(who.rules, who.sheet, skill)
    can_rise = all(term.value < HIGHEST_SKILL for term in trained.terms)
    return [Parameter("skill", trained.parameter, read_name(trained.parameter).label, can_rise), own]


def trial_of(
    who: Condition, used: Characteristic, skill: str | None, attempt: Attempt, modifiers: Terms = ()
) -> Trial:
    return Trial(edition(who.rules).check(attempt, modifiers), [likeliest(parameters_of(who, used, skill))])


def usual_trial(who: Condition, used: Characteristic, skill: str | None, target: int | None) -> Trial:
    quality = quality_is_usual(who.rules, who.sheet, used, skill)
    return trial_of(who, used, skill, attempt_of(who, used, skill, target=target, quality=quality))


class Call(NamedTuple):
    """A check from the sheet, as the table words it."""

    skill: str | None
    characteristic: str
    target: int | None
    quality: bool
    hargne: bool
    modifier: int
    roll_bonus: int
    keep_bonus: int


class Called:
    def __init__(self, who: Condition, call: Call) -> None:
        skill = self.skill = call.skill and skill_meant(who.rules, who.sheet, call.skill)
        used = self.used = Characteristic(call.characteristic)
        attempt = attempt_of(who, used, skill, target=call.target, quality=call.quality, hargne=call.hargne)
        rolled, kept = by_hand(call.roll_bonus, t("bonus")), by_hand(call.keep_bonus, t("bonus"))
        check = edition(who.rules).check(
            replace(attempt, rolled=(*attempt.rolled, *rolled), kept=kept),
            by_hand(call.modifier, common("modifier-source")),
            t("formula", characteristic=used.label, skill=read_name(skill).label) if skill else used.label,
        )
        self.trial = Trial(check, parameters_of(who, used, skill))
        self.trunk = read_name(skill).trunk if skill else None


def by_hand(value: int, source: Text) -> Terms:
    return nonzero(Modifier(value, source, LAST_WORD))
