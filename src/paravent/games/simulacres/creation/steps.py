"""The five steps of making a character."""

from collections.abc import Iterator
from dataclasses import replace

from paravent.engine import CreationStep, Field, Number, Option, Pick, Picks, Values, Words, row_named
from paravent.games.simulacres.character import FullSheet
from paravent.games.simulacres.creation.choices import PURCHASES, build
from paravent.games.simulacres.creation.legality import (
    ADVENTURE_POINTS,
    Share,
    adventure_budget,
    metier_budget,
    shares,
)
from paravent.games.simulacres.creation.magic import school_fields, spell_fields
from paravent.games.simulacres.gear.trade import armour_options, weapon_options
from paravent.games.simulacres.growth.costs import HOBBY_COST, talent_cost
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.talents import HOBBIES, Talent, level_label, rank
from paravent.games.simulacres.words import t
from paravent.language import Text, fold


def steps(rules: HouseRules, values: Values) -> list[CreationStep]:
    sheet, (components, means, domains) = build(rules, values), shares(rules)
    shared = _sharing(domains.label, t("help-domains"), sheet, domains)
    return [
        CreationStep(
            t("field-metier"), _metier_fields(rules, sheet), t("help-metier"), (metier_budget(rules, sheet),)
        ),
        _sharing(t("step-scores"), t("help-scores"), sheet, components, means),
        replace(shared, fields=(*shared.fields, *school_fields(rules))),
        CreationStep(
            t("field-experience"),
            (*spell_fields(rules, sheet), *_purchase_fields(rules, sheet)),
            t("help-adventure-points", points=ADVENTURE_POINTS),
            (adventure_budget(rules, sheet),),
        ),
        CreationStep(t("step-gear"), _gear_fields(rules), t("help-gear")),
    ]


def usual_scores(share: Share) -> dict[str, int]:
    """Those of a blank sheet, which leave few taps to make."""
    return {member.value: min(score, share.span[-1]) for member, score in share.scores(FullSheet()).items()}


def _sharing(title: Text, advice: Text, sheet: FullSheet, *parts: Share) -> CreationStep:
    fields = [
        Number(name, t(f"choose-{name}"), default=usual, low=share.span[0], high=share.span[-1])
        for share in parts
        for name, usual in usual_scores(share).items()
    ]
    return CreationStep(title, fields, advice, tuple(share.budget(sheet) for share in parts))


def _metier_fields(rules: HouseRules, sheet: FullSheet) -> tuple[Field, ...]:
    metier = row_named(rules.metiers, sheet.metier)
    main, others = ((metier.talent,), metier.others) if metier else ((), ())

    def talents(in_view: tuple[str, ...]) -> tuple[Option, ...]:
        rest = (x for x in rules.offered(rules.talents) if fold(x.name) not in map(fold, in_view))
        return (
            *Option.for_terms(t, in_view),
            *(Option(x.name, t.term(x.name), level_label(x.level), t("other-talents")) for x in rest),
        )

    return (
        Pick(
            "metier",
            t("field-metier"),
            options=Option.for_terms(t, (each.name for each in rules.offered(rules.metiers))),
            open=True,
            clears=("main_talent", "metier_talents"),
            rule="metiers",
        ),
        Pick(
            "main_talent", t("metier-main"), options=talents(main), default=next(iter(main), None), open=True
        ),
        Picks("metier_talents", t("metier-others"), options=talents(others), default=others),
    )


def _purchase_fields(rules: HouseRules, sheet: FullSheet) -> Iterator[Field]:
    def option(talent: Talent, level: int) -> Option:
        # The métier's talents stay listed, so that going back to change métier spoils no choice.
        if fold(talent.name) in map(fold, sheet.metier_talents):
            return Option(talent.name, t.term(talent.name), group=t("given-by-metier"))
        price = t("price", points=talent_cost(talent.level, level))
        return Option(
            talent.name,
            t.term(talent.name),
            group=t("from-level", level=level_label(talent.level), price=price),
        )

    for field, level in PURCHASES.items():
        options = tuple(option(x, level) for x in rules.offered(rules.talents) if rank(x.level) < level)
        options = tuple(sorted(options, key=lambda each: each.group == t("given-by-metier")))
        yield Picks(field, t("raised-to", level=level_label(level)), options=options, advanced=level < -2)
    yield Picks("hobbies", t("hobbies-at", points=HOBBY_COST), options=Option.for_terms(t, HOBBIES))
    yield Words("own_hobbies", t("own-hobbies"), optional=True)
    yield Words("own_talents", t("own-talents"), optional=True, advanced=True, rule="starting-levels")


def _gear_fields(rules: HouseRules) -> tuple[Field, ...]:
    return (
        Picks("weapons", t("field-weapons"), options=weapon_options(rules), rule="weapons"),
        Pick("armour", t("armour-on-torso"), options=armour_options(rules), optional=True, rule="armour"),
        Words("description", t("in-one-line"), optional=True),
    )
