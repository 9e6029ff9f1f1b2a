"""What goes with any test, whichever rule calls for it: who may make it, and a critical's dice."""

from paravent.engine import Play
from paravent.games.simulacres.character import ABSENT, Character, Creature, FullSheet
from paravent.games.simulacres.health import condition
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.roll_under import RollUnder, Verdict
from paravent.games.simulacres.scores import Formula
from paravent.games.simulacres.talents import UNUSABLE
from paravent.games.simulacres.target_value import level_in
from paravent.games.simulacres.words import t
from paravent.language import Text


def hindrance(rules: HouseRules, character: Character, formula: Formula) -> tuple[str, Text] | None:
    """What keeps this character from making this test, after the rule that says so."""
    sheet, state = character.sheet, condition(rules, character)
    if not state.can_act:
        return state.rule, t("cannot-act", who=character, condition=state.label)
    if isinstance(sheet, Creature) and sheet[formula.creature_score] == ABSENT:
        return "creatures", t("no-such-score", who=character, score=formula.creature_score.label)
    if isinstance(sheet, FullSheet) and formula.talent and level_in(rules, sheet, formula.talent) == UNUSABLE:
        return "talents", t("unusable-talent", who=character, talent=t.term(formula.talent))
    return None


def require_conscious(play: Play, rules: HouseRules, character: Character) -> None:
    """For what takes no test."""
    state = condition(rules, character)
    play.require(state.can_act, state.rule, "cannot-move", who=character, condition=state.label)


def roll_test(
    play: Play, who: Character, purpose: str, check: RollUnder, against: Character | None = None
) -> Verdict:
    verdict = play.roll(who, purpose, check, against)
    if not verdict.lacks_its_dice:
        return verdict
    verdict = verdict.with_bonus(play.roll(who, "critical", check.critical_dice))
    if against:
        play.note("critical", "margin-raised-against", who=who, against=against, margin=verdict.margin)
    else:
        play.note("critical", "margin-raised", who=who, margin=verdict.margin)
    return verdict
