"""All of a character that its dice depend on."""

from dataclasses import dataclass

from paravent.engine.world.hashing import remembered
from paravent.games.evolution.character import Character, Floating, Sheet, Vitals
from paravent.games.evolution.characteristics import Characteristic
from paravent.games.evolution.floating import shifted_score
from paravent.games.evolution.health import Health, health_at
from paravent.games.evolution.house_rules import HouseRules


@dataclass(frozen=True, eq=False)
class Condition:
    """It outlasts most wounds, so the rolls that are made from it are worth remembering."""

    rules: HouseRules
    sheet: Sheet
    floating: Floating
    health: Health

    def score(self, characteristic: Characteristic) -> int:
        return shifted_score(self.sheet, self.floating, characteristic)

    def better_of(self, first: Characteristic, second: Characteristic) -> Characteristic:
        return max(first, second, key=self.score)


# One object for each condition, which can then be compared by identity.
_shared = remembered(Condition)


def condition(rules: HouseRules, character: Character) -> Condition:
    return _condition(rules, character.sheet, character.vitals)


@remembered
def _condition(rules: HouseRules, sheet: Sheet, vitals: Vitals) -> Condition:
    return _shared(rules, sheet, vitals.floating, health_at(rules, sheet, vitals.damage))
