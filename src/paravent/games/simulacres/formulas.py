"""The formula of a test, from a usual test or a talent, under a table's own names."""

from dataclasses import replace

from paravent.engine import Values
from paravent.games.simulacres.character import FullSheet, Sheet
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.presets import PRESETS, Preset
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Formula, Means
from paravent.games.simulacres.talents import by_name, rank
from paravent.games.simulacres.target_value import level_in
from paravent.language import fold


def talents_for(rules: HouseRules, preset: Preset) -> list[str]:
    return [rules.talent(name) for name in preset.talents]


def _preset_of(rules: HouseRules, talent: str) -> Preset:
    """A talent that no usual test names is most often knowledge, brought to bear on a problem."""
    naming = (x for x in PRESETS.values() if fold(talent) in map(fold, talents_for(rules, x)))
    return next(naming, PRESETS["solve"])


def usual_formula(rules: HouseRules, sheet: Sheet | None, preset: Preset) -> Formula:
    """The preset's formula, with whichever of its talents this sheet is best at."""
    formula = Formula(preset.component, preset.means, preset.domains[0], _best_talent(rules, sheet, preset))
    if preset.id == "find-way":
        return replace(formula, component=rules.find_way_component, means=rules.find_way_means)
    return formula


def _best_talent(rules: HouseRules, sheet: Sheet | None, preset: Preset) -> str:
    if not isinstance(sheet, FullSheet):
        return ""
    return max(talents_for(rules, preset), key=lambda name: rank(level_in(rules, sheet, name)), default="")


def chosen_formula(rules: HouseRules, sheet: Sheet | None, preset: Preset | None, chosen: Values) -> Formula:
    """The formula that `chosen` names, checked or not, with the likeliest term wherever it names none."""
    talent = " ".join(str(chosen.get("talent") or "").split())
    if preset is None and talent:
        preset = _preset_of(rules, talent)
    usual = usual_formula(rules, sheet, preset) if preset else Formula()
    return Formula(
        Component.named(chosen.get("component")) or usual.component,
        Means.named(chosen.get("means")) or usual.means,
        Domain.named(chosen.get("domain")) or usual.domain,
        _as_listed(rules, sheet, talent) or usual.talent,
        CreatureScore.named(chosen.get("score")),
    )


def _as_listed(rules: HouseRules, sheet: Sheet | None, name: str) -> str:
    """One spelling for one talent, so that two tests with it have the same formula."""
    learnt = sheet.talents if isinstance(sheet, FullSheet) else ()
    talent = by_name(rules.starting_levels, learnt).get(fold(name))
    return talent.name if talent else name
