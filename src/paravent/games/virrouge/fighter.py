"""A character as the rules change it, with what its sheet prepares."""

from dataclasses import replace
from operator import attrgetter
from typing import Final

from paravent import engine
from paravent.engine import (
    NO_TAGS,
    Fighter,
    Hit,
    Modifier,
    Play,
    Prepared,
    Severity,
    odds_of,
    require_free,
    row_named,
    weighed,
)
from paravent.games.virrouge.character import (
    BLEEDING_SECONDS,
    LARGEST_LOSS,
    CarriedWeapon,
    Sheet,
    Stance,
    Vitals,
    WornProtection,
)
from paravent.games.virrouge.checks.formulas import skill_check
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.creation.catalogue import Use
from paravent.games.virrouge.fight.blow import TORSO, Blow
from paravent.games.virrouge.gear.arms import Arm, Gear, Piece
from paravent.games.virrouge.gear.catalogue import FISTS
from paravent.games.virrouge.growth.skills import Ability, Training
from paravent.games.virrouge.health.wounds import SEVERITIES, State, fatal_loss, state_at
from paravent.games.virrouge.house_rules import HouseRules
from paravent.language import fold

PV: Final = "pv"
PE: Final = "pe"
_NOW: Final = {state: f"now-{state}" for state in State}
_SCORE: Final = attrgetter("score")


class Build:
    def __init__(self, rules: HouseRules, sheet: Sheet) -> None:
        self.fatal_loss = fatal_loss(sheet.max_pv)
        self.trainings = Prepared[str, Training](lambda name: Training(rules, sheet, name))
        self.names_for = Prepared[Use, list[str]](lambda use: [x.name for x in rules.skills_for(use)])
        self.fists = rules.weapon_damage(row_named(rules.weapons, rules.bare_hands) or FISTS)
        weapons = [(rules.weapon(x.name), x.breakage) for x in sheet.weapons]
        self.weapons = [(rules.weapon_damage(x), breakage, rules.carries_far(x)) for x, breakage in weapons]
        self.protections = [(rules.protection(x.name), x.breakage) for x in sheet.protections]


class Person(Fighter):
    """Skills and gear change in mid-fight: `sheet` is as they were, and `written_sheet` as they are."""

    sheet: Sheet
    rules: HouseRules

    def read_sheet(self) -> None:
        build = self.build = self.prepared(Build)
        self.max_pv: int = self.sheet.max_pv
        self.max_pe: int = self.sheet.max_pe
        self.natural_protection: int = self.sheet.natural_protection
        self.halves_round_up: bool = self.rules.halves_round_up
        self._abilities: dict[str, Ability] = {}
        self.alertness = self.abilities_for(Use.ALERTNESS)
        self.defences = self.abilities_for(Use.DEFENCE)
        self.first_aid = self.abilities_for(Use.FIRST_AID)
        self.fists = Arm(build.fists, self.ability(build.fists.weapon.skill), None, False)
        self.carried = [
            Arm(x, self.ability(x.weapon.skill), breakage, carries_far)
            for x, breakage, carries_far in build.weapons
        ]
        self.pieces = [Piece(row, breakage) for row, breakage in build.protections]
        self._gear: list[Gear] = [*self.carried, *self.pieces]

    def read_vitals(self, vitals: Vitals) -> None:
        self.pv_lost: int = vitals.pv_lost
        self.pe_spent: int = vitals.pe_spent
        self.setback: int = vitals.setback
        self.stabilised: bool = vitals.stabilised
        self.bled_for: int = vitals.bled_for
        self.rested_for: int = vitals.rested_for
        self.breathed_for: int = vitals.breathed_for
        for ability in self._abilities.values():
            if ability.has_changed:
                ability.reset()
        for gear in self._gear:
            gear.breakage = gear.as_written or 0

    def read_stance(self, stance: Stance) -> None:
        self.placed: bool = stance.placed
        self.usual_rank: int | None = stance.usual_rank
        self.goes_first: bool = stance.goes_first
        self.winded: bool = stance.winded
        self.defenceless: bool = stance.defenceless
        self.has_defended: bool = stance.has_defended
        self.off_balance: bool = stance.off_balance
        self.weapon: str = stance.weapon
        self.aided_at: int | None = stance.aided_at

    def written_sheet(self) -> Sheet:
        """A skill is rewritten where it stands, or added at the end, so that no other moves."""
        sheet, grown = (
            self.sheet,
            [each.checks.skill for each in self._abilities.values() if each.has_changed],
        )
        if not grown and all(gear.breakage == gear.as_written for gear in self._gear):
            return sheet
        return replace(
            sheet,
            skills=tuple({fold(each.name): each for each in (*sheet.skills, *grown)}.values()),
            weapons=tuple(
                [CarriedWeapon(sheet.weapons[n].name, x.breakage) for n, x in enumerate(self.carried)]
            ),
            protections=tuple(
                [WornProtection(sheet.protections[n].name, x.breakage) for n, x in enumerate(self.pieces)]
            ),
        )

    # Skills

    def ability(self, name: str) -> Ability:
        """Any name will do: a skill that the sheet lacks is unowned, at its base score."""
        key = fold(name)
        if key not in self._abilities:
            self._abilities[key] = Ability(self.build.trainings[name])
        return self._abilities[key]

    def abilities_for(self, use: Use) -> list[Ability]:
        return [self.ability(name) for name in self.build.names_for[use]]

    def check(
        self, skill: Ability, extra: tuple[Modifier, ...] = (), with_items: bool = True, insist: bool = False
    ) -> PercentileCheck:
        if not extra and with_items and not insist:
            return skill.checks.plain[self.setback]
        now = skill.checks.skill
        return skill_check(
            self.rules, self.sheet, now, self.setback, *extra, with_items=with_items, insist=insist
        )

    def attack_with(self, arm: Arm) -> PercentileCheck:
        """At the torso."""
        checks = arm.skill.checks.attack_off_balance if self.off_balance else arm.skill.checks.attack
        return checks[self.setback]

    # PV and PE

    def health(self) -> int:
        return self.max_pv - self.pv_lost

    def pe(self) -> int:
        """Under 0 where its maximum has fallen below what it had spent."""
        return self.max_pe - self.pe_spent

    def left(self, gauge: str) -> int:
        return max(self.pe(), 0) if gauge == PE else self.health()

    def lacking(self, gauge: str) -> int:
        return 0 if self.is_dead() else self.pe_spent if gauge == PE else self.pv_lost

    def can_pay(self, cost: int) -> bool:
        """In PE alone."""
        return cost <= 0 or self.pe_spent + cost <= self.max_pe

    def state(self) -> State:
        return state_at(self.max_pv, self.pv_lost, self.stabilised)

    def severity(self) -> Severity:
        return SEVERITIES[self.state()]

    def can_fight(self) -> bool:
        return self.pv_lost < self.max_pv

    def is_bleeding(self) -> bool:
        return self.max_pv < self.pv_lost < self.build.fatal_loss and not self.stabilised

    def is_dead(self) -> bool:
        return self.pv_lost >= self.build.fatal_loss

    def require_conscious(self, play: Play) -> None:
        play.require(self.can_fight(), "health", "cannot-act", who=self)

    def require_able(self, play: Play) -> None:
        self.require_conscious(play)
        require_free(play, self, "acting")

    def hit_by_a_power(self, play: Play, user: Fighter, points: int, gauge: str) -> Hit:
        return Blow(user, self, points, NO_TAGS, TORSO, gauge=gauge)

    def lose(self, play: Play, points: int, gauge: str) -> int:
        if points <= 0:
            return 0
        if gauge != PE:
            return self._lose_pv(play, points)
        left = self.max_pe - self.pe_spent
        if left <= 0:
            return 0
        lost = points if points < left else left
        self.pe_spent += lost
        self.breathed_for = 0
        return lost

    def _lose_pv(self, play: Play, points: int) -> int:
        """Any new wound undoes first aid."""
        before, lost = None if self.can_fight() else self.state(), min(points, LARGEST_LOSS - self.pv_lost)
        if not self.is_bleeding():
            self.bled_for = 0
        self.pv_lost += lost
        self.stabilised = False
        if not self.can_fight() and (now := self.state()) is not before:
            play.note("health", _NOW[now], who=self)
        return lost

    def regain(self, play: Play, points: int, gauge: str) -> int:
        regained = max(min(points, self.pe_spent if gauge == PE else self.pv_lost), 0)
        if gauge == PE:
            self.pe_spent -= regained
        elif regained:
            self._regain_pv(play, regained)
        return regained

    def _regain_pv(self, play: Play, points: int) -> None:
        """Any care stops the bleeding."""
        was_conscious, was_bleeding = self.can_fight(), self.is_bleeding()
        self.pv_lost -= points
        self.stabilised, self.bled_for = self.health() < 0, 0
        if not self.pv_lost:
            self.rested_for = 0
        if self.can_fight() and not was_conscious:
            play.note("health", "wakes", who=self)
        elif was_bleeding:
            play.note("health", "stabilised", who=self)

    # Gear

    def arms(self) -> list[Arm]:
        return [*self.carried, self.fists]

    def usual_arm(self) -> Arm:
        """The last one used while it works, else the first that does."""
        first: Arm | None = None
        for arm in self.carried:
            if not arm.breakage:
                if arm.name == self.weapon:
                    return arm
                first = first or arm
        return self.fists if first is None or self.fists.name == self.weapon else first

    def arm(self, name: str) -> Arm:
        """Of two alike, one that works."""
        alike = [arm for arm in self.arms() if arm.name == name]
        return min(alike, key=lambda arm: arm.breakage) if alike else self.usual_arm()

    def working_arms(self) -> list[Arm]:
        """The usual one first."""
        usual = self.usual_arm()
        return [usual, *[arm for arm in self.arms() if arm is not usual and not arm.breakage]]

    def pv_to_live(self) -> int:
        return self.build.fatal_loss - self.pv_lost

    def seconds_to_live(self) -> int:
        return self.pv_to_live() * BLEEDING_SECONDS - self.bled_for if self.is_bleeding() else 0

    def aid_check(self) -> PercentileCheck:
        return weighed(self, "first_aid", self.check(best_first(self.first_aid)[0]))

    def odds_of_saving(self, patient: Fighter) -> float:
        return odds_of(self.aid_check())

    def can_shoot(self) -> bool:
        return any(arm.is_ranged for arm in self.working_arms())

    def blow_tags(self) -> list[frozenset[str]]:
        return [arm.tags for arm in self.working_arms()]

    def usual_damage(self) -> float:
        arm = self.usual_arm()
        return odds_of(self.attack_with(arm)) * arm.average

    def breakable(self) -> list[Gear]:
        return [*[arm for arm in self.carried if arm.breakage or not arm.is_natural], *self.pieces]

    def broken(self) -> list[Gear]:
        return [gear for gear in self._gear if gear.breakage]


def best_first(skills: list[Ability]) -> list[Ability]:
    return skills if len(skills) < 2 else sorted(skills, key=_SCORE, reverse=True)


Scene = engine.Scene[Person]
