"""What criticals do to the skill that was rolled, in a fight or out of one."""

from typing import Final

from paravent.engine import CRITICAL_FAILURE, CRITICAL_SUCCESS, Play
from paravent.games.virrouge.checks.roll import SkillResult
from paravent.games.virrouge.fighter import Person
from paravent.games.virrouge.growth.skills import CRITICAL, CROSS, FUMBLE, OWNED, SCORE, UNOWNED, Ability

SCORE_STEP: Final = 5
THRESHOLD_STEP: Final = 2
BEST_FACE: Final = 1
WORST_FACE: Final = 100


def grow(play: Play, who: Person, skill: Ability, result: SkillResult, rule: str | None = None) -> None:
    """`rule` is cited in place of `learn` and `unlearn`."""
    outcome = result.outcome
    if outcome is CRITICAL_SUCCESS and not result.flourish:
        _learn(play, rule or "learn", who, skill, result.total == BEST_FACE)
    elif outcome is CRITICAL_FAILURE:
        _unlearn(play, rule or "unlearn", who, skill, result.total == WORST_FACE)


def _learn(play: Play, rule: str, who: Person, skill: Ability, is_best_face: bool) -> None:
    if skill.mark is CROSS:
        play.note("crossed", "cross-teaches-nothing", who=who, skill=skill.label)
    elif skill.mark is UNOWNED:
        play.note(rule, "skill-gained", who=who, skill=skill.label, score=skill.score)
        skill.set_mark(OWNED)
        if is_best_face:
            move(play, rule, who, skill, SCORE, SCORE_STEP)
    else:
        move(play, rule, who, skill, SCORE, SCORE_STEP)
        if is_best_face:
            move(play, rule, who, skill, CRITICAL, THRESHOLD_STEP)


def _unlearn(play: Play, rule: str, who: Person, skill: Ability, is_worst_face: bool) -> None:
    if skill.mark is UNOWNED:
        play.note(rule, "skill-crossed", who=who, skill=skill.label)
        skill.set_mark(CROSS)
        move(play, "bounds-clamp", who, skill, SCORE, -who.rules.new_cross_loss)
    else:
        move(play, rule, who, skill, SCORE, -SCORE_STEP)
    if is_worst_face:
        move(play, rule, who, skill, FUMBLE, -THRESHOLD_STEP)


def move(play: Play, rule: str, who: Person, skill: Ability, number: str, points: int) -> int:
    """Moves one of a skill's numbers as far as its bound allows, and says so. Gives how far that was."""
    before = skill.value(number)
    skill.move(number, points)
    after = skill.value(number)
    if after != before:
        direction = "rises" if after > before else "falls"
        play.note(rule, f"{number}-{direction}", who=who, skill=skill.label, before=before, after=after)
    if after != before + points:
        play.note("bounds-clamp", f"{number}-at-bound", who=who, skill=skill.label, bound=after)
    return after - before
