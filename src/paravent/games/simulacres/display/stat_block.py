"""Any sheet in a few lines."""

from collections.abc import Iterator

from paravent.engine import Cell, Stat, row_named
from paravent.games.simulacres.character import ABSENT, Creature, Extra, FullSheet
from paravent.games.simulacres.checks.formulas import sheet_check
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.gear.catalogue import COVERED_PARTS
from paravent.games.simulacres.gear.damage import damage_label
from paravent.games.simulacres.growth.costs import LADDER_OF
from paravent.games.simulacres.health.zones import Zone
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Means
from paravent.games.simulacres.talents import level_label
from paravent.games.simulacres.words import t
from paravent.language import Text


def stat_block(figure: Figure) -> list[Stat]:
    lines = (*_scores(figure), *_health(figure), *_gear(figure), *_nature(figure))
    return [line for line in lines if line.value not in ((), "")]


def _pair(label: Text, value: Cell) -> Text:
    return t("named-value", label=label, value=value)


def _scores(figure: Figure) -> Iterator[Stat]:
    match sheet := figure.sheet:
        case FullSheet():
            for members in (tuple(Component), tuple(Means), tuple(Domain)):
                ladder = LADDER_OF[members[0]]
                yield Stat(ladder.label, tuple(_pair(x.label, ladder.value(sheet, x)) for x in members))
            talents = tuple(_pair(t.term(each.name), level_label(each.level)) for each in sheet.talents)
            yield Stat(t("field-talents"), talents)
            yield Stat(t("field-schools"), tuple(_pair(t.term(x.name), x.level) for x in sheet.schools))
        case Creature():
            yield from (Stat(score.label, sheet[score]) for score in CreatureScore if sheet[score] != ABSENT)
        case Extra():
            yield Stat(
                sheet.grade.label, t("value-and-metier", value=sheet.numbers.value, metier=sheet.metier_value)
            )
    yield Stat(
        t("field-energies"), tuple(_pair(x.label, sheet.energies[x]) for x in Energy if sheet.energies[x])
    )


def _health(figure: Figure) -> Iterator[Stat]:
    if body := figure.zones:
        yield Stat(figure.pv.label, tuple(_pair(x.label, body.physique.zones[x.place]) for x in Zone))
    meters = (each for each in figure.meters.values() if each.size and not (body and each is figure.pv))
    yield Stat(t("health"), tuple(_pair(each.label, each.size) for each in meters))


def _gear(figure: Figure) -> Iterator[Stat]:
    sheet = figure.sheet
    if isinstance(sheet, Creature):
        yield Stat(t("roll-damage"), damage_label(sheet.pv_damage, sheet.ps_damage))
        yield Stat(t("field-armour"), f"{sheet.armour.evasion}/{sheet.armour.protection}")
        return
    for arm in figure.build.arms:
        check = sheet_check(figure.rules, sheet, figure.malaise, arm.formula)
        value = sheet.metier_value if isinstance(sheet, Extra) and sheet.martial else check.value
        yield Stat(arm.label, t("test-and-damage", value=value, damage=damage_label(*arm.row.damage)))
    for piece in sheet.worn:
        if kind := row_named(figure.rules.armours, piece.name):
            parts = (t(f"field-{part}") for part in COVERED_PARTS if getattr(piece, part))
            yield Stat(t.term(piece.name), (f"{kind.evasion}/{kind.protection}", *parts))


def _nature(figure: Figure) -> Iterator[Stat]:
    sheet = figure.sheet
    if isinstance(sheet, Extra):
        if villainy := sheet.villainy:
            yield Stat(villainy.part.label, t("survival-of", survival=villainy.survival))
            yield Stat(t("field-flaws"), tuple(map(t.term, villainy.flaws)))
            yield Stat(t("field-traits"), tuple(map(t.term, villainy.traits)))
        tendencies = (
            _pair(t.term(x.name), x.strength) if x.strength else t.term(x.name) for x in sheet.tendencies
        )
        yield Stat(t("field-tendencies"), tuple(tendencies))
    if not isinstance(sheet, FullSheet):
        yield Stat(t("field-notes"), sheet.notes)
