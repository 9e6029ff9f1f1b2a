"""SimulacreS Alternative: any story, from one Composante, one Moyen and one Domaine."""

from pathlib import Path

from paravent.engine import BareChecks, Game, Opposition, SheetChecks, better_success, read_index
from paravent.games.simulacres import (
    advancement,
    care,
    checks,
    energies,
    favourites,
    fight,
    first_aid,
    forms,
    health,
    intrigue,
    inventory,
    localising,
    recovery,
    sheet_facts,
    target_value,
)
from paravent.games.simulacres.character import Creature, Extra, FullSheet, Vitals
from paravent.games.simulacres.creation import CREATION
from paravent.games.simulacres.generators import GENERATORS
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.reference import reference
from paravent.games.simulacres.stat_block import stat_block
from paravent.games.simulacres.study import STUDY
from paravent.games.simulacres.words import t

_FOLDER = Path(__file__).parent

SIMULACRES = Game(
    id="simulacres",
    messages=t,
    folder=_FOLDER,
    ready_made=_FOLDER / "data",
    index=lambda: read_index(_FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(FullSheet, Creature, Extra),
    demo_foes=("loup", "caiman", "fort"),
    vitals_type=Vitals,
    bare_checks=BareChecks(forms.BARE_FORM, target_value.bare_check, STUDY),
    checks=SheetChecks(forms.check_form, checks.check, favourites.favourites),
    opposition=Opposition("duel", better_success, values={}),
    status=health.status,
    sheet_facts=sheet_facts.describe,
    other_actions=(
        energies.END_EFFORT,
        first_aid.ACTION,
        *care.ACTIONS,
        *advancement.ACTIONS,
        *inventory.ACTIONS,
        *intrigue.ACTIONS,
    ),
    offers=lambda world, actor: [
        offer
        for source in (energies, first_aid, care, advancement, intrigue)
        for offer in source.offers(world, actor)
    ],
    combat=fight.COMBAT,
    pass_time=recovery.pass_time,
    under_new_rules=localising.under_new_rules,
    from_a_file=localising.from_a_file,
    creation=CREATION,
    scores=advancement.scores,
    generators=GENERATORS,
    reference=reference,
    stat_block=stat_block,
)
