"""Any sheet in a few lines."""

from collections.abc import Iterator

from paravent.engine.sheets.catalogues import row_named
from paravent.engine.sheets.summaries import Cell, Stat
from paravent.games.simulacres.arms import carried, damage_label, formula_with
from paravent.games.simulacres.body import Zone
from paravent.games.simulacres.character import ABSENT, Character, Creature, Extra, FullSheet
from paravent.games.simulacres.costs import LADDER_OF
from paravent.games.simulacres.equipment import COVERED_PARTS
from paravent.games.simulacres.gauges import Pool, maximum
from paravent.games.simulacres.health import body_of
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Component, CreatureScore, Domain, Energy, Means
from paravent.games.simulacres.talents import level_label
from paravent.games.simulacres.target_value import sheet_check
from paravent.games.simulacres.words import t
from paravent.language import Text


def stat_block(rules: HouseRules, character: Character) -> list[Stat]:
    lines = (*_scores(character), *_health(rules, character), *_gear(rules, character), *_nature(character))
    return [line for line in lines if line.value not in ((), "")]


def _pair(label: Text, value: Cell) -> Text:
    return t("named-value", label=label, value=value)


def _scores(character: Character) -> Iterator[Stat]:
    match sheet := character.sheet:
        case FullSheet():
            for members in (tuple(Component), tuple(Means), tuple(Domain)):
                ladder = LADDER_OF[members[0]]
                yield Stat(ladder.label, tuple(_pair(x.label, ladder.value(sheet, x)) for x in members))
            talents = tuple(_pair(t.term(each.name), level_label(each.level)) for each in sheet.talents)
            yield Stat(t("field-talents"), talents)
        case Creature():
            yield from (Stat(score.label, sheet[score]) for score in CreatureScore if sheet[score] != ABSENT)
        case Extra():
            yield Stat(
                sheet.grade.label, t("value-and-metier", value=sheet.numbers.value, metier=sheet.metier_value)
            )
    yield Stat(
        t("field-energies"), tuple(_pair(x.label, sheet.energies[x]) for x in Energy if sheet.energies[x])
    )


def _health(rules: HouseRules, character: Character) -> Iterator[Stat]:
    if body := body_of(rules, character):
        yield Stat(Pool.PV.label, tuple(_pair(zone.label, body.build.zones[zone]) for zone in Zone))
    pools = (pool for pool in Pool if maximum(character, pool) and not (body and pool is Pool.PV))
    yield Stat(t("health"), tuple(_pair(pool.label, maximum(character, pool)) for pool in pools))


def _gear(rules: HouseRules, character: Character) -> Iterator[Stat]:
    sheet = character.sheet
    if isinstance(sheet, Creature):
        yield Stat(t("roll-damage"), damage_label(sheet.pv_damage, sheet.ps_damage))
        yield Stat(t("field-armour"), f"{sheet.armour.evasion}/{sheet.armour.protection}")
        return
    for weapon in carried(rules, character):
        check = sheet_check(rules, character, formula_with(rules, character, weapon))
        value = sheet.metier_value if isinstance(sheet, Extra) and sheet.martial else check.value
        yield Stat(
            t.term(weapon.name), t("test-and-damage", value=value, damage=damage_label(*weapon.damage))
        )
    for piece in sheet.worn:
        if kind := row_named(rules.armours, piece.name):
            parts = (t(f"field-{part}") for part in COVERED_PARTS if getattr(piece, part))
            yield Stat(t.term(piece.name), (f"{kind.evasion}/{kind.protection}", *parts))


def _nature(character: Character) -> Iterator[Stat]:
    sheet = character.sheet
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
