"""The test with which a target answers intimidation, charm, stealth or a tail."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paravent.engine import Choice, Form, Modifier, Play, Question, Values
from paravent.games.simulacres.checks.circumstances import bonuses
from paravent.games.simulacres.checks.energies import NOTHING, declared, pay
from paravent.games.simulacres.checks.forms import energy_fields
from paravent.games.simulacres.checks.formulas import sheet_check, usual_formula
from paravent.games.simulacres.checks.presets import Preset
from paravent.games.simulacres.checks.roll import RollUnder
from paravent.games.simulacres.checks.rolling import roll_test
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.scores import Means, Spread
from paravent.games.simulacres.words import t
from paravent.language import Text


@dataclass(frozen=True)
class HowHardToResist(Question[Spread]):
    """Put only to a target who has Energies, and something to pay for them with."""

    target: Figure
    attacker: Figure | None
    attempt: Text
    check: RollUnder

    def text(self) -> Text:
        if self.attacker is None:
            return t("how-hard-to-resist-power", attempt=self.attempt)
        return t("how-hard-to-resist", attacker=self.attacker.who, attempt=self.attempt)

    def choices(self) -> Sequence[Choice[Spread]]:
        return [Choice("resist", t("resist"), self.advice(), check=self.check, against=self.attacker)]

    def advice(self) -> Spread:
        return NOTHING

    def form(self) -> Form:
        # Resisting is over in one roll, so there is no call for an EP.
        return energy_fields(self.target, most=self.target.purse.left)

    def answer(self, choice: Choice[Spread], values: Values) -> Spread:
        return declared(values)


def braced(play: Play, target: Figure, attacker: Figure | None, attempt: Text, check: RollUnder) -> RollUnder:
    """With the Energies that the target puts into it, unless its mind is on a spell."""
    if target.spell_under_way() is not None:
        return check
    spent = play.ask(target, "resist", HowHardToResist(target, attacker, attempt, check))
    pay(play, target, sum(spent), target.purse)
    return check.under(bonuses(spent))


def resist(play: Play, attacker: Figure, target: Figure, attempt: Preset, answer: Preset, mr: int) -> None:
    formula = usual_formula(target.rules, target.sheet, answer)
    if not target.may_try(formula):
        play.note("resist", "cannot-resist", target=target)
        return
    penalty = Modifier(-mr, t("opposing-margin"), "resist")
    check = sheet_check(target.rules, target.sheet, target.malaise, formula, penalty, title=answer.label)
    check = replace(check, blind=answer.blind)
    # Someone who might only overhear, or feel watched, does not know that there is anything to strain for.
    if formula.means is Means.RESISTANCE:
        check = braced(play, target, attacker, attempt.label, check)
    verdict = roll_test(play, target, "resist", check, against=attacker)
    ending = "foiled" if verdict.succeeded else "works"
    play.note("resist", f"{attempt.id}-{ending}", attacker=attacker, target=target)
