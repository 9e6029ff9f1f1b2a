"""What the target of a successful attack can do about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from paravent.engine import Choice, Outcome, Play, Question
from paravent.engine.clock import affected
from paravent.games.virrouge.breath import exert
from paravent.games.virrouge.catalogue import Use, Weapon
from paravent.games.virrouge.character import Character, listed_skill, skills_for
from paravent.games.virrouge.checks import sheet_check
from paravent.games.virrouge.health import is_conscious, pe
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import PercentileCheck
from paravent.games.virrouge.skills import Mark
from paravent.games.virrouge.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Defence:
    skill: str
    insist: bool = False


@dataclass(frozen=True)
class WhichDefence(Question[Defence | None]):
    rules: HouseRules
    defender: Character
    attacker: Character
    weapon: Weapon
    critical: bool

    def text(self) -> Text:
        message = "attacked-critically" if self.critical else "attacked"
        return t(message, who=self.attacker.who, weapon=t.term(self.weapon.name))

    def choices(self) -> Sequence[Choice[Defence | None]]:
        take: Choice[Defence | None] = Choice("take", t("take-the-blow"), None, t("take-the-blow.detail"))
        return [*map(self._choice, self._defences()), take]

    def advice(self) -> Defence | None:
        """The likeliest that PE can pay for. A critical is seldom worth the breath."""
        if self.critical:
            return self.plain()
        return self._likeliest(costing_at_most=pe(self.defender))

    def plain(self) -> Defence | None:
        return self._likeliest(costing_at_most=0)

    def check(self, defence: Defence) -> PercentileCheck:
        return sheet_check(self.rules, self.defender, defence.skill, insist=defence.insist)

    def _defences(self) -> Iterator[Defence]:
        """Those on the sheet, or else the best base score: a prompt must stay short."""
        skills = skills_for(self.rules, self.defender, Use.DEFENCE)
        for skill in [each for each in skills if each.mark is not Mark.UNOWNED] or skills[:1]:
            # A success without a roll is never critical, so it would not stop a critical.
            defence = Defence(skill.name, insist=self.critical)
            yield defence
            if affected(self.defender, self.check(defence)).is_automatic:
                yield replace(defence, insist=True)

    def _likeliest(self, costing_at_most: int) -> Defence | None:
        affordable = (each for each in self._defences() if self._cost(each) <= costing_at_most)
        return max(affordable, key=self._chance, default=None)

    def _cost(self, defence: Defence) -> int:
        return listed_skill(self.rules, defence.skill).pe_cost

    def _chance(self, defence: Defence) -> Fraction:
        check = affected(self.defender, self.check(defence))
        if not self.critical:
            return check.chance()
        odds = check.distribution().items()
        return sum((p for result, p in odds if result.outcome is Outcome.CRITICAL_SUCCESS), Fraction(0))

    def _choice(self, defence: Defence) -> Choice[Defence | None]:
        id, label = defence.skill, t.term(defence.skill)
        if defence.insist and not self.critical:
            id, label = f"{id}!", t("defence-insisted", skill=label)
        detail = cost_words(self.defender, self._cost(defence))
        return Choice(f"with-{id}", label, defence, detail, chance=self._chance(defence))


def cost_words(who: Character, cost: int) -> Text:
    return t("costs-pe" if cost <= pe(who) else "costs-too-much", cost=cost)


def defend(play: Play, question: WhichDefence) -> tuple[Character, Outcome | None]:
    """The defender afterwards, and how its defence went if it made one."""
    rules, defender = question.rules, question.defender
    if not is_conscious(defender):
        return defender, None
    if defender.stance.defenceless:
        play.note("rest" if defender.stance.lap else "combat-numbers", "cannot-defend", who=defender)
        return defender, None
    defence = play.ask(defender, "defence", question)
    if defence is None:
        return defender, None
    result = play.roll(defender, "defence", question.check(defence))
    defender = exert(play, rules, defender, listed_skill(rules, defence.skill), result)
    return defender.with_stance(has_defended=True), result.outcome
