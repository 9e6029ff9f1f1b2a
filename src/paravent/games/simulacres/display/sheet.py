"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass, field, replace

from paravent.engine import Offer, row_named
from paravent.games.simulacres.character import ABSENT, Creature, FullSheet, Rating
from paravent.games.simulacres.fighter import Figure, Scene
from paravent.games.simulacres.gear.catalogue import ArmourKind, Worn
from paravent.games.simulacres.gear.damage import damage_label
from paravent.games.simulacres.growth import study
from paravent.games.simulacres.growth.experience import PURCHASES
from paravent.games.simulacres.health.body import Body
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Labelled, Means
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


@dataclass(frozen=True)
class ScoreRow:
    """The scores that can fill one term of a test."""

    field: str
    label: Text
    scores: dict[Labelled, int]


@dataclass(frozen=True)
class Malaise:
    boxes: list[int]
    ticked: int
    in_coma: bool


@dataclass(frozen=True)
class Grimoire:
    schools: dict[str, int]
    """All those of the table."""
    spells: dict[str, Text]
    """How far each has been practised. Simple magic has no such thing."""
    resistance: int


@dataclass(frozen=True)
class SheetFacts:
    gauges: list[Track]
    malaise: Malaise | None
    zones: list[Track]
    energies: tuple[Energy, ...] = tuple(Energy)
    rows: tuple[ScoreRow, ...] = ()
    talents: dict[str, Text] = field(default_factory=dict)
    ratings: dict[CreatureScore, Rating] = field(default_factory=dict)
    weapons: dict[str, Text] = field(default_factory=dict)
    worn: tuple[tuple[Worn, ArmourKind | None], ...] = ()
    purchases: tuple[Offer, ...] = ()
    grimoire: Grimoire | None = None
    idle_spells: tuple[str, ...] = ()
    """Those that this table does not play: it has no magic, or does not list them."""


def describe(scene: Scene, figure: Figure) -> SheetFacts:
    body = figure.zones()
    meters = (each for each in figure.meters.values() if each.size and not (body and each is figure.pv))
    gauges = [Track(x.name, x.label, f"vitals.{x.name}_lost", x.left(), x.size) for x in meters]
    malaise = Malaise(body.physique.malaise, body.ticked, body.in_coma) if body else None
    facts = SheetFacts(gauges, malaise, _zones(body) if body else [])
    in_force = scene.rules.spells if scene.rules.has_magic else ()
    idle = tuple(each.name for each in figure.sheet.spells if not row_named(in_force, each.name))
    facts = replace(facts, idle_spells=idle)
    if not isinstance(figure.sheet, Creature):
        worn = tuple((piece, row_named(scene.rules.armours, piece.name)) for piece in figure.sheet.worn)
        unknown = {
            x: t("not-in-table") for x in figure.sheet.weapons if not row_named(scene.rules.weapons, x)
        }
        known = {arm.name: damage_label(*arm.row.damage) for arm in figure.build.arms}
        facts = replace(facts, weapons=known | unknown, worn=worn)
    match sheet := figure.sheet:
        case FullSheet():
            talents = {talent.name: level_label(talent.level) for talent in sheet.talents}
            purchases = tuple(
                offer for each in (*PURCHASES, *study.ACTIONS) for offer in each.offers(scene, figure)
            )
            grimoire = _grimoire(figure, sheet) if scene.rules.has_magic or sheet.schools else None
            return replace(facts, rows=_rows(sheet), talents=talents, purchases=purchases, grimoire=grimoire)
        case Creature():
            return replace(facts, ratings={x: sheet[x] for x in CreatureScore if sheet[x] != ABSENT})
    return facts


def _grimoire(figure: Figure, sheet: FullSheet) -> Grimoire:
    names = [x.name for x in figure.rules.offered(figure.rules.schools)] + [x.name for x in sheet.schools]
    spells = {each.name: _practice(each) for each in sheet.spells if is_tested(figure)}
    return Grimoire({x: sheet.score_in(x) for x in names}, spells, figure.build.against_spells[0].value)


def _practice(spell: KnownSpell) -> Text:
    if spell.barred or spell.on_trial:
        return t("field-barred" if spell.barred else "field-on_trial")
    return t("practice", level=level_label(spell.talent), count=spell.successes)


def _rows(sheet: FullSheet) -> tuple[ScoreRow, ...]:
    return (
        ScoreRow("component", t("field-components"), {x: sheet.components[x] for x in Component}),
        ScoreRow("means", t("field-means"), {x: sheet.means[x] for x in Means}),
        ScoreRow("domain", t("field-domains"), {x: sheet.domains[x] for x in Domain}),
    )


def _zones(body: Body) -> list[Track]:
    return [Track(x, x.label, f"vitals.wounds.{x}", body.left(x), body.physique.zones[x.place]) for x in Zone]
