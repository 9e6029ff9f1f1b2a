"""Imputrescibles: Prohibition Chicago, with zombies."""

from paravent.engine import PASS, WAIT, Game, Opposition, SheetChecks, better_success, read_index, under
from paravent.games.imputrescibles.character import Sheet, Stance, Vitals
from paravent.games.imputrescibles.checks import bare, check
from paravent.games.imputrescibles.creation import extras, steps
from paravent.games.imputrescibles.display import legend, reference, sheet, stat_block
from paravent.games.imputrescibles.fight import actions, combat
from paravent.games.imputrescibles.fighter import Person
from paravent.games.imputrescibles.gear import book, trade
from paravent.games.imputrescibles.growth import experience
from paravent.games.imputrescibles.health import care, status
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.special import chase_board, infection
from paravent.games.imputrescibles.words import FOLDER, t

IMPUTRESCIBLES = Game(
    id="imputrescibles",
    messages=t,
    folder=FOLDER,
    ready_made=FOLDER / "data",
    demo_foes=("caid", "flic", "truand", "zombie"),
    index=lambda: read_index(FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    stance_type=Stance,
    fighter_type=Person,
    bare_checks=bare.BARE_CHECKS,
    checks=SheetChecks(check.check_form, check.check, check.favourites, are_solitary=True),
    opposition=Opposition("opposed", better_success, values={}),
    status=status.status,
    sheet_facts=sheet.describe,
    combat=combat.Brawl(turn_rule="actions"),
    fight_actions=actions.FIGHT_ACTIONS,
    idle_offers=(WAIT, PASS),
    other_actions=(
        *actions.ACTIONS,
        *under("health", *care.ACTIONS),
        *under("growth", *experience.ACTIONS),
        *chase_board.ACTIONS,
        *trade.ACTIONS,
        *infection.ACTIONS,
    ),
    spoils=trade.SPOILS,
    pass_time=care.pass_time,
    creation=steps.CREATION,
    scores=experience.scores,
    generators=(extras.EXTRA,),
    columns=book.COLUMNS,
    reference=reference.tables,
    stat_block=stat_block.stat_block,
    legend=legend.LEGEND,
    boards=chase_board.boards,
)
