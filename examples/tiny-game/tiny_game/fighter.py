"""A character as the rules change it."""

from paravent.engine import Fighter, Play
from tiny_game.character import HEARTS, HouseRules, Sheet, Vitals
from tiny_game.roll import SCORES, bare_check


class Hero(Fighter):
    sheet: Sheet
    rules: HouseRules

    def read_sheet(self) -> None:
        self.checks = {
            name: bare_check(self.rules, score=getattr(self.sheet, name), label=label)
            for name, label in SCORES.items()
        }

    def read_vitals(self, vitals: Vitals) -> None:
        self.hearts = vitals.hearts

    def health(self) -> int:
        return self.hearts

    def can_fight(self) -> bool:
        return self.hearts > 0

    def lose(self, play: Play, points: int, gauge: str) -> int:
        lost = min(points, self.hearts)
        self.hearts -= lost
        return lost

    def regain(self, play: Play, points: int, gauge: str) -> int:
        regained = min(points, HEARTS - self.hearts)
        self.hearts += regained
        return regained
