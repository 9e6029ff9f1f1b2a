"""What a player is asked, step by step."""

from collections.abc import Iterator
from dataclasses import astuple

from paravent.engine import (
    Budget,
    Creation,
    CreationStep,
    Field,
    Number,
    Option,
    Pick,
    Picks,
    Values,
    Words,
    read_data,
    row_named,
)
from paravent.games.evolution.character import QUALITIES, Sheet
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.creation.choices import (
    CHARACTERISTIC_POINTS,
    REQUIRED_RIFT,
    SECONDARY_POINTS,
    USUAL_SCORE,
    bill,
    build,
)
from paravent.games.evolution.creation.legality import problems
from paravent.games.evolution.creation.lives import (
    HIGHEST_NEW_SCORE,
    Period,
    cost_of,
    keyed_by_name,
    learnt,
    periods,
    proposal,
)
from paravent.games.evolution.creation.surprise import surprise
from paravent.games.evolution.gear.trade import on_sale
from paravent.games.evolution.gear.wealth import means
from paravent.games.evolution.house_rules import HouseRules, SecondRules
from paravent.games.evolution.skills import read_name
from paravent.games.evolution.words import FOLDER, t


def steps(rules: HouseRules, values: Values) -> list[CreationStep]:
    sheet, lived = build(rules, values), periods(rules, values)
    return [
        _episodes(rules, sheet, lived),
        _skills(lived, values),
        _characteristics(sheet),
        _qualities(rules, sheet),
        _rifts(rules, sheet),
        _gear(rules, sheet),
    ]


def _episodes(rules: HouseRules, sheet: Sheet, lived: list[Period]) -> CreationStep:
    kinds = Option.for_terms(t, (kind.name for kind in rules.offered(rules.episodes)))
    levels = tuple(
        Option(level, t("level-option", level=level), t("level-detail", cost=row.cost))
        for level, row in enumerate(rules.episode_levels, 1)
    )
    fields = (
        Picks("episodes", t("field-episodes"), options=kinds, rule="episodes"),
        *(Pick(each.key, t.term(each.episode.name), options=levels, default=1) for each in lived),
    )
    budget = Budget(
        t("field-episodes"), cost_of(rules, sheet.episodes), rules.episode_points, "episode-budget"
    )
    return CreationStep(t("step-episodes"), fields, t("step-episodes-help", points=budget.total), (budget,))


def _skills(lived: list[Period], values: Values) -> CreationStep:
    if not lived:
        return CreationStep(t("field-skills"), (), t("step-skills-empty"))
    budgets = [Budget(t.term(x.episode.name), x.spent(values), x.points, "episodes") for x in lived]
    whole = Budget(
        t("field-skills"), sum(x.spent for x in budgets), sum(x.total for x in budgets), "episodes"
    )
    return CreationStep(
        t("field-skills"),
        tuple(_skill_fields(lived, values)),
        t("step-skills-help", most=HIGHEST_NEW_SCORE),
        tuple(each for each in budgets if each.spent != each.total) or (whole,),
    )


def _skill_fields(lived: list[Period], values: Values) -> Iterator[Field]:
    proposed, totals = proposal(lived, {}), learnt(lived, values)
    for period in lived:
        episode = t.term(period.episode.name)
        for slot in period.slots:
            if slot.usual_speciality:
                names = (read_name(name) for name in slot.offered.trunk.skill_names)
                yield Pick(
                    slot.speciality_key,
                    t("which-speciality", skill=slot.offered.label),
                    options=tuple(
                        Option(str(name).partition("/")[2], name.speciality_label) for name in names
                    ),
                    default=slot.usual_speciality,
                    open=True,
                    section=episode,
                )
            name = slot.skill(values)
            total = totals.get(name, 0)
            label = read_name(name).label
            if total > (values.get(slot.key) or 0):
                label = t("skill-in-all", skill=label, total=total)
            yield Number(
                slot.key, label, default=proposed[slot.key], low=0, high=period.most_in_one, section=episode
            )


def _characteristics(sheet: Sheet) -> CreationStep:
    fields = (
        *(
            Number(x.value, x.label, default=USUAL_SCORE, low=1, high=HIGHEST_NEW_SCORE)
            for x in Characteristic
        ),
        Pick(
            "weakness",
            t("field-weakness"),
            options=Option.for_members(Characteristic),
            rule="floating-points",
        ),
    )
    budget = Budget(t("field-scores"), sum(astuple(sheet.scores)), CHARACTERISTIC_POINTS, "creation")
    return CreationStep(t("field-scores"), fields, t("step-scores-help", points=budget.total), (budget,))


def _qualities(rules: HouseRules, sheet: Sheet) -> CreationStep:
    fields: list[Field] = []
    for each in Characteristic:
        options = Option.for_terms(t, QUALITIES[each])
        fields.append(Pick(f"{each}_quality", each.label, options=options, open=True))
        if isinstance(rules, SecondRules):
            highest = rules.highest_new_quality
            fields.append(
                Number(f"{each}_quality_score", t("quality-score-of"), default=0, low=0, high=highest)
            )
    budgets: tuple[Budget, ...] = ()
    if isinstance(rules, SecondRules):
        spent = sum(map(sheet.quality_score, Characteristic))
        budgets = (Budget(t("field-qualities"), spent, rules.quality_points, "quality-score"),)
    return CreationStep(t("field-qualities"), fields, t("step-qualities-help"), budgets)


def _rifts(rules: HouseRules, sheet: Sheet) -> CreationStep:
    profiles = tuple(
        Option(each.name, t.term(each.name), t.term(each.rift)) for each in rules.offered(rules.profiles)
    )
    fields: list[Field] = [
        Pick("profile", t("field-profile"), options=profiles, rule="profiles", clears=("secondary",))
    ]
    if profile := row_named(rules.profiles, sheet.profile):
        options = Option.for_terms(t, profile.offered)
        fields.append(Picks("secondary", t("field-secondary"), options=options, rule="rifts"))
    budget = Budget(t("field-secondary"), sum(x.score for x in sheet.rifts[1:]), SECONDARY_POINTS, "rifts")
    return CreationStep(t("field-rifts"), fields, t("step-rifts-help", score=REQUIRED_RIFT), (budget,))


def _gear(rules: HouseRules, sheet: Sheet) -> CreationStep:
    level, faces = means(rules, sheet.wealth), rules.amnesia_die
    ruin = Number("ruin", t("ask-ruin", faces=faces), low=1, high=faces, rule="wealth-rest")
    fields = (
        *((ruin,) if rules.amnesia else ()),
        Picks(
            "weapons", t("field-weapons"), options=on_sale(rules.offered(rules.weapons), level), rule="prices"
        ),
        Pick(
            "armour", t("field-armour"), options=on_sale(rules.offered(rules.armours), level), optional=True
        ),
        Words("concept", t("ask-concept"), optional=True),
    )
    budget = Budget(t("field-equipment"), bill(rules, sheet), level.equipment, "wealth")
    help = t("step-gear-help", level=sheet.wealth, name=t.term(level.name), dollars=level.equipment)
    return CreationStep(t("step-gear"), fields, help, (budget,))


_NAMES = tuple(read_data(FOLDER, "names")["names"])

CREATION = Creation(
    steps=steps, build=build, problems=problems, surprise=surprise, names=_NAMES, upgraded=keyed_by_name
)
