from dataclasses import replace
from random import Random

import pytest

from paravent.engine import Tactics
from paravent.forecast import chain
from paravent.forecast.estimate import Estimate
from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.special.grimoire import KnownSpell, SchoolScore
from paravent.language import ParaventError
from paravent.printing.sheets import sheet_pdf
from tests.forecast.matchups import matchup
from tests.games.simulacres.test_creation import LEGAL, objections
from tests.table.evening import Evening

CREATION, RULES = SIMULACRES.creation, SIMULACRES.house_rules({"magic": "full"})
SALOME = {**SIMULACRES.party["salome"]["sheet"], **SIMULACRES.demo_sheets["salome"]}
# The school takes the point of Puissance. Art magique (5), a spell at 0 (5), one at -2 (3) and a hobby (2).
MAGE = LEGAL | {
    "puissance": 0,
    "schools": ["Feu"],
    "to_zero": [],
    "to_minus_two": [],
    "spells_at_zero": ["Dard de braise"],
    "spells_at_minus_two": ["Luciole fidèle"],
}


def test_a_spells_talent_follows_its_successes():
    talents = [KnownSpell("A", x).talent for x in (0, 3, 4, 6, 7, 8, 9, 10, 19, 20, 29, 30, 999)]
    assert talents == [-4, -4, -3, -3, -2, -2, -1, 0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"puissance": 1}, [("creation-domains", "overspent")]),
        ({"spells_at_minus_two": ["Fil d’or"]}, [("magic-energies", "school-too-low")]),
        ({"spells_at_minus_two": [], "spells_at_minus_four": ["Luciole fidèle"]}, [("talents", "unspent")]),
    ],
)
def test_a_new_mage(change, expected):
    assert objections(CREATION.progress(RULES, MAGE | change).problems) == expected


def test_what_only_a_typed_sheet_can_get_wrong():
    sheet = CREATION.progress(RULES, MAGE).sheet
    assert [each.talent for each in sheet.spells] == [0, -2]
    gifted = replace(sheet, schools=(SchoolScore("Feu", 2),), talents=sheet.talents[:4])
    found = objections(CREATION.problems(RULES, gifted))
    assert {("magic-energies", "out-of-span"), ("first-spells", "art-too-low")} <= set(found)
    assert ("magic", "no-magic-here") in objections(CREATION.problems(SIMULACRES.house_rules({}), sheet))


@pytest.mark.parametrize("magic", ["full", "simple"])
def test_chance_makes_legal_characters_and_some_are_mages(magic):
    rules = SIMULACRES.house_rules({"magic": magic})
    made = [CREATION.progress(rules, CREATION.completed(Random(seed), rules, {})) for seed in range(10)]
    assert [each.problems for each in made] == [()] * 10
    assert {bool(each.sheet.spells) for each in made} == {False, True}


def test_chance_gives_a_chosen_spell_its_school():
    values = CREATION.completed(Random(1), RULES, {"spells_at_minus_four": ["Fil d’or"]})
    made = CREATION.progress(RULES, values)
    assert (made.problems, made.sheet.score_in("Guérison")) == ((), 1)


def test_the_demos_mage_is_legal():
    assert list(CREATION.problems(RULES, SIMULACRES.character("salome", SALOME).sheet)) == []


@pytest.mark.parametrize("written", ["[L]", "[D]EP", "[D] et [E]", "[D]PV et [E]PV", "[D]+1", "[D-11]", "["])
@pytest.mark.parametrize("table", ["powers", "spells"])
def test_damage_that_is_not_in_the_table_is_refused(table, written):
    with pytest.raises(ParaventError) as refusal:
        SIMULACRES.house_rules({table: [{"name": "A", "damage": written}]})
    assert refusal.value.problems[f"{table}.0.damage"].name == "not-columns"


def test_a_mage_has_a_second_page_on_paper():
    pdf = sheet_pdf(SIMULACRES, RULES, SIMULACRES.character("salome", SALOME), "Salomé", "fr")
    assert b"/Count 2" in pdf


def test_a_spell_under_way_follows_its_new_name_and_its_schools():
    evening = Evening("simulacres")
    mage, gm = evening.id_of("Salomé"), evening.gm
    gm.send("start_fight")
    gm.send("next")
    gm.send("act", action="power", character=mage, values={"power": "Poudre aux yeux"})
    gm.send("set_rules", renames={"spells": {"Poudre aux yeux": "Éblouir"}, "schools": {"Songe": "Rêve"}})
    world = evening.table.state.world
    figure = SIMULACRES.reading(world)[mage]
    assert figure.spell_under_way().power == "Éblouir"
    assert SIMULACRES.casting.is_ready(figure, figure.repertoire.power("Éblouir"))
    assert figure.sheet.score_in("Rêve") == 1


def test_the_solver_tells_apart_margins_that_only_a_power_reads():
    """The first bite takes 1 PV of 3, then as many as its MR, and the spikes fell the biter."""
    powers = [
        {"name": "Rage", "trigger": "hit", "damage": "@margin"},
        {"name": "Piques", "trigger": "hurt", "damage": 9},
    ]
    biter = {"kind": "creature", "combat": 5, "pv": 1, "pv_damage": {"column": "B", "shift": 4}}
    bitten = {"kind": "creature", "combat": "absent", "pv": 3, "powers": [{"name": "Piques"}]}
    fight = matchup(
        "simulacres",
        [biter | {"powers": [{"name": "Rage"}]}],
        [bitten],
        tactics=(Tactics.SENSIBLE,) * 2,
        powers=powers,
    )
    # Only an MR of 1 leaves it standing: of the 6 rolls under 5, the 3 that make 4.
    assert Estimate("exact", chain.solve(fight)).win(1).value == pytest.approx(1 / 2)
