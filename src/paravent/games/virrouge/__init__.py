"""Virrouge: a far planet, a d100, and skills that grow and shrink with use."""

from paravent.engine import PASS, WAIT, Casting, Game, Opposition, SheetChecks, read_index, under
from paravent.games.virrouge.character import Sheet, Stance, Vitals
from paravent.games.virrouge.checks import bare, check, roll
from paravent.games.virrouge.creation import extras, steps
from paravent.games.virrouge.display import legend, reference, sheet, stat_block
from paravent.games.virrouge.fight import actions, combat
from paravent.games.virrouge.fighter import Person
from paravent.games.virrouge.gear import book, trade
from paravent.games.virrouge.growth import experience
from paravent.games.virrouge.health import care, status
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import FOLDER, t

VIRROUGE = Game(
    id="virrouge",
    messages=t,
    folder=FOLDER,
    ready_made=FOLDER / "data",
    index=lambda: read_index(FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    stance_type=Stance,
    fighter_type=Person,
    bare_checks=bare.BARE_CHECKS,
    checks=SheetChecks(check.check_form, check.check, check.favourites, are_solitary=True),
    # An expert who did not roll would have a margin of 0, and lose to almost any success.
    opposition=Opposition("opposed", roll.winner, values={"insist": True}),
    status=status.status,
    sheet_facts=sheet.describe,
    combat=combat.Skirmish(turn_rule="turn"),
    casting=Casting(point=0.01),
    fight_actions=actions.FIGHT_ACTIONS,
    idle_offers=(WAIT, PASS),
    other_actions=(*under("health", *care.ACTIONS), *under("growth", *experience.ACTIONS), *trade.ACTIONS),
    spoils=trade.SPOILS,
    pass_time=care.pass_time,
    creation=steps.CREATION,
    scores=experience.scores,
    generators=(extras.EXTRA,),
    columns=book.COLUMNS,
    reference=reference.tables,
    stat_block=stat_block.stat_block,
    legend=legend.LEGEND,
)
