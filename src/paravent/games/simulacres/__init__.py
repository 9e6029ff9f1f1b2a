"""SimulacreS Alternative: any story, from one Composante, one Moyen and one Domaine."""

from pathlib import Path

from paravent.engine import BareChecks, Game, Opposition, SheetChecks, better_success, read_index
from paravent.games.simulacres import (
    care,
    checks,
    energies,
    favourites,
    fight,
    forms,
    health,
    recovery,
    sheet_facts,
    target_value,
)
from paravent.games.simulacres.character import Creature, Extra, FullSheet, Vitals
from paravent.games.simulacres.house_rules import HouseRules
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
    bare_checks=BareChecks(forms.BARE_FORM, target_value.bare_check),
    checks=SheetChecks(forms.check_form, checks.check, favourites.favourites),
    opposition=Opposition("duel", better_success, values={}),
    status=health.status,
    sheet_facts=sheet_facts.describe,
    other_actions=(energies.END_EFFORT, *care.ACTIONS),
    offers=lambda world, actor: [*energies.offers(world, actor), *care.offers(world, actor)],
    combat=fight.COMBAT,
    pass_time=recovery.pass_time,
)
