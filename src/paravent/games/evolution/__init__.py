"""AmnesYa 2K51, in both editions of its Evolution system."""

from functools import partial
from pathlib import Path

from paravent.engine import Game, Opposition, SheetChecks
from paravent.games.evolution import bare_checks, checks, floating, forms, index, sheet_facts
from paravent.games.evolution.attempt import confrontation_winner
from paravent.games.evolution.character import SecondSheet, Sheet, Vitals
from paravent.games.evolution.house_rules import FirstRules, SecondRules
from paravent.games.evolution.status import status
from paravent.games.evolution.words import t

_FOLDER = Path(__file__).parent

_amnesya = partial(
    Game,
    messages=t,
    folder=_FOLDER,
    vitals_type=Vitals,
    checks=SheetChecks(forms.check_form, checks.check, forms.favourites),
    opposition=Opposition("confrontation", confrontation_winner, values={"confrontation": True}),
    status=status,
    sheet_facts=sheet_facts.describe,
    other_actions=(floating.MOVE, floating.GIVE_BACK),
    offers=floating.offers,
)

EVOLUTION_1 = _amnesya(
    id="evolution1",
    ready_made=_FOLDER / "data" / "evolution1",
    index=index.first,
    rules_type=FirstRules,
    sheet_types=(Sheet,),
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
