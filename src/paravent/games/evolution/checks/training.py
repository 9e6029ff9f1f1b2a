"""What a character's skills are worth for the one that a check asks for."""

from dataclasses import dataclass

from paravent.engine import Modifier, Named, row_named, total_of
from paravent.games.evolution.character import Sheet, Skill
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import SkillName, in_full, read_name, skill_names
from paravent.games.evolution.words import t


@dataclass(frozen=True)
class Training:
    parameter: str
    """The skill or Déchirure of the sheet that serves; failing any, the one asked for."""
    terms: tuple[Modifier, ...] = ()
    subject: Modifier | None = None
    """The die that a subject of Université adds."""

    @property
    def score(self) -> int:
        return max(total_of(self.terms), 0)


def training(rules: HouseRules, sheet: Sheet, asked: str) -> Training:
    if rift := sheet.rift(asked):
        return Training(rift.name, (Modifier(rift.score, t.term(rift.name), "rift-use"),))
    wanted = read_name(asked)
    related = (skill for skill in sheet.skills if read_name(skill.name).folded.head == wanted.folded.head)
    candidates = (_through(rules, skill, wanted) for skill in related)
    # Between equal scores, a skill serves in its own name before another does through the trunk.
    return max(
        candidates,
        key=lambda each: (each.score, each.subject is not None, -len(each.terms)),
        default=Training(asked),
    )


def _through(rules: HouseRules, skill: Skill, wanted: SkillName) -> Training:
    known = read_name(skill.name)
    score = Modifier(skill.score, known.without_subject.label, "scores")
    if known.speciality and known.folded.speciality != wanted.folded.speciality:
        return Training(skill.name, (score, trunk_penalty(rules, known)))
    if wanted.subject and known.folded == wanted.folded:
        return Training(skill.name, (score,), Modifier(1, t.term(known.subject), "university"))
    return Training(skill.name, (score,))


def trunk_penalty(rules: HouseRules, name: SkillName) -> Modifier:
    if name.trunk.penalty is None:
        return Modifier(rules.common_trunk_penalty, t("common-trunk"), "common-trunk-default")
    return Modifier(name.trunk.penalty, t("common-trunk"), "common-trunk")


def known_skills(rules: HouseRules) -> list[str]:
    return list(dict.fromkeys((*skill_names(), *(each.name for each in rules.offered(rules.added_skills)))))


def skill_meant(rules: HouseRules, sheet: Sheet, typed: str) -> str:
    """A speciality alone stands for its skill, unless the sheet or the table has something of that name."""
    own: tuple[Named, ...] = (*sheet.skills, *sheet.rifts, *rules.added_skills, *rules.rifts)
    return typed if row_named(own, typed) else in_full(typed) or rules.now_called("rifts", typed)


def usual_characteristic(rules: HouseRules, sheet: Sheet, asked: str) -> Characteristic:
    rift = sheet.rift(asked)
    if rift and rift.characteristic:
        return rift.characteristic
    if listed := row_named((*rules.rifts, *rules.added_skills), asked):
        return listed.characteristic
    return Characteristic.HARGNE if rift else read_name(asked).usual_characteristic
