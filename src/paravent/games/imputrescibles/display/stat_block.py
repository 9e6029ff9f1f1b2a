"""A character in a few lines."""

from collections.abc import Iterator

from paravent.engine import Stat
from paravent.games.imputrescibles.character import Characteristic
from paravent.games.imputrescibles.checks.formulas import check_for
from paravent.games.imputrescibles.fighter import Person, actions_for
from paravent.games.imputrescibles.health.wounds import Stage
from paravent.games.imputrescibles.words import t
from paravent.language import Signed


def stat_block(person: Person) -> Iterator[Stat]:
    """Thresholds are those of the character unhurt."""
    sheet, build = person.sheet, person.build
    yield Stat(
        t("field-ranks"), tuple(t("scored", name=x.label, value=sheet.ranks[x]) for x in Characteristic)
    )
    yield Stat(
        t("decay" if sheet.undead else "health"), t("stat-boxes", boxes=build.boxes, width=build.constitution)
    )
    yield Stat(t("actions-per-turn"), actions_for(build.agility))
    purposes = ("initiative",) if sheet.undead else ("initiative", "dodge", "parry")
    checks = (check_for(person.rules, sheet, Stage.HEALTHY, purpose) for purpose in purposes)
    yield Stat(t("stat-thresholds"), tuple(t("scored", name=x.title, value=x.threshold) for x in checks))
    for arm in (*build.carried, build.fists):
        threshold = arm.attacks[Stage.HEALTHY].threshold
        kind = "stat-firearm" if arm.is_firearm else "stat-melee"
        yield Stat(arm.label, t(kind, threshold=threshold, damage=arm.row.formula, shots=arm.shots))
    for label, rows in ((t("field-skills"), sheet.skills), (t("field-traits"), sheet.traits)):
        if rows:
            yield Stat(label, tuple(t("scored", name=t.term(x.name), value=Signed(x.bonus)) for x in rows))
    if sheet.undead:
        yield Stat(t("field-undead"), t("stat-undead"))
