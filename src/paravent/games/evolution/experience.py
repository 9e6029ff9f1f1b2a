"""What a roll of Evolution 2 teaches: experience, noted beside one of its parameters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paravent.engine import Choice, Open, Play, Question
from paravent.games.evolution.character import HIGHEST_TALLY, Character, Experience, SecondSheet, Sheet
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.sum_check import SecondVerdict
from paravent.games.evolution.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Parameter:
    """A Characteristic, a skill or a Déchirure that went into a roll."""

    role: str
    name: str
    label: Text
    can_rise: bool


def noted(sheet: Sheet) -> tuple[Experience, ...]:
    return sheet.experience if isinstance(sheet, SecondSheet) else ()


def is_beside(experience: Experience, name: str) -> bool:
    return read_name(experience.parameter).folded == read_name(name).folded


def points_beside(sheet: Sheet, name: str) -> int:
    return sum(each.points for each in noted(sheet) if is_beside(each, name))


def likeliest(parameters: Sequence[Parameter]) -> Parameter:
    return next((each for each in parameters if each.can_rise), parameters[0])


@dataclass(frozen=True)
class WhereToNote(Question[Parameter]):
    """Its numbers are the roller's own, and tell nothing of a secret target."""

    sheet: Sheet
    points: int
    parameters: Sequence[Parameter]
    """The cheapest to raise first."""

    def text(self) -> Text:
        return t("experience-where", points=Open(self.points))

    def choices(self) -> Sequence[Choice[Parameter]]:
        return [
            Choice(x.role, x.label, x, t("experience-held", points=Open(points_beside(self.sheet, x.name))))
            for x in self.parameters
        ]

    def advice(self) -> Parameter:
        return likeliest(self.parameters)


def learn(
    play: Play, character: Character, verdict: SecondVerdict, parameters: Sequence[Parameter]
) -> Character:
    # In a Défaillance, a run is a Régression instead of an Evolution.
    run = 0 if verdict.fumbled else verdict.run
    points = run + verdict.lesson
    if not points:
        return character
    chosen = play.ask(character, "experience", WhereToNote(character.sheet, points, parameters))
    if run:
        play.note(
            "evolution-experience", "learnt-from-run", who=character, points=run, parameter=chosen.label
        )
    if verdict.lesson:
        play.note(
            "evolution-die", "learnt-from-die", who=character, points=verdict.lesson, parameter=chosen.label
        )
    return character.with_sheet(experience=_added(noted(character.sheet), chosen.name, points))


def _added(notes: tuple[Experience, ...], name: str, points: int) -> tuple[Experience, ...]:
    for at, note in enumerate(notes):
        if is_beside(note, name):
            return (
                *notes[:at],
                replace(note, points=min(note.points + points, HIGHEST_TALLY)),
                *notes[at + 1 :],
            )
    return (*notes, Experience(name, points))
