"""The three kinds of sheet, what any of them may have lost or spent, and what it declares in a fight."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Final, Literal, NamedTuple

from paravent import engine
from paravent.engine import (
    DAY,
    HOUR,
    WEEK,
    Among,
    Belonging,
    Distinct,
    Empowered,
    KnownPowers,
    Line,
    Name,
    Paragraphs,
    Tags,
    between,
    read_data,
)
from paravent.games.simulacres.gear.catalogue import NO_ARMOUR, Armour, WeaponNames, Worn
from paravent.games.simulacres.gear.damage import Damage
from paravent.games.simulacres.health.zones import ByZone, Points, Zone
from paravent.games.simulacres.scores import (
    NO_ENERGY,
    Components,
    CreatureScore,
    Domains,
    Energies,
    Formula,
    Grade,
    MeansScores,
)
from paravent.games.simulacres.special.grimoire import KnownSpell, NamedSpell, SchoolScore
from paravent.games.simulacres.special.villainy import Tendency, Villainy
from paravent.games.simulacres.talents import UNUSABLE, Talent, TalentName
from paravent.games.simulacres.words import FOLDER
from paravent.language import fold

GaugeSize = Annotated[int, between(1, 12)]
MOST_EXPERIENCE = 9999


NamedSpells = Annotated[tuple[NamedSpell, ...], Distinct()]


class Gifted(Empowered):
    """A sheet whose spells are among its powers."""

    spells: tuple[NamedSpell, ...]

    def ranked_powers(self, rules: Any) -> dict[str, int]:
        spells = (x.name for x in self.spells if not (isinstance(x, KnownSpell) and x.barred))
        return dict.fromkeys((*(each.name for each in self.powers), *spells), 0)


@dataclass(frozen=True)
class FullSheet(Gifted):
    """A player's character, or one of the GM's who matters as much."""

    kind: Literal["full"] = "full"
    metier: Annotated[Line, Among("metiers", open=True)] = ""
    components: Components = field(default_factory=Components)
    means: MeansScores = field(default_factory=MeansScores)
    domains: Domains = field(default_factory=Domains)
    energies: Energies = NO_ENERGY
    ps: GaugeSize = 4
    ep: GaugeSize = 4
    talents: Annotated[tuple[Talent, ...], Distinct()] = ()
    metier_talents: Annotated[tuple[TalentName, ...], Distinct()] = ()
    """Those of the talents that the métier gave, starting with the one that it raised to +1."""
    weapons: WeaponNames = ()
    worn: tuple[Worn, ...] = ()
    powers: KnownPowers = ()
    schools: Annotated[tuple[SchoolScore, ...], Distinct()] = ()
    spells: Annotated[tuple[KnownSpell, ...], Distinct()] = ()
    hobbies: Annotated[tuple[Name, ...], Distinct()] = ()
    belongings: tuple[Belonging, ...] = ()
    experience: Annotated[int, between(0, MOST_EXPERIENCE)] = 0
    """The points d'aventure that are still to be spent."""
    description: Paragraphs = ""

    def scores(self, rules: Any) -> dict[str, int]:
        talents = {x.name: x.level for x in (*rules.starting_levels, *self.talents) if x.level != UNUSABLE}
        rows = (self.components, self.means, self.domains, self.energies)
        schools = {each.name: each.level for each in self.schools}
        return talents | schools | {name: score for row in rows for name, score in asdict(row).items()}

    def score_in(self, school: str) -> int:
        return next((each.level for each in self.schools if fold(each.name) == fold(school)), 0)


ABSENT: Final = "absent"
LOWEST_RATING, HIGHEST_RATING = 3, 15
Rating = Annotated[int, between(LOWEST_RATING, HIGHEST_RATING)] | Literal["absent"]


@dataclass(frozen=True)
class Creature(Gifted):
    """With 0 PV or 0 PS it has no such gauge: a ghost does not bleed, and a robot does not tire."""

    kind: Literal["creature"] = "creature"
    combat: Rating = 7
    perception: Rating = 7
    supernatural: Rating = ABSENT
    pv: Points = 4
    ps: Points = 4
    reserve: Points = 0
    energies: Energies = NO_ENERGY
    pv_damage: Damage | None = None
    ps_damage: Damage | None = None
    armour: Armour = NO_ARMOUR
    drowns: bool = False
    tags: Tags = ()
    """Those of its own attack."""
    powers: KnownPowers = ()
    spells: NamedSpells = ()
    notes: Paragraphs = ""

    def __getitem__(self, score: CreatureScore) -> Rating:
        rating: Rating = getattr(self, score)
        return rating

    def scores(self, rules: Any) -> dict[str, int]:
        ratings = {x.value: rating for x in CreatureScore if (rating := self[x]) != ABSENT}
        return ratings | asdict(self.energies)

    def unplayed(self) -> list[str]:
        return _own_notes(self.notes)


class GradeNumbers(NamedTuple):
    value: int
    pv: int
    ps: int
    ep: int


_GRADES = {
    Grade.FAIBLE: GradeNumbers(6, pv=4, ps=3, ep=3),
    Grade.MOYEN: GradeNumbers(8, pv=5, ps=4, ep=4),
    Grade.FORT: GradeNumbers(9, pv=6, ps=4, ep=4),
    Grade.EXCEPTIONNEL: GradeNumbers(11, pv=6, ps=5, ep=4),
}
METIER_BONUS = 1


@dataclass(frozen=True)
class Extra(Gifted):
    """A figurant: a grade gives every number that the GM does not."""

    kind: Literal["extra"] = "extra"
    grade: Grade = Grade.MOYEN
    metier: Line = ""
    energies: Energies = NO_ENERGY
    martial: bool = False
    """Whether fighting is part of its métier."""
    weapons: WeaponNames = ()
    worn: tuple[Worn, ...] = ()
    powers: KnownPowers = ()
    spells: NamedSpells = ()
    own_value: Annotated[int, between(1, 20)] | None = None
    own_pv: GaugeSize | None = None
    own_ps: GaugeSize | None = None
    own_ep: GaugeSize | None = None
    tendencies: Annotated[tuple[Tendency, ...], Distinct()] = ()
    villainy: Villainy | None = None
    notes: Paragraphs = ""

    @property
    def numbers(self) -> GradeNumbers:
        own = (self.own_value, self.own_pv, self.own_ps, self.own_ep)
        return GradeNumbers(*(mine or usual for mine, usual in zip(own, _GRADES[self.grade], strict=True)))

    @property
    def metier_value(self) -> int:
        return self.numbers.value + METIER_BONUS

    def scores(self, rules: Any) -> dict[str, int]:
        return {"test": self.numbers.value} | asdict(self.energies)

    def unplayed(self) -> list[str]:
        traits = (*self.villainy.traits, *self.villainy.flaws) if self.villainy else ()
        return [*traits, *_own_notes(self.notes)]


def _own_notes(notes: str) -> list[str]:
    """Those of the bestiary say nothing that is not played."""
    return [notes] if notes and notes not in _notes_of_the_bestiary() else []


def _notes_of_the_bestiary() -> set[str]:
    foes = (read_data(FOLDER, f"foes/{file.stem}") for file in (FOLDER / "data" / "foes").glob("[!.]*.toml"))
    return {foe["sheet"].get("notes", "") for foe in foes}


Sheet = FullSheet | Creature | Extra


@dataclass(frozen=True)
class Effort:
    """Energies that are paid for until an action ends."""

    formula: Formula = field(default_factory=Formula)
    energies: Energies = NO_ENERGY


@dataclass(frozen=True, slots=True)
class Vitals:
    wounds: ByZone = field(default_factory=ByZone)
    """The PV lost by a character whose PV are localised."""
    pv_lost: Points = 0
    """The PV lost by anyone else."""
    ps_lost: Points = 0
    ep_lost: Points = 0
    reserve_lost: Points = 0
    effort: Effort | None = None
    tended: bool = False
    """Whether first aid has been tried since the last wound."""
    stabilised: bool = False
    dead: bool = False
    wound_age: Annotated[int, between(0, HOUR)] = 0
    """In seconds, like the fields below."""
    dying_for: Annotated[int, between(0, HOUR)] = 0
    towards_pv: Annotated[int, between(0, DAY)] = 0
    towards_ps: Annotated[int, between(0, HOUR)] = 0
    towards_reserve: Annotated[int, between(0, WEEK)] = 0
    towards_ep: Annotated[int, between(0, WEEK)] = 0


@dataclass(frozen=True)
class Weave:
    """How a spell is cast."""

    words: bool = False
    gestures: bool = False
    ingredients: bool = False
    energies: Energies = NO_ENERGY
    """Those that add to the test. The next four spend them otherwise."""
    stronger: int = 0
    farther: int = 0
    faster: int = 0
    finer: int = 0
    ep_share: int | None = None
    """The points that are paid in EP. By default, only those that would take the last PS."""
    modifier: int = 0

    @property
    def aids(self) -> int:
        return self.words + self.gestures + self.ingredients

    @property
    def strain(self) -> Energies:
        """All the Energies that go into it."""
        puissance, rapidite, precision = self.energies.points
        return Energies(
            puissance + self.stronger + self.farther, rapidite + self.faster, precision + self.finer
        )


@dataclass(frozen=True)
class Intent:
    """A power that is to be used."""

    power: Annotated[str, Among(("powers", "spells"))] = ""
    targets: tuple[engine.Id, ...] = ()
    weave: Weave = field(default_factory=Weave)
    passes: int = 0
    """Those of concentration that a spell still needs. 0 for any other power."""
    disturbed: bool = False


@dataclass(frozen=True)
class Plan:
    """What a fighter has declared for the coming passe d'armes."""

    attacks: bool = True
    zone: Zone | None = None
    faces_one: bool = False
    """Whether it ignores every assailant but its target."""
    energies: Energies = NO_ENERGY
    pays_ep: bool = False
    ep_share: int = 0
    """Where both PS and EP pay."""
    modifier: int = 0
    intent: Intent | None = None
    improvisation: engine.Improvisation | None = None
    heading: str = ""
    """The place that it makes for."""


@dataclass(frozen=True, slots=True)
class Stance(engine.Stance):
    plan: Plan | None = None
    weapon: Annotated[str, Among("weapons")] = ""
    distance: str = "normal"
    """Like the target and the weapon, it is kept from one passe to the next."""
    busy: bool = False
    """Whether pain or first aid has taken this passe."""
    prey: engine.Id | None = None
    """Whom it holds under water."""
    struck: engine.Id | None = None
    """Its target in the last passe. The present one may be a secret."""
