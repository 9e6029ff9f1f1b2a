"""Taking damage: soaking it, and staying conscious after it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from paravent.engine import Choice, Fighter, Hit, Play, YesOrNo, harm, ward_against
from paravent.games.evolution.checks.trial import undergo
from paravent.games.evolution.edition import edition
from paravent.games.evolution.words import t

if TYPE_CHECKING:
    from paravent.games.evolution.fighter import Person


def soak(play: Play, victim: Person, damage: int) -> int:
    """The damage that is left. It costs nothing, so nobody is asked."""
    if damage <= 0 or not victim.can_fight():
        return damage
    soaked: int = undergo(play, victim, "soak", victim.shape().soak).margin
    if soaked >= damage:
        play.note("soak", "soaked-all", who=victim)
        return 0
    if soaked <= 0:
        return damage
    play.note("soak-roll", "soaked", who=victim, soaked=soaked)
    return damage - soaked


def wound(play: Play, victim: Person, damage: int, rule: str = "health") -> int:
    if damage <= 0:
        return 0
    play.note(rule, "wounded", who=victim, lost=damage, health=victim.word_after(damage))
    return harm(play, victim, damage)


class SoakableHit(Hit):
    """Armour raises Défense and stops no damage. What a piercing blow ignores is the soak."""

    def inflict(self, play: Play) -> int:
        victim: Any = self.target
        return wound(play, victim, self.damage if self.ignores_armour else soak(play, victim, self.damage))


class Exposure(Hit):
    """What is left of a hazard's dice past the victim's own resistance."""

    def __init__(
        self, cause: Fighter | None, victim: Person, damage: int, rule: str, tags: frozenset[str]
    ) -> None:
        super().__init__(cause, victim, max(damage, 0), 0, tags)
        self.victim = victim
        self.rule = rule

    def _after_the_soak(self, play: Play) -> int:
        may_soak = self.rule == "elements" and not self.ignores_armour
        return soak(play, self.victim, self.damage) if may_soak else self.damage

    def inflict(self, play: Play) -> int:
        damage = self._after_the_soak(play)
        if not damage:
            play.note(self.rule, "unharmed", who=self.victim)
        return wound(play, self.victim, damage, self.rule)

    def endured(self, play: Play) -> int:
        """What it comes to at one beat of a condition, which then takes the PV itself."""
        return self._after_the_soak(play) if ward_against(self.victim, self.tags) is None else 0


def stay_conscious(play: Play, victim: Person) -> None:
    if not victim.may_faint():
        return
    holding_on = victim.shape().holding_on
    steady, raging = holding_on[False], holding_on[True]

    def question() -> YesOrNo:
        return YesOrNo(
            t("hold-on"),
            Choice("hargne", t("hold-on-hargne"), True, edition(victim.rules).hargne_label, raging.check),
            Choice("steady", t("hold-on-steady"), False, check=steady.check),
        )

    hargne_helps = raging.odds(victim, "consciousness") > steady.odds(victim, "consciousness")
    trial = raging if play.whether(victim, "consciousness", hargne_helps, question) else steady
    victim.unconscious = not undergo(play, victim, "consciousness", trial).succeeded
    victim.reckon()
    rule = "consciousness" if victim.is_gravely_wounded() else "knock-out"
    play.note(rule, "passes-out" if victim.unconscious else "holds-on", who=victim)
