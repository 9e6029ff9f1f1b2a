"""The budgets of a new character, and what the rules have against a sheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from paravent.engine import Budget, Problem, repeated, row_named
from paravent.games.simulacres.character import FullSheet
from paravent.games.simulacres.checks.formulas import level_in, starting_level
from paravent.games.simulacres.creation.magic import magic_problems, spells_cost
from paravent.games.simulacres.growth.costs import HOBBY_COST, LADDER_OF, talent_cost
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, Domain, Energy, Labelled, Means
from paravent.games.simulacres.talents import Talent, by_name, rank
from paravent.games.simulacres.words import t
from paravent.language import Text, fold

ADVENTURE_POINTS = 15
METIER_LEVEL, OTHER_METIER_TALENTS = 1, 3
FIRST_GAUGE = 4


@dataclass(frozen=True)
class Share:
    """Points to share out among scores."""

    label: Text
    rule: str
    members: tuple[Labelled, ...]
    points: int
    span: range
    has_schools: bool = False
    """Whether schools of magic draw on it too."""

    def scores(self, sheet: FullSheet) -> dict[Labelled, int]:
        return {member: LADDER_OF[member].value(sheet, member) for member in self.members}

    def budget(self, sheet: FullSheet) -> Budget:
        schools = sum(each.level for each in sheet.schools) if self.has_schools else 0
        return Budget(self.label, sum(self.scores(sheet).values()) + schools, self.points, self.rule)


def shares(rules: HouseRules) -> tuple[Share, Share, Share]:
    span = range(rules.highest_domain + 1)
    return (
        Share(t("field-components"), "creation", tuple(Component), 18, range(3, 7)),
        Share(t("field-means"), "creation", tuple(Means), 10, range(5)),
        Share(
            t("domains-and-energies"),
            "creation-domains",
            (*Domain, *Energy),
            rules.domain_points,
            span,
            has_schools=rules.has_magic,
        ),
    )


def _bought(sheet: FullSheet) -> list[Talent]:
    given = {fold(name) for name in sheet.metier_talents}
    return [talent for key, talent in by_name(sheet.talents).items() if key not in given]


def adventure_budget(rules: HouseRules, sheet: FullSheet) -> Budget:
    talents = sum(talent_cost(starting_level(rules, each.name), each.level) for each in _bought(sheet))
    spent = talents + HOBBY_COST * len(sheet.hobbies) + spells_cost(rules, sheet)
    return Budget(t("field-experience"), spent, ADVENTURE_POINTS, "talents")


def _has_main_talent(rules: HouseRules, sheet: FullSheet) -> bool:
    return any(level_in(rules, sheet, name) == METIER_LEVEL for name in sheet.metier_talents[:1])


def _other_metier_talents(rules: HouseRules, sheet: FullSheet) -> tuple[str, ...]:
    return sheet.metier_talents[1:] if _has_main_talent(rules, sheet) else sheet.metier_talents


def metier_budget(rules: HouseRules, sheet: FullSheet) -> Budget:
    return Budget(
        t("metier-budget"), len(_other_metier_talents(rules, sheet)), OTHER_METIER_TALENTS, "talents"
    )


def problems(rules: HouseRules, sheet: FullSheet) -> Iterator[Problem]:
    yield from _of_metier(rules, sheet)
    for share in shares(rules):
        yield from _unsettled(share.budget(sheet))
        low, high = share.span[0], share.span[-1]
        for member, score in share.scores(sheet).items():
            if score not in share.span:
                yield Problem(share.rule, t("out-of-span", score=member.label, low=low, high=high))
    if (sheet.ps, sheet.ep) != (FIRST_GAUGE, FIRST_GAUGE):
        yield Problem("creation", t("wrong-gauges", points=FIRST_GAUGE))
    yield from _unsettled(adventure_budget(rules, sheet))
    yield from _of_talents(rules, sheet)
    yield from magic_problems(rules, sheet)
    if sheet.experience:
        yield Problem("experience", t("experience-too-soon"))
    unknown = [name for name in sheet.weapons if not row_named(rules.weapons, name)]
    unknown += [piece.name for piece in sheet.worn if not row_named(rules.armours, piece.name)]
    yield from (Problem("weapons", t("unlisted-gear", name=name)) for name in unknown)


def _unsettled(budget: Budget) -> Iterator[Problem]:
    if budget.left:
        message = "unspent" if budget.left > 0 else "overspent"
        yield Problem(budget.rule, t(message, what=budget.label, count=abs(budget.left)))


def _of_metier(rules: HouseRules, sheet: FullSheet) -> Iterator[Problem]:
    if not sheet.metier.strip():
        yield Problem("talents", t("no-metier"))
    if not _has_main_talent(rules, sheet):
        yield Problem("talents", t("no-main-talent"))
    others = _other_metier_talents(rules, sheet)
    if len(others) != OTHER_METIER_TALENTS:
        yield Problem("talents", t("wrong-metier-count", count=len(others), wanted=OTHER_METIER_TALENTS))
    for name in others:
        if level_in(rules, sheet, name) != max(rank(starting_level(rules, name)), 0):
            yield Problem("talents", t("metier-talent-not-zero", talent=t.term(name)))


def _of_talents(rules: HouseRules, sheet: FullSheet) -> Iterator[Problem]:
    for names in ([talent.name for talent in sheet.talents], sheet.metier_talents, sheet.hobbies):
        yield from (Problem("talents", t("listed-twice", name=t.term(name))) for name in repeated(names))
    for talent in _bought(sheet):
        if rank(talent.level) > max(rank(starting_level(rules, talent.name)), 0):
            yield Problem("talents", t("talent-too-high", talent=t.term(talent.name)))
    for key, talent in by_name(sheet.talents).items():
        if key not in by_name(rules.talents):
            yield Problem("starting-levels", t("invented-talent", talent=talent.name))
