"""What a critical failure costs beyond the skill, which is for the GM to say."""

from collections.abc import Sequence
from enum import StrEnum

from paravent.engine import Choice, Form, Id, Open, Pick, Play, Question, Values, harm, options_of
from paravent.games.virrouge.character import WORST_SETBACK
from paravent.games.virrouge.fighter import Person, Scene
from paravent.games.virrouge.words import t
from paravent.language import Signed, Text


class Cost(StrEnum):
    STORY = "story"
    PENALTY = "penalty"
    WOUND = "wound"


Mishap = tuple[Cost, Id]
"""With its victim."""


def mishap(play: Play, scene: Scene, culprit: Person) -> None:
    rules, question = culprit.rules, WhichMishap(scene, culprit)
    cost, chosen = play.ask(None, "mishap", question) if rules.ask_for_mishap else question.advice()
    victim = scene[chosen]
    match cost:
        case Cost.STORY:
            play.note("unlearn", "mishap-story", who=victim)
        case Cost.PENALTY:
            play.note("mishap", "mishap-penalty", who=victim, penalty=Open(Signed(rules.mishap_penalty)))
            victim.setback = max(victim.setback + rules.mishap_penalty, WORST_SETBACK)
        case Cost.WOUND:
            play.note("mishap", "mishap-wound", who=victim, damage=Open(rules.mishap_damage))
            harm(play, victim, rules.mishap_damage)


class WhichMishap(Question[Mishap]):
    def __init__(self, scene: Scene, culprit: Person) -> None:
        self.scene = scene
        self.culprit = culprit

    def text(self) -> Text:
        return t("which-mishap", who=self.culprit.who)

    def choices(self) -> Sequence[Choice[Mishap]]:
        rules = self.culprit.rules
        details = {
            Cost.STORY: t("cost-story.detail"),
            Cost.PENALTY: t("cost-penalty.detail", penalty=Signed(rules.mishap_penalty)),
            Cost.WOUND: t("cost-wound.detail", damage=rules.mishap_damage),
        }
        return [
            Choice(cost.value, t(f"cost-{cost}"), (cost, self.culprit.id), details[cost]) for cost in Cost
        ]

    def advice(self) -> Mishap:
        return Cost.STORY, self.culprit.id

    def form(self) -> Form:
        everyone = options_of(self.scene.everyone)
        return (Pick("victim", t("victim"), options=everyone, default=self.culprit.id, advanced=True),)

    def answer(self, choice: Choice[Mishap], values: Values) -> Mishap:
        return choice.answer[0], values["victim"]
