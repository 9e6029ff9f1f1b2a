from dataclasses import astuple

import pytest

from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.talents import STARTING_LEVELS
from paravent.language import Text, slug
from paravent.language.catalogue import exists
from tests.games.simulacres.figures import scene_of

COSTS = {("X", -4): 2, ("X", -2): 3, ("X", 0): 5, (-4, -2): 1, (-4, 0): 4, (-2, 0): 3}
STARTS = {talent.name: talent.level for talent in STARTING_LEVELS}


def ready(name):
    return SIMULACRES.character(name, {**SIMULACRES.party, **SIMULACRES.foes}[name]["sheet"])


@pytest.mark.parametrize("name", SIMULACRES.party)
def test_the_party_is_legal(name):
    sheet = ready(name).sheet
    shared = astuple(sheet.domains) + astuple(sheet.energies)
    for scores, points, low, high in [
        (astuple(sheet.components), 18, 3, 6),
        (astuple(sheet.means), 10, 0, 4),
        (shared, 7, 0, 2),
    ]:
        assert sum(scores) == points
        assert low <= min(scores) <= max(scores) <= high
    assert (sheet.ps, sheet.ep) == (4, 4)
    assert [talent.level for talent in sheet.talents[:4]] == [1, 0, 0, 0]
    bought = sum(COSTS[STARTS[talent.name], talent.level] for talent in sheet.talents[4:])
    assert bought + 2 * len(sheet.hobbies) == 15


@pytest.mark.parametrize(
    ("name", "numbers", "energies", "columns", "armour"),
    [
        ("rat", (5, 7, 2, 2, 0), (0, 0, 0), "B", (2, 0)),
        ("loup", (9, 9, 4, 4, 1), (0, 1, 0), "C", (0, 1)),
        ("lion", (10, 7, 6, 5, 2), (1, 1, 0), "E", (0, 1)),
        ("ours", (11, 6, 8, 8, 3), (1, 0, 0), "F", (0, 1)),
        ("rhinoceros", (9, 4, 7, 4, 2), (1, 0, 0), "D", (0, 3)),
        ("elephant", (10, 5, 10, 10, 3), (2, 0, 0), "DD", (0, 5)),
        ("caiman", (8, 5, 5, 4, 2), (2, 0, 0), "D", (0, 4)),
    ],
)
def test_the_bestiary_has_its_published_numbers(name, numbers, energies, columns, armour):
    sheet = ready(name).sheet
    assert (sheet.combat, sheet.perception, sheet.pv, sheet.ps, sheet.reserve) == numbers
    assert (astuple(sheet.energies), astuple(sheet.armour)) == (energies, armour)
    assert "".join(damage.column for damage in (sheet.pv_damage, sheet.ps_damage) if damage) == columns


@pytest.mark.parametrize(
    ("name", "value", "gauges", "energy"),
    [
        ("faible", 6, [4, 3, 3], 0),
        ("moyen", 8, [5, 4, 4], 0),
        ("fort", 9, [6, 4, 4], 0),
        ("exceptionnel", 11, [6, 5, 4], 1),
    ],
)
def test_the_grades_of_extras(name, value, gauges, energy):
    extra = ready(name)
    assert (extra.sheet.numbers.value, extra.sheet.energies.total) == (value, energy)
    assert [x.maximum for x in SIMULACRES.status(*scene_of(SIMULACRES.foes[name]["sheet"])).gauges] == gauges


def test_every_french_name_is_in_the_glossary():
    names = {*STARTS, *(foe["name"] for foe in SIMULACRES.foes.values())}
    for sheet in (ready(name).sheet for name in SIMULACRES.party):
        names |= {sheet.metier, *sheet.hobbies, *(talent.name for talent in sheet.talents)}
    assert [name for name in names if not exists(Text(f"simulacres.term-{slug(name)}"), "en")] == []
