"""What a test is told, for each kind of sheet and for a whole group."""

from collections.abc import Iterable
from dataclasses import replace

from paravent.engine import Field, Flag, Form, Number, Option, Pick, Values, common, options_of
from paravent.games.simulacres.character import ABSENT, METIER_BONUS, Creature, FullSheet
from paravent.games.simulacres.checks.circumstances import DIFFICULTIES, RANGES
from paravent.games.simulacres.checks.formulas import chosen_formula, starting_level, talents_for
from paravent.games.simulacres.checks.presets import PRESETS, THEMES, Preset
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import (
    HIGHEST_SCORE,
    Component,
    CreatureScore,
    Domain,
    Energy,
    Formula,
    Labelled,
    Means,
    Row,
)
from paravent.games.simulacres.talents import Talent, by_name, level_label
from paravent.games.simulacres.words import t
from paravent.language import Signed, Text, fold

MODIFIER = Number("modifier", common("modifier"), default=0, low=-30, high=30, advanced=True)


def _signed(points: int) -> Text | None:
    return t("level", level=Signed(points)) if points else None


_PRESET = Pick(
    "preset",
    t("preset"),
    options=tuple(
        Option(preset.id, preset.label, group=theme.label)
        for theme, presets in THEMES.items()
        for preset in presets
    ),
    optional=True,
    rule="usual-tests",
    clears=("component", "means", "domain", "talent", "score"),
)
DIFFICULTY = Number(
    "difficulty",
    t("difficulty"),
    default=0,
    low=-12,
    high=12,
    shortcuts=tuple(
        Option(n, _signed(n) or "0", t(f"difficulty-{name}")) for n, name in DIFFICULTIES.items()
    ),
    rule="difficulty",
)
DISTANCE = Pick(
    "distance",
    t("distance"),
    options=tuple(Option(name, t(f"range-{name}"), _signed(points)) for name, points in RANGES.items()),
    default="normal",
    rule="range",
)
_IN_METIER = Flag("in_metier", t("in-metier", bonus=Signed(METIER_BONUS)), personal=True, rule="extras")


def check_form(scene: Scene, actor: Figure | None, given: Values) -> Form:
    sheet = actor.sheet if actor else None
    preset = PRESETS.get(fold(str(given.get("preset"))))
    formula = chosen_formula(scene.rules, sheet, preset, given)
    proposed = chosen_formula(scene.rules, sheet, preset, {} if preset else {"talent": given.get("talent")})
    fields: list[Field] = [_PRESET]
    if sheet is None or isinstance(sheet, FullSheet):
        usual_talent = proposed.talent if preset else ""
        fields += [*_rows(sheet, preset, proposed), _talent(scene.rules, sheet, preset, usual_talent)]
    else:
        # These sheets have no use for a formula, but take the one that the GM gave a whole group.
        asked = (*_rows(None, preset, proposed), _talent(scene.rules, None, preset, ""))
        fields.append(_creature_score(sheet) if isinstance(sheet, Creature) else _IN_METIER)
        fields += [replace(field, advanced=True) for field in asked if field.name in given]
    if actor and preset and preset.resisted_by:
        fields.append(_target(scene, actor, PRESETS[preset.resisted_by]))
    if preset and preset.ranged:
        fields.append(DISTANCE)
    fields.append(DIFFICULTY)
    if actor and not (preset and preset.blind):
        fields += [*_effort_fields(actor, formula), *spending_fields(actor, given)]
    return (*fields, MODIFIER)


def _rows(sheet: FullSheet | None, preset: Preset | None, proposed: Formula) -> list[Field]:
    def row(name: str, label: Text, members: Iterable[Labelled], scores: Row | None) -> Pick:
        options = tuple(Option(x.value, x.label, str(scores[x]) if scores else None) for x in members)
        # A preset settles its terms, so they are folded away until someone wants another approach.
        is_settled = preset is not None and not (name == "domain" and has_choice)
        default = getattr(proposed, name).value
        return Pick(name, label, options=options, default=default, advanced=is_settled, rule="scores")

    has_choice = preset is not None and len(preset.domains) > 1
    domain_label = t(f"preset-{preset.id}.domain") if preset and has_choice else t("domain")
    return [
        row("component", t("component"), Component, sheet.components if sheet else None),
        row("means", t("means"), Means, sheet.means if sheet else None),
        row("domain", domain_label, Domain, sheet.domains if sheet else None),
    ]


def _talent(rules: HouseRules, sheet: FullSheet | None, preset: Preset | None, default: str) -> Pick:
    """The talents that fit the preset, or else those on the sheet, and all the others folded away."""
    learnt = sheet.talents if sheet else ()
    fitting = tuple(Talent(x, starting_level(rules, x)) for x in talents_for(rules, preset)) if preset else ()
    at_hand = by_name(fitting or learnt)
    options = [
        Option(
            talent.name,
            t.term(talent.name),
            level_label(talent.level) if sheet else None,
            group=None if key in at_hand else t("other-talents"),
        )
        for key, talent in sorted(by_name(fitting, rules.offered(rules.talents), learnt).items())
    ]
    options.sort(key=lambda option: option.group is not None)
    return Pick(
        "talent",
        t("talent"),
        options=tuple(options),
        default=default or None,
        optional=True,
        open=True,
        advanced=preset is not None and (preset.blind or len(preset.talents) == 1),
        rule="talents",
    )


def energy_fields(actor: Figure, most: int = HIGHEST_SCORE) -> list[Field]:
    return [
        Number(energy.value, energy.label, default=0, low=0, high=score, personal=True, rule="energy")
        for energy in Energy
        if (score := min(actor.sheet.energies[energy], most))
    ]


def spending_fields(actor: Figure, given: Values) -> list[Field]:
    """How to pay stays folded away while there is nothing to pay for."""
    fields = energy_fields(actor)
    if not fields or actor.build.is_creature:
        return fields
    options = Option.for_ids(t, "pay", ("ps", "ep"))
    most = actor.sheet.energies.total
    if actor.rules.has_magic and most > 1:
        options += (Option("both", t("pay-both")),)
    purse = Pick("paid_with", t("paid-with"), options=options, default="ps", personal=True, rule="energy")
    fields.append(replace(purse, advanced=not any(given.get(energy) for energy in Energy)))
    if given.get("paid_with") == "both":
        label = t("field-ep_share")
        fields.append(
            Number("ep_share", label, default=1, low=1, high=most, personal=True, rule="mixed-payment")
        )
    return fields


def _effort_fields(actor: Figure, formula: Formula) -> list[Field]:
    if not (effort := actor.effort):
        return []
    label = t("same-action", bonus=Signed(effort.energies.total))
    return [Flag("same_action", label, default=effort.formula == formula, personal=True, rule="same-action")]


def _creature_score(sheet: Creature) -> Pick:
    options = tuple(Option(x.value, x.label, str(sheet[x])) for x in CreatureScore if sheet[x] != ABSENT)
    return Pick("score", t("score"), options=options, optional=True, rule="creatures")


def _target(scene: Scene, actor: Figure, answer: Preset) -> Pick:
    others = options_of(scene.others(actor))
    return Pick("target", t("target", test=answer.label), options=others, optional=True, rule="resist")
