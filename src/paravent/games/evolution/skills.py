"""Skills by name, as the book writes them: `Remarquer`, `Bagarre/Boxe`, `Université/Sciences (Médecine)`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

from paravent.engine import Among
from paravent.engine.sheets.catalogues import read_data
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.words import t
from paravent.language import Text, fold


@dataclass(frozen=True)
class Trunk:
    """A simple skill, or what the specialities of a complex one have in common."""

    name: str
    family: str = "other"
    characteristic: str = Characteristic.GENIE
    exceptions: Mapping[str, str] = field(default_factory=dict)
    """Specialities that go with another Characteristic."""
    qualities: Sequence[str] = ()
    specialities: Sequence[str] = ()
    penalty: int | None = None
    has_subjects: bool = False
    wins_reserve: bool = False

    @property
    def skill_names(self) -> list[str]:
        return [f"{self.name}/{speciality}" for speciality in self.specialities] or [self.name]


@cache
def trunks() -> Mapping[str, Trunk]:
    entries = read_data(__file__, "skills")
    return {fold(name): Trunk(name, **entry) for name, entry in entries.items()}


def skill_names() -> list[str]:
    return [name for trunk in trunks().values() for name in trunk.skill_names]


def skill_and_trunk_names() -> list[str]:
    return list(dict.fromkeys((*skill_names(), *(trunk.name for trunk in trunks().values()))))


@dataclass(frozen=True)
class SkillName:
    head: str
    speciality: str = ""
    subject: str = ""

    def __str__(self) -> str:
        name = f"{self.head}/{self.speciality}" if self.speciality else self.head
        return f"{name} ({self.subject})" if self.subject else name

    @cached_property
    def trunk(self) -> Trunk:
        return trunks().get(fold(self.head)) or Trunk(self.head)

    @cached_property
    def folded(self) -> "SkillName":
        return SkillName(fold(self.head), fold(self.speciality), fold(self.subject))

    @cached_property
    def without_subject(self) -> "SkillName":
        return SkillName(self.head, self.speciality)

    @property
    def lacks_speciality(self) -> bool:
        return bool(self.trunk.specialities) and not self.speciality

    @property
    def usual_characteristic(self) -> Characteristic:
        exceptions = {fold(speciality): other for speciality, other in self.trunk.exceptions.items()}
        return Characteristic(exceptions.get(fold(self.speciality), self.trunk.characteristic))

    @property
    def speciality_label(self) -> Text:
        label = t.term(self.speciality)
        return t("with-subject", field=label, subject=t.term(self.subject)) if self.subject else label

    @cached_property
    def label(self) -> Text:
        label = t.term(self.head)
        if self.speciality:
            label = t("with-speciality", trunk=label, speciality=t.term(self.speciality))
        return t("with-subject", field=label, subject=t.term(self.subject)) if self.subject else label


@lru_cache(maxsize=2048)
def read_name(name: str) -> SkillName:
    head, _, rest = (part.strip() for part in name.partition("/"))
    if not head:
        return SkillName(name.strip())
    field_and_subject = re.fullmatch(r"([^()]+)\(([^()]*)\)", rest)
    if field_and_subject and SkillName(head).trunk.has_subjects:
        return SkillName(head, field_and_subject[1].strip(), field_and_subject[2].strip())
    return SkillName(head, rest)


def in_full(typed: str) -> str | None:
    """The one skill of the book that a speciality or a subject stands for, such as `Chirurgie`."""
    short = read_name(typed).folded
    meant = []
    for name in skill_names():
        listed = read_name(name).folded
        last = listed.subject or listed.speciality
        if last and short in (SkillName(last), SkillName(listed.head, last)):
            meant.append(name)
    return meant[0] if len(meant) == 1 else None


def a_skill(*tables: str, also: Callable[[], Iterable[str]] = skill_names, **options: bool) -> Among:
    """The mark of a field that names a skill of the book, one that the table adds, or a row of `tables`."""
    return Among(("added_skills", *tables), also=also, resolve=lambda rules, typed: in_full(typed), **options)
