"""The tests that use a power or a spell, and those that resist one."""

from dataclasses import replace

from paravent.engine import Modifier, Values, nonzero
from paravent.games.simulacres.character import FullSheet, Sheet, Weave
from paravent.games.simulacres.checks.circumstances import bonuses, difficulty_of, modifier_of, range_of
from paravent.games.simulacres.checks.formulas import chosen_formula, hindrance, sheet_check
from paravent.games.simulacres.checks.presets import PRESETS
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Formula, Means
from paravent.games.simulacres.special.grimoire import MAGIC_ART, Spell
from paravent.games.simulacres.words import t
from paravent.language import fold

LEAST_RESISTANCE = 6
_VOID = Modifier(-1, t("void"), "spell-domain")

FormValues = tuple[tuple[str, object], ...]


def power_check(
    rules: HouseRules, sheet: Sheet, malaise: int, asked: Values, resisting: bool
) -> RollUnder | None:
    """What is not aimed at its body, a creature resists with its Résistance surnaturelle, if it has one."""
    formula = chosen_formula(rules, sheet, PRESETS.get(fold(str(asked.get("preset")))), asked)
    if resisting and formula.means is Means.RESISTANCE and formula.component is not Component.CORPS:
        supernatural = replace(formula, score=CreatureScore.SUPERNATURAL)
        formula = formula if hindrance(rules, sheet, supernatural) else supernatural
    if hindrance(rules, sheet, formula):
        return None
    difficulty, modifier = (
        int(fold(str(asked.get(x) or 0)).replace("−", "-")) for x in ("difficulty", "modifier")
    )
    circumstances = (
        difficulty_of(difficulty),
        range_of(fold(asked.get("distance") or "normal")),
        modifier_of(modifier),
    )
    return sheet_check(rules, sheet, malaise, formula, *circumstances)


def casting_check(plain: RollUnder, spell: Spell, talent: int, weave: Weave) -> RollUnder:
    """`plain` is the test of the spell's formula, whose third term is the Domaine."""
    terms = (*plain.terms[:2], _VOID, *plain.terms[3:]) if spell.void else plain.terms
    aids = Modifier(weave.aids, t("casting-aids"), "casting-aids")
    return replace(
        plain,
        terms=(*terms, Modifier(talent, t("spell-talent"), "spell-practice")),
        talent=talent,
        keenness=weave.finer,
        modifiers=nonzero(
            *plain.modifiers, aids, *bonuses(weave.energies.points), modifier_of(weave.modifier)
        ),
        title=t.term(spell.name),
    )


def resistance_check(rules: HouseRules, sheet: Sheet, malaise: int) -> RollUnder:
    score = CreatureScore.SUPERNATURAL
    formula = Formula(Component.ESPRIT, Means.RESISTANCE, Domain.HUMAIN, rules.talent(MAGIC_ART), score)
    own = sheet_check(rules, sheet, malaise, formula, title=t("resist-spell"))
    is_enough = not isinstance(sheet, FullSheet) or own.value - malaise >= LEAST_RESISTANCE
    if is_enough and not hindrance(rules, sheet, formula):
        return own
    return replace(own, terms=(Modifier(LEAST_RESISTANCE, t("resist-spell"), "spell-resistance"),), talent=0)
