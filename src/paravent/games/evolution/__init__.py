"""AmnesYa 2K51, in both editions of its Evolution system."""

from functools import partial

from paravent.engine import Game, Opposition, SheetChecks, under
from paravent.games.evolution import index
from paravent.games.evolution.character import FirstSheet, SecondSheet, Stance, Vitals
from paravent.games.evolution.checks import bare, check, roll
from paravent.games.evolution.creation import conversion, extras, steps
from paravent.games.evolution.display import legend, reference, sheet, stat_block
from paravent.games.evolution.fight import actions, combat
from paravent.games.evolution.fighter import Person
from paravent.games.evolution.gear import book, trade, wealth
from paravent.games.evolution.growth import experience
from paravent.games.evolution.health import care, hazards, recovery, status
from paravent.games.evolution.house_rules import FirstRules, SecondRules
from paravent.games.evolution.special import floating, powers
from paravent.games.evolution.words import FOLDER, t

_amnesya = partial(
    Game,
    messages=t,
    folder=FOLDER,
    demo_foes=("voyou", "molosse", "policier"),
    vitals_type=Vitals,
    stance_type=Stance,
    fighter_type=Person,
    checks=SheetChecks(check.check_form, check.check, check.favourites, are_solitary=True),
    opposition=Opposition("confrontation", roll.confrontation_winner, values={"confrontation": True}),
    status=status.status,
    sheet_facts=sheet.describe,
    combat=combat.Rounds(turn_rule="round"),
    casting=powers.Unleashing(),
    fight_actions=actions.FIGHT_ACTIONS,
    other_actions=(
        *under("health", *care.ACTIONS, *hazards.ACTIONS),
        *floating.ACTIONS,
        *under("growth", *experience.ACTIONS),
        *wealth.ACTIONS,
        *trade.ACTIONS,
    ),
    spoils=trade.SPOILS,
    pass_time=recovery.pass_time,
    creation=steps.CREATION,
    scores=experience.scores,
    generators=extras.GENERATORS,
    columns=book.COLUMNS,
    reference=reference.reference,
    calling="concept",
    stat_block=stat_block.stat_block,
    legend=legend.LEGEND,
)

EVOLUTION_1 = _amnesya(
    id="evolution1",
    ready_made=FOLDER / "data" / "evolution1",
    index=index.first,
    rules_type=FirstRules,
    sheet_types=(FirstSheet,),
    bare_checks=bare.FIRST,
)

EVOLUTION_2 = _amnesya(
    id="evolution2",
    ready_made=FOLDER / "data" / "evolution2",
    index=index.second,
    rules_type=SecondRules,
    sheet_types=(SecondSheet,),
    bare_checks=bare.SECOND,
    conversions=(conversion.FROM_FIRST_EDITION,),
)
