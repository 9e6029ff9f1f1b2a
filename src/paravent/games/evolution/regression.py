"""Régressions, which the sheet tallies and the GM puts a price on."""

from paravent.engine import Play
from paravent.games.evolution.character import HIGHEST_TALLY, Character
from paravent.games.evolution.questions import InWords
from paravent.games.evolution.words import t


def tally(character: Character, points: int) -> Character:
    return character.with_sheet(regressions=min(character.sheet.regressions + points, HIGHEST_TALLY))


def regress(play: Play, character: Character, points: int, brisk: bool) -> Character:
    character = tally(character, points)
    rule = "brisk-checks" if brisk else "regression-effect"
    play.note(rule, "regressed", who=character, tally=character.sheet.regressions)
    if brisk:
        return character
    if cost := play.ask(None, "regression", InWords(t("regression-cost", who=character.who), "cost")):
        play.note("regression-effect", "regression-paid", who=character, cost=cost)
    return character
