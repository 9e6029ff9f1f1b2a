from fractions import Fraction
from random import Random

import pytest

from paravent.engine.actions.forms import read_form
from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.special.intrigue import tendency_roll
from paravent.games.simulacres.special.villainy import Tendency
from paravent.language import LANGUAGES, write
from tests.games.simulacres.figures import alone

RULES = SIMULACRES.house_rules({})


def generate(name, seed=0, rules=RULES, **given):
    generator = next(each for each in SIMULACRES.generators if each.id == name)
    values = read_form(generator.form(rules, given), given)
    return [made.sheet for made in generator.make(Random(seed), rules, **values)]


@pytest.mark.parametrize(
    ("grade", "value", "energy"), [("faible", 6, 0), ("moyen", 8, 0), ("fort", 9, 0), ("exceptionnel", 11, 1)]
)
def test_an_extra_of_each_grade(grade, value, energy):
    [extra] = generate("extra", grade=grade)
    assert (extra.numbers.value, extra.energies.total) == (value, energy)


def test_an_extra_carries_only_what_the_table_lists():
    rules = SIMULACRES.house_rules({"weapons": [{"name": "Couteau", "pv": "C"}], "armours": []})
    [soldier] = generate("extra", rules=rules, role="soldier")
    assert (soldier.weapons, soldier.worn) == (("Couteau",), ())


def test_the_creature_form_can_make_the_published_wolf():
    [wolf] = generate("creature", combat=9, perception=9, reserve=1, rapidite=1, pv_damage="C", protection=1)
    assert wolf == SIMULACRES.character("", SIMULACRES.foes["loup"]["sheet"]).sheet


@pytest.mark.parametrize(
    ("given", "grades"),
    [
        ({"henchmen": 1}, ["fort"]),
        ({"henchmen": 2}, ["moyen"] * 2),
        ({"henchmen": 5, "elite": 1}, ["fort"] + ["moyen"] * 4),
        ({"henchmen": 6}, ["faible"] * 6),
        ({"henchmen": 2, "organisation": True}, ["moyen", "faible"]),
    ],
)
def test_a_villain_and_his_henchmen(given, grades):
    for seed in range(10):
        villain, *henchmen = generate("villain", seed, **given)
        assert (villain.grade, villain.villainy.survival, len(villain.tendencies)) == ("fort", 1, 4)
        assert len(villain.villainy.flaws) in (1, 2)
        assert [each.grade for each in henchmen] == grades
        for each in henchmen:
            assert (each.villainy.survival, each.villainy.gang) == (0, villain.villainy.gang)
            assert each.villainy.flaws
            assert bool(each.villainy.traits) == (each.grade == "fort")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_stat_block_tells_a_villain_s_tendencies(language):
    sheet = {"kind": "extra", "villainy": {"survival": 2}, "tendencies": [{"name": "Avare", "strength": 7}]}
    block = SIMULACRES.stat_block(alone(sheet))
    assert "Avare 7" in write([stat.value for stat in block], language)


@pytest.mark.parametrize(
    ("strength", "modifier", "in_36"), [(None, 0, 33), (None, -2, 26), (4, 0, 6), (7, 0, 21)]
)
def test_the_chance_that_a_tendency_holds(strength, modifier, in_36):
    roll = tendency_roll(Tendency("Avare", strength), modifier)
    assert sum(p for total, p in roll.distribution().items() if roll.allows(total)) == Fraction(in_36, 36)
