"""A character as the rules change it, with what its sheet prepares."""

from bisect import bisect
from dataclasses import replace
from functools import partial
from typing import Any, Final

from paravent import engine
from paravent.engine import Fighter, Hit, Modifier, Play, Prepared, Severity, expected, tags_of
from paravent.games.evolution.character import (
    HIGHEST_TALLY,
    Floating,
    Reserve,
    SecondSheet,
    Sheet,
    Stance,
    Vitals,
)
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.checks.formulas import Call, Called, Condition, usual_trial
from paravent.games.evolution.checks.roll import Verdict
from paravent.games.evolution.checks.trial import Defence, Trial
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.formulas import (
    CALMLY,
    PARRY,
    Style,
    active_defence,
    attack_trial,
    defending_skill,
    passive_defence,
    potential,
)
from paravent.games.evolution.gear.arms import arsenal, proficiency
from paravent.games.evolution.gear.catalogue import Weapon
from paravent.games.evolution.health.dangers import POISON, Danger
from paravent.games.evolution.health.formulas import (
    FIRST_AID_SKILLS,
    FIRST_AID_TARGET,
    best_skill,
    consciousness_trial,
    soak_trial,
)
from paravent.games.evolution.health.levels import Health, thresholds
from paravent.games.evolution.health.wounds import Exposure, SoakableHit, stay_conscious
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Text

BLEEDING: Final = "bleeding"
"""What `harm` calls the PV that a wound goes on losing: they are no new wound."""

_WOUNDED: Final[int] = Health.WOUNDED.value
_DEAD: Final[int] = Health.DEAD.value
_WORDS: Final = [level.label for level in Health]
_SEVERITIES: Final = [level.severity for level in Health]
_GRAVE: Final = Severity.GRAVE
_ORDINARY_DEFENCE: Final = Defence((Modifier(12, t("defence-base"), "passive-defence"),))


class Arm:
    """A weapon, in one character's hands."""

    def __init__(self, rules: HouseRules, sheet: Sheet, row: Weapon) -> None:
        self.row = row
        self.name: str = row.name
        self.is_melee: bool = not row.ranged
        self.tags: frozenset[str] = tags_of(row.tags)
        self.proficiency: int = proficiency(rules, sheet, row)


class Attack:
    """A weapon and a way to use it, before the target's Défense is known."""

    def __init__(self, who: Condition, arm: Arm, style: Style) -> None:
        self.arm = arm
        self.in_a_rage: bool = style.rage
        self.trial = attack_trial(who, arm.row, style)
        self.potential = potential(who, arm.row, style.rage)

    def usual_damage(self) -> float:
        dice = self.potential
        mean = dice if isinstance(dice, int) else expected(dice, _itself)
        return expected(self.trial.against[_ORDINARY_DEFENCE].check, _damage_of, mean)


def _itself(total: int, given: None) -> int:
    return total


def _damage_of(verdict: Verdict, potential: Any) -> float:
    return float(potential + verdict.margin) if verdict.succeeded else 0.0


class Shape:
    """What a character can do at one level of health."""

    def __init__(self, who: Condition) -> None:
        self.attacks = Prepared[Arm, Prepared[Style, Attack]](
            lambda arm: Prepared[Style, Attack](partial(Attack, who, arm))
        )
        self.usual_damage = Prepared[Arm, float](lambda arm: self.attacks[arm][CALMLY].usual_damage())
        self.guards = Prepared[tuple[bool, int], Trial](lambda x: active_defence(who, x[0], x[1]))
        self.called = Prepared[Call, Called](partial(Called, who))
        self.push = usual_trial(who, Characteristic.VIGUEUR, None, None)
        self.soak = soak_trial(who)
        self.holding_on = Prepared[bool, Trial](lambda hargne: consciousness_trial(who, hargne))
        skill, self.first_aid_skill = best_skill(who, FIRST_AID_SKILLS)
        self.first_aid = usual_trial(who, Characteristic.GENIE, skill, FIRST_AID_TARGET)


class Footing:
    """A sheet with its floating points where they are. Wounds do not lower a passive Défense."""

    def __init__(self, rules: HouseRules, sheet: Sheet, floating: Floating) -> None:
        self.shapes = Prepared[int, Shape](lambda x: Shape(Condition(rules, sheet, floating, Health(x))))
        who = Condition(rules, sheet, floating, Health.FIT)
        self.melee, self.melee_in_a_rage = passive_defence(who, True, False), passive_defence(who, True, True)
        self.afar, self.afar_in_a_rage = passive_defence(who, False, False), passive_defence(who, False, True)


class Build:
    def __init__(self, rules: HouseRules, sheet: Sheet) -> None:
        self.speed: int = sheet.scores.adresse + sheet.has_quality(Characteristic.ADRESSE, "Vif")
        """The actions of a Round, and the key to Ranks."""
        self.thresholds = thresholds(rules, sheet)
        self.hit_points = self.thresholds[_DEAD]
        self._levels = [bisect(self.thresholds, damage) - 1 for damage in range(self.hit_points)]
        self.bleeding_seconds: int = rules.bleeding_seconds
        self.arms = [Arm(rules, sheet, row) for row in arsenal(rules, sheet)]
        self.named: dict[str | None, Arm] = {arm.name: arm for arm in reversed(self.arms)}
        self.parries: bool = defending_skill(rules, sheet, melee=True) == PARRY
        self.learns_by_rolling: bool = isinstance(sheet, SecondSheet)
        self.regression_points: int = edition(rules).regression_points()
        self.openings = Prepared[int, Text](edition(rules).opening_worth)
        self.footings = Prepared[Floating, Footing](lambda floating: Footing(rules, sheet, floating))

    def level_at(self, damage: int) -> int:
        return self._levels[damage] if damage < self.hit_points else _DEAD


class Person(Fighter):
    sheet: Sheet
    rules: HouseRules

    def read_sheet(self) -> None:
        self.build: Build = self.prepared(Build)

    def read_vitals(self, vitals: Vitals) -> None:
        self._set_damage(vitals.damage)
        self.reserves: tuple[Reserve, ...] = vitals.reserves
        self.unconscious: bool = vitals.unconscious
        self.stabilised: bool = vitals.stabilised
        self.first_aid: int = vitals.first_aid
        self.treatments: int = vitals.treatments
        self.treated_at: int = vitals.treated_at
        self.bleeding: int = vitals.bleeding
        self.mending: int = vitals.mending
        self._regressions: int = self.sheet.regressions
        self._learnt: dict[str, int] = {}
        self.is_brisk = False
        """Whether its checks are those of a power, about which nobody is asked anything."""
        self.set_floating(vitals.floating)

    def read_stance(self, stance: Stance) -> None:
        self.weapon: str | None = stance.weapon
        self.opening: int = stance.opening
        self.on_guard: bool = stance.on_guard
        self.raging: bool = stance.raging
        self.declared: int = stance.declared
        self.stealing: bool = stance.stealing

    # The sheet

    def regress(self, points: int) -> int:
        """Gives the new tally."""
        self._regressions = min(self._regressions + points, HIGHEST_TALLY)
        return self._regressions

    def learn(self, parameter: str, points: int) -> None:
        self._learnt[parameter] = self._learnt.get(parameter, 0) + points

    def written_sheet(self) -> Sheet:
        sheet = self.sheet
        if isinstance(sheet, SecondSheet):
            for parameter, points in self._learnt.items():
                sheet = sheet.having_learnt(parameter, points)
        return (
            sheet if sheet.regressions == self._regressions else replace(sheet, regressions=self._regressions)
        )

    def sheet_key(self) -> object:
        """A fight only adds to its experience and its Régressions, on which no roll depends."""
        return None

    # Dice

    def set_floating(self, floating: Floating) -> None:
        self.floating: Floating = floating
        self._footing: Footing = self.build.footings[floating]

    def shape(self) -> Shape:
        return self._footing.shapes[self.level]

    def condition(self) -> Condition:
        return Condition(self.rules, self.sheet, self.floating, Health(self.level))

    def called(self, call: Call) -> Called:
        """Only a fight comes back to the same few checks, through its powers."""
        return self.shape().called[call] if self.is_in_the_fight else Called(self.condition(), call)

    def score(self, characteristic: Characteristic) -> int:
        return self.condition().score(characteristic)

    def arm(self, name: str | None) -> Arm:
        """Failing that one, the first."""
        return self.build.named.get(name) or self.build.arms[0]

    def in_hand(self) -> Arm:
        return self.arm(self.weapon)

    def attack_with(self, arm: Arm, style: Style) -> Attack:
        return self.shape().attacks[arm][style]

    def usual_damage(self) -> float:
        return self.shape().usual_damage[self.in_hand()]

    def seconds_to_live(self) -> int:
        return self.health() * self.build.bleeding_seconds - self.bleeding if self.is_bleeding() else 0

    def odds_of_saving(self, patient: Fighter) -> float:
        return self.shape().first_aid.odds(self, "stabilise")

    def can_shoot(self) -> bool:
        return not all(arm.is_melee for arm in self.build.arms)

    def blow_tags(self) -> list[frozenset[str]]:
        held = self.in_hand()
        return [held.tags] + [arm.tags for arm in self.build.arms if arm is not held]

    def passive_defence(self, melee: bool) -> Defence:
        if self.raging:
            return self._footing.melee_in_a_rage if melee else self._footing.afar_in_a_rage
        return self._footing.melee if melee else self._footing.afar

    def active_defence(self, melee: bool) -> Trial:
        return self.shape().guards[melee, self.passive_defence(melee).value]

    # Wounds

    def health(self) -> int:
        return self.build.hit_points - self.damage

    def word(self) -> Text:
        return _WORDS[self.level]

    def word_after(self, damage: int) -> Text:
        return _WORDS[self.build.level_at(self.damage + damage)]

    def is_alive(self) -> bool:
        return self.level < _DEAD

    def is_gravely_wounded(self) -> bool:
        return self.level == _DEAD - 1

    def is_bleeding(self) -> bool:
        return self.is_critical and not self.stabilised

    def may_faint(self) -> bool:
        return self.is_critical and not self.unconscious

    def can_fight(self) -> bool:
        """Whether it is conscious."""
        return self.level <= _WOUNDED or self.may_faint()

    def severity(self) -> Severity:
        return _GRAVE if self.may_faint() else _SEVERITIES[self.level]

    def require_conscious(self, play: Play) -> None:
        if self.is_alive():
            play.require(self.can_fight(), "consciousness", "is-unconscious", who=self)
        else:
            play.require(False, "health", "is-dead", who=self)

    def stabilise(self, skill: int) -> None:
        self.stabilised, self.first_aid, self.bleeding = True, skill, 0

    def lose(self, play: Play, points: int, gauge: str) -> int:
        if gauge == BLEEDING or points <= 0:
            return self._add_damage(max(points, 0))
        was_bleeding = self.is_bleeding()
        if not self.is_critical:  # These may be left over from a wound that the GM has rubbed out by hand.
            self.unconscious, self.bleeding = False, 0
        self.stabilised, self.first_aid, self.mending = False, 0, 0
        lost = self._add_damage(points)
        if self.is_critical:
            if not was_bleeding:
                play.note("knock-out", "starts-bleeding", who=self)
            stay_conscious(play, self)
        return lost

    def regain(self, play: Play, points: int, gauge: str) -> int:
        return -self._add_damage(-points)

    def lacking(self, gauge: str) -> int:
        return self.damage if self.is_alive() else 0

    def hit_by_a_power(self, play: Play, user: Fighter, points: int, gauge: str) -> Hit:
        return SoakableHit(user, self, points)

    def exposure(self, cause: Fighter | None, danger: Danger, force: int) -> Exposure:
        if danger is POISON:
            resistance = self.score(Characteristic.VIGUEUR) + self.score(Characteristic.HARGNE)
        else:
            resistance = self.passive_defence(False).value
        return Exposure(cause, self, force - resistance, danger.rule, danger.tags)

    def _set_damage(self, damage: int) -> None:
        self.damage: int = damage
        self.level: int = self.build.level_at(damage)
        """Its `Health`, as a number."""
        self.is_critical: bool = _WOUNDED < self.level < _DEAD
        """Knock out or Grièvement blessé: alive, but past healing without help."""

    def _add_damage(self, points: int) -> int:
        if points < 0:
            points = max(points, -self.damage)
        elif points > self.health():
            # A Vigueur that was lowered can leave more damage than there are PV.
            points = max(self.health(), 0)
        self._set_damage(self.damage + points)
        if not self.is_critical:
            self.unconscious, self.stabilised, self.first_aid, self.bleeding = False, False, 0, 0
        return points


Scene = engine.Scene[Person]
