"""The tests that a character gets in one tap."""

from paravent.engine import CHECK, Offer
from paravent.games.simulacres.character import ABSENT, Creature, Extra, FullSheet
from paravent.games.simulacres.checks.formulas import hindrance, learnt, sheet_check, usual_formula
from paravent.games.simulacres.checks.presets import PRESETS, Preset
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import CreatureScore
from paravent.games.simulacres.words import t

FAVOURITES = 6
_FOR_CREATURES = ("listen", "sneak", "intimidate", "tail")
_FOR_EXTRAS = ("melee", "shoot", "notice", "listen")
# Tests that the GM calls for, rather than ones that a player thinks of.
_REACTIONS = ("sixth-sense", "stand-firm", "resist-charm", "second-thought", "hold-breath")


def favourites(scene: Scene, actor: Figure) -> list[Offer]:
    # Chosen as if unhurt, so that a wound does not move the buttons.
    rules = scene.rules
    match sheet := actor.sheet:
        case FullSheet():
            own, presets = [], _best_presets(rules, sheet)
        case Creature():
            own = [Offer(CHECK, x.label, {"score": x.value}) for x in CreatureScore if sheet[x] != ABSENT]
            presets = [PRESETS[name] for name in _FOR_CREATURES]
        case Extra():
            own = [Offer(CHECK, t("plain-test")), Offer(CHECK, t("metier-test"), {"in_metier": True})]
            presets = [PRESETS[name] for name in _FOR_EXTRAS]
    usual = [
        Offer(CHECK, preset.label, {"preset": preset.id}, t.term(formula.talent) if formula.talent else None)
        for preset in presets
        if not hindrance(rules, sheet, formula := usual_formula(rules, sheet, preset))
    ]
    return [*own, *usual][:FAVOURITES]


def _best_presets(rules: HouseRules, sheet: FullSheet) -> list[Preset]:
    """Those whose talent was learnt come first, then those with the highest value."""

    def appeal(preset: Preset) -> tuple[bool, int]:
        formula = usual_formula(rules, sheet, preset)
        return bool(learnt(sheet, formula.talent)), sheet_check(rules, sheet, 0, formula).value

    return sorted((x for x in PRESETS.values() if x.id not in _REACTIONS), key=appeal, reverse=True)
