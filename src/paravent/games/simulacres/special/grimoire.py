"""Spells and schools of magic, as the house rules list them and as a sheet knows them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, Literal

from paravent.engine import (
    HOUR,
    MINUTE,
    Among,
    CheckValues,
    Condition,
    Name,
    Power,
    Tags,
    between,
    read_data,
    rows_of,
)
from paravent.games.simulacres.words import FOLDER, t
from paravent.language import Text

HIGHEST_SPELL = 3
MAGIC_ART = "Art magique"
MOST_SUCCESSES = 999
TALENT_FROM = {0: -4, 4: -3, 7: -2, 9: -1, 10: 0, 20: 1, 30: 2}
"""A spell's talent, from so many successes."""


class Magic(StrEnum):
    NONE = "none"
    FULL = "full"
    SIMPLE = "simple"


@dataclass(frozen=True)
class School:
    name: Name


SchoolName = Annotated[Name, Among("schools")]


USUAL_FORMULA: CheckValues = {"component": "esprit", "means": "desir", "domain": "virtuel"}


@dataclass(frozen=True)
class Spell(Power):
    """Its `check` is its formula, and its level is its cost."""

    check: CheckValues | None = field(default_factory=USUAL_FORMULA.copy, hash=False)
    tags: Tags = ("magique",)
    school: SchoolName = "Feu"
    level: Annotated[int, between(1, HIGHEST_SPELL)] = 1
    concentration: Annotated[int, between(1, 999)] = 1
    concentration_unit: Literal["passes", "minutes", "hours"] = "passes"
    metres: Annotated[int, between(0, 99_999)] = 0
    """Its range. 0 for a touch."""
    resistible: bool = False
    void: bool = False
    """Whether Néant takes the place of its Domaine."""

    def seconds(self, passe_seconds: int) -> int:
        unit = {"passes": passe_seconds, "minutes": MINUTE, "hours": HOUR}[self.concentration_unit]
        return self.concentration * unit

    @property
    def time(self) -> Text:
        return t(f"so-many-{self.concentration_unit}", count=self.concentration)

    @property
    def beyond_reach(self) -> Text:
        return t("school-too-low", name=t.term(self.name), school=t.term(self.school), level=self.level)

    def more_sentences(self, rules: Any) -> Iterator[Text]:
        reach = t("spell-range", metres=self.metres)
        yield t("say-spell", school=t.term(self.school), level=self.level, time=self.time, range=reach)
        if self.resistible:
            yield t("say-resistible")
        if self.void:
            yield t("say-void")


@dataclass(frozen=True)
class SchoolScore:
    name: SchoolName
    level: Annotated[int, between(0, HIGHEST_SPELL)] = 1


@dataclass(frozen=True)
class NamedSpell:
    """An extra's or a creature's, which takes no test."""

    name: Annotated[Name, Among("spells")]


@dataclass(frozen=True)
class KnownSpell(NamedSpell):
    successes: Annotated[int, between(0, MOST_SUCCESSES)] = 0
    on_trial: bool = False
    """Learnt in play, and neither cast nor paid for yet."""
    barred: bool = False

    @property
    def talent(self) -> int:
        return max(talent for least, talent in TALENT_FROM.items() if self.successes >= least)


_DATA = read_data(FOLDER, "powers")
CONDITIONS = rows_of(Condition, _DATA["conditions"])
POWERS = rows_of(Power, _DATA["powers"])
SPELLS = rows_of(Spell, _DATA["spells"])
SCHOOLS = tuple(map(School, _DATA["schools"]))
