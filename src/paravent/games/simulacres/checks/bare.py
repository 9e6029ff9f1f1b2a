"""A test from plain numbers, for the command line and the odds lab."""

from paravent.engine import BareChecks, Boost, Modifier, Number, Study, nonzero
from paravent.games.simulacres.checks.circumstances import modifier_of
from paravent.games.simulacres.checks.forms import MODIFIER
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.talents import HIGHEST_LEVEL, LOWEST_LEVEL
from paravent.games.simulacres.words import t
from paravent.language import InvalidInputError

_FORM = (
    Number("component", t("component"), low=0, high=12, optional=True, rule="scores"),
    Number("means", t("means"), low=0, high=12, optional=True, rule="scores"),
    Number("domain", t("domain"), low=-2, high=12, optional=True, rule="scores"),
    Number("talent", t("talent"), default=0, low=LOWEST_LEVEL, high=HIGHEST_LEVEL, rule="talents"),
    Number("value", t("whole-value"), low=-30, high=50, optional=True, rule="check"),
    MODIFIER,
)
_STUDY = Study(
    example={"component": 4, "means": 2, "domain": 1},
    scores={
        "value": range(3, 14),
        "component": range(1, 8),
        "means": range(6),
        "domain": range(4),
        "talent": (-4, -2, 0, 1, 2, 3),
    },
    target=("modifier", (4, 2, 1, 0, -1, -2, -4)),
    options={"tie_succeeds": (False, True)},
    boosts=[Boost(t("energy-boost", points=points), "modifier", points) for points in (1, 2)],
    rolls_under=True,
)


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
        modifiers=nonzero(modifier_of(modifier)),
        tie_succeeds=rules.tie_succeeds,
    )


BARE_CHECKS = BareChecks(_FORM, bare_check, _STUDY)
