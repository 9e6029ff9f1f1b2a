"""SimulacreS Alternative: any story, from one Composante, one Moyen and one Domaine."""

from paravent.engine import Game, Opposition, SheetChecks, better_success, read_data, read_index, under
from paravent.games.simulacres.character import Creature, Extra, FullSheet, Stance, Vitals
from paravent.games.simulacres.checks import bare, check, favourites, forms
from paravent.games.simulacres.creation import extras, surprise
from paravent.games.simulacres.display import legend, reference, sheet, stat_block
from paravent.games.simulacres.fight import actions, combat
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.gear import book, trade
from paravent.games.simulacres.growth import experience, study
from paravent.games.simulacres.health import care, first_aid, localising, recovery, status
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.special import intrigue, magic
from paravent.games.simulacres.words import FOLDER, t

_DEMO = read_data(FOLDER, "demo")

SIMULACRES = Game(
    id="simulacres",
    messages=t,
    folder=FOLDER,
    ready_made=FOLDER / "data",
    demo_foes=("loup", "caiman", "fort"),
    demo_options=_DEMO["options"],
    demo_sheets=_DEMO["sheets"],
    index=lambda: read_index(FOLDER / "data" / "rules.toml", t),
    rules_type=HouseRules,
    sheet_types=(FullSheet, Creature, Extra),
    vitals_type=Vitals,
    stance_type=Stance,
    fighter_type=Figure,
    bare_checks=bare.BARE_CHECKS,
    checks=SheetChecks(forms.check_form, check.check, favourites.favourites, are_solitary=True),
    opposition=Opposition("duel", better_success, values={}),
    status=status.status,
    sheet_facts=sheet.describe,
    combat=combat.Melee(turn_rule="passe", simultaneous=True),
    casting=magic.Spellcasting(),
    fight_actions=(*actions.FIGHT_ACTIONS, *under("health", first_aid.ACTION)),
    idle_offers=(actions.ONLY_DEFEND,),
    other_actions=(
        check.END_EFFORT,
        *under("health", *care.ACTIONS),
        *under("growth", *experience.ACTIONS, *study.ACTIONS),
        *trade.ACTIONS,
        *intrigue.ACTIONS,
    ),
    spoils=trade.SPOILS,
    pass_time=recovery.pass_time,
    under_new_rules=localising.under_new_rules,
    from_a_file=localising.from_a_file,
    creation=surprise.CREATION,
    scores=experience.scores,
    generators=extras.GENERATORS,
    columns=book.COLUMNS,
    reference=reference.tables,
    stat_block=stat_block.stat_block,
    legend=legend.LEGEND,
)
