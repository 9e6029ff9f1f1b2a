"""Experience: the GM's awards, what they buy, and the scores that the ledger follows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from paravent.engine import Action, Form, Number, Offer, Option, Pick, Play, Values
from paravent.engine.sheets.summaries import Score
from paravent.games.evolution.character import (
    HIGHEST_SKILL,
    HIGHEST_TALLY,
    Character,
    Experience,
    FirstSheet,
    Rift,
    SecondSheet,
    Sheet,
    Skill,
    World,
)
from paravent.games.evolution.characteristics import HIGHEST_SCORE, Characteristic
from paravent.games.evolution.experience import is_beside, noted, points_beside
from paravent.games.evolution.health import is_conscious, require_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.training import known_skills, skill_meant, training
from paravent.games.evolution.wealth import for_whom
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
    begun = (note.parameter for note in noted(sheet))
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
    return sheet.experience_points if isinstance(sheet, FirstSheet) else points_beside(sheet, name)


def _with_points(character: Character, name: str, change: int) -> Character:
    sheet = character.sheet
    points = min(max(points_for(sheet, name) + change, 0), HIGHEST_TALLY)
    if isinstance(sheet, FirstSheet):
        return character.with_sheet(experience_points=points)
    others = tuple(note for note in noted(sheet) if not is_beside(note, name))
    return character.with_sheet(experience=(*others, Experience(name, points)) if points else others)


def _risen(character: Character, rise: Rise) -> Character:
    sheet, row = character.sheet, rise.row
    if isinstance(row, Characteristic):
        return character.with_sheet(scores=replace(sheet.scores, **{row.value: rise.level}))
    field = "rifts" if isinstance(row, Rift) else "skills"
    rows = getattr(sheet, field) if row in getattr(sheet, field) else (*getattr(sheet, field), row)
    return character.with_sheet(
        **{field: tuple(replace(x, score=rise.level) if x == row else x for x in rows)}
    )


def improve(play: Play, world: World, actor: Character, *, parameter: str) -> World:
    require_conscious(play, world.rules, actor)
    play.require(actor.stance.side is None, "experience", "not-in-a-fight")
    rise = _rise_named(world.rules, actor.sheet, skill_meant(world.rules, actor.sheet, parameter))
    if rise is None:
        play.require(read_name(parameter).trunk.specialities, "catalogue", "invented", name=parameter)
        rise = _rise_of(world.rules, actor.sheet, Skill(parameter, 0))
    if rise.level > rise.highest:
        raise InvalidInputError(t("at-its-highest", parameter=rise.label, most=rise.highest))
    points = points_for(actor.sheet, rise.name)
    told = {"who": actor, "parameter": rise.label, "level": rise.level, "cost": rise.cost}
    play.require(rise.cost <= points, "experience", "lacks-experience", points=points, **told)
    after = _risen(_with_points(actor, rise.name, -rise.cost), rise)
    play.note("experience", "improved", left=points_for(after.sheet, rise.name), **told)
    return world.put(after)


def _is_within_reach(sheet: Sheet, rise: Rise) -> bool:
    return rise.level <= rise.highest and rise.cost <= points_for(sheet, rise.name)


def _priced(sheet: Sheet, rise: Rise) -> Option:
    points, pooled = points_for(sheet, rise.name), isinstance(sheet, FirstSheet)
    step = {"now": rise.level - 1, "level": rise.level, "cost": rise.cost}
    detail = t("next-level" if pooled else "next-level-beside", points=points, **step)
    if not _is_within_reach(sheet, rise):
        return Option(rise.name, rise.label, detail, t("too-dear"))
    return Option(rise.name, rise.label, detail, t("to-learn") if pooled and rise.is_new else None)


def _improve_form(world: World, actor: Character, given: Values) -> Form:
    sheet = actor.sheet
    options = tuple(_priced(sheet, rise) for rise in _rises(world.rules, sheet) if rise.level <= rise.highest)
    label = t("what-to-improve")
    if isinstance(sheet, FirstSheet):
        label = t("what-to-improve-with", points=sheet.experience_points)
    return (Pick("parameter", label, options=options, open=True, rule="experience"),)


def award(
    play: Play, world: World, actor: Character, *, points: int, to: tuple[str, ...] = (), parameter: str = ""
) -> World:
    if parameter:
        play.note(
            "experience", "awarded-beside", who=actor, points=points, parameter=parameter_label(parameter)
        )
        return world.put(_with_points(actor, parameter, points))
    for each in to:
        play.note("experience", "awarded", who=world[each], points=points)
    return world.put(*(_with_points(world[each], parameter, points) for each in to))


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


def _award_form(world: World, actor: Character, given: Values) -> Form:
    shortcuts = tuple(Option(each, str(each)) for each in (10, 20, 30, 50, 100))
    points = Number("points", t("field-experience_points"), low=1, high=HIGHEST_TALLY, shortcuts=shortcuts)
    if isinstance(actor.sheet, FirstSheet):
        return (points, for_whom(world, actor, (actor.id,)))
    return (points, parameter_field(world.rules, actor.sheet))


AWARD = Action("award", t("action-award"), award, _award_form, gm_only=True, collective=True)
IMPROVE = Action("improve", t("action-improve"), improve, _improve_form)


def can_improve(world: World, actor: Character) -> bool:
    sheet = actor.sheet
    if actor.stance.side is not None or not unspent(sheet) or not is_conscious(world.rules, actor):
        return False
    return any(_is_within_reach(sheet, rise) for rise in _rises(world.rules, sheet))


def unspent(sheet: Sheet) -> int:
    return sheet.experience_points if isinstance(sheet, FirstSheet) else sum(x.points for x in noted(sheet))


def offers(world: World, actor: Character) -> Iterator[Offer]:
    if can_improve(world, actor):
        yield Offer(IMPROVE.id, IMPROVE.label, opens_form=True)
    if actor.stance.side is None and actor.id not in world.foes:
        yield Offer(AWARD.id, AWARD.label, opens_form=True)


def scores(rules: HouseRules, sheet: Sheet) -> list[Score]:
    found = [Score(each.value, each.label, sheet.scores[each]) for each in Characteristic]
    if isinstance(sheet, SecondSheet):
        for each in filter(sheet.qualities.__getitem__, Characteristic):
            found.append(Score(f"quality:{each}", t.term(sheet.qualities[each]), sheet.quality_scores[each]))
    for kind, rows in (("rift", sheet.rifts), ("skill", sheet.skills)):
        found += [Score(f"{kind}:{read_name(x.name).folded}", read_name(x.name).label, x.score) for x in rows]
    for name in (note.parameter for note in noted(sheet)):
        label = t("experience-beside", parameter=parameter_label(name))
        found.append(Score(f"experience:{read_name(name).folded}", label, points_beside(sheet, name)))
    pooled = ("experience_points",) if isinstance(sheet, FirstSheet) else ()
    for field in (*pooled, "nexts", "regressions", "wealth", "funds", "money"):
        found.append(Score(field, t(f"field-{field}"), getattr(sheet, field)))
    return list({score.key: score for score in found}.values())


def parameter_label(name: str) -> Text:
    return next((each.label for each in Characteristic if each == fold(name)), read_name(name).label)
