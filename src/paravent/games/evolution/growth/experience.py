"""Experience: the GM's awards, what they buy, and the scores that the ledger follows."""

from dataclasses import dataclass, replace

from paravent.engine import Action, Form, Id, Number, Option, Pick, Play, Score, Values
from paravent.games.evolution.character import (
    HIGHEST_SKILL,
    HIGHEST_TALLY,
    Experience,
    FirstSheet,
    Rift,
    SecondSheet,
    Sheet,
    Skill,
)
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.checks.training import known_skills, skill_meant, training
from paravent.games.evolution.fighter import Person, Scene
from paravent.games.evolution.gear.wealth import for_whom, is_an_idle_hero
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError, Text, fold


@dataclass(frozen=True)
class Rise:
    """The next level of a Characteristic, a Déchirure or a skill."""

    name: str
    label: Text
    row: Characteristic | Rift | Skill
    level: int
    highest: int
    cost: int

    @property
    def is_new(self) -> bool:
        return not isinstance(self.row, Characteristic) and not self.row.score


def _rises(rules: HouseRules, sheet: Sheet) -> list[Rise]:
    """What the sheet has, then what it could learn."""
    rises = {
        read_name(each).folded: Rise(
            each.value, each.label, each, level, HIGHEST_SCORE, level * rules.characteristic_cost
        )
        for each in Characteristic
        for level in (sheet.scores[each] + 1,)
    }
    begun = (note.parameter for note in sheet.noted())
    rows: list[Rift | Skill] = [*sheet.rifts, *sheet.skills]
    rows += [Rift(kind.name, 0, kind.characteristic) for kind in rules.offered(rules.rifts)]
    rows += [
        Skill(name, 0) for name in (*known_skills(rules), *begun) if not read_name(name).lacks_speciality
    ]
    for row in rows:
        rises.setdefault(read_name(row.name).folded, _rise_of(rules, sheet, row))
    return list(rises.values())


def _rise_of(rules: HouseRules, sheet: Sheet, row: Rift | Skill) -> Rise:
    """From the level that is rolled, which a common trunk may already give."""
    each_level = rules.rift_cost if isinstance(row, Rift) else rules.skill_cost
    level = training(rules, sheet, row.name).score + 1
    return Rise(row.name, read_name(row.name).label, row, level, HIGHEST_SKILL, level * each_level)


def _rise_named(rules: HouseRules, sheet: Sheet, name: str) -> Rise | None:
    wanted = read_name(name).folded
    return next((each for each in _rises(rules, sheet) if read_name(each.name).folded == wanted), None)


def points_for(sheet: Sheet, name: str) -> int:
    return sheet.experience_points if isinstance(sheet, FirstSheet) else sheet.points_beside(name)


def _add_points(person: Person, name: str, change: int) -> None:
    sheet = person.sheet
    points = min(max(points_for(sheet, name) + change, 0), HIGHEST_TALLY)
    if isinstance(sheet, FirstSheet):
        person.rewrite(experience_points=points)
    else:
        others = tuple(note for note in sheet.noted() if not note.is_beside(name))
        person.rewrite(experience=(*others, Experience(name, points)) if points else others)


def _raise(person: Person, rise: Rise) -> None:
    sheet, row = person.sheet, rise.row
    if isinstance(row, Characteristic):
        person.rewrite(scores=replace(sheet.scores, **{row.value: rise.level}))
    else:
        field = "rifts" if isinstance(row, Rift) else "skills"
        rows = getattr(sheet, field) if row in getattr(sheet, field) else (*getattr(sheet, field), row)
        person.rewrite(**{field: tuple(replace(x, score=rise.level) if x == row else x for x in rows)})


def improve(play: Play, scene: Scene, actor: Person, *, parameter: str) -> None:
    actor.require_conscious(play)
    play.require(not actor.is_in_the_fight, "experience", "not-in-a-fight")
    rise = _rise_named(scene.rules, actor.sheet, skill_meant(scene.rules, actor.sheet, parameter))
    if rise is None:
        play.require(read_name(parameter).trunk.specialities, "catalogue", "invented", name=parameter)
        rise = _rise_of(scene.rules, actor.sheet, Skill(parameter, 0))
    if rise.level > rise.highest:
        raise InvalidInputError(t("at-its-highest", parameter=rise.label, most=rise.highest))
    points = points_for(actor.sheet, rise.name)
    told = {"who": actor, "parameter": rise.label, "level": rise.level, "cost": rise.cost}
    play.require(rise.cost <= points, "experience", "lacks-experience", points=points, **told)
    _add_points(actor, rise.name, -rise.cost)
    _raise(actor, rise)
    play.note("experience", "improved", left=points_for(actor.sheet, rise.name), **told)


def _is_within_reach(sheet: Sheet, rise: Rise) -> bool:
    return rise.level <= rise.highest and rise.cost <= points_for(sheet, rise.name)


def _priced(sheet: Sheet, rise: Rise) -> Option:
    points, pooled = points_for(sheet, rise.name), isinstance(sheet, FirstSheet)
    step = {"now": rise.level - 1, "level": rise.level, "cost": rise.cost}
    detail = t("next-level" if pooled else "next-level-beside", points=points, **step)
    if not _is_within_reach(sheet, rise):
        return Option(rise.name, rise.label, detail, t("too-dear"))
    return Option(rise.name, rise.label, detail, t("to-learn") if pooled and rise.is_new else None)


def _improve_form(scene: Scene, actor: Person, given: Values) -> Form:
    sheet = actor.sheet
    options = tuple(_priced(sheet, rise) for rise in _rises(scene.rules, sheet) if rise.level <= rise.highest)
    label = t("what-to-improve")
    if isinstance(sheet, FirstSheet):
        label = t("what-to-improve-with", points=sheet.experience_points)
    return (Pick("parameter", label, options=options, open=True, rule="experience"),)


def award(
    play: Play, scene: Scene, actor: Person, *, points: int, to: tuple[Id, ...] = (), parameter: str = ""
) -> None:
    if parameter:
        play.note(
            "experience", "awarded-beside", who=actor, points=points, parameter=parameter_label(parameter)
        )
        _add_points(actor, parameter, points)
    for id in to:
        play.note("experience", "awarded", who=scene[id], points=points)
        _add_points(scene[id], parameter, points)


def _progress(sheet: Sheet, rise: Rise) -> Text | None:
    if isinstance(sheet, FirstSheet) or rise.level > rise.highest:
        return None
    return t("towards-next-level", points=points_for(sheet, rise.name), cost=rise.cost)


def parameter_field(rules: HouseRules, sheet: Sheet) -> Pick:
    options = tuple(
        Option(rise.name, rise.label, _progress(sheet, rise), t("to-learn") if rise.is_new else None)
        for rise in _rises(rules, sheet)
    )
    return Pick("parameter", t("field-parameter"), options=options, rule="experience")


def _award_form(scene: Scene, actor: Person, given: Values) -> Form:
    shortcuts = Option.for_numbers(10, 20, 30, 50, 100)
    points = Number("points", t("field-experience_points"), low=1, high=HIGHEST_TALLY, shortcuts=shortcuts)
    if isinstance(actor.sheet, FirstSheet):
        return (points, for_whom(scene, actor, (actor.id,)))
    return (points, parameter_field(scene.rules, actor.sheet))


def can_improve(actor: Person) -> bool:
    sheet = actor.sheet
    if actor.is_in_the_fight or not sheet.unspent() or not actor.can_fight():
        return False
    return any(_is_within_reach(sheet, rise) for rise in _rises(actor.rules, sheet))


def scores(rules: HouseRules, sheet: Sheet) -> list[Score]:
    found = [Score(each.value, each.label, sheet.scores[each]) for each in Characteristic]
    if isinstance(sheet, SecondSheet):
        for each in filter(sheet.qualities.__getitem__, Characteristic):
            found.append(Score(f"quality:{each}", t.term(sheet.qualities[each]), sheet.quality_scores[each]))
    for kind, rows in (("rift", sheet.rifts), ("skill", sheet.skills)):
        found += [Score(f"{kind}:{read_name(x.name).folded}", read_name(x.name).label, x.score) for x in rows]
    for name in (note.parameter for note in sheet.noted()):
        label = t("experience-beside", parameter=parameter_label(name))
        found.append(Score(f"experience:{read_name(name).folded}", label, sheet.points_beside(name)))
    pooled = ("experience_points",) if isinstance(sheet, FirstSheet) else ()
    for field in (*pooled, "nexts", "regressions", "wealth", "funds", "money"):
        found.append(Score(field, t(f"field-{field}"), getattr(sheet, field)))
    return list({score.key: score for score in found}.values())


def parameter_label(name: str) -> Text:
    return next((each.label for each in Characteristic if each == fold(name)), read_name(name).label)


ACTIONS = (
    Action("improve", t("action-improve"), improve, _improve_form, lambda scene, actor: can_improve(actor)),
    Action("award", t("action-award"), award, _award_form, is_an_idle_hero, gm_only=True, collective=True),
)
