from dataclasses import replace
from random import Random

import pytest

from paravent.games.simulacres import SIMULACRES
from paravent.games.simulacres.talents import Talent
from paravent.language import ParaventError

CREATION, RULES = SIMULACRES.creation, SIMULACRES.house_rules({})
# 18, 10 and 7 points; then X to 0 (5), -4 to 0 (4), -2 to 0 (3), -4 to -2 (1) and a hobby (2).
LEGAL = {
    "metier": "Détective",
    "corps": 6,
    "instincts": 6,
    "coeur": 3,
    "esprit": 3,
    "perception": 4,
    "action": 4,
    "desir": 2,
    "resistance": 0,
    "naturel": 2,
    "humain": 2,
    "materiel": 2,
    "virtuel": 0,
    "puissance": 1,
    "to_zero": ["Médecine", "Serrurerie", "Conduite"],
    "to_minus_two": ["Musique"],
    "hobbies": ["Jazz"],
}
SHEET = CREATION.progress(RULES, LEGAL).sheet


def objections(problems):
    return [(problem.rule, problem.text.name) for problem in problems]


def test_a_metier_gives_its_four_talents():
    assert [(talent.name, talent.level) for talent in SHEET.talents[:4]] == [
        ("Filature", 1),
        ("Interrogatoire", 0),
        ("Scène de crime", 0),
        ("Armes à feu", 0),
    ]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"corps": 5}, [("creation", "unspent")]),
        ({"coeur": 4}, [("creation", "overspent")]),
        ({"desir": 1}, [("creation", "unspent")]),
        ({"desir": 3}, [("creation", "overspent")]),
        ({"puissance": 0}, [("creation-domains", "unspent")]),
        ({"precision": 1}, [("creation-domains", "overspent")]),
        ({"to_minus_two": []}, [("talents", "unspent")]),
        ({"to_minus_two": ["Musique", "Histoire"]}, [("talents", "overspent")]),
        ({"to_minus_two": ["Musique", "Serrurerie", "Scène de crime"]}, []),
        ({"hobbies": [], "to_minus_four": ["Sciences"]}, []),
        ({"hobbies": [], "own_hobbies": " Origami, origami,"}, []),
        ({"metier_talents": ["Dessin", "Survie"]}, [("talents", "wrong-metier-count")]),
        ({"main_talent": "Vaudou"}, [("starting-levels", "invented-talent")]),
    ],
)
def test_each_budget_at_its_boundary(change, expected):
    progress = CREATION.progress(RULES, LEGAL | change)
    assert (progress.mistakes, objections(progress.problems)) == ((), expected)


@pytest.mark.parametrize(
    ("row", "scores"),
    [
        ("components", {"corps": 7, "instincts": 5}),
        ("components", {"coeur": 2, "esprit": 4}),
        ("means", {"action": 5, "desir": 1}),
        ("domains", {"naturel": 3, "humain": 1}),
    ],
)
def test_a_paper_sheet_with_a_score_out_of_bounds(row, scores):
    sheet = replace(SHEET, **{row: replace(getattr(SHEET, row), **scores)})
    assert [name for _, name in objections(CREATION.problems(RULES, sheet))] == ["out-of-span"]


def test_a_paper_sheet_hears_all_its_problems_at_once():
    talents = (*SHEET.talents, Talent("Vue", 1), Talent("conduite", 0))
    sheet = replace(SHEET, metier="", ps=5, experience=1, weapons=("Laser",), talents=talents)
    assert {name for _, name in objections(CREATION.problems(RULES, sheet))} == {
        "no-metier",
        "wrong-gauges",
        "experience-too-soon",
        "unlisted-gear",
        "talent-too-high",
        "listed-twice",
        "overspent",
    }


def test_house_rules_reach_creation():
    rules = SIMULACRES.house_rules({"domain_points": 8, "highest_domain": 3})
    assert objections(CREATION.progress(rules, LEGAL).problems) == [("creation-domains", "unspent")]
    assert CREATION.progress(rules, LEGAL | {"naturel": 3}).problems == ()


def test_a_surprise_trims_purchases_that_cost_too_much():
    greedy = {"to_zero": ["Médecine", "Occultisme", "Pilotage", "Sciences"], "metier": "Détective"}
    progress = CREATION.progress(RULES, CREATION.completed(Random(0), RULES, greedy))
    assert (progress.problems, progress.chosen["to_zero"]) == ((), ("Médecine", "Occultisme", "Pilotage"))


@pytest.mark.parametrize(
    "options",
    [
        {"weapons": [{"name": "Épée"}, {"name": "epee"}]},
        {"starting_levels": [{"name": "Vue"}, {"name": "Vue", "level": -2}]},
        {"metiers": []},
        {"metiers": [{"name": "Mime", "talent": "Vue", "second": "Vue", "third": "A", "fourth": "B"}]},
        {"domain_points": 15},
    ],
)
def test_house_rules_that_cannot_work_are_refused(options):
    with pytest.raises(ParaventError):
        SIMULACRES.house_rules(options)
