"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass

from paravent.engine import Facts, row_named
from paravent.games.simulacres.character import ABSENT, Creature, FullSheet
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.gear.damage import damage_label
from paravent.games.simulacres.growth import study
from paravent.games.simulacres.growth.experience import PURCHASES
from paravent.games.simulacres.health.body import Body
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Means
from paravent.games.simulacres.special.grimoire import KnownSpell
from paravent.games.simulacres.special.spell_costs import is_tested
from paravent.games.simulacres.talents import level_label
from paravent.games.simulacres.words import t
from paravent.language import Text


@dataclass(frozen=True)
class Track:
    """A row of points to cross out."""

    name: str
    label: Text
    field: str
    """Where the character counts what has been lost of it."""
    left: int
    maximum: int


def describe(scene: Scene, figure: Figure) -> Facts:
    rules, sheet, body = figure.rules, figure.sheet, figure.zones
    meters = (each for each in figure.meters.values() if each.size and not (body and each is figure.pv))
    in_force = rules.spells if rules.has_magic else ()
    facts = Facts(
        gauges=[Track(x.name, x.label, f"vitals.{x.name}_lost", x.left, x.size) for x in meters],
        malaise=_malaise(body) if body else None,
        zones=_zones(body) if body else [],
        energies=tuple(Energy),
        weapons={},
        worn=[],
        # Those that this table does not play: it has no magic, or does not list them.
        idle_spells=[each.name for each in sheet.spells if not row_named(in_force, each.name)],
    )
    if isinstance(sheet, Creature):
        facts.ratings = {x: sheet[x] for x in CreatureScore if sheet[x] != ABSENT}
        return facts
    known = {arm.name: damage_label(*arm.row.damage) for arm in figure.build.arms}
    unknown = {name: t("not-in-table") for name in sheet.weapons if not row_named(rules.weapons, name)}
    facts.weapons = known | unknown
    facts.worn = [(piece, row_named(rules.armours, piece.name)) for piece in sheet.worn]
    if isinstance(sheet, FullSheet):
        facts.rows = _rows(sheet)
        facts.talents = {talent.name: level_label(talent.level) for talent in sheet.talents}
        facts.purchases = [x for each in (*PURCHASES, *study.ACTIONS) for x in each.offers(scene, figure)]
        facts.grimoire = _grimoire(figure, sheet) if rules.has_magic or sheet.schools else None
    return facts


def _malaise(body: Body) -> Facts:
    return Facts(boxes=body.physique.malaise, ticked=body.ticked, in_coma=body.in_coma)


def _grimoire(figure: Figure, sheet: FullSheet) -> Facts:
    """All the table's schools, and how far each spell has been practised, but in simple magic."""
    names = [x.name for x in figure.rules.offered(figure.rules.schools)] + [x.name for x in sheet.schools]
    return Facts(
        schools={name: sheet.score_in(name) for name in names},
        spells={each.name: _practice(each) for each in sheet.spells if is_tested(figure)},
        resistance=figure.build.against_spells[0].value,
    )


def _practice(spell: KnownSpell) -> Text:
    if spell.barred or spell.on_trial:
        return t("field-barred" if spell.barred else "field-on_trial")
    return t("practice", level=level_label(spell.talent), count=spell.successes)


def _rows(sheet: FullSheet) -> list[Facts]:
    """The scores that can fill each term of a test."""
    rows = (
        ("component", t("field-components"), {x: sheet.components[x] for x in Component}),
        ("means", t("field-means"), {x: sheet.means[x] for x in Means}),
        ("domain", t("field-domains"), {x: sheet.domains[x] for x in Domain}),
    )
    return [Facts(field=field, label=label, scores=scores) for field, label, scores in rows]


def _zones(body: Body) -> list[Track]:
    return [Track(x, x.label, f"vitals.wounds.{x}", body.left(x), body.physique.zones[x.place]) for x in Zone]
