"""AmnesYa 2K51, in both editions of its Evolution system."""

from functools import partial
from pathlib import Path

from paravent.engine import Game, Offer, Opposition, SheetChecks
from paravent.games.evolution import (
    advancement,
    bare_checks,
    care,
    checks,
    equipment,
    floating,
    forms,
    hazards,
    index,
    recovery,
    sheet_facts,
    wealth,
)
from paravent.games.evolution.attempt import confrontation_winner
from paravent.games.evolution.character import Character, FirstSheet, SecondSheet, Vitals, World
from paravent.games.evolution.conversion import FROM_FIRST_EDITION
from paravent.games.evolution.creation import CREATION
from paravent.games.evolution.extras import GENERATORS
from paravent.games.evolution.fight.combat import COMBAT
from paravent.games.evolution.health import Health, health
from paravent.games.evolution.house_rules import FirstRules, SecondRules
from paravent.games.evolution.reference import reference
from paravent.games.evolution.stat_block import stat_block
from paravent.games.evolution.status import status
from paravent.games.evolution.words import t

_FOLDER = Path(__file__).parent
_OFFERS = (care.offers, floating.offers, hazards.offers, advancement.offers, wealth.offers, equipment.offers)


def _offers(world: World, actor: Character) -> list[Offer]:
    topics = (hazards.offers,) if health(world.rules, actor) is Health.DEAD else _OFFERS
    return [offer for topic in topics for offer in topic(world, actor)]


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
        advancement.AWARD,
        advancement.IMPROVE,
        *wealth.ACTIONS,
        *equipment.ACTIONS,
    ),
    offers=_offers,
    combat=COMBAT,
    pass_time=recovery.pass_time,
    creation=CREATION,
    scores=advancement.scores,
    generators=GENERATORS,
    reference=reference,
    stat_block=stat_block,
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
    conversions=(FROM_FIRST_EDITION,),
)
