"""The test with which a target answers intimidation, charm, stealth or a tail."""

from collections.abc import Sequence
from dataclasses import dataclass

from paravent.engine import Choice, Form, Modifier, Play, Question, Values
from paravent.games.simulacres.character import Character, World
from paravent.games.simulacres.energies import Declaration, bonuses, energy_fields, pay, purses
from paravent.games.simulacres.formulas import usual_formula
from paravent.games.simulacres.gauges import left
from paravent.games.simulacres.presets import Preset
from paravent.games.simulacres.roll_under import RollUnder
from paravent.games.simulacres.rolling import hindrance, roll_test
from paravent.games.simulacres.scores import Means
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t
from paravent.language import Text


@dataclass(frozen=True)
class HowHardToResist(Question[Declaration]):
    """Put only to a target who has Energies, and something to pay for them with."""

    target: Character
    attacker: Character
    attempt: Preset
    check: RollUnder

    def text(self) -> Text:
        return t("how-hard-to-resist", attacker=self.attacker.who, attempt=self.attempt.label)

    def choices(self) -> Sequence[Choice[Declaration]]:
        return [Choice("resist", t("resist"), self.advice(), check=self.check, against=self.attacker)]

    def advice(self) -> Declaration:
        return Declaration()

    def form(self) -> Form:
        # Resisting is over in one roll, so there is no call for an EP.
        purse = purses(self.target)[0]
        return energy_fields(self.target, (purse,), most=left(self.target, purse))

    def answer(self, choice: Choice[Declaration], values: Values) -> Declaration:
        return Declaration.of(self.target, values)


def resist(
    play: Play, world: World, attacker: Character, target: Character, attempt: Preset, answer: Preset, mr: int
) -> World:
    formula = usual_formula(world.rules, target.sheet, answer)
    if hindrance(world.rules, target, formula):
        play.note("resist", "cannot-resist", target=target)
        return world
    penalty = Modifier(-mr, t("opposing-margin"), "resist")
    check = sheet_check(world.rules, target, formula, penalty, title=answer.label, blind=answer.blind)
    # Someone who might only overhear, or feel watched, does not know that there is anything to strain for.
    if formula.means is Means.RESISTANCE:
        declared = play.ask(target, "resist", HowHardToResist(target, attacker, attempt, check))
        target = pay(play, target, declared.energies.total, declared.paid_with)
        check = check.modified(*bonuses(declared.energies))
    verdict = roll_test(play, target, "resist", check, against=attacker)
    ending = "foiled" if verdict.succeeded else "works"
    play.note("resist", f"{attempt.id}-{ending}", attacker=attacker, target=target)
    return world.put(target)
