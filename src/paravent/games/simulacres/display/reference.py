"""The tables of the GM's screen."""

from collections.abc import Iterable, Iterator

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
from paravent.language import Signed

Rows = Iterator[Row]


def _table(rule: str, header: str, rows: Iterable[Row], title: str = "") -> ReferenceTable:
    """`header` names a message for each column. Without a `title`, it bears that of its rule."""
    return ReferenceTable(t(title or f"rule-{rule}.title"), rule, [*map(t, header.split())], [*rows])


def tables(rules: HouseRules) -> Iterator[ReferenceTable]:
    difficulties = ((t(f"difficulty-{name}"), _signed(points)) for points, name in DIFFICULTIES.items())
    yield _table("difficulty", "difficulty plain-test", difficulties)
    yield _table("range", "distance plain-test field-column", _ranges())
    yield _table("usual-tests", "plain-test heading-formula", _usual_tests(rules))
    columns = (t("heading-total"), *(column.value for column in Column))
    yield ReferenceTable(t("roll-damage"), "damage", columns, damage_rows())
    yield _table("weapons", "weapon value-pv value-ps", _weapons(rules), title="field-weapons")
    armours = ((t.term(x.name), f"{x.evasion}/{x.protection}") for x in rules.offered(rules.armours))
    yield _table("weapons", "field-armour heading-armour", armours, title="rule-armour.title")
    if rules.localised:
        yield _table("localised", "heading-zone value-melee value-ranged heading-pv-by-build", _zones())
        yield _table("malaise", "heading-build malaise", _malaise())
    yield _table("recovery", "gauge heading-pace", _recovery(rules))
    extras = ((grade.label, *Extra(grade=grade).numbers) for grade in Grade)
    yield _table("extras", "field-grade plain-test value-pv value-ps value-ep", extras)
    yield _table("experience", "heading-purchase heading-price", _costs())
    if rules.has_magic:
        yield _table("spell-list", "which-spell field-school heading-time heading-range", _spells(rules))
    if rules.magic is Magic.FULL:
        talents = ((least, level_label(level)) for least, level in TALENT_FROM.items())
        yield _table("spell-practice", "field-successes talent", talents)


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
