"""The value to roll under: from plain numbers, or from any of the three kinds of sheet."""

from functools import lru_cache

from paravent.engine import Modifier, common, nonzero
from paravent.games.simulacres.character import (
    ABSENT,
    Character,
    Creature,
    Extra,
    FullSheet,
    Sheet,
    anyone_with,
)
from paravent.games.simulacres.health import malaise
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.scores import Formula
from paravent.games.simulacres.talents import UNUSABLE, Level, by_name
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError, Text, fold


def bare_check(
    rules: HouseRules, *, value: int | None, talent: int, modifier: int, **scores: int | None
) -> RollUnder:
    """From `scores`, which are a `component`, a `means` and a `domain`, or else from `value`."""
    given = [Modifier(score, t(name), "scores") for name, score in scores.items() if score is not None]
    if value is not None and given:
        raise InvalidInputError(t("value-and-scores"))
    if value is None and (absent := tuple(name for name, score in scores.items() if score is None)):
        raise InvalidInputError(t("scores-missing", names=absent))
    terms = given if value is None else [Modifier(value, t("test-value"), "check")]
    return RollUnder(
        terms=(*terms, *nonzero(Modifier(talent, t("talent"), "talents"))),
        talent=talent,
        modifiers=nonzero(Modifier(modifier, common("modifier-source"), "difficulty")),
        tie_succeeds=rules.tie_succeeds,
    )


def starting_level(rules: HouseRules, name: str) -> Level:
    talent = by_name(rules.starting_levels).get(fold(name))
    return talent.level if talent else rules.unlisted_level


def level_in(rules: HouseRules, sheet: FullSheet, name: str) -> Level:
    """The level that was learnt, or else the talent's starting level."""
    talent = by_name(rules.starting_levels, sheet.talents).get(fold(name))
    return talent.level if talent else rules.unlisted_level


def sheet_check(
    rules: HouseRules,
    character: Character,
    formula: Formula,
    *circumstances: Modifier,
    title: Text | None = None,
    blind: bool = False,
) -> RollUnder:
    talent = 0
    match sheet := character.sheet:
        case FullSheet():
            terms = [
                Modifier(sheet.components[formula.component], formula.component.label, "scores"),
                Modifier(sheet.means[formula.means], formula.means.label, "scores"),
                Modifier(sheet.domains[formula.domain], formula.domain.label, "scores"),
            ]
            if formula.talent:
                level = level_in(rules, sheet, formula.talent)
                talent = rules.forced_level if level == UNUSABLE else level
                is_learnt = fold(formula.talent) in by_name(sheet.talents)
                terms.append(
                    Modifier(talent, t.term(formula.talent), "talents" if is_learnt else "starting-levels")
                )
            title = title or (t.term(formula.talent) if formula.talent else formula.label)
        case Creature():
            score = formula.creature_score
            rating = sheet[score]
            rule = "creatures" if formula.score else "creature-tests"
            terms = [Modifier(rules.absent_rating if rating == ABSENT else rating, score.label, rule)]
            title = title or score.label
        case Extra():
            terms = [Modifier(sheet.numbers.value, sheet.grade.label, "extras")]
    return RollUnder(
        terms=tuple(terms),
        talent=talent,
        modifiers=nonzero(*circumstances, Modifier(malaise(rules, character), t("malaise"), "malaise")),
        tie_succeeds=rules.tie_succeeds,
        title=title,
        blind=blind,
    )


def plain_check(rules: HouseRules, character: Character, formula: Formula, *more: Modifier) -> RollUnder:
    """`sheet_check`, remembered: for the tests that a fight calls for again and again."""
    return _plain_check(rules, character.sheet, malaise(rules, character), formula, more)


@lru_cache(maxsize=1024)
def _plain_check(
    rules: HouseRules, sheet: Sheet, penalty: int, formula: Formula, more: tuple[Modifier, ...]
) -> RollUnder:
    return sheet_check(rules, anyone_with(sheet), formula, *more, Modifier(penalty, t("malaise"), "malaise"))
