"""Rolling any test, whichever rule calls for it."""

from paravent.engine import CRITICAL_SUCCESS, Fighter, Play
from paravent.games.simulacres.checks.roll import RollUnder, Verdict


def roll_test(
    play: Play, who: Fighter, purpose: str, check: RollUnder, against: Fighter | None = None
) -> Verdict:
    """A test that the GM has made a critical still has its dice to roll."""
    verdict: Verdict = play.roll(who, purpose, check, against)
    if verdict.outcome is not CRITICAL_SUCCESS or verdict.bonus:
        return verdict
    verdict = verdict.with_bonus(play.roll(who, "critical", check.throw().critical_dice))
    if against:
        play.note("critical", "margin-raised-against", who=who, against=against, margin=verdict.margin)
    else:
        play.note("critical", "margin-raised", who=who, margin=verdict.margin)
    return verdict


def passes(play: Play, who: Fighter, purpose: str, check: RollUnder) -> bool:
    """For a test whose margin does not count."""
    return play.call(_succeeds, (who, purpose, check, who.effects))


def _succeeds(play: Play, given: tuple[Fighter, str, RollUnder, object]) -> bool:
    who, purpose, check, _ = given
    return roll_test(play, who, purpose, check).succeeded
