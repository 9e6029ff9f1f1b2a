"""What criticals do to the skill that was rolled, in a fight or out of one."""

from paravent.engine import Play
from paravent.engine.rolls.roll import CRITICAL_FAILURE, CRITICAL_SUCCESS
from paravent.games.virrouge.character import Character, skill_of, with_skill
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.percentile import SkillResult
from paravent.games.virrouge.skills import Mark, Skill, SkillNumber

SCORE_STEP, THRESHOLD_STEP = 5, 2
BEST_FACE, WORST_FACE = 1, 100
CRITICALS = frozenset({CRITICAL_SUCCESS, CRITICAL_FAILURE})


def grow(
    play: Play,
    rules: HouseRules,
    who: Character,
    skill_name: str,
    result: SkillResult,
    rule: str | None = None,
) -> Character:
    """Reads the skill from `who`, not from the check: a blind roll is applied to a later sheet.

    `rule` is cited in place of `learn` and `unlearn`.
    """
    if result.outcome is CRITICAL_SUCCESS and not result.flourish:
        return with_skill(who, _learn(play, rule or "learn", who, skill_of(rules, who, skill_name), result))
    if result.outcome is CRITICAL_FAILURE:
        return with_skill(
            who, _unlearn(play, rule or "unlearn", rules, who, skill_of(rules, who, skill_name), result)
        )
    return who


def _learn(play: Play, rule: str, who: Character, skill: Skill, result: SkillResult) -> Skill:
    if skill.mark is Mark.CROSS:
        play.note("crossed", "cross-teaches-nothing", who=who, skill=skill.label)
        return skill
    if skill.mark is Mark.UNOWNED:
        play.note(rule, "skill-gained", who=who, skill=skill.label, score=skill.score)
        skill = skill.marked(Mark.OWNED)
        if result.total == BEST_FACE:
            skill = move(play, rule, who, skill, SkillNumber.SCORE, SCORE_STEP)
        return skill
    skill = move(play, rule, who, skill, SkillNumber.SCORE, SCORE_STEP)
    if result.total == BEST_FACE:
        skill = move(play, rule, who, skill, SkillNumber.CRITICAL, THRESHOLD_STEP)
    return skill


def _unlearn(
    play: Play, rule: str, rules: HouseRules, who: Character, skill: Skill, result: SkillResult
) -> Skill:
    if skill.mark is Mark.UNOWNED:
        play.note(rule, "skill-crossed", who=who, skill=skill.label)
        skill = move(
            play, "bounds-clamp", who, skill.marked(Mark.CROSS), SkillNumber.SCORE, -rules.new_cross_loss
        )
    else:
        skill = move(play, rule, who, skill, SkillNumber.SCORE, -SCORE_STEP)
    if result.total == WORST_FACE:
        skill = move(play, rule, who, skill, SkillNumber.FUMBLE, -THRESHOLD_STEP)
    return skill


def move(play: Play, rule: str, who: Character, skill: Skill, number: SkillNumber, points: int) -> Skill:
    """Moves one of a skill's numbers as far as its bound allows, and says so."""
    moved = skill.moved(number, points)
    if not play.attended:
        return moved
    before, after = skill[number], moved[number]
    if after != before:
        direction = "rises" if after > before else "falls"
        play.note(rule, f"{number}-{direction}", who=who, skill=skill.label, before=before, after=after)
    if after != before + points:
        play.note("bounds-clamp", f"{number}-at-bound", who=who, skill=skill.label, bound=after)
    return moved
