"""Imputrescibles: Prohibition Chicago, with zombies."""

from pathlib import Path

from paravent.engine import BareChecks, Game, Opposition, SheetChecks, better_success, read_index
from paravent.games.imputrescibles import (
    advancement,
    chase_board,
    checks,
    combat,
    creation,
    extras,
    forms,
    health,
    recovery,
    reference,
    sheet_facts,
    trade,
)
from paravent.games.imputrescibles.character import Sheet, Vitals
from paravent.games.imputrescibles.house_rules import HouseRules
from paravent.games.imputrescibles.study import STUDY
from paravent.games.imputrescibles.words import t

_FOLDER = Path(__file__).parent

IMPUTRESCIBLES = Game(
    id="imputrescibles",
    messages=t,
    folder=_FOLDER,
    ready_made=_FOLDER / "data",
    index=lambda: read_index(_FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    bare_checks=BareChecks(forms.BARE_FORM, checks.bare_check, STUDY),
    checks=SheetChecks(forms.check_form, checks.check, forms.favourites),
    opposition=Opposition("opposed", better_success, values={}),
    status=health.status,
    sheet_facts=sheet_facts.describe,
    combat=combat.COMBAT,
    other_actions=(
        *combat.ACTIONS,
        *recovery.ACTIONS,
        *chase_board.ACTIONS,
        *advancement.ACTIONS,
        *trade.ACTIONS,
    ),
    offers=lambda world, actor: [
        offer
        for part in (combat, recovery, advancement, chase_board, trade)
        for offer in part.offers(world, actor)
    ],
    pass_time=recovery.pass_time,
    creation=creation.CREATION,
    scores=advancement.scores,
    generators=(extras.EXTRA,),
    reference=reference.tables,
    stat_block=reference.stat_block,
    boards=chase_board.boards,
)
