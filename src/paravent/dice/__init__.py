"""Dice notation, rolling and exact distributions."""

from paravent.dice.errors import NotationError, RollError, TooCostlyError, ZeroDivisorError
from paravent.dice.odds.formulas import distribution, keep_highest
from paravent.dice.odds.result import Distribution
from paravent.dice.parser import parse, parse_single
from paravent.dice.rolling import Rolled, RolledDie, RolledTerm, evaluate, evaluate_all
from paravent.dice.sources import D6, D100, FUDGE, Dice, Die, EnteredDice, EnteredDiceError, RandomDice
from paravent.dice.syntax import Expression

__all__ = [
    "D6",
    "D100",
    "FUDGE",
    "Dice",
    "Die",
    "Distribution",
    "EnteredDice",
    "EnteredDiceError",
    "Expression",
    "NotationError",
    "RandomDice",
    "RollError",
    "Rolled",
    "RolledDie",
    "RolledTerm",
    "TooCostlyError",
    "ZeroDivisorError",
    "distribution",
    "evaluate",
    "evaluate_all",
    "keep_highest",
    "parse",
    "parse_single",
]
