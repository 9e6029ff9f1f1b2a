"""Making a character in five steps, or leaving some of them to chance."""

from dataclasses import replace
from random import Random

from paravent.engine import (
    Budget,
    Creation,
    CreationStep,
    Form,
    Number,
    Option,
    Pick,
    Picks,
    Values,
    Words,
    offered,
    read_data,
    row_named,
    share_out,
)
from paravent.games.imputrescibles.character import (
    HIGHEST_RANK,
    LOWEST_RANK,
    RANK_FIELDS,
    Carried,
    Ranks,
    Sheet,
    Skill,
    Trait,
)
from paravent.games.imputrescibles.creation import legality
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.words import FOLDER, t
from paravent.language import Text, fold, slug

_SIGNS = {"advantages": 1, "disadvantages": -1}
_NAMES = tuple(read_data(FOLDER, "names")["names"])


def _skill_fields(rules: HouseRules) -> dict[str, str]:
    """Each listed skill's name, by its field. Names that only differ by a sign get a field each."""
    fields: dict[str, str] = {}
    for skill in rules.offered(rules.skills):
        field = f"skill_{slug(skill.name)}"
        while field in fields:
            field += "_"
        fields[field] = skill.name
    return fields


def _career_form(rules: HouseRules) -> Form:
    options = tuple(
        Option(x.name, t.term(x.name), t("listing", items=tuple(map(t.term, x.skills))) if x.skills else None)
        for x in rules.offered(rules.careers)
    )
    return (
        Pick("career", t("field-career"), options=options, optional=True, open=True, rule="creation"),
        Words("description", t("portrait-line"), optional=True),
    )


def _rank_form() -> Form:
    return [
        Number(name, t(f"use-{name}"), default=getattr(Ranks(), name), low=LOWEST_RANK, high=HIGHEST_RANK)
        for name in RANK_FIELDS.values()
    ]


def _skill_form(rules: HouseRules) -> Form:
    most = rules.highest_skill
    return (
        *(Number(id, t.term(name), default=0, low=0, high=most) for id, name in _skill_fields(rules).items()),
        Words("own_skill", t("own-skill"), optional=True, advanced=True),
        Number("own_skill_bonus", t("own-skill-bonus"), default=1, low=1, high=most, advanced=True),
    )


def _skill_help(rules: HouseRules, sheet: Sheet) -> Text:
    help, career = t("help-skills", points=rules.skill_points), row_named(rules.careers, sheet.career)
    if career is None or not career.skills:
        return help
    return t("help-advised", help=help, skills=tuple(map(t.term, career.skills)))


def _trait_form(rules: HouseRules) -> Form:
    listed = {kind: Option.for_terms(t, (row.name for row in offered(rules, kind))) for kind in _SIGNS}
    return (
        *(Picks(kind, t(f"field-{kind}"), options=listed[kind]) for kind in _SIGNS),
        *(Words(f"own_{kind}", t(f"own-{kind}"), optional=True, advanced=True) for kind in _SIGNS),
    )


def _weapon_form(rules: HouseRules) -> Form:
    options = tuple(Option(each.name, each.label, each.price_tag) for each in rules.weapons_for_sale)
    return (Picks("weapons", t("field-weapons"), options=options, rule="weapons"),)


def steps(rules: HouseRules, values: Values) -> list[CreationStep]:
    def spending(budget: Budget, form: Form, help: Text) -> CreationStep:
        return CreationStep(budget.label, form, help, (budget,))

    sheet = build(rules, values)
    purse = legality.purse_budget(rules, sheet)
    weapons_help = t("help-weapons", dollars=rules.starting_dollars)
    return [
        CreationStep(t("field-career"), _career_form(rules), t("help-career")),
        spending(legality.rank_budget(rules, sheet), _rank_form(), t("help-ranks", points=rules.rank_points)),
        spending(legality.skill_budget(rules, sheet), _skill_form(rules), _skill_help(rules, sheet)),
        spending(legality.trait_budget(sheet), _trait_form(rules), t("help-traits", worth=rules.trait_bonus)),
        CreationStep(t("field-weapons"), _weapon_form(rules), weapons_help, (purse,)),
    ]


def build(rules: HouseRules, values: Values) -> Sheet:
    skills = [Skill(name, values[id]) for id, name in _skill_fields(rules).items() if values.get(id)]
    if values.get("own_skill"):
        skills.append(Skill(values["own_skill"], values.get("own_skill_bonus") or 1))
    sheet = Sheet(
        career=values.get("career") or "",
        ranks=Ranks(**{name: values[name] for name in RANK_FIELDS.values() if values.get(name)}),
        skills=tuple(skills),
        traits=tuple(
            Trait(name, sign * rules.trait_bonus)
            for kind, sign in _SIGNS.items()
            for name in (*(values.get(kind) or ()), values.get(f"own_{kind}"))
            if name
        ),
        weapons=tuple(map(Carried, values.get("weapons") or ())),
        description=values.get("description") or "",
    )
    return replace(sheet, dollars=max(legality.purse_budget(rules, sheet).left, 0))


def surprise(random: Random, rules: HouseRules, values: Values) -> Values:
    chosen = {name: value for name, value in values.items() if value or value == 0}
    career = chosen.get("career") or random.choice(rules.offered(rules.careers)).name
    listed = row_named(rules.careers, career)
    return {
        **chosen,
        "career": career,
        **_random_ranks(random, rules, chosen),
        **_random_skills(random, rules, chosen, listed.skills if listed else ()),
        **_random_traits(random, rules, chosen),
        "weapons": _random_weapons(random, rules, chosen.get("weapons", ())),
    }


def _random_ranks(random: Random, rules: HouseRules, chosen: Values) -> Values:
    """A rank of 1 is a choice to make: chance only gives it when points run short."""
    names = RANK_FIELDS.values()
    least = sum(chosen.get(name, LOWEST_RANK + 1) for name in names)
    floor = LOWEST_RANK + 1 if least <= rules.rank_points else LOWEST_RANK
    ranges = {name: range(LOWEST_RANK if name in chosen else floor, HIGHEST_RANK + 1) for name in names}
    return share_out(random, rules.rank_points, ranges, chosen)


def _random_skills(random: Random, rules: HouseRules, chosen: Values, advised: tuple[str, ...]) -> Values:
    fields = _skill_fields(rules)
    bonuses = {id: chosen[id] for id in fields if id in chosen}
    points = rules.skill_points
    if own := chosen.get("own_skill"):
        points -= chosen.get("own_skill_bonus", 1)
        fields = {id: name for id, name in fields.items() if id in bonuses or fold(name) != fold(own)}
    for id, name in fields.items():
        left = points - sum(bonuses.values())
        if fold(name) in map(fold, advised) and id not in bonuses and left > 0:
            bonuses[id] = min(random.randint(1, rules.highest_skill), left)
    ranges = dict.fromkeys(fields, range(rules.highest_skill + 1))
    return share_out(random, points, ranges, bonuses)


def _random_traits(random: Random, rules: HouseRules, chosen: Values) -> Values:
    invented = {kind: f"own_{kind}" in chosen for kind in _SIGNS}
    wanted = max(len(chosen.get(kind, ())) + invented[kind] for kind in _SIGNS) or random.randint(1, 2)
    count = min(wanted, *(len(offered(rules, kind)) + invented[kind] for kind in _SIGNS))
    picks = {}
    for kind in _SIGNS:
        kept = chosen.get(kind, ())
        others = [row.name for row in offered(rules, kind) if row.name not in kept]
        picks[kind] = (*kept, *random.sample(others, len(others)))[: max(count - invented[kind], 0)]
    return picks


def _random_weapons(random: Random, rules: HouseRules, chosen: tuple[str, ...]) -> tuple[str, ...]:
    """The chosen ones that the purse covers or, failing any, a firearm and a melee weapon."""
    left, bought = rules.starting_dollars, []
    for weapon in filter(None, map(rules.weapon, chosen)):
        if weapon.price <= left:
            left -= weapon.price
            bought.append(weapon.name)
    for is_firearm in () if bought else (True, False):
        if affordable := [
            x for x in rules.weapons_for_sale if x.is_firearm == is_firearm and x.price <= left
        ]:
            weapon = random.choice(affordable)
            left -= weapon.price
            bought.append(weapon.name)
    return tuple(bought)


CREATION = Creation(steps=steps, build=build, problems=legality.problems, surprise=surprise, names=_NAMES)
