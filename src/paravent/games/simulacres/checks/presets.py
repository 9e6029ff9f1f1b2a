"""The usual tests, each with its formula."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from paravent.games.simulacres.scores import Component, Domain, Means
from paravent.games.simulacres.words import t
from paravent.language import Text

CORPS, INSTINCTS, COEUR, ESPRIT = Component
PERCEPTION, ACTION, DESIR, RESISTANCE = Means
NATUREL, HUMAIN, MATERIEL, VIRTUEL = Domain
SWIMMING, CAMOUFLAGE = "Natation", "Camouflage"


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
    """Any one of them serves. A table may have renamed them."""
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
        Preset("take-cover", CORPS, ACTION, (HUMAIN,), ("Athlétisme", CAMOUFLAGE)),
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

RULED_TALENTS = tuple(sorted({SWIMMING, *(name for preset in PRESETS.values() for name in preset.talents)}))
"""Those that a rule calls for, whether or not anyone has learnt them."""
