"""A check from plain numbers, for the command line and the odds lab."""

from paravent.engine import BareChecks, Modifier, Number, Study, common, nonzero
from paravent.games.virrouge.character import HIGHEST, LOWEST
from paravent.games.virrouge.checks.check import INSIST
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import InvalidInputError

_FORM = (
    Number("score", t("score"), low=0, high=200, rule="check"),
    Number("modifier", common("modifier"), default=0, low=-200, high=200, rule="check"),
    Number("critical", t("field-critical"), default=LOWEST, low=1, high=100, advanced=True, rule="critical"),
    Number("fumble", t("field-fumble"), default=HIGHEST, low=1, high=100, advanced=True, rule="critical"),
    INSIST,
)
_STUDY = Study(
    example={"score": 55},
    scores={"score": range(10, 101, 10)},
    target=("modifier", range(30, -31, -10)),
    options={"tie_succeeds": (False, True), "automatic_from": (80, 90, 100)},
    rolls_under=True,
)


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


BARE_CHECKS = BareChecks(_FORM, bare_check, _STUDY)
