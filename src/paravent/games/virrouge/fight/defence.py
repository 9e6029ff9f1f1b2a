"""What the target of a successful attack can do about it."""

from collections.abc import Sequence
from dataclasses import replace

from paravent.engine import Choice, Outcome, Play, Question, may_defend, odds_of, weighed
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.fighter import Person, best_first
from paravent.games.virrouge.gear.arms import Arm
from paravent.games.virrouge.growth.learning import grow
from paravent.games.virrouge.growth.skills import UNOWNED, Ability
from paravent.games.virrouge.health.breath import commit, settle
from paravent.games.virrouge.words import t
from paravent.language import Text

Defence = tuple[Ability, PercentileCheck]


def defend(play: Play, defender: Person, attacker: Person, arm: Arm, is_critical: bool) -> Outcome | None:
    """A check of a defence skill, paid in PE. Gives how it went, if there was one."""
    if not may_defend(defender):
        return None
    if defender.defenceless:
        play.note("rest" if defender.lap else "combat-numbers", "cannot-defend", who=defender)
        return None
    defence = play.ask(defender, "defence", WhichDefence(defender, attacker, arm, is_critical))
    if defence is None:
        return None
    skill, check = defence
    defender.has_defended = True
    commit(defender, skill.pe_cost)
    result = play.roll(defender, "defence", check)
    if result.outmatched and not result.succeeded:
        play.note("critical-attack", "outmatched", who=defender)
    settle(play, defender, skill.pe_cost, result)
    grow(play, defender, skill, result, "combat-learning")
    return result.outcome


def cost_words(who: Person, skill: Ability) -> Text:
    return t("costs-pe" if who.can_pay(skill.pe_cost) else "costs-too-much", cost=skill.pe_cost)


class WhichDefence(Question[Defence | None]):
    def __init__(self, defender: Person, attacker: Person, arm: Arm, is_critical: bool) -> None:
        self.defender = defender
        self.attacker = attacker
        self.arm = arm
        self.is_critical = is_critical

    def text(self) -> Text:
        message = "attacked-critically" if self.is_critical else "attacked"
        return t(message, who=self.attacker.who, weapon=self.arm.label)

    def _skills(self) -> list[Ability]:
        """Those on the sheet, or else the best base score: a prompt must stay short."""
        written = [each for each in self.defender.defences if each.mark is not UNOWNED]
        return best_first(written) if written else best_first(self.defender.defences)[:1]

    def _check(self, skill: Ability) -> PercentileCheck:
        checks = skill.checks.against_a_critical if self.is_critical else skill.checks.plain
        return checks[self.defender.setback]

    def _weighed(self, check: PercentileCheck) -> PercentileCheck:
        return weighed(self.defender, "defence", check)

    def choices(self) -> Sequence[Choice[Defence | None]]:
        choices = []
        for skill in self._skills():
            id, check = f"with-{skill.name}", self._check(skill)
            choices.append(self._choice(id, skill.label, skill, check))
            if self._weighed(check).is_automatic:
                label = t("defence-insisted", skill=skill.label)
                choices.append(self._choice(f"{id}!", label, skill, replace(check, insist=True)))
        return [*choices, Choice("take", t("take-the-blow"), None, t("take-the-blow.detail"))]

    def _choice(self, id: str, label: Text, skill: Ability, check: PercentileCheck) -> Choice[Defence | None]:
        chance = self._weighed(check).chance()
        return Choice(id, label, (skill, check), cost_words(self.defender, skill), chance=chance)

    def advice(self) -> Defence | None:
        """The likeliest that PE can pay for. A critical is seldom worth the breath."""
        return self._likeliest(0 if self.is_critical else max(self.defender.pe(), 0))

    def plain(self) -> Defence | None:
        return self._likeliest(0)

    def _likeliest(self, costing_at_most: int) -> Defence | None:
        best: Ability | None = None
        for skill in self._skills():
            if skill.pe_cost <= costing_at_most and (best is None or self._odds(skill) > self._odds(best)):
                best = skill
        return None if best is None else (best, self._check(best))

    def _odds(self, skill: Ability) -> float:
        return odds_of(self._weighed(self._check(skill)))
