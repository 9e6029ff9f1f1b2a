"""A character in a few lines."""

from collections.abc import Iterator

from paravent.engine import Facts, Stat
from paravent.games.evolution.display.sheet import describe
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fighter import Person
from paravent.games.evolution.house_rules import HouseRules
from paravent.games.evolution.words import t
from paravent.language import Signed, Text


def _scored(rules: HouseRules, row: Facts) -> Text:
    if row.quality is None:
        return t("scored", name=row.characteristic.label, score=row.own)
    quality = (
        row.quality if edition(rules).counts_dice else t("scored", name=row.quality, score=row.quality_worth)
    )
    return t("scored-with", name=row.characteristic.label, score=row.own, quality=quality)


def stat_block(person: Person) -> Iterator[Stat]:
    facts = describe(person.scene, person)
    yield Stat(t("field-scores"), tuple(_scored(person.rules, row) for row in facts.characteristics))
    steps = (t("scored", name=x.level.label, score=x.damage.start) for x in facts.track[1:] if x.damage)
    yield Stat(t("field-damage"), tuple(steps))
    yield Stat(t("sheet-actions"), facts.actions)
    melee, ranged = facts.melee, facts.ranged
    yield Stat(
        t("stat-defence"), t("stat-defences", melee=melee.passive, ranged=ranged.passive, active=melee.active)
    )
    for worn in facts.armour:
        yield Stat(worn.source, Signed(worn.value))
    for held in facts.weapons:
        name = t.term(held.weapon.name)
        label = t("several", name=name, count=held.count) if held.count > 1 else name
        yield Stat(label, t("stat-attack", roll=held.roll, potential=held.weapon.potential))
    for title, rows in (("field-rifts", facts.rifts), ("field-skills", facts.skills)):
        if rows:
            yield Stat(t(title), tuple(t("scored", name=row.parts.label, score=row.roll) for row in rows))
