"""What every game is built from. A game imports the engine through this module alone."""

from paravent.engine.actions.action import CHECK, Action, Offer, Timing
from paravent.engine.actions.belongings import Belonging, count_in
from paravent.engine.actions.boards import Board, BoardRow
from paravent.engine.actions.forms import (
    LONGEST_WORDS,
    Field,
    Flag,
    Form,
    Number,
    Option,
    Pick,
    Picks,
    Values,
    Words,
)
from paravent.engine.actions.goods import Purse, Rack, recipient_field
from paravent.engine.actions.improvising import Improvisation, carry_out
from paravent.engine.actions.outright import outright
from paravent.engine.fight.combat import Combat
from paravent.engine.fight.harm import Hit, harm, heal, may_defend
from paravent.engine.fight.manoeuvres import PASS, WAIT
from paravent.engine.fight.order import rank_by_merit, seen_then_hidden, split_ties, tie_dice
from paravent.engine.fight.tactics import (
    GANG,
    PLAIN,
    Tactics,
    last_target,
    next_victim,
    target_for,
    usual_foe,
    worth_attacking,
)
from paravent.engine.fight.targets import options_of, target_field
from paravent.engine.game import BareChecks, Game, Opposition, SheetChecks
from paravent.engine.play.choices import Choice, IllegalError, YesOrNo
from paravent.engine.play.play import Open, Play, Question
from paravent.engine.powers.casting import Casting, announce, backfire
from paravent.engine.powers.conditions import afflict, end_effects
from paravent.engine.powers.formulas import Formula, Numbers, formula, span
from paravent.engine.powers.repertoire import WOUNDS, Knack, stages
from paravent.engine.powers.rows import (
    CheckValues,
    Condition,
    Conditions,
    Empowered,
    Known,
    KnownPowers,
    Power,
    Powered,
    Powers,
    Tags,
    rows_of,
    tags_of,
)
from paravent.engine.powers.ticking import elapse
from paravent.engine.powers.triggers import close_action, land
from paravent.engine.powers.uses import count_use
from paravent.engine.powers.wards import NO_TAGS, aimed, is_vain, require_free, ward_against
from paravent.engine.rolls.amounts import DiceSum, FreeRoll, amount
from paravent.engine.rolls.contests import winning_chance
from paravent.engine.rolls.odds import expected, weighed
from paravent.engine.rolls.outcomes import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS
from paravent.engine.rolls.prepared import Prepared
from paravent.engine.rolls.roll import (
    AnyCheck,
    Check,
    Draw,
    Faces,
    JudgedCheck,
    Outcome,
    Result,
    Roll,
    better_success,
    merged,
)
from paravent.engine.rolls.study import Boost, Study
from paravent.engine.rolls.working import Modifier, Remark, ShownDie, Sum, Throw, Working, nonzero, total_of
from paravent.engine.rule_index import LAST_WORD, Basis, Rule, read_index
from paravent.engine.sheets.catalogues import (
    Catalogued,
    Named,
    RowT,
    offered,
    read_data,
    repeated,
    require_distinct,
    row_named,
)
from paravent.engine.sheets.creation import Budget, Creation, CreationStep, Problem, share_out
from paravent.engine.sheets.discretion import is_avowed
from paravent.engine.sheets.generators import Conversion, Generated, Generator
from paravent.engine.sheets.schema import (
    Among,
    Bookkeeping,
    Distinct,
    Governs,
    Line,
    Name,
    Paragraphs,
    Suggest,
    between,
)
from paravent.engine.sheets.summaries import Cell, ReferenceTable, Row, RuledRow, Score, Stat
from paravent.engine.words import t as common
from paravent.engine.world.clock import DAY, HOUR, MINUTE, WEEK, duration
from paravent.engine.world.fighter import OUTSIDE, Fighter
from paravent.engine.world.frozen import Character, Effect, Id, Stance, World
from paravent.engine.world.scene import Scene, is_a_foe
from paravent.engine.world.status import Gauge, Severity, Status

__all__ = [
    "CHECK",
    "CRITICAL_FAILURE",
    "CRITICAL_SUCCESS",
    "DAY",
    "FAILURE",
    "GANG",
    "HOUR",
    "LAST_WORD",
    "LONGEST_WORDS",
    "MINUTE",
    "NO_TAGS",
    "OUTSIDE",
    "PASS",
    "PLAIN",
    "SUCCESS",
    "WAIT",
    "WEEK",
    "WOUNDS",
    "Action",
    "Among",
    "AnyCheck",
    "BareChecks",
    "Basis",
    "Belonging",
    "Board",
    "BoardRow",
    "Bookkeeping",
    "Boost",
    "Budget",
    "Casting",
    "Catalogued",
    "Cell",
    "Character",
    "Check",
    "CheckValues",
    "Choice",
    "Combat",
    "Condition",
    "Conditions",
    "Conversion",
    "Creation",
    "CreationStep",
    "DiceSum",
    "Distinct",
    "Draw",
    "Effect",
    "Empowered",
    "Faces",
    "Field",
    "Fighter",
    "Flag",
    "Form",
    "Formula",
    "FreeRoll",
    "Game",
    "Gauge",
    "Generated",
    "Generator",
    "Governs",
    "Hit",
    "Id",
    "IllegalError",
    "Improvisation",
    "JudgedCheck",
    "Knack",
    "Known",
    "KnownPowers",
    "Line",
    "Modifier",
    "Name",
    "Named",
    "Number",
    "Numbers",
    "Offer",
    "Open",
    "Opposition",
    "Option",
    "Outcome",
    "Paragraphs",
    "Pick",
    "Picks",
    "Play",
    "Power",
    "Powered",
    "Powers",
    "Prepared",
    "Problem",
    "Purse",
    "Question",
    "Rack",
    "ReferenceTable",
    "Remark",
    "Result",
    "Roll",
    "Row",
    "RowT",
    "Rule",
    "RuledRow",
    "Scene",
    "Score",
    "Severity",
    "SheetChecks",
    "ShownDie",
    "Stance",
    "Stat",
    "Status",
    "Study",
    "Suggest",
    "Sum",
    "Tactics",
    "Tags",
    "Throw",
    "Timing",
    "Values",
    "Words",
    "Working",
    "World",
    "YesOrNo",
    "afflict",
    "aimed",
    "amount",
    "announce",
    "backfire",
    "better_success",
    "between",
    "carry_out",
    "close_action",
    "common",
    "count_in",
    "count_use",
    "duration",
    "elapse",
    "end_effects",
    "expected",
    "formula",
    "harm",
    "heal",
    "is_a_foe",
    "is_avowed",
    "is_vain",
    "land",
    "last_target",
    "may_defend",
    "merged",
    "next_victim",
    "nonzero",
    "offered",
    "options_of",
    "outright",
    "rank_by_merit",
    "read_data",
    "read_index",
    "recipient_field",
    "repeated",
    "require_distinct",
    "require_free",
    "row_named",
    "rows_of",
    "seen_then_hidden",
    "share_out",
    "span",
    "split_ties",
    "stages",
    "tags_of",
    "target_field",
    "target_for",
    "tie_dice",
    "total_of",
    "usual_foe",
    "ward_against",
    "weighed",
    "winning_chance",
    "worth_attacking",
]
