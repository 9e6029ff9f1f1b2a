"""The tables of the GM's screen."""

from collections.abc import Iterator

from paravent.engine import ReferenceTable, Row, RuledRow
from paravent.games.simulacres.character import Extra
from paravent.games.simulacres.checks.circumstances import COLUMNS_BY_RANGE, DIFFICULTIES, RANGES
from paravent.games.simulacres.checks.formulas import usual_formula
from paravent.games.simulacres.checks.presets import PRESETS
from paravent.games.simulacres.fight.dice import zone_faces
from paravent.games.simulacres.gear.damage import Column, damage_rows
from paravent.games.simulacres.growth.costs import HOBBY_COST, LADDERS, LEARNING_COSTS
from paravent.games.simulacres.health.body import PHYSIQUES
from paravent.games.simulacres.health.zones import Pool, Zone
from paravent.games.simulacres.house_rules import HouseRules
from paravent.games.simulacres.scores import Grade
from paravent.games.simulacres.special.grimoire import TALENT_FROM, Magic
from paravent.games.simulacres.talents import level_label
from paravent.games.simulacres.words import t
from paravent.language import Signed, Text

Rows = Iterator[Row]


def tables(rules: HouseRules) -> Iterator[ReferenceTable]:
    def table(rule: str, header: str, rows: Rows) -> ReferenceTable:
        return ReferenceTable(Text(f"{t(f'rule-{rule}').id}.title"), rule, [*map(t, header.split())], [*rows])

    yield table(
        "difficulty",
        "difficulty plain-test",
        ((t(f"difficulty-{x}"), _signed(n)) for n, x in DIFFICULTIES.items()),
    )
    yield table("range", "distance plain-test field-column", _ranges())
    yield table("usual-tests", "plain-test heading-formula", _usual_tests(rules))
    yield ReferenceTable(
        t("roll-damage"), "damage", (t("heading-total"), *(x.value for x in Column)), damage_rows()
    )
    yield ReferenceTable(
        t("field-weapons"), "weapons", (t("weapon"), t("value-pv"), t("value-ps")), [*_weapons(rules)]
    )
    armours = [(t.term(x.name), f"{x.evasion}/{x.protection}") for x in rules.offered(rules.armours)]
    yield ReferenceTable(t("rule-armour.title"), "weapons", (t("field-armour"), t("heading-armour")), armours)
    if rules.localised:
        yield table("localised", "heading-zone value-melee value-ranged heading-pv-by-build", _zones())
        yield table("malaise", "heading-build malaise", _malaise())
    yield table("recovery", "gauge heading-pace", _recovery(rules))
    yield table(
        "extras",
        "field-grade plain-test value-pv value-ps value-ep",
        ((x.label, *Extra(grade=x).numbers) for x in Grade),
    )
    yield table("experience", "heading-purchase heading-price", _costs())
    if rules.has_magic:
        yield table("spell-list", "which-spell field-school heading-time heading-range", _spells(rules))
    if rules.magic is Magic.FULL:
        talents = ((least, level_label(level)) for least, level in TALENT_FROM.items())
        yield table("spell-practice", "field-successes talent", talents)


def _spells(rules: HouseRules) -> Rows:
    for spell in rules.offered(rules.spells):
        school = t("named-value", label=t.term(spell.school), value=spell.level)
        yield t.term(spell.name), school, spell.time, t("spell-range", metres=spell.metres)


def _signed(number: int) -> Signed | int:
    return Signed(number) if number else 0


def _ranges() -> Rows:
    for name, bonus in RANGES.items():
        yield t(f"range-{name}"), _signed(bonus), _signed(COLUMNS_BY_RANGE.get(name, 0))


def _usual_tests(rules: HouseRules) -> Rows:
    for preset in PRESETS.values():
        formula = usual_formula(rules, None, preset).label
        if preset.talents:
            formula = t("formula-with", formula=formula, talent=t.term(rules.talent(preset.talents[0])))
        yield RuledRow("find-way" if preset.id == "find-way" else "usual-tests", (preset.label, formula))


def _weapons(rules: HouseRules) -> Rows:
    for weapon in rules.offered(rules.weapons):
        yield t.term(weapon.name), *(str(damage or "–") for damage in weapon.damage)


def _zones() -> Rows:
    for zone in Zone:
        faces = ("-".join(map(str, zone_faces(zone, ranged))) for ranged in (False, True))
        yield zone.label, *faces, "/".join(str(each.zones[zone.place]) for each in PHYSIQUES.values())


def _malaise() -> Rows:
    for span, physique in PHYSIQUES.items():
        yield span, (*map(_signed, physique.malaise), t("coma"))


def _recovery(rules: HouseRules) -> Rows:
    for pool in Pool:
        pace = t(f"pace-{pool}", minutes=rules.reserve_minutes)
        yield RuledRow("treatment" if pool is Pool.RESERVE else "recovery", (pool.label, pace))


def _costs() -> Rows:
    for level, prices in LEARNING_COSTS.items():
        goals = tuple(
            t("price-of-level", level=level_label(goal), price=price) for goal, price in prices.items()
        )
        yield t("talent-at", talent=t("talent"), level=level_label(level)), goals
    for ladder in LADDERS:
        yield t("up-to", what=ladder.label, highest=ladder.highest), ladder.prices
    yield t("a-hobby"), HOBBY_COST
