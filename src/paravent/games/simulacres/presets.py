"""The usual tests, each with its formula."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from paravent.engine import Values
from paravent.games.simulacres.character import FullSheet, Sheet
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Formula, Means
from paravent.games.simulacres.talents import by_name, rank
from paravent.games.simulacres.target_value import level_in
from paravent.games.simulacres.words import t
from paravent.language import Text, fold

CORPS, INSTINCTS, COEUR, ESPRIT = Component
PERCEPTION, ACTION, DESIR, RESISTANCE = Means
NATUREL, HUMAIN, MATERIEL, VIRTUEL = Domain


class Theme(StrEnum):
    ACT = "act"
    OBSERVE = "observe"
    PERSUADE = "persuade"
    THINK = "think"

    @property
    def label(self) -> Text:
        return t(f"theme-{self}")


@dataclass(frozen=True)
class Preset:
    id: str
    component: Component
    means: Means
    domains: tuple[Domain, ...]
    """The first is the likeliest."""
    talents: tuple[str, ...] = ()
    """Any one of them serves."""
    resisted_by: str | None = None
    """The test that a target answers with."""
    after_failure: str | None = None
    """The test that gives a second chance."""
    blind: bool = False
    ranged: bool = False

    @property
    def label(self) -> Text:
        return t(f"preset-{self.id}")


THEMES: Mapping[Theme, tuple[Preset, ...]] = {
    Theme.ACT: (
        Preset("melee", CORPS, ACTION, (MATERIEL,), ("Armes blanches",)),
        Preset("brawl", CORPS, ACTION, (HUMAIN,), ("Bagarre", "Close combat")),
        Preset("shoot", CORPS, PERCEPTION, (MATERIEL,), ("Armes à feu", "Armes de trait"), ranged=True),
        Preset("take-cover", CORPS, ACTION, (HUMAIN,), ("Athlétisme", "Camouflage")),
        Preset("sneak", CORPS, ACTION, (HUMAIN,), ("Discrétion",), resisted_by="listen"),
        Preset("drive", ESPRIT, PERCEPTION, (MATERIEL,), ("Conduite", "Pilotage")),
        Preset("first-aid", CORPS, ACTION, (HUMAIN,), ("Premiers soins", "Médecine")),
        Preset("hold-breath", CORPS, RESISTANCE, (HUMAIN,), ("Sang-froid",)),
        Preset("survive", CORPS, RESISTANCE, (HUMAIN,), ("Survie",)),
    ),
    Theme.OBSERVE: (
        Preset("notice", ESPRIT, PERCEPTION, (HUMAIN, MATERIEL), ("Vue",)),
        Preset("listen", CORPS, PERCEPTION, (HUMAIN,), ("Ouïe",)),
        Preset("search", CORPS, PERCEPTION, (HUMAIN, NATUREL, MATERIEL), ("Fouille",)),
        Preset("tail", INSTINCTS, PERCEPTION, (HUMAIN,), ("Filature",), resisted_by="sixth-sense"),
        Preset("find-way", INSTINCTS, PERCEPTION, (NATUREL, HUMAIN), ("Orientation",)),
        Preset("sixth-sense", INSTINCTS, PERCEPTION, (VIRTUEL,), blind=True),
    ),
    Theme.PERSUADE: (
        Preset("fast-talk", ESPRIT, ACTION, (HUMAIN,), ("Baratin",)),
        Preset("intimidate", INSTINCTS, DESIR, (HUMAIN,), ("Intimidation",), resisted_by="stand-firm"),
        Preset("seduce", COEUR, ACTION, (HUMAIN,), ("Séduction",), resisted_by="resist-charm"),
        Preset("calm-animal", INSTINCTS, PERCEPTION, (NATUREL,), ("Dressage",)),
        Preset("stand-firm", ESPRIT, RESISTANCE, (HUMAIN,)),
        Preset("resist-charm", COEUR, RESISTANCE, (HUMAIN,)),
    ),
    Theme.THINK: (
        Preset(
            "cross-check",
            ESPRIT,
            PERCEPTION,
            (VIRTUEL,),
            ("Renseignements", "Scène de crime", "Interrogatoire"),
        ),
        Preset("remember", ESPRIT, DESIR, (VIRTUEL,), ("Mémoire",)),
        Preset("solve", ESPRIT, ACTION, (VIRTUEL,)),
        Preset("create", ESPRIT, DESIR, (VIRTUEL,)),
        Preset("repair", CORPS, ACTION, (MATERIEL,), ("Bricolage", "Mécanique", "Électronique")),
        Preset("defuse", ESPRIT, ACTION, (MATERIEL,), ("Explosifs",), after_failure="second-thought"),
        Preset("second-thought", INSTINCTS, PERCEPTION, (VIRTUEL,), ("Sang-froid",)),
    ),
}
PRESETS = {preset.id: preset for presets in THEMES.values() for preset in presets}

_PRESET_OF_TALENT = {fold(name): preset for preset in reversed(PRESETS.values()) for name in preset.talents}


def usual_formula(rules: HouseRules, sheet: Sheet | None, preset: Preset) -> Formula:
    """The preset's formula, with whichever of its talents this sheet is best at."""
    formula = Formula(preset.component, preset.means, preset.domains[0], _best_talent(rules, sheet, preset))
    if preset.id == "find-way":
        return replace(formula, component=rules.find_way_component, means=rules.find_way_means)
    return formula


def _best_talent(rules: HouseRules, sheet: Sheet | None, preset: Preset) -> str:
    if not isinstance(sheet, FullSheet):
        return ""
    return max(preset.talents, key=lambda name: rank(level_in(rules, sheet, name)), default="")


def chosen_formula(rules: HouseRules, sheet: Sheet | None, preset: Preset | None, chosen: Values) -> Formula:
    """The formula that `chosen` names, checked or not, with the likeliest term wherever it names none."""
    talent = " ".join(str(chosen.get("talent") or "").split())
    if preset is None and talent:
        # A talent that no usual test names is most often knowledge, brought to bear on a problem.
        preset = _PRESET_OF_TALENT.get(fold(talent), PRESETS["solve"])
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
