"""Virrouge: a far planet, a d100, and skills that grow and shrink with use."""

from pathlib import Path

from paravent.engine import BareChecks, Game, Opposition, SheetChecks, read_index
from paravent.games.virrouge import (
    barter,
    care_forms,
    checks,
    creation,
    extras,
    forms,
    health,
    inventory,
    reference,
    reserve_forms,
    sheet_facts,
    summaries,
    wounds,
)
from paravent.games.virrouge.character import Sheet, Vitals
from paravent.games.virrouge.combat import COMBAT
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.study import STUDY
from paravent.games.virrouge.words import t

_FOLDER = Path(__file__).parent
_OFFERS = (care_forms.offers, reserve_forms.offers, barter.offers, inventory.offers)

VIRROUGE = Game(
    id="virrouge",
    messages=t,
    folder=_FOLDER,
    ready_made=_FOLDER / "data",
    index=lambda: read_index(_FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(Sheet,),
    vitals_type=Vitals,
    bare_checks=BareChecks(forms.BARE_FORM, checks.bare_check, STUDY),
    checks=SheetChecks(forms.check_form, checks.check, forms.favourites),
    # An expert who did not roll would have a margin of 0, and lose to almost any success.
    opposition=Opposition("opposed", checks.winner, values={"insist": True}),
    status=health.status,
    sheet_facts=sheet_facts.describe,
    other_actions=(*care_forms.ACTIONS, *reserve_forms.ACTIONS, barter.BARTER, *inventory.ACTIONS),
    offers=lambda world, actor: [offer for source in _OFFERS for offer in source(world, actor)],
    combat=COMBAT,
    pass_time=wounds.pass_time,
    creation=creation.CREATION,
    scores=summaries.scores,
    generators=(extras.EXTRA,),
    reference=reference.tables,
    stat_block=summaries.stat_block,
)
