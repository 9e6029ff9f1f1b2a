"""A character as the rules change it, with what its sheet prepares."""

from typing import Final

from paravent import engine
from paravent.engine import Fighter, Hit, Play, Prepared, Result, Severity, expected, tags_of
from paravent.games.imputrescibles.character import Fired, Ride, Sheet, Stance, Vitals
from paravent.games.imputrescibles.checks.formulas import (
    Call,
    attack_check,
    called_check,
    check_for,
    weapon_label,
)
from paravent.games.imputrescibles.checks.roll import ThresholdCheck
from paravent.games.imputrescibles.gear.catalogue import FISTS, DamageRoll, Weapon
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.special.grip import let_go
from paravent.games.imputrescibles.special.infection import is_infected
from paravent.language import Text

ROWS: Final = 5
"""A sheet has a row of boxes for each stage but the last, as long as its Constitution."""
_STAGES: Final = list(Stage)


def actions_for(agility: int) -> int:
    return (agility + 1) // 2


class Arm:
    """A weapon, in one character's hands."""

    def __init__(self, rules: HouseRules, sheet: Sheet, row: Weapon) -> None:
        self.row = row
        self.name: str = row.name
        self.label: Text = weapon_label(rules, sheet, row)
        self.shots: int = row.shots
        self.is_firearm: bool = row.is_firearm
        self.average: float = row.average
        self.tags: frozenset[str] = tags_of(row.tags)
        self.damage = DamageRoll(row)
        self.attacks = Prepared[int, ThresholdCheck](lambda x: attack_check(rules, sheet, Stage(x), row))

    def expected_damage(self, stage: int) -> float:
        return expected(self.attacks[stage], _damage_of, self.average)


def _damage_of(blow: Result, average: float) -> float:
    return average + blow.margin if blow.succeeded else 0.0


class Shape:
    """What a character can do at one stage of its wounds."""

    def __init__(self, rules: HouseRules, sheet: Sheet, stage: Stage, arms: list[Arm]) -> None:
        self.label: Text = stage.label_of(sheet)
        self.severity: Severity = stage.severity
        self.initiative = check_for(rules, sheet, stage, "initiative")
        self.dodge = check_for(rules, sheet, stage, "dodge")
        self.parry = check_for(rules, sheet, stage, "parry")
        self.run = check_for(rules, sheet, stage, "run")
        self.called = Prepared[Call, ThresholdCheck](lambda call: called_check(rules, sheet, stage, call))
        self.best_first = sorted(arms, key=lambda arm: -arm.expected_damage(stage.value))
        self.best_damage = self.best_first[0].expected_damage(stage.value)


class Build:
    def __init__(self, rules: HouseRules, sheet: Sheet) -> None:
        self.constitution: int = sheet.ranks.constitution
        self.agility: int = sheet.ranks.agilite
        self.is_undead: bool = sheet.undead
        self.boxes = ROWS * self.constitution
        self.fists = Arm(rules, sheet, rules.weapon(rules.bare_hands) or FISTS)
        rows = dict.fromkeys(rules.weapon(each.name) for each in sheet.weapons)
        self.carried = [Arm(rules, sheet, row) for row in rows if row is not None and row != self.fists.row]
        self.by_name = {arm.name: arm for arm in self.carried}
        arms = [self.fists, *self.carried]
        self.shapes = Prepared[int, Shape](lambda stage: Shape(rules, sheet, Stage(stage), arms))


class Person(Fighter):
    sheet: Sheet
    rules: HouseRules

    def read_sheet(self) -> None:
        self.build: Build = self.prepared(Build)

    def read_vitals(self, vitals: Vitals) -> None:
        self.wounds: int = vitals.wounds
        self.rested: int = vitals.rested
        self.next_care: int = vitals.next_care
        self.ride: Ride | None = vitals.ride
        self._fired: dict[str, int] = {}
        for each in vitals.fired:
            weapon = self.rules.weapon(each.name)
            name = each.name if weapon is None else weapon.name
            self._fired[name] = self._fired.get(name, 0) + each.count

    def read_stance(self, stance: Stance) -> None:
        self.drawn: str = stance.drawn
        self.reloading: int = stance.reloading

    # Wounds

    def _row(self) -> int:
        """The best stage that still has a blank box."""
        return self.wounds // self.build.constitution if self.wounds < self.build.boxes else ROWS

    def stage(self) -> Stage:
        return _STAGES[self._row()]

    def shape(self) -> Shape:
        return self.build.shapes[self._row()]

    def called(self, call: Call) -> ThresholdCheck:
        """Only a fight comes back to the same few checks, through its powers."""
        if self.is_in_the_fight:
            return self.shape().called[call]
        return called_check(self.rules, self.sheet, self.stage(), call)

    def health(self) -> int:
        """Its blank boxes. Under 0 where its Constitution has fallen below what its wounds need."""
        return self.build.boxes - self.wounds

    def is_alive(self) -> bool:
        return self.wounds < self.build.boxes

    def can_fight(self) -> bool:
        return self.is_alive()

    def severity(self) -> Severity:
        return self.shape().severity

    def wound_penalty(self) -> int:
        return self.stage().penalty_of(self.rules, self.sheet)

    def require_alive(self, play: Play) -> None:
        play.require(self.is_alive(), "wound-penalty", "is-dead", who=self)

    def lose(self, play: Play, points: int, gauge: str) -> int:
        return self._fill(play, max(min(points, self.health()), 0))

    def regain(self, play: Play, points: int, gauge: str) -> int:
        return -self._fill(play, -min(points, self.wounds))

    def lacking(self, gauge: str) -> int:
        return self.wounds if self.is_alive() else 0

    def hit_by_a_power(self, play: Play, user: Fighter, points: int, gauge: str) -> Hit:
        return Hit(user, self, points)

    def _fill(self, play: Play, boxes: int) -> int:
        row = self._row()
        self.wounds += boxes
        if self._row() != row and self.is_alive():
            play.note("health", "new-stage", who=self, stage=self.shape().label)
        elif self._row() != row:
            self._fall(play)
        return boxes

    def _fall(self, play: Play) -> None:
        play.note("wound-penalty", "is-destroyed" if self.build.is_undead else "dies", who=self)
        if self.repertoire.powers:
            let_go(play, self)
        if self.conditions and not self.build.is_undead and is_infected(self):
            play.confide("gm", "infection", "may-rise", who=self)

    # Weapons

    def arm(self, name: str) -> Arm:
        arm = self.build.by_name.get(name)
        return self.build.fists if arm is None else arm

    def in_hand(self) -> Arm:
        return self.arm(self.drawn)

    def usable(self) -> Arm:
        """What it can attack with at once."""
        return self.build.fists if self.is_empty(self.in_hand()) else self.in_hand()

    def attack_with(self, arm: Arm) -> ThresholdCheck:
        return arm.attacks[self._row()]

    def usual_damage(self) -> float:
        return self.shape().best_damage

    def can_shoot(self) -> bool:
        return any(arm.is_firearm for arm in self.shape().best_first)

    def blow_tags(self) -> list[frozenset[str]]:
        return [arm.tags for arm in self.shape().best_first]

    def shots_left(self, arm: Arm) -> int:
        return max(arm.shots - self._fired.get(arm.name, 0), 0)

    def is_empty(self, arm: Arm) -> bool:
        return arm.is_firearm and self.shots_left(arm) == 0

    def set_shots(self, arm: Arm, left: int) -> None:
        self._fired[arm.name] = arm.shots - max(left, 0)

    def has_fired(self) -> bool:
        return any(self._fired.values())

    def reload_all(self) -> None:
        self._fired = {}

    @property
    def fired(self) -> tuple[Fired, ...]:
        return tuple(Fired(name, count) for name, count in sorted(self._fired.items()) if count)


Scene = engine.Scene[Person]
