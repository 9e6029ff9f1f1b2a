"""Skills by name, as the book writes them: `Remarquer`, `Bagarre/Boxe`, `Université/Sciences (Médecine)`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from paravent.engine import Among, Prepared, read_data
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.words import FOLDER, t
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


TRUNKS = {fold(name): Trunk(name, **entry) for name, entry in read_data(FOLDER, "skills").items()}


def skill_names() -> list[str]:
    return [name for trunk in TRUNKS.values() for name in trunk.skill_names]


def skill_and_trunk_names() -> list[str]:
    return list(dict.fromkeys((*skill_names(), *(trunk.name for trunk in TRUNKS.values()))))


class Folded(NamedTuple):
    """Equal for two spellings of one skill."""

    head: str
    speciality: str = ""
    subject: str = ""


@dataclass
class SkillName:
    head: str
    speciality: str = ""
    subject: str = ""

    def __post_init__(self) -> None:
        self.folded = Folded(fold(self.head), fold(self.speciality), fold(self.subject))
        self.trunk = TRUNKS.get(self.folded.head) or Trunk(self.head)

    def __str__(self) -> str:
        name = f"{self.head}/{self.speciality}" if self.speciality else self.head
        return f"{name} ({self.subject})" if self.subject else name

    @property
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

    @property
    def label(self) -> Text:
        label = t.term(self.head)
        if self.speciality:
            label = t("with-speciality", trunk=label, speciality=t.term(self.speciality))
        return t("with-subject", field=label, subject=t.term(self.subject)) if self.subject else label


def _parsed(name: str) -> SkillName:
    head, _, rest = (part.strip() for part in name.partition("/"))
    if not head:
        return SkillName(name.strip())
    field_and_subject = re.fullmatch(r"([^()]+)\(([^()]*)\)", rest)
    if field_and_subject and SkillName(head).trunk.has_subjects:
        return SkillName(head, field_and_subject[1].strip(), field_and_subject[2].strip())
    return SkillName(head, rest)


read_name = Prepared(_parsed).__getitem__


def in_full(typed: str) -> str | None:
    """The one skill of the book that a speciality or a subject stands for, such as `Chirurgie`."""
    short = read_name(typed).folded
    meant = []
    for name in skill_names():
        listed = read_name(name).folded
        last = listed.subject or listed.speciality
        if last and short in (Folded(last), Folded(listed.head, last)):
            meant.append(name)
    return meant[0] if len(meant) == 1 else None


def a_skill(*tables: str, also: Callable[[], Iterable[str]] = skill_names, **options: bool) -> Among:
    """The mark of a field that names a skill of the book, one that the table adds, or a row of `tables`."""
    return Among(("added_skills", *tables), also=also, resolve=lambda rules, typed: in_full(typed), **options)
