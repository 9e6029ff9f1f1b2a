"""AmnesYa 2K51, in both editions of its Evolution system."""

from functools import partial
from pathlib import Path

from paravent.engine import Game, Offer, Opposition, SheetChecks
from paravent.games.evolution import (
    bare_checks,
    care,
    checks,
    floating,
    forms,
    hazards,
    index,
    recovery,
    sheet_facts,
)
from paravent.games.evolution.attempt import confrontation_winner
from paravent.games.evolution.character import Character, FirstSheet, SecondSheet, Vitals, World
from paravent.games.evolution.fight.combat import COMBAT
from paravent.games.evolution.house_rules import FirstRules, SecondRules
from paravent.games.evolution.status import status
from paravent.games.evolution.words import t

_FOLDER = Path(__file__).parent


def _offers(world: World, actor: Character) -> list[Offer]:
    return [*care.offers(world, actor), *floating.offers(world, actor), *hazards.offers(world, actor)]


_amnesya = partial(
    Game,
    messages=t,
    folder=_FOLDER,
    demo_foes=("voyou", "molosse", "policier"),
    vitals_type=Vitals,
    checks=SheetChecks(forms.check_form, checks.check, forms.favourites),
    opposition=Opposition("confrontation", confrontation_winner, values={"confrontation": True}),
    status=status,
    sheet_facts=sheet_facts.describe,
    other_actions=(
        floating.MOVE,
        floating.GIVE_BACK,
        care.STABILISE,
        care.MEDICINE,
        *hazards.HARMS,
        hazards.HEAL,
        hazards.HOLD_ON,
    ),
    offers=_offers,
    combat=COMBAT,
    pass_time=recovery.pass_time,
)

EVOLUTION_1 = _amnesya(
    id="evolution1",
    ready_made=_FOLDER / "data" / "evolution1",
    index=index.first,
    rules_type=FirstRules,
    sheet_types=(FirstSheet,),
    bare_checks=bare_checks.FIRST,
)

EVOLUTION_2 = _amnesya(
    id="evolution2",
    ready_made=_FOLDER / "data" / "evolution2",
    index=index.second,
    rules_type=SecondRules,
    sheet_types=(SecondSheet,),
    bare_checks=bare_checks.SECOND,
)
