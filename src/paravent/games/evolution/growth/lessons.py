"""What a roll leaves on the sheet: Régressions and, in Evolution 2, experience."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from paravent.engine import Choice, Open, Play, Question
from paravent.games.evolution.character import Sheet
from paravent.games.evolution.checks.questions import InWords
from paravent.games.evolution.checks.roll import Verdict
from paravent.games.evolution.checks.sum_roll import SecondVerdict
from paravent.games.evolution.words import t
from paravent.language import Text

if TYPE_CHECKING:
    from paravent.games.evolution.fighter import Person


class Parameter:
    """A Characteristic, a skill or a Déchirure that went into a roll."""

    def __init__(self, role: str, name: str, label: Text, can_rise: bool) -> None:
        self.role = role
        self.name = name
        self.label = label
        self.can_rise = can_rise


def likeliest(parameters: list[Parameter]) -> Parameter:
    return next((each for each in parameters if each.can_rise), parameters[0])


def take_stock(play: Play, who: Person, verdict: Verdict, parameters: list[Parameter], brisk: bool) -> None:
    """When `brisk`, nobody is asked where experience goes, or what a Régression costs."""
    if not verdict.leaves_a_mark or play.is_secret:  # A mark on the sheet would give a secret roll away.
        return
    # A foe's marks are made all the same. Told, they would bury the blow, and name its skills to the players.
    is_told = not (brisk and who.is_npc)
    regressed: bool = verdict.regresses()
    if who.build.learns_by_rolling and isinstance(verdict, SecondVerdict):
        run: int = verdict.run if verdict.evolved and not regressed else 0
        lesson: int = verdict.lesson
        if run or lesson:
            chosen = parameters[0]
            if not brisk:
                chosen = play.ask(who, "experience", WhereToNote(who.sheet, run + lesson, parameters))
            if is_told:
                _tell_lessons(play, who, chosen, run, lesson)
            who.learn(chosen.name, run + lesson)
        if verdict.relapse:
            tally = who.regress(1)
            if is_told:
                play.note("evolution-die", "relapsed", who=who, tally=tally)
    if regressed:
        rule = "brisk-checks" if brisk else "regression-effect"
        tally = who.regress(who.build.regression_points)
        if is_told:
            play.note(rule, "regressed", who=who, tally=tally)
        if not brisk and (
            cost := play.ask(None, "regression", InWords(t("regression-cost", who=who.who), "cost"))
        ):
            play.note("regression-effect", "regression-paid", who=who, cost=cost)


def _tell_lessons(play: Play, who: Person, chosen: Parameter, run: int, lesson: int) -> None:
    if run:
        play.note("evolution-experience", "learnt-from-run", who=who, points=run, parameter=chosen.label)
    if lesson:
        play.note("evolution-die", "learnt-from-die", who=who, points=lesson, parameter=chosen.label)


class WhereToNote(Question[Parameter]):
    """Its numbers are the roller's own, and tell nothing of a secret target."""

    def __init__(self, sheet: Sheet, points: int, parameters: list[Parameter]) -> None:
        self.sheet = sheet
        self.points = points
        self.parameters = parameters

    def text(self) -> Text:
        return t("experience-where", points=Open(self.points))

    def choices(self) -> Sequence[Choice[Parameter]]:
        return [
            Choice(x.role, x.label, x, t("experience-held", points=Open(self.sheet.points_beside(x.name))))
            for x in self.parameters
        ]

    def advice(self) -> Parameter:
        return likeliest(self.parameters)
