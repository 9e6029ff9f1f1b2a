"""What a fighter may spend an action on out of turn: dodging, parrying, a riposte, a pursuit."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from paravent.engine import Choice, Outcome, Play, Question, Result
from paravent.engine.rolls.roll import AnyCheck
from paravent.engine.world.clock import affected, under_effects
from paravent.engine.world.frozen import Effect
from paravent.engine.world.hashing import remembered
from paravent.games.imputrescibles import arms
from paravent.games.imputrescibles.character import Character, Sheet
from paravent.games.imputrescibles.checks import attack_check, called_for, fight_check
from paravent.games.imputrescibles.health import boxes_on
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.threshold import ThresholdCheck
from paravent.games.imputrescibles.weapons import Weapon
from paravent.games.imputrescibles.words import t
from paravent.language import Text

WORTH_AN_ACTION = Fraction(1, 2)
"""The chance from which a sensible player gives up an action to react."""


class Defence(StrEnum):
    DODGE = "dodge"
    PARRY = "parry"
    TAKE = "take"


TAKE = Defence.TAKE


def beats(reaction: Result, margin: int) -> bool:
    return reaction.outcome is Outcome.CRITICAL_SUCCESS or (reaction.succeeded and reaction.margin > margin)


def chance_to_beat(rules: HouseRules, who: Character, purpose: str, margin: int) -> Fraction:
    return _chance_to_beat(affected(who, fight_check(rules, who, purpose)), margin)


@remembered
def _chance_to_beat(check: AnyCheck, margin: int) -> Fraction:
    return sum((p for result, p in check.distribution().items() if beats(result, margin)), Fraction(0))


def outdo(play: Play, rules: HouseRules, who: Character, purpose: str, rival: Character, margin: int) -> bool:
    """Rolls a reaction, which a mere success does not win."""
    play.stake(who, rival, lambda check: _chance_to_beat(check, margin))
    won = beats(play.roll(who, purpose, fight_check(rules, who, purpose), rival), margin)
    play.crown(who if won else rival, (who,))
    return won


@remembered
def defences(rules: HouseRules, weapon: Weapon) -> tuple[Defence, ...]:
    if not weapon.is_firearm:
        return Defence.DODGE, Defence.PARRY
    return (Defence.DODGE,) if rules.dodge_firearms else ()


@remembered
def _best_defence(margin: int, *checks: tuple[Defence, ThresholdCheck]) -> tuple[Defence, bool]:
    """The likeliest to work, and whether it is worth an action. A parry wins a tie: it opens a riposte."""
    chances = {defence: _chance_to_beat(check, margin) for defence, check in reversed(checks)}
    best = max(chances, key=chances.__getitem__, default=TAKE)
    return best, chances.get(best, 0) >= WORTH_AN_ACTION


@remembered
def _advice(
    rules: HouseRules, sheet: Sheet, wounds: int, effects: tuple[Effect, ...], weapon: Weapon, margin: int
) -> Defence:
    checks = [
        (x, under_effects(effects, called_for(rules, sheet, wounds, x))) for x in defences(rules, weapon)
    ]
    best, is_likely = _best_defence(margin, *checks)
    is_deadly = weapon.average + margin >= boxes_on(sheet) - wounds
    return best if is_likely or is_deadly else TAKE


@dataclass
class HowToDefend(Question[Defence]):
    rules: HouseRules
    defender: Character
    attacker: Character
    weapon: Weapon
    margin: int

    def text(self) -> Text:
        return t("attacks-you", who=self.attacker.who, weapon=self.weapon.label)

    def _chance(self, defence: Defence) -> Fraction:
        return chance_to_beat(self.rules, self.defender, defence, self.margin)

    def choices(self) -> Sequence[Choice[Defence]]:
        reactions = (
            Choice(
                each.value,
                t(f"defence-{each}"),
                each,
                t(f"defence-{each}.detail"),
                chance=self._chance(each),
                against=self.attacker,
            )
            for each in defences(self.rules, self.weapon)
        )
        return [*reactions, Choice(TAKE.value, t("defence-take"), TAKE)]

    def advice(self) -> Defence:
        who = self.defender
        return _advice(self.rules, who.sheet, who.vitals.wounds, who.effects, self.weapon, self.margin)

    def plain(self) -> Defence:
        return TAKE


@dataclass
class WhetherToRiposte(Question[bool]):
    rules: HouseRules
    defender: Character
    attacker: Character

    def text(self) -> Text:
        return t("riposte-question", who=self.attacker.who)

    def choices(self) -> Sequence[Choice[bool]]:
        weapon = arms.usable(self.rules, self.defender)
        check = attack_check(self.rules, self.defender, weapon)
        return [
            Choice("riposte", t("riposte"), True, t("riposte.detail", weapon=weapon.label), check=check),
            Choice("hold", t("keep-action"), False),
        ]

    def advice(self) -> bool:
        return True

    def plain(self) -> bool:
        return False


@dataclass(frozen=True)
class WhetherToPursue(Question[bool]):
    rules: HouseRules
    pursuer: Character
    runner: Character
    margin: int

    def text(self) -> Text:
        return t("pursue-question", who=self.runner.who)

    def _chance(self) -> Fraction:
        return chance_to_beat(self.rules, self.pursuer, "run", self.margin)

    def choices(self) -> Sequence[Choice[bool]]:
        return [
            Choice("pursue", t("pursue"), True, t("one-action"), chance=self._chance(), against=self.runner),
            Choice("let-go", t("let-go"), False),
        ]

    def advice(self) -> bool:
        return self._chance() >= WORTH_AN_ACTION

    def plain(self) -> bool:
        return False
