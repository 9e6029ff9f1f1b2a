"""What the printed sheet works out from the stored one."""

from dataclasses import dataclass, field, replace

from paravent.engine import Offer
from paravent.engine.sheets.catalogues import row_named
from paravent.games.simulacres.advancement import purchases
from paravent.games.simulacres.arms import carried, damage_label
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import ABSENT, Character, Creature, FullSheet, Rating, World
from paravent.games.simulacres.equipment import ArmourKind, Worn
from paravent.games.simulacres.gauges import Pool, left, maximum
from paravent.games.simulacres.health import Body, body_of
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Labelled, Means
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
class SheetFacts:
    gauges: list[Track]
    body: Body | None
    zones: list[Track]
    energies: tuple[Energy, ...] = tuple(Energy)
    rows: tuple[ScoreRow, ...] = ()
    talents: dict[str, Text] = field(default_factory=dict)
    ratings: dict[CreatureScore, Rating] = field(default_factory=dict)
    weapons: dict[str, Text] = field(default_factory=dict)
    worn: tuple[tuple[Worn, ArmourKind | None], ...] = ()
    purchases: tuple[Offer, ...] = ()


def describe(world: World, character: Character) -> SheetFacts:
    body = body_of(world.rules, character)
    gauges = [
        Track(pool, pool.label, f"vitals.{pool.field}", left(character, pool), size)
        for pool in Pool
        if (size := maximum(character, pool)) and not (body and pool is Pool.PV)
    ]
    facts = SheetFacts(gauges, body, _zones(body) if body else [])
    if not isinstance(character.sheet, Creature):
        worn = tuple((piece, row_named(world.rules.armours, piece.name)) for piece in character.sheet.worn)
        unknown = {
            x: t("not-in-table") for x in character.sheet.weapons if not row_named(world.rules.weapons, x)
        }
        known = {weapon.name: damage_label(*weapon.damage) for weapon in carried(world.rules, character)}
        facts = replace(facts, weapons=known | unknown, worn=worn)
    match sheet := character.sheet:
        case FullSheet():
            talents = {talent.name: level_label(talent.level) for talent in sheet.talents}
            return replace(
                facts, rows=_rows(sheet), talents=talents, purchases=tuple(purchases(world, character))
            )
        case Creature():
            return replace(facts, ratings={x: sheet[x] for x in CreatureScore if sheet[x] != ABSENT})
    return facts


def _rows(sheet: FullSheet) -> tuple[ScoreRow, ...]:
    return (
        ScoreRow("component", t("field-components"), {x: sheet.components[x] for x in Component}),
        ScoreRow("means", t("field-means"), {x: sheet.means[x] for x in Means}),
        ScoreRow("domain", t("field-domains"), {x: sheet.domains[x] for x in Domain}),
    )


def _zones(body: Body) -> list[Track]:
    return [Track(x, x.label, f"vitals.wounds.{x}", body.left(x), body.build.zones[x]) for x in Zone]
