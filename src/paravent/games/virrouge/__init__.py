"""Virrouge: a far planet, a d100, and skills that grow and shrink with use."""

from pathlib import Path

from paravent.engine import BareChecks, Game, Opposition, SheetChecks, read_index
from paravent.games.virrouge import care_forms, checks, forms, health, reserve_forms, sheet_facts, wounds
from paravent.games.virrouge.character import Sheet, Vitals
from paravent.games.virrouge.combat import COMBAT
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t

_FOLDER = Path(__file__).parent

VIRROUGE = Game(
    id="virrouge",
    messages=t,
    folder=_FOLDER,
    ready_made=_FOLDER / "data",
    index=lambda: read_index(_FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    bare_checks=BareChecks(forms.BARE_FORM, checks.bare_check),
    checks=SheetChecks(forms.check_form, checks.check, forms.favourites),
    # An expert who did not roll would have a margin of 0, and lose to almost any success.
    opposition=Opposition("opposed", checks.winner, values={"insist": True}),
    status=health.status,
    sheet_facts=sheet_facts.describe,
    other_actions=(*care_forms.ACTIONS, *reserve_forms.ACTIONS),
    offers=lambda world, actor: [*care_forms.offers(world, actor), *reserve_forms.offers(world, actor)],
    combat=COMBAT,
    pass_time=wounds.pass_time,
)
