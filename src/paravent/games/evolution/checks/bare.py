"""Checks from plain numbers, for the command line and the odds lab."""

from dataclasses import replace
from typing import Any

from paravent.engine import BareChecks, Flag, Modifier, Number, Study, common, nonzero
from paravent.games.evolution.character import HIGHEST_SKILL
from paravent.games.evolution.characteristics import HIGHEST_QUALITY, HIGHEST_SCORE
from paravent.games.evolution.checks.check import KEEP_BONUS, MODIFIER, ROLL_BONUS
from paravent.games.evolution.checks.formulas import by_hand
from paravent.games.evolution.checks.pool_roll import PoolCheck
from paravent.games.evolution.checks.roll import Attempt
from paravent.games.evolution.checks.sum_roll import SumCheck
from paravent.games.evolution.house_rules import HIGHEST_TARGET, FirstRules, SecondRules
from paravent.games.evolution.words import t
from paravent.language import InvalidInputError

_SCORES = (
    Number("characteristic", t("field-characteristic"), low=1, high=HIGHEST_SCORE, rule="scores"),
    Number("skill", t("field-skill"), low=0, high=HIGHEST_SKILL, optional=True, rule="scores"),
    Flag("raw", t("raw"), rule="raw"),
    Number("target", t("target"), low=0, high=HIGHEST_TARGET, rule="check"),
)


def _attempt(*, characteristic: int, skill: int | None, raw: bool, target: int, hargne: bool) -> Attempt:
    """From the fields that both editions have."""
    if raw == (skill is not None):
        raise InvalidInputError(t("skill-and-raw" if raw else "skill-or-raw"))
    return Attempt(
        characteristic=(Modifier(characteristic, t("field-characteristic"), "scores"),),
        skill=None if skill is None else (Modifier(skill, t("field-skill"), "scores"),),
        target=target,
        hargne=hargne,
    )


def _first(
    rules: FirstRules, *, quality: bool, roll_bonus: int, keep_bonus: int, modifier: int, **shared: Any
) -> PoolCheck:
    attempt = replace(
        _attempt(**shared),
        quality=Modifier(0, t("quality"), "quality") if quality else None,
        rolled=by_hand(roll_bonus, t("bonus")),
        kept=by_hand(keep_bonus, t("bonus")),
    )
    return PoolCheck(rules=rules, attempt=attempt, modifiers=by_hand(modifier, common("modifier-source")))


def _second(rules: SecondRules, *, quality: int, modifier: int, **shared: Any) -> SumCheck:
    attempt = replace(_attempt(**shared), quality=Modifier(quality, t("quality"), "quality"))
    modifiers = nonzero(Modifier(modifier, common("modifier-source"), "points-not-dice"))
    return SumCheck(rules=rules, attempt=attempt, modifiers=modifiers)


_LARGEST_QUICK_POOL = 16 * 10
_GRID = {"skill": range(7), "characteristic": range(1, 10)}
_TARGET = ("target", (9, 12, 15, 18, 21, 24, 30))
_OPTIONS = {"tie_succeeds": (True, False), "shortest_run": (2, 3, 4)}


def _is_large(check: PoolCheck) -> bool:
    return check.pool.rolled * check.pool.kept > _LARGEST_QUICK_POOL


_FIRST_STUDY = Study(
    example={"characteristic": 4, "skill": 3, "target": 18},
    scores=_GRID,
    target=_TARGET,
    options={
        **_OPTIONS,
        "fumble": ("confirmed", "majority", 2, 3),
        "confirming_face": (4, 5, 6),
        "fewest_rolled": (1, 2),
    },
    dilemmas=("hargne", "quality"),
    is_costly=_is_large,
)
_SECOND_STUDY = Study(
    example={"characteristic": 4, "skill": 3, "target": 18},
    scores=_GRID,
    target=_TARGET,
    options={**_OPTIONS, "fumble": (2, 3), "evolution_die": (True, False), "points_per_die": (1, 2, 3)},
    dilemmas=("hargne",),
)
FIRST = BareChecks(
    (
        *_SCORES,
        Flag("quality", t("quality"), rule="quality"),
        Flag("hargne", t("hargne-first"), rule="hargne"),
        ROLL_BONUS,
        KEEP_BONUS,
        MODIFIER,
    ),
    _first,
    _FIRST_STUDY,
)
SECOND = BareChecks(
    (
        *_SCORES,
        Number("quality", t("quality"), default=0, low=0, high=HIGHEST_QUALITY, rule="quality-score"),
        Flag("hargne", t("hargne-second"), rule="hargne"),
        MODIFIER,
    ),
    _second,
    _SECOND_STUDY,
)
