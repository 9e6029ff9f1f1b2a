"""What a sheet prepares, for all its working copies."""

from typing import Final

from paravent.engine import Knack, Modifier, Prepared, row_named
from paravent.games.simulacres.character import ABSENT, Creature, Extra, FullSheet, Plan, Sheet, Weave
from paravent.games.simulacres.checks.formulas import (
    ENDURANCE,
    aid_check,
    hindrance,
    sheet_check,
    usual_formula,
)
from paravent.games.simulacres.checks.powers import FormValues, casting_check, power_check, resistance_check
from paravent.games.simulacres.checks.presets import PRESETS, SWIMMING
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.fight.order import Order, at_most
from paravent.games.simulacres.gear.arms import Arm, armour_at, carried
from paravent.games.simulacres.health.body import ZONES, Physique, physique_for
from paravent.games.simulacres.health.zones import Pool, Zone
from paravent.games.simulacres.house_rules import ArmourReduces, HouseRules
from paravent.games.simulacres.scores import Component, Domain, Energies, Formula, Means, Spread
from paravent.games.simulacres.special.grimoire import USUAL_FORMULA, Magic, Spell
from paravent.games.simulacres.words import t

_GRIP: Final = Modifier(-2, t("grip"), "drowning")


class Build:
    def __init__(self, rules: HouseRules, sheet: Sheet) -> None:
        self.is_creature: bool = isinstance(sheet, Creature)
        self.has_combat: bool = not isinstance(sheet, Creature) or sheet.combat != ABSENT
        self.drowns: bool = isinstance(sheet, Creature) and sheet.drowns
        self.passe_seconds: int = rules.passe_seconds

        self.physique: Physique | None = None
        self.resistance = 0
        if isinstance(sheet, FullSheet):
            self.resistance = sheet.means.resistance
            self.physique = physique_for(sheet.components.corps + self.resistance)
        numbers = sheet.numbers if isinstance(sheet, Extra) else sheet
        self.gauges: dict[Pool, int] = {pool: getattr(numbers, pool, 0) for pool in Pool}
        if self.physique is not None:
            self.gauges[Pool.PV] = self.physique.pv
        self.is_localised: bool = self.physique is not None and rules.localised

        energies: Spread = sheet.energies.points
        self.energies = energies
        self.all_out = Prepared[int, Order](lambda x: Order(Plan(energies=Energies(*at_most(energies, x)))))
        """An attack with all the Energies that so many points pay for."""

        arms = [Arm(rules, sheet, row) for row in carried(rules, sheet)]
        self.arms = arms
        self.unarmed = [arm for arm in arms if arm.is_unarmed] or arms
        self.named = Prepared[str, list[Arm]](lambda name: [x for x in arms if row_named([x], name)])
        armour = {zone: armour_at(rules, sheet, zone) for zone in (None, *ZONES)}
        self.evasion: dict[Zone | None, int] = {zone: each.evasion for zone, each in armour.items()}
        self.protection: dict[Zone | None, int] = {zone: each.protection for zone, each in armour.items()}
        self.armour_cuts_total: bool = rules.armour_reduces is ArmourReduces.TOTAL

        swimming = Formula(Component.CORPS, Means.ACTION, Domain.NATUREL, rules.talent(SWIMMING))
        self.can_swim: bool = not hindrance(rules, sheet, swimming)
        self.aid: Formula = usual_formula(rules, sheet, PRESETS["first-aid"])
        self.knows_aid: bool = not self.is_creature and not hindrance(rules, sheet, self.aid)
        # These go by the malaise, and the last one by the PV to treat as well.
        self.endurance = Prepared[int, RollUnder](lambda x: sheet_check(rules, sheet, x, ENDURANCE))
        self.break_free = Prepared[int, RollUnder](lambda x: sheet_check(rules, sheet, x, swimming, _GRIP))
        self.first_aid = Prepared[tuple[int, int, tuple[Modifier, ...]], RollUnder](
            lambda x: aid_check(rules, sheet, x[0], x[1], *x[2])
        )
        self.against_spells = Prepared[int, RollUnder](lambda x: resistance_check(rules, sheet, x))
        self.casts_by_test: bool = rules.magic is Magic.FULL and isinstance(sheet, FullSheet)
        self.castings = Prepared[Weave, Prepared[tuple[int, Knack, int], RollUnder | None]](
            lambda weave: Prepared(lambda x: _casting(rules, sheet, x[0], x[1], x[2], weave))
        )
        """Then by the malaise, the spell as its caster knows it, and its talent."""
        self.tests = Prepared[tuple[int, FormValues, bool], RollUnder | None](
            lambda x: power_check(rules, sheet, x[0], dict(x[1]), x[2])
        )


def _casting(
    rules: HouseRules, sheet: Sheet, malaise: int, knack: Knack, talent: int, weave: Weave
) -> RollUnder | None:
    assert isinstance(knack.row, Spell)
    plain = power_check(rules, sheet, malaise, knack.row.check or USUAL_FORMULA, False)
    return plain and casting_check(plain, knack.row, talent, weave)
