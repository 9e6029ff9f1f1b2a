"""What the target of a successful attack can do about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from paravent.engine import Choice, Outcome, Play, Question
from paravent.engine.world.clock import under_effects
from paravent.engine.world.frozen import Effect
from paravent.engine.world.hashing import changed, remembered
from paravent.games.virrouge.breath import exert
from paravent.games.virrouge.catalogue import ListedSkill, Use, Weapon
from paravent.games.virrouge.character import Character, Sheet, Stance, listed_skill, skills_on
from paravent.games.virrouge.checks import check_on
from paravent.games.virrouge.health import is_conscious, pe_left
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import PercentileCheck
from paravent.games.virrouge.skills import Mark
from paravent.games.virrouge.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Defence:
    name: str
    """As the sheet spells it."""
    skill: ListedSkill
    check: PercentileCheck
    chance: Fraction
    """Of stopping the blow."""


def _defences(
    rules: HouseRules, sheet: Sheet, setback: int, effects: tuple[Effect, ...], critical: bool
) -> tuple[Defence, ...]:
    """Those on the sheet, or else the best base score: a prompt must stay short."""

    def ways(name: str) -> Iterator[Defence]:
        # A success without a roll is never critical, so it would not stop a critical.
        for insist in (critical, True):
            check = check_on(rules, sheet, setback, name, insist=insist)
            if critical:
                check = replace(check, needs_critical=True)
            rolled = under_effects(effects, check)
            yield Defence(name, listed_skill(rules, name), check, rolled.chance())
            if not rolled.is_automatic:
                return

    skills = skills_on(rules, sheet, Use.DEFENCE)
    written = [each for each in skills if each.mark is not Mark.UNOWNED]
    return tuple(defence for skill in written or skills[:1] for defence in ways(skill.name))


@remembered
def _likeliest_first(
    rules: HouseRules, sheet: Sheet, setback: int, effects: tuple[Effect, ...], critical: bool
) -> tuple[Defence, ...]:
    return tuple(
        sorted(_defences(rules, sheet, setback, effects, critical), key=lambda x: x.chance, reverse=True)
    )


@dataclass(slots=True)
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
        who = self.defender
        defences = _defences(self.rules, who.sheet, who.vitals.setback, who.effects, self.critical)
        return [*map(self._choice, defences), take]

    def advice(self) -> Defence | None:
        """The likeliest that PE can pay for. A critical is seldom worth the breath."""
        if self.critical:
            return self.plain()
        return self._likeliest(pe_left(self.defender.sheet.max_pe, self.defender.vitals))

    def plain(self) -> Defence | None:
        return self._likeliest(0)

    def _likeliest(self, costing_at_most: int) -> Defence | None:
        who = self.defender
        for each in _likeliest_first(self.rules, who.sheet, who.vitals.setback, who.effects, self.critical):
            if each.skill.pe_cost <= costing_at_most:
                return each
        return None

    def _choice(self, defence: Defence) -> Choice[Defence | None]:
        id, label = defence.name, t.term(defence.name)
        if defence.check.insist and not self.critical:
            id, label = f"{id}!", t("defence-insisted", skill=label)
        detail = cost_words(self.defender, defence.skill.pe_cost)
        return Choice(f"with-{id}", label, defence, detail, chance=defence.chance)


def cost_words(who: Character, cost: int) -> Text:
    return t("costs-pe" if cost <= pe_left(who.sheet.max_pe, who.vitals) else "costs-too-much", cost=cost)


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
    result = play.roll(defender, "defence", defence.check)
    if result.outmatched and not result.succeeded:
        play.note("critical-attack", "outmatched", who=defender)
    stance = _having_defended(defender.stance)
    return exert(play, rules, defender, stance, defence.skill, result), result.outcome


@remembered
def _having_defended(stance: Stance) -> Stance:
    after: Stance = changed(stance, has_defended=True)
    return after
