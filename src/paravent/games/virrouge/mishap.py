"""What a critical failure costs beyond the skill, which is for the GM to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from paravent.engine import Choice, Form, Id, Open, Option, Pick, Play, Question, Values
from paravent.games.virrouge.character import WORST_SETBACK, Character, World
from paravent.games.virrouge.words import t
from paravent.games.virrouge.wounds import lose_pv
from paravent.language import Signed, Text


class Cost(StrEnum):
    STORY = "story"
    PENALTY = "penalty"
    WOUND = "wound"


@dataclass(frozen=True)
class Mishap:
    cost: Cost
    victim: Id


@dataclass(frozen=True)
class WhichMishap(Question[Mishap]):
    world: World
    culprit: Character

    def text(self) -> Text:
        return t("which-mishap", who=self.culprit.who)

    def choices(self) -> Sequence[Choice[Mishap]]:
        rules = self.world.rules
        details = {
            Cost.STORY: t("cost-story.detail"),
            Cost.PENALTY: t("cost-penalty.detail", penalty=Signed(rules.mishap_penalty)),
            Cost.WOUND: t("cost-wound.detail", damage=rules.mishap_damage),
        }
        return [
            Choice(cost.value, t(f"cost-{cost}"), Mishap(cost, self.culprit.id), details[cost])
            for cost in Cost
        ]

    def advice(self) -> Mishap:
        return Mishap(Cost.STORY, self.culprit.id)

    def form(self) -> Form:
        everyone = tuple(Option(each.id, each.who) for each in self.world.characters.values())
        return (Pick("victim", t("victim"), options=everyone, default=self.culprit.id, advanced=True),)

    def answer(self, choice: Choice[Mishap], values: Values) -> Mishap:
        return replace(choice.answer, victim=values["victim"])


def mishap(play: Play, world: World, culprit: Character) -> World:
    rules, question = world.rules, WhichMishap(world, culprit)
    chosen = play.ask(None, "mishap", question) if rules.ask_for_mishap else question.advice()
    victim = world[chosen.victim]
    match chosen.cost:
        case Cost.STORY:
            play.note("unlearn", "mishap-story", who=victim)
        case Cost.PENALTY:
            play.note("mishap", "mishap-penalty", who=victim, penalty=Open(Signed(rules.mishap_penalty)))
            victim = victim.with_vitals(
                setback=max(victim.vitals.setback + rules.mishap_penalty, WORST_SETBACK)
            )
        case Cost.WOUND:
            play.note("mishap", "mishap-wound", who=victim, damage=Open(rules.mishap_damage))
            victim = lose_pv(play, victim, rules.mishap_damage)
    return world.put(victim)
