"""The formula of a test, and the value that it makes on any of the three kinds of sheet."""

from dataclasses import replace

from paravent.engine import Modifier, Values, nonzero, row_named
from paravent.games.simulacres.character import ABSENT, METIER_BONUS, Creature, Extra, FullSheet, Sheet
from paravent.games.simulacres.checks.circumstances import bonuses, modifier_of, range_of
from paravent.games.simulacres.checks.presets import PRESETS, Preset
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.gear.catalogue import Style, Weapon
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Formula, Means, Spread
from paravent.games.simulacres.talents import UNUSABLE, Level, Talent, rank
from paravent.games.simulacres.words import t
from paravent.language import Text, fold

ENDURANCE = Formula(Component.CORPS, Means.RESISTANCE, Domain.HUMAIN)
METIER = Modifier(METIER_BONUS, t("field-metier"), "extras")
_BY_STYLE = {Style.UNARMED: PRESETS["brawl"], Style.MELEE: PRESETS["melee"], Style.RANGED: PRESETS["shoot"]}


def starting_level(rules: HouseRules, name: str) -> Level:
    talent = row_named(rules.talents, name)
    return talent.level if talent else rules.unlisted_level


def learnt(sheet: Sheet | None, name: str) -> Talent | None:
    return row_named(reversed(sheet.talents), name) if isinstance(sheet, FullSheet) else None


def level_in(rules: HouseRules, sheet: FullSheet, name: str) -> Level:
    talent = learnt(sheet, name)
    return talent.level if talent else starting_level(rules, name)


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
    talent = learnt(sheet, name) or row_named(rules.talents, name)
    return talent.name if talent else name


def formula_with(rules: HouseRules, sheet: Sheet, weapon: Weapon) -> Formula:
    if isinstance(sheet, Creature):
        return Formula(score=CreatureScore.COMBAT)
    usual = usual_formula(rules, sheet, _BY_STYLE[weapon.style])
    return replace(usual, talent=weapon.talent) if weapon.talent else usual


def hindrance(rules: HouseRules, sheet: Sheet, formula: Formula) -> tuple[str, Text] | None:
    """What keeps this sheet from making this test, after the rule that says so. It lacks its `who`."""
    if isinstance(sheet, Creature) and sheet[formula.creature_score] == ABSENT:
        return "creatures", t("no-such-score", score=formula.creature_score.label)
    if isinstance(sheet, FullSheet) and formula.talent and level_in(rules, sheet, formula.talent) == UNUSABLE:
        return "talents", t("unusable-talent", talent=t.term(formula.talent))
    return None


def sheet_check(
    rules: HouseRules,
    sheet: Sheet,
    malaise: int,
    formula: Formula,
    *circumstances: Modifier,
    title: Text | None = None,
) -> RollUnder:
    talent = 0
    match sheet:
        case FullSheet():
            terms = [
                Modifier(sheet.components[formula.component], formula.component.label, "scores"),
                Modifier(sheet.means[formula.means], formula.means.label, "scores"),
                Modifier(sheet.domains[formula.domain], formula.domain.label, "scores"),
            ]
            if formula.talent:
                level = level_in(rules, sheet, formula.talent)
                talent = rules.forced_level if level == UNUSABLE else level
                rule = "talents" if learnt(sheet, formula.talent) else "starting-levels"
                terms.append(Modifier(talent, t.term(formula.talent), rule))
            title = title or (t.term(formula.talent) if formula.talent else formula.label)
        case Creature():
            score = formula.creature_score
            rating = sheet[score]
            rule = "creatures" if formula.score else "creature-tests"
            terms = [Modifier(rules.absent_rating if rating == ABSENT else rating, score.label, rule)]
            title = title or score.label
        case Extra():
            terms = [Modifier(sheet.numbers.value, sheet.grade.label, "extras")]
    return RollUnder(
        terms=tuple(terms),
        talent=talent,
        modifiers=nonzero(*circumstances, Modifier(malaise, t("malaise"), "malaise")),
        tie_succeeds=rules.tie_succeeds,
        title=title,
    )


Situation = tuple[int, int, int, int, str, int, Spread, int]
"""All that bears on a test in a passe d'armes, in the order that `fight_check` reads it."""


def fight_check(rules: HouseRules, sheet: Sheet, weapon: Weapon, situation: Situation) -> RollUnder:
    outnumbered, outnumbering, evasion, aiming, distance, modifier, energies, malaise = situation
    return sheet_check(
        rules,
        sheet,
        malaise,
        formula_with(rules, sheet, weapon),
        *([METIER] if isinstance(sheet, Extra) and sheet.martial else []),
        Modifier(outnumbered, t("outnumbered"), "outnumbered"),
        Modifier(outnumbering, t("outnumbering"), "outnumbered"),
        Modifier(evasion, t("hard-to-hit"), "armour"),
        Modifier(aiming, t("aimed-zone"), "localised"),
        range_of(distance),
        modifier_of(modifier),
        *bonuses(energies),
        title=None if isinstance(sheet, Creature) else t.term(weapon.name),
    )


def aid_check(rules: HouseRules, sheet: Sheet, malaise: int, pv_lost: int, *more: Modifier) -> RollUnder:
    preset, wound = PRESETS["first-aid"], Modifier(-pv_lost, t("pv-to-treat"), "first-aid-effect")
    return sheet_check(
        rules, sheet, malaise, usual_formula(rules, sheet, preset), wound, *more, title=preset.label
    )
