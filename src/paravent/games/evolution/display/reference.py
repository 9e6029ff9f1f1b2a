"""The tables of the GM's screen, under the table's house rules."""

from collections.abc import Iterable, Iterator, Sequence

from paravent.engine import Cell, ReferenceTable, Row, RuledRow
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.formulas import RAGE_PENALTY
from paravent.games.evolution.health.formulas import FIRST_AID_TARGET, GRAVE_TARGET
from paravent.games.evolution.health.hazards import DICE_PER_STOREY, LANDING, LANDING_TARGET, STOREY
from paravent.games.evolution.health.levels import Health
from paravent.games.evolution.house_rules import HealthScale, HouseRules
from paravent.games.evolution.skills import TRUNKS, read_name
from paravent.games.evolution.words import t
from paravent.language import Signed

_NOTHING = "—"


def reference(rules: HouseRules) -> Iterator[ReferenceTable]:
    def table(title: str, rule: str, columns: Sequence[str], rows: Iterable[Row]) -> ReferenceTable:
        return ReferenceTable(t(title), rule, [t(name) if name else "" for name in columns], list(rows))

    yield table("table-targets", "usual-target", ("column-check", "column-target"), _targets(rules))
    moves = ("round", "attack", "create-opening", "flurry", "rage-attack", "active-defence", "soak")
    yield table("table-moves", "round", ("", "column-effect"), _briefs(rules, moves))
    weapons = ((t.term(x.name), x.potential, _price(x.price)) for x in rules.offered(rules.weapons))
    yield table("field-weapons", "weapons", ("", "column-potential", "column-price"), weapons)
    armours = ((t.term(x.name), Signed(x.bonus), _price(x.price)) for x in rules.offered(rules.armours))
    yield table("field-armours", "armours", ("", "stat-defence", "column-price"), armours)
    yield table(
        "table-health", "health", ("", "column-damage", "column-penalty", "column-healing"), _health(rules)
    )
    yield table(
        "table-hazards", "fall", ("", "column-damage"), _briefs(rules, ("fall", "elements", "poison"))
    )
    yield table("table-trunks", "common-trunk", ("", "column-penalty"), _trunks(rules))
    yield table("sheet-wealth", "wealth-rest", ("", "column-pocket", "column-equipment"), _wealth(rules))
    yield table("field-experience", "experience", ("", "column-experience"), _costs(rules))


def _price(dollars: int) -> Cell:
    return t("dollars", amount=dollars) if dollars else _NOTHING


def _in_dice(rules: HouseRules, rule: str) -> str:
    """What a die is worth in points is our own ruling."""
    return rule if edition(rules).counts_dice else "conversion"


def _targets(rules: HouseRules) -> Iterator[Row]:
    yield t("target-usual"), rules.usual_target
    yield RuledRow("soak-roll", (t("rule-soak.title"), rules.soak_target))
    yield RuledRow("fall", (t("target-landing", skill=read_name(LANDING).label), LANDING_TARGET))
    yield RuledRow("stabilise", (t("action-stabilise"), FIRST_AID_TARGET))
    yield RuledRow(
        "knock-out", (t("target-conscious", health=Health.KNOCKED_OUT.label), rules.knock_out_target)
    )
    yield RuledRow(
        "consciousness", (t("target-conscious", health=Health.GRAVELY_WOUNDED.label), GRAVE_TARGET)
    )
    yield RuledRow("medicine", (t("rule-medicine.title"), t("target-medicine")))


def _briefs(rules: HouseRules, ids: Sequence[str]) -> Iterator[Row]:
    worth, penalty = edition(rules).opening_worth(1), Signed(RAGE_PENALTY)
    for rule in ids:
        brief = t(f"brief-{rule}", worth=worth, penalty=penalty, dice=DICE_PER_STOREY, metres=STOREY)
        cited = _in_dice(rules, rule) if rule == "create-opening" else rule
        yield RuledRow(cited, (t(f"rule-{rule}.title"), brief))


def _health(rules: HouseRules) -> Iterator[Row]:
    scale = 2 if rules.health_scale is HealthScale.LONG else 1
    bleeding = t("heals-not", seconds=rules.bleeding_seconds)
    levels = (
        ("up-to", 2, t("heals-minutes"), "health"),
        ("above", 2, t("heals-hours", points=rules.shaken_recovery), "recovery-shaken"),
        ("from", 3, t("heals-days"), _in_dice(rules, "health")),
        ("from", 4, bleeding, "knock-out"),
        ("above", 5, bleeding, "knock-out"),
    )
    for level, (bound, times, healing, rule) in zip(Health, levels, strict=False):
        dice = level.penalty(rules).value
        penalty = edition(rules).dice_worth(dice) if dice else _NOTHING
        yield RuledRow(rule, (level.label, t(f"damage-{bound}", times=times * scale), penalty, healing))
    yield Health.DEAD.label, t("damage-fatal", times=5 * scale), _NOTHING, _NOTHING


def _trunks(rules: HouseRules) -> Iterator[Row]:
    yield from ((t.term(x.name), Signed(x.penalty)) for x in TRUNKS.values() if x.penalty is not None)
    yield RuledRow("common-trunk-default", (t("other-trunks"), Signed(rules.common_trunk_penalty)))


def _wealth(rules: HouseRules) -> Iterator[Row]:
    for number, level in enumerate(rules.wealth_levels, 1):
        yield (
            t("wealth-level", level=number, name=t.term(level.name)),
            t("pocket-kept" if level.keeps else "pocket-lost", multiplier=level.multiplier),
            t("discounted" if level.discount else "dollars", amount=level.equipment, discount=level.discount),
        )


def _costs(rules: HouseRules) -> Iterator[Row]:
    yield t("field-skills"), t("times-level", cost=rules.skill_cost)
    yield t("field-scores"), t("times-level", cost=rules.characteristic_cost)
    yield t("field-rifts"), t("times-level", cost=rules.rift_cost)
