"""What every game is built from."""

from paravent.engine.actions.action import CHECK, Action, Offer, Timing
from paravent.engine.actions.forms import Field, Flag, Form, Number, Option, Pick, Picks, Values, Words
from paravent.engine.fight.combat import Combat, Tactics
from paravent.engine.game import BareChecks, Game, Opposition, SheetChecks
from paravent.engine.play.play import Choice, IllegalError, Open, Play, Question
from paravent.engine.rolls.roll import Check, Faces, Outcome, Result, Roll, better_success, merged
from paravent.engine.rolls.working import Modifier, Remark, ShownDie, Sum, Throw, Working, nonzero, total_of
from paravent.engine.rule_index import LAST_WORD, Basis, Rule, read_index
from paravent.engine.sheets.schema import Among, Governs, Line, Name, Paragraphs, Suggest, between
from paravent.engine.sheets.summaries import Score
from paravent.engine.words import t as common
from paravent.engine.world.frozen import Character, Id, Stance, World
from paravent.engine.world.status import Gauge, Severity, Status

__all__ = [
    "CHECK",
    "LAST_WORD",
    "Action",
    "Among",
    "BareChecks",
    "Basis",
    "Character",
    "Check",
    "Choice",
    "Combat",
    "Faces",
    "Field",
    "Flag",
    "Form",
    "Game",
    "Gauge",
    "Governs",
    "Id",
    "IllegalError",
    "Line",
    "Modifier",
    "Name",
    "Number",
    "Offer",
    "Open",
    "Opposition",
    "Option",
    "Outcome",
    "Paragraphs",
    "Pick",
    "Picks",
    "Play",
    "Question",
    "Remark",
    "Result",
    "Roll",
    "Rule",
    "Score",
    "Severity",
    "SheetChecks",
    "ShownDie",
    "Stance",
    "Status",
    "Suggest",
    "Sum",
    "Tactics",
    "Throw",
    "Timing",
    "Values",
    "Words",
    "Working",
    "World",
    "better_success",
    "between",
    "common",
    "merged",
    "nonzero",
    "read_index",
    "total_of",
]
