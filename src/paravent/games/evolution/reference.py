"""The tables of the GM's screen, under the table's house rules."""

from collections.abc import Iterable, Iterator, Sequence

from paravent.engine.summaries import Cell, ReferenceTable
from paravent.games.evolution.care import FIRST_AID_TARGET
from paravent.games.evolution.edition import edition
from paravent.games.evolution.fight.defence import RAGE_PENALTY
from paravent.games.evolution.hazards import DICE_PER_STOREY, LANDING, LANDING_TARGET, STOREY
from paravent.games.evolution.health import Health
from paravent.games.evolution.house_rules import HealthScale, HouseRules
from paravent.games.evolution.skills import read_name, trunks
from paravent.games.evolution.words import t
from paravent.games.evolution.wounds import GRAVE_TARGET
from paravent.language import Signed

Row = Sequence[Cell]
_NOTHING = "—"


def reference(rules: HouseRules) -> Iterator[ReferenceTable]:
    def table(title: str, rule: str, columns: Sequence[str], rows: Iterable[Row]) -> ReferenceTable:
        return ReferenceTable(t(title), rule, [t(name) if name else "" for name in columns], list(rows))

    yield table("table-targets", "usual-target", ("column-check", "column-target"), _targets(rules))
    moves = ("round", "attack", "create-opening", "flurry", "rage-attack", "active-defence", "soak")
    yield table("table-moves", "round", ("", "column-effect"), _briefs(rules, moves))
    weapons = ((t.term(x.name), x.potential, _price(x.price)) for x in rules.weapons)
    yield table("field-weapons", "weapons", ("", "column-potential", "column-price"), weapons)
    armours = ((t.term(x.name), Signed(x.bonus), _price(x.price)) for x in rules.armours)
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


def _targets(rules: HouseRules) -> Iterator[Row]:
    yield t("target-usual"), rules.usual_target
    yield t("rule-soak.title"), rules.soak_target
    yield t("target-landing", skill=read_name(LANDING).label), LANDING_TARGET
    yield t("action-stabilise"), FIRST_AID_TARGET
    yield t("target-conscious", health=Health.KNOCKED_OUT.label), rules.knock_out_target
    yield t("target-conscious", health=Health.GRAVELY_WOUNDED.label), GRAVE_TARGET
    yield t("rule-medicine.title"), t("target-medicine")


def _briefs(rules: HouseRules, ids: Sequence[str]) -> Iterator[Row]:
    worth, penalty = edition(rules).opening_worth(1), Signed(RAGE_PENALTY)
    for rule in ids:
        brief = t(f"brief-{rule}", worth=worth, penalty=penalty, dice=DICE_PER_STOREY, metres=STOREY)
        yield t(f"rule-{rule}.title"), brief


def _health(rules: HouseRules) -> Iterator[Row]:
    scale = 2 if rules.health_scale is HealthScale.LONG else 1
    bleeding = t("heals-not", seconds=rules.bleeding_seconds)
    levels = (
        ("up-to", 2, t("heals-minutes")),
        ("above", 2, t("heals-hours", points=rules.shaken_recovery)),
        ("from", 3, t("heals-days")),
        ("from", 4, bleeding),
        ("above", 5, bleeding),
    )
    for level, (bound, times, healing) in zip(Health, levels, strict=False):
        dice = level.penalty(rules).value
        penalty = edition(rules).dice_worth(dice) if dice else _NOTHING
        yield level.label, t(f"damage-{bound}", times=times * scale), penalty, healing
    yield Health.DEAD.label, t("damage-fatal", times=5 * scale), _NOTHING, _NOTHING


def _trunks(rules: HouseRules) -> Iterator[Row]:
    yield from ((t.term(x.name), Signed(x.penalty)) for x in trunks().values() if x.penalty is not None)
    yield t("other-trunks"), Signed(rules.common_trunk_penalty)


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
