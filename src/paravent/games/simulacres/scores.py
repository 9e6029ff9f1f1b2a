"""The scores of a character, and the formulas that pick one of each row."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Self

from paravent.engine import Line, between
from paravent.games.simulacres.talents import TALENTS
from paravent.games.simulacres.words import t
from paravent.language import Text, fold


class Labelled(StrEnum):
    def __init__(self, value: str) -> None:
        self.label: Text = t(f"value-{value}")

    @classmethod
    def named(cls, typed: object) -> Self | None:
        key = fold(str(typed))
        return next((member for member in cls if member == key), None)


class Component(Labelled):
    CORPS = "corps"
    INSTINCTS = "instincts"
    COEUR = "coeur"
    ESPRIT = "esprit"


class Means(Labelled):
    PERCEPTION = "perception"
    ACTION = "action"
    DESIR = "desir"
    RESISTANCE = "resistance"


class Domain(Labelled):
    NATUREL = "naturel"
    HUMAIN = "humain"
    MATERIEL = "materiel"
    VIRTUEL = "virtuel"


class Energy(Labelled):
    PUISSANCE = "puissance"
    RAPIDITE = "rapidite"
    PRECISION = "precision"


class CreatureScore(Labelled):
    COMBAT = "combat"
    PERCEPTION = "perception"
    SUPERNATURAL = "supernatural"


class Grade(Labelled):
    FAIBLE = "faible"
    MOYEN = "moyen"
    FORT = "fort"
    EXCEPTIONNEL = "exceptionnel"


class Row:
    """Numbers whose fields are named after the members of an enum."""

    def __getitem__(self, member: Labelled) -> int:
        number: int = getattr(self, member)
        return number


HIGHEST_SCORE = 10
ComponentScore = Annotated[int, between(1, HIGHEST_SCORE)]
Score = Annotated[int, between(0, HIGHEST_SCORE)]


@dataclass(frozen=True)
class Components(Row):
    corps: ComponentScore = 4
    instincts: ComponentScore = 4
    coeur: ComponentScore = 4
    esprit: ComponentScore = 4


@dataclass(frozen=True)
class MeansScores(Row):
    perception: Score = 2
    action: Score = 2
    desir: Score = 2
    resistance: Score = 2


@dataclass(frozen=True)
class Domains(Row):
    naturel: Score = 1
    humain: Score = 1
    materiel: Score = 1
    virtuel: Score = 1


Spread = tuple[int, ...]
"""Points of each Energy, in the order of the sheet."""


@dataclass(frozen=True)
class Energies(Row):
    puissance: Score = 0
    rapidite: Score = 0
    precision: Score = 0

    @property
    def points(self) -> Spread:
        return self.puissance, self.rapidite, self.precision

    @property
    def total(self) -> int:
        return sum(self.points)


NO_ENERGY = Energies()


@dataclass(frozen=True)
class Formula:
    """What a test is made of, in terms that suit any sheet."""

    component: Component = Component.CORPS
    means: Means = Means.ACTION
    domain: Domain = Domain.HUMAIN
    talent: Annotated[Line, TALENTS] = ""
    score: CreatureScore | None = None
    """What a creature rolls under, when the GM says."""

    @property
    def label(self) -> Text:
        return t("formula", component=self.component.label, means=self.means.label, domain=self.domain.label)

    @property
    def creature_score(self) -> CreatureScore:
        is_about_noticing = self.means is Means.PERCEPTION or self.component is Component.ESPRIT
        return self.score or (CreatureScore.PERCEPTION if is_about_noticing else CreatureScore.COMBAT)
