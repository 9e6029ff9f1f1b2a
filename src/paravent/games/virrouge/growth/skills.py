"""A skill as the rules change it: a score held between its two thresholds, and the mark beside its name."""

from typing import Final

from paravent.engine import Modifier, Prepared
from paravent.games.virrouge.character import HIGHEST, LOWEST, Mark, Sheet, Skill
from paravent.games.virrouge.checks.formulas import against_a_critical, hindrances, skill_check, skill_on
from paravent.games.virrouge.checks.roll import PercentileCheck
from paravent.games.virrouge.gear.catalogue import Zone
from paravent.games.virrouge.house_rules import HouseRules
from paravent.language import Text

CRITICAL: Final = "critical"
SCORE: Final = "score"
FUMBLE: Final = "fumble"
"""A skill's three numbers, from the lowest to the highest."""

OWNED: Final = Mark.OWNED
STAR: Final = Mark.STAR
CROSS: Final = Mark.CROSS
UNOWNED: Final = Mark.UNOWNED


class Checks:
    """Those that a fight asks of a skill at one point of its growth, each by its roller's setback."""

    def __init__(self, rules: HouseRules, sheet: Sheet, skill: Skill) -> None:
        def family(extra: tuple[Modifier, ...]) -> Prepared[int, PercentileCheck]:
            return Prepared(lambda setback: skill_check(rules, sheet, skill, setback, *extra))

        self.skill = skill
        self.plain = plain = family(())
        self.attack = family(hindrances(rules, Zone.TORSO, off_balance=False))
        self.attack_off_balance = family(hindrances(rules, Zone.TORSO, off_balance=True))
        self.against_a_critical = Prepared[int, PercentileCheck](lambda x: against_a_critical(plain[x]))


class Training:
    """What a sheet prepares for one skill, whichever way it grows."""

    def __init__(self, rules: HouseRules, sheet: Sheet, name: str) -> None:
        self.skill = skill = skill_on(rules, sheet, name)
        self.label: Text = skill.label
        self.pe_cost: int = rules.skill(name).pe_cost
        self.checks = Prepared[tuple[int, int, int, Mark], Checks](
            lambda x: Checks(rules, sheet, Skill(skill.name, x[0], x[1], x[2], x[3]))
        )


class Ability:
    """One character's working copy of a skill."""

    def __init__(self, training: Training) -> None:
        self._training = training
        self.name: str = training.skill.name
        self.label = training.label
        self.pe_cost = training.pe_cost
        self.reset()

    def reset(self) -> None:
        """Goes back to what the sheet says."""
        skill = self._training.skill
        self.critical: int = skill.critical
        self.score: int = skill.score
        self.fumble: int = skill.fumble
        self.set_mark(skill.mark)
        self.has_changed = False

    def set_mark(self, mark: Mark) -> None:
        self.mark = mark
        self._rewrite()

    def is_owned(self) -> bool:
        return self.mark is OWNED or self.mark is STAR

    def value(self, number: str) -> int:
        return self.score if number == SCORE else self.critical if number == CRITICAL else self.fumble

    def reach(self, number: str, points: int) -> int:
        """Where one of its numbers would stop if it moved by `points`: at its neighbours, or sooner."""
        if number == SCORE:
            return max(self.critical, min(self.score + points, self.fumble))
        if number == CRITICAL:
            return max(LOWEST, min(self.critical + points, self.score))
        return max(self.score, min(self.fumble + points, HIGHEST))

    def can_move(self, number: str, points: int) -> bool:
        return self.reach(number, points) == self.value(number) + points

    def move(self, number: str, points: int) -> None:
        if number == SCORE:
            self.score = self.reach(SCORE, points)
        elif number == CRITICAL:
            self.critical = self.reach(CRITICAL, points)
        else:
            self.fumble = self.reach(FUMBLE, points)
        self._rewrite()

    def _rewrite(self) -> None:
        self.checks: Checks = self._training.checks[self.score, self.critical, self.fumble, self.mark]
        self.has_changed = True
