"""A check from plain numbers, for the command line and the odds lab."""

from paravent.engine import BareChecks, Modifier, Number, Study, common, nonzero
from paravent.games.imputrescibles.character import HIGHEST_RANK, LOWEST_RANK
from paravent.games.imputrescibles.checks.check import MODIFIER
from paravent.games.imputrescibles.checks.roll import ThresholdCheck
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import t

_FORM = (
    Number("first", t("first"), low=LOWEST_RANK, high=HIGHEST_RANK, rule="scores"),
    Number("second", t("second"), low=LOWEST_RANK, high=HIGHEST_RANK, optional=True, rule="check"),
    MODIFIER,
)
_STUDY = Study(
    example={"first": 4, "second": 3},
    scores={"first": range(1, 7), "second": range(1, 7)},
    target=("modifier", range(3, -4, -1)),
    options={"tie_succeeds": (True, False)},
    rolls_under=True,
)


def bare_check(rules: HouseRules, *, first: int, second: int | None, modifier: int) -> ThresholdCheck:
    ranks = (
        Modifier(first, t("rank"), "scores"),
        Modifier(first if second is None else second, t("rank"), "scores"),
    )
    modifiers = nonzero(Modifier(modifier, common("modifier-source"), "modifiers"))
    return ThresholdCheck(ranks=ranks, modifiers=modifiers, tie_succeeds=rules.tie_succeeds)


BARE_CHECKS = BareChecks(_FORM, bare_check, _STUDY)
