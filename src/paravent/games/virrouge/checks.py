"""Checks: which numbers of a sheet make the score, and what follows from the result."""

from functools import lru_cache

from paravent.engine import Modifier, Outcome, Play, Result, common, nonzero
from paravent.games.virrouge.catalogue import Item
from paravent.games.virrouge.character import Character, Sheet, World, skill_on
from paravent.games.virrouge.growth import grow
from paravent.games.virrouge.health import require_conscious
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.mishap import mishap
from paravent.games.virrouge.percentile import PercentileCheck
from paravent.games.virrouge.skills import Mark, Skill
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError


def bare_check(
    rules: HouseRules, *, score: int, modifier: int, critical: int, fumble: int, insist: bool
) -> PercentileCheck:
    if critical > fumble:
        raise InvalidInputError(t("thresholds-crossed", critical=critical, fumble=fumble))
    return PercentileCheck(
        skill=Modifier(score, t("score-source"), "check"),
        modifiers=nonzero(Modifier(modifier, common("modifier-source"), "check")),
        critical=critical,
        fumble=fumble,
        insist=insist,
        tie_succeeds=rules.tie_succeeds,
        automatic_from=rules.automatic_from,
    )


def sheet_check(
    rules: HouseRules,
    character: Character,
    skill_name: str,
    *extra: Modifier,
    with_items: bool = True,
    insist: bool = False,
) -> PercentileCheck:
    setback = character.vitals.setback
    return check_on(rules, character.sheet, setback, skill_name, *extra, with_items=with_items, insist=insist)


def check_on(
    rules: HouseRules,
    sheet: Sheet,
    setback: int,
    skill_name: str,
    *extra: Modifier,
    with_items: bool = True,
    insist: bool = False,
) -> PercentileCheck:
    items = tuple(sheet.items_for(skill_name)) if with_items else ()
    return _skill_check(rules, skill_on(rules, sheet, skill_name), items, setback, nonzero(*extra), insist)


@lru_cache(maxsize=4096)
def _skill_check(
    rules: HouseRules,
    skill: Skill,
    items: tuple[Item, ...],
    setback: int,
    extra: tuple[Modifier, ...],
    insist: bool,
) -> PercentileCheck:
    """Criticals keep changing a sheet, but one skill at a time: the checks of the others stay the same."""
    if skill.mark is Mark.UNOWNED:
        score = Modifier(skill.score, t("base-score-source"), "creation")
    else:
        score = Modifier(skill.score, skill.label, "check")
    return PercentileCheck(
        skill=score,
        modifiers=nonzero(
            *(Modifier(item.bonus, t.term(item.name), "check") for item in items),
            Modifier(setback, t("setback-source"), "mishap"),
            *extra,
        ),
        critical=skill.critical,
        fumble=skill.fumble,
        insist=insist,
        tie_succeeds=rules.tie_succeeds,
        automatic_from=rules.automatic_from,
        title=skill.label,
    )


def situation(modifier: int, roleplay: int) -> tuple[Modifier, ...]:
    return Modifier(modifier, t("circumstances-source"), "check"), Modifier(
        roleplay, t("roleplay-source"), "check"
    )


def check(
    play: Play,
    world: World,
    actor: Character,
    *,
    skill: str,
    modifier: int,
    roleplay: int,
    with_items: bool,
    insist: bool,
) -> tuple[World, Result]:
    require_conscious(play, actor)
    extra = situation(modifier, roleplay)
    roll = sheet_check(world.rules, actor, skill, *extra, with_items=with_items, insist=insist)
    actor = play.pay(actor, actor.with_vitals(setback=0))
    result = play.roll(actor, "check", roll)
    actor = grow(play, world.rules, actor, skill, result)
    world = world.put(actor)
    if result.outcome is Outcome.CRITICAL_FAILURE:
        world = mishap(play, world, actor)
    return world, result


def winner(first: Result, second: Result) -> int | None:
    """Of two opposed results: a failure never wins, a critical beats a plain success, then margins decide."""
    ranks = [
        (result.outcome is Outcome.CRITICAL_SUCCESS, result.margin) if result.succeeded else (False, -1)
        for result in (first, second)
    ]
    return None if ranks[0] == ranks[1] else ranks.index(max(ranks))
