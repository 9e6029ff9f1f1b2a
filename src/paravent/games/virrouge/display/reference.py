"""The tables of the GM's screen."""

from collections.abc import Iterable, Iterator, Sequence

from paravent.engine import Cell, Outcome, ReferenceTable, Row, RuledRow
from paravent.games.virrouge.character import HIGHEST, LOWEST
from paravent.games.virrouge.checks.formulas import zone_penalty
from paravent.games.virrouge.checks.roll import FLOURISH_UNDER
from paravent.games.virrouge.gear import goods
from paravent.games.virrouge.gear.catalogue import Protection, Weapon, Zone
from paravent.games.virrouge.growth.experience import price_list
from paravent.games.virrouge.growth.learning import SCORE_STEP, THRESHOLD_STEP
from paravent.games.virrouge.health.breath import FULL_REST_DIE, GUARDED_REST_DIE, cost_of
from paravent.games.virrouge.house_rules import HouseRules
from paravent.games.virrouge.words import t
from paravent.language import Signed


def _table(title: str, rule: str, header: Sequence[str], rows: Iterable[Row]) -> ReferenceTable:
    return ReferenceTable(t(title), rule, [t(each) for each in header], list(rows))


def _case(name: str, rule: str, **values: object) -> RuledRow:
    return RuledRow(rule, (t(f"case-{name}", **values), t(f"case-{name}.effect", **values)))


def _cases(title: str, rule: str, *rows: Row) -> ReferenceTable:
    return _table(title, rule, ("column-case", "column-effect"), rows)


def _checks(rules: HouseRules) -> ReferenceTable:
    automatic = _case("automatic", "automatic", score=rules.automatic_from, under=FLOURISH_UNDER)
    return _cases(
        "roll-check",
        "check",
        _case("up-to" if rules.tie_succeeds else "under", "tie"),
        _case("critical", "learn", face=LOWEST, step=SCORE_STEP, shift=THRESHOLD_STEP),
        _case("fumble", "unlearn", face=HIGHEST, step=SCORE_STEP, shift=THRESHOLD_STEP),
        *([] if rules.automatic_from == "never" else [automatic]),
        _case("unowned", "base-score", base=rules.base_score),
        _case("mishap", "mishap", penalty=Signed(rules.mishap_penalty), damage=rules.mishap_damage),
    )


def _fights(rules: HouseRules) -> Iterator[ReferenceTable]:
    limb, head = (Signed(zone_penalty(rules, zone)) for zone in (Zone.ARMS, Zone.HEAD))
    yield _cases(
        "table-fight",
        "turn",
        _case("initiative", "initiative"),
        _case("zones", "combat-numbers", limb=limb, head=head),
        _case("critical-attack", "critical-attack"),
        _case("critical-defence", "combat-numbers", penalty=Signed(rules.off_balance_penalty)),
        _case("fumbled-attack", "fumbled-attack"),
        _case("fumbled-defence", "fumbled-defence"),
        _case("broken", "repair", penalty=Signed(rules.repair_penalty)),
    )
    outcomes = (Outcome.SUCCESS, Outcome.FAILURE, Outcome.CRITICAL_FAILURE)
    costs: Iterable[Sequence[Cell]] = (
        (t.term(row.name), *(cost_of(row.pe_cost, outcome, rules.halves_round_up) for outcome in outcomes))
        for row in rules.offered(rules.catalogue)
        if row.use.is_combat
    )
    yield _table(
        "field-pe_cost", "catalogue", ("skill", "column-full", "column-half", "column-double"), costs
    )
    yield _cases(
        "table-health",
        "health",
        _case("unconscious", "health"),
        _case("dying", "health"),
        _case("dead", "health"),
        _case("winded", "breath"),
        _case("rest", "rest", full=FULL_REST_DIE, guarded=GUARDED_REST_DIE),
        _case("recovery", "recovery", pv=rules.pv_per_day, minutes=rules.breather_minutes),
    )


def _gear(rules: HouseRules) -> Iterator[ReferenceTable]:
    def line(row: Weapon | Protection) -> Sequence[Cell]:
        name, effect = t.term(row.name), goods.effect(rules, row) or "—"
        if isinstance(row, Weapon) and row.natural:
            return name, effect, "—", "—"
        return name, effect, f"{row.resistance}/{row.resistance_die}", row.price

    header = ("field-name", "column-effect", "column-resistance", "field-price")
    yield _table("field-weapons", "catalogue", header, map(line, rules.offered(rules.weapons)))
    yield _table("field-protections", "catalogue", header, map(line, rules.offered(rules.protections)))
    items = ((t.term(x.name), goods.effect(rules, x) or "—", x.price) for x in rules.offered(rules.items))
    yield _table("field-items", "catalogue", ("field-name", "column-effect", "field-price"), items)


def tables(rules: HouseRules) -> list[ReferenceTable]:
    wares = (RuledRow(rule, (label, price)) for label, price, rule in price_list(rules))
    prices = _table("field-reserve", "reserve", ("column-purchase", "field-price"), wares)
    return [each for each in (_checks(rules), *_fights(rules), prices, *_gear(rules)) if each.rows]
