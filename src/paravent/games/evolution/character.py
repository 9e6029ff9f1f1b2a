"""The character sheet."""

from dataclasses import dataclass, replace
from typing import Annotated

from paravent import engine
from paravent.engine import (
    Among,
    Belonging,
    Distinct,
    Empowered,
    KnownPowers,
    Line,
    Name,
    Paragraphs,
    Suggest,
    between,
)
from paravent.games.evolution.characteristics import (
    HIGHEST_QUALITY,
    HIGHEST_SCORE,
    ByCharacteristic,
    Characteristic,
)
from paravent.games.evolution.gear.catalogue import Dollars
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import a_skill, read_name, skill_names
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError, fold

HIGHEST_SKILL = 6
HIGHEST_TALLY = 9999
Score = Annotated[int, between(1, HIGHEST_SCORE)]
QualityScore = Annotated[int, between(0, HIGHEST_QUALITY)]
FloatingPoints = Annotated[int, between(0, HIGHEST_SCORE - 1)]
Level = Annotated[int, between(0, HIGHEST_SKILL)]
Seconds = Annotated[int, between(0, 10**15)]
Tally = Annotated[int, between(0, HIGHEST_TALLY)]

QUALITIES = {
    Characteristic.CLASSE: ("Allure", "Panache", "Savoir-faire"),
    Characteristic.GENIE: ("Intelligence", "Érudition", "Instinct"),
    Characteristic.VIGUEUR: ("Force", "Endurance", "Résistance"),
    Characteristic.ADRESSE: ("Agile", "Furtif", "Vif"),
    Characteristic.HARGNE: ("Fureur", "Ténacité", "Cran"),
}


@dataclass(frozen=True)
class Scores(ByCharacteristic[int]):
    classe: Score = 3
    genie: Score = 3
    vigueur: Score = 3
    adresse: Score = 3
    hargne: Score = 3


@dataclass(frozen=True)
class Qualities(ByCharacteristic[str]):
    classe: Annotated[Line, Suggest(lambda: QUALITIES[Characteristic.CLASSE])] = ""
    genie: Annotated[Line, Suggest(lambda: QUALITIES[Characteristic.GENIE])] = ""
    vigueur: Annotated[Line, Suggest(lambda: QUALITIES[Characteristic.VIGUEUR])] = ""
    adresse: Annotated[Line, Suggest(lambda: QUALITIES[Characteristic.ADRESSE])] = ""
    hargne: Annotated[Line, Suggest(lambda: QUALITIES[Characteristic.HARGNE])] = ""


@dataclass(frozen=True)
class QualityScores(ByCharacteristic[int]):
    classe: QualityScore = 0
    genie: QualityScore = 0
    vigueur: QualityScore = 0
    adresse: QualityScore = 0
    hargne: QualityScore = 0


@dataclass(frozen=True)
class Floating(ByCharacteristic[int]):
    """The points that each Characteristic has received from the weak one."""

    classe: FloatingPoints = 0
    genie: FloatingPoints = 0
    vigueur: FloatingPoints = 0
    adresse: FloatingPoints = 0
    hargne: FloatingPoints = 0


@dataclass(frozen=True)
class Skill:
    name: Annotated[Name, a_skill(open=True)]
    score: Level = 1

    def __post_init__(self) -> None:
        name = read_name(self.name)
        if name.lacks_speciality:
            raise InvalidInputError(t("no-speciality", skill=self.name, example=name.trunk.skill_names[0]))


@dataclass(frozen=True)
class Rift:
    """A Déchirure: one of a Doppelganger's powers."""

    name: Annotated[Name, Among("rifts")]
    score: Level = 1
    characteristic: Characteristic | None = None
    """By default, the one that the table's list gives it."""


@dataclass(frozen=True)
class Episode:
    name: Annotated[Name, Among("episodes")]
    level: Annotated[int, between(1, 3)] = 1


@dataclass(frozen=True)
class Carried:
    name: Annotated[Name, Among("weapons")]


@dataclass(frozen=True)
class Experience:
    parameter: Annotated[Name, a_skill("rifts", also=lambda: (*Characteristic, *skill_names()), open=True)]
    points: Tally = 0

    def is_beside(self, name: str) -> bool:
        return read_name(self.parameter).folded == read_name(name).folded


@dataclass(frozen=True)
class Sheet(Empowered):
    concept: Line = ""
    description: Paragraphs = ""
    profile: Annotated[Line, Among("profiles")] = ""
    nexts: Annotated[int, between(0, 99)] = 0
    regressions: Tally = 0
    scores: Scores = Scores()  # type: ignore[assignment]
    weakness: Characteristic | None = None
    qualities: Qualities = Qualities()
    rifts: Annotated[tuple[Rift, ...], Distinct()] = ()
    powers: KnownPowers = ()
    """Those that are no Déchirure, and so have no score."""
    skills: Annotated[tuple[Skill, ...], Distinct()] = ()
    weapons: tuple[Carried, ...] = ()
    armour: Annotated[Line, Among("armours")] = ""
    episodes: Annotated[tuple[Episode, ...], Distinct()] = ()
    set_aside: Tally = 0
    """The points of Episodes that would have taken a new character's skill too high."""
    wealth: Annotated[int, between(1, 6)] = 1
    ruin: Annotated[int, between(0, 6)] = 0
    """What the die of the three-year amnesia showed, if it was rolled."""
    funds: Dollars = 0
    """What is left of the equipment money."""
    money: Dollars = 0
    """In the pocket, for this scenario."""
    belongings: tuple[Belonging, ...] = ()

    def ranked_powers(self, rules: HouseRules) -> dict[str, int]:
        """A Déchirure at 0 has yet to open."""
        ranked = {rules.power_of(each.name): each.score for each in self.rifts if each.score}
        return ranked | {each.name: 0 for each in self.powers if fold(each.name) not in map(fold, ranked)}

    def named_scores(self, rules: HouseRules) -> dict[str, int]:
        characteristics = {each.value: self.scores[each] for each in Characteristic}
        return {each.name: each.score for each in self.rifts} | characteristics | {"nexts": self.nexts}

    def rift(self, name: str) -> Rift | None:
        wanted = read_name(name).folded
        return next((rift for rift in self.rifts if read_name(rift.name).folded == wanted), None)

    def quality_score(self, characteristic: Characteristic) -> int:
        """Only Evolution 2 rates Qualities."""
        return 0

    def has_quality(self, characteristic: Characteristic, name: str) -> bool:
        return fold(self.qualities[characteristic]) == fold(name)

    def noted(self) -> tuple[Experience, ...]:
        """Only Evolution 2 notes experience beside what earned it."""
        return ()

    def points_beside(self, name: str) -> int:
        return sum(each.points for each in self.noted() if each.is_beside(name))

    def unspent(self) -> int:
        return sum(each.points for each in self.noted())


@dataclass(frozen=True)
class FirstSheet(Sheet):
    experience_points: Tally = 0

    def unspent(self) -> int:
        return self.experience_points


@dataclass(frozen=True)
class SecondSheet(Sheet):
    quality_scores: QualityScores = QualityScores()
    experience: Annotated[tuple[Experience, ...], Distinct()] = ()

    def quality_score(self, characteristic: Characteristic) -> int:
        return self.quality_scores[characteristic]

    def noted(self) -> tuple[Experience, ...]:
        return self.experience

    def having_learnt(self, name: str, points: int) -> "SecondSheet":
        notes = list(self.experience)
        at = next((at for at, note in enumerate(notes) if note.is_beside(name)), len(notes))
        note = notes[at] if at < len(notes) else Experience(name)
        notes[at : at + 1] = [replace(note, points=min(note.points + points, HIGHEST_TALLY))]
        return replace(self, experience=tuple(notes))


@dataclass(frozen=True)
class Reserve:
    """What is left of a success in Séduction or Répartie."""

    person: Name
    skill: Annotated[Name, Suggest(lambda: ("Séduction", "Répartie"))] = "Séduction"
    size: Tally = 1


@dataclass(frozen=True, slots=True)
class Vitals:
    damage: Annotated[int, between(0, 999)] = 0
    floating: Floating = Floating()
    reserves: tuple[Reserve, ...] = ()
    unconscious: bool = False
    stabilised: bool = False
    first_aid: Level = 0
    """The level of the skill that stabilised."""
    treatments: Annotated[int, between(0, 99)] = 0
    """Tries at medicine in the week that began at `treated_at`."""
    treated_at: Seconds = 0
    bleeding: Seconds = 0
    """Since the last PV lost."""
    mending: Seconds = 0
    """Since the last PV regained."""


@dataclass(frozen=True, slots=True)
class Stance(engine.Stance):
    weapon: Annotated[str, Among("weapons")] | None = None
    """The last one used."""
    opening: int = 0
    """Turns passed in a row."""
    on_guard: bool = False
    raging: bool = False
    declared: int = 0
    """1 for the first to declare the coming Round, 2 for the second, and 0 for those who have not."""
    stealing: bool = False
