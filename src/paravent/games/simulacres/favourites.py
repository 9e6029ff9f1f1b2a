"""The tests that a character gets in one tap."""

from dataclasses import replace

from paravent.engine import CHECK, Offer
from paravent.games.simulacres.character import ABSENT, Character, Creature, Extra, FullSheet, Vitals, World
from paravent.games.simulacres.formulas import usual_formula
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.presets import PRESETS, Preset
from paravent.games.simulacres.rolling import hindrance
from paravent.games.simulacres.scores import CreatureScore
from paravent.games.simulacres.talents import by_name
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t
from paravent.language import fold

FAVOURITES = 6
_FOR_CREATURES = ("listen", "sneak", "intimidate", "tail")
_FOR_EXTRAS = ("melee", "shoot", "notice", "listen")
# Tests that the GM calls for, rather than ones that a player thinks of.
_REACTIONS = ("sixth-sense", "stand-firm", "resist-charm", "second-thought", "hold-breath")


def favourites(world: World, actor: Character) -> list[Offer]:
    # Chosen as if unhurt, so that a wound does not move the buttons.
    rules, fresh = world.rules, replace(actor, vitals=Vitals())
    match sheet := actor.sheet:
        case FullSheet():
            own, presets = [], _best_presets(rules, fresh, sheet)
        case Creature():
            own = [Offer(CHECK, x.label, {"score": x.value}) for x in CreatureScore if sheet[x] != ABSENT]
            presets = [PRESETS[name] for name in _FOR_CREATURES]
        case Extra():
            own = [Offer(CHECK, t("plain-test")), Offer(CHECK, t("metier-test"), {"in_metier": True})]
            presets = [PRESETS[name] for name in _FOR_EXTRAS]
    usual = [
        Offer(CHECK, preset.label, {"preset": preset.id}, t.term(formula.talent) if formula.talent else None)
        for preset in presets
        if not hindrance(rules, fresh, formula := usual_formula(rules, sheet, preset))
    ]
    return [*own, *usual][:FAVOURITES]


def _best_presets(rules: HouseRules, character: Character, sheet: FullSheet) -> list[Preset]:
    """Those whose talent was learnt come first, then those with the highest value."""

    def appeal(preset: Preset) -> tuple[bool, int]:
        formula = usual_formula(rules, sheet, preset)
        return fold(formula.talent) in by_name(sheet.talents), sheet_check(rules, character, formula).value

    return sorted((x for x in PRESETS.values() if x.id not in _REACTIONS), key=appeal, reverse=True)
