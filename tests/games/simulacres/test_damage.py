from fractions import Fraction

import pytest

from paravent.games.simulacres.fight.dice import ZoneDie
from paravent.games.simulacres.gear.catalogue import ARMOURS, WEAPONS
from paravent.games.simulacres.gear.damage import Column, Damage
from paravent.games.simulacres.health.zones import Zone
from paravent.language import Text, slug
from paravent.language.catalogue import exists
from paravent.scenario.scripted_dice import ScriptedDice


@pytest.mark.parametrize(
    ("column", "points_by_total"),
    [
        ("A", {-4: 0, 9: 0, 10: 1, 18: 1, 19: 2, 22: 2, 23: 3, 26: 3, 27: 4}),
        ("C", {2: 0, 3: 1, 11: 1, 12: 2, 14: 2, 15: 3, 30: 7, 31: 9}),
        ("K", {3: 1, 4: 3, 6: 3, 7: 5, 26: 12, 27: 18, 35: 30}),
    ],
)
def test_the_table_at_the_edges_of_its_rows(column, points_by_total):
    assert {total: Damage(Column(column)).points(total) for total in points_by_total} == points_by_total


def test_no_column_or_total_hurts_less_than_the_one_before():
    grid = [[Damage(column).points(total) for column in Column] for total in range(40)]
    assert all(list(line) == sorted(line) for line in (*grid, *zip(*grid, strict=True)))


def test_columns_stop_at_k_and_turn_into_a_shift_below_a():
    assert Damage(Column.J).moved(2) == Damage(Column.K)
    assert Damage(Column.B, -1).moved(-2) == Damage(Column.A, -2)


@pytest.mark.parametrize(("ranged", "twelfths"), [(True, [2] * 6), (False, [2, 4, 2, 2, 1, 1])])
def test_the_odds_of_each_zone(ranged, twelfths):
    assert [ZoneDie(ranged).distribution()[zone] for zone in Zone] == [Fraction(n, 12) for n in twelfths]


def test_a_shot_needs_no_second_die_for_a_leg():
    assert [ZoneDie(True).read(ScriptedDice(f"d6: {face}")) for face in range(1, 7)] == list(Zone)


def test_all_equipment_is_in_the_glossary():
    assert all(exists(Text(f"simulacres.term-{slug(row.name)}"), "en") for row in (*WEAPONS, *ARMOURS))
