"""The five screens of creation."""

from dataclasses import replace

from paravent.engine import (
    Budget,
    Creation,
    CreationStep,
    Number,
    Option,
    Pick,
    Picks,
    Values,
    Words,
    read_data,
)
from paravent.games.virrouge.character import HIGHEST, LOWEST, Mark, Sheet, Skill
from paravent.games.virrouge.creation.catalogue import Use
from paravent.games.virrouge.creation.choices import (
    METIERS,
    RACES,
    build,
    rating_key,
    score_key,
    suggested_skills,
)
from paravent.games.virrouge.creation.costs import free_skills, score_range, spent
from paravent.games.virrouge.creation.legality import problems
from paravent.games.virrouge.creation.surprise import surprise
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.growth.experience import GAUGE_PRICE, SKILL_PRICE
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import FOLDER, t

_GAUGE_RAISES = 3
_NAMES = tuple(read_data(FOLDER, "names")["names"])


def steps(rules: HouseRules, values: Values) -> list[CreationStep]:
    sheet = build(rules, values)
    reserve = Budget(t("field-reserve"), spent(rules, sheet), rules.starting_reserve, "creation")
    return [
        _identity(),
        _skills(rules, sheet, reserve),
        _body(rules, reserve),
        _scores(rules, sheet, reserve),
        _gear(rules, sheet),
    ]


def _identity() -> CreationStep:
    fields = (
        Pick("race", t("field-race"), options=Option.for_terms(t, RACES), open=True, optional=True),
        Pick("metier", t("field-metier"), options=Option.for_terms(t, METIERS), open=True, optional=True),
        Words("description", t("field-description"), optional=True),
    )
    return CreationStep(t("step-identity"), fields, t("step-identity.help"))


def _skills(rules: HouseRules, sheet: Sheet, reserve: Budget) -> CreationStep:
    options = tuple(
        Option(x.name, t.term(x.name), None if x.use is Use.GENERAL else t(f"serves-{x.use}"))
        for x in rules.offered(rules.catalogue)
    )
    suggested, free = suggested_skills(rules, sheet.metier), free_skills(rules)
    fields = (
        Picks("skills", t("field-skills"), options=options, default=suggested, rule="creation"),
        Words("invented_skill", t("invented-skill"), optional=True, advanced=True),
    )
    slots = Budget(t("free-skills"), min(len(sheet.skills), free), free, "creation")
    advice = t("step-skills.help", count=free, price=SKILL_PRICE)
    return CreationStep(t("field-skills"), fields, advice, (slots, reserve))


def _priced(name: str, start: int, step: int, price: int, most: int) -> Pick:
    options = tuple(
        Option(start + n * step, str(start + n * step), t("cost", price=n * price) if n else None)
        for n in range(most + 1)
    )
    return Pick(name, t(f"field-{name}"), options=options, default=start, rule="creation-body")


def _body(rules: HouseRules, reserve: Budget) -> CreationStep:
    low, start, high = rules.lowest_statistic, rules.starting_statistic, rules.highest_statistic
    fields = (
        *(
            Number(
                rating_key(x.name), t.term(x.name), default=start, low=low, high=high, rule="creation-body"
            )
            for x in rules.all_statistics
        ),
        _priced("max_pv", rules.starting_pv, rules.gauge_step, GAUGE_PRICE, _GAUGE_RAISES),
        _priced("max_pe", rules.starting_pe, rules.gauge_step, GAUGE_PRICE, _GAUGE_RAISES),
        _priced("natural_protection", 0, 1, rules.natural_protection_price, rules.natural_protection_limit),
    )
    advice = t("step-body.help", start=start, price=rules.statistic_price)
    return CreationStep(t("step-body"), fields, advice, (reserve,))


def _score(rules: HouseRules, sheet: Sheet, skill: Skill) -> Number:
    """Wider than the rules allow, so that a change of base score loses nothing."""
    legal = score_range(rules, sheet, skill.name)
    field = Number(score_key(skill.name), skill.label, default=legal[0], low=LOWEST, high=HIGHEST)
    label = t("starred", skill=skill.label) if skill.mark is Mark.STAR else skill.label
    return replace(field, label=label, shortcuts=Option.for_numbers(*legal[:31:10]))


def _scores(rules: HouseRules, sheet: Sheet, reserve: Budget) -> CreationStep:
    fields = tuple(_score(rules, sheet, skill) for skill in sheet.skills)
    advice = t("step-scores.help", limit=rules.starting_score_limit, kept=rules.kept_reserve)
    return CreationStep(t("step-scores"), fields, advice if fields else t("step-scores.empty"), (reserve,))


def _gear(rules: HouseRules, sheet: Sheet) -> CreationStep:
    stock = goods.stock(rules)
    shelves = ((shelf, {k: x for k, x in stock.items() if x.shelf == shelf}) for shelf in goods.SHELVES)
    fields = tuple(
        Picks(shelf, t(f"field-{shelf}"), options=goods.options(rules, wares))
        for shelf, wares in shelves
        if wares
    )
    worth = goods.total(goods.held(rules, sheet).values())
    budget = Budget(t("field-items"), worth, rules.gear_budget, "creation-gear")
    return CreationStep(t("field-items"), fields, t("step-gear.help", budget=rules.gear_budget), (budget,))


CREATION = Creation(steps=steps, build=build, problems=problems, surprise=surprise, names=_NAMES)
