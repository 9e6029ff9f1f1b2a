from dataclasses import replace
from random import Random

import pytest

from paravent.games.imputrescibles.character import Carried, Ranks, Sheet, Skill, Trait
from paravent.games.imputrescibles.creation.catalogue import Career, Listed
from paravent.games.imputrescibles.creation.steps import CREATION
from paravent.games.imputrescibles.house_rules import HouseRules

RULES = HouseRules()
SKILLS = (Skill("Bagarre", 2), Skill("Fouille", 2), Skill("Soins", 2))
NERVE, EYES = Trait("Nerfs d’acier"), Trait("Vue perçante")
LIMP, TEMPER = Trait("Jambe raide", -1), Trait("Soupe au lait", -1)
GUNS = (Carried("Revolver"), Carried("Colt .45"))  # 25 + 35 dollars
LEGAL = Sheet(career="Civil", ranks=Ranks(6, 1, 4, 4, 3, 3), skills=SKILLS)


def problems(rules=RULES, **changes):
    return [(each.rule, each.text.name) for each in CREATION.problems(rules, replace(LEGAL, **changes))]


@pytest.mark.parametrize(
    "changes",
    [{}, {"traits": (NERVE, EYES, LIMP, TEMPER)}, {"weapons": GUNS}, {"dollars": 60}, {"career": "CIVIL"}],
)
def test_a_sheet_on_its_budgets_is_legal(changes):
    assert problems(**changes) == []


@pytest.mark.parametrize(
    ("changes", "rule", "cause"),
    [
        ({"ranks": Ranks(6, 1, 4, 4, 3, 2)}, "creation", "points-unspent"),
        ({"ranks": Ranks(6, 1, 4, 4, 3, 4)}, "creation", "points-overspent"),
        ({"skills": (*SKILLS[:2], Skill("Soins"))}, "creation", "points-unspent"),
        ({"skills": (*SKILLS, Skill("Esquive"))}, "creation", "points-overspent"),
        ({"skills": (SKILLS[0], Skill("Soins", 3), Skill("Esquive"))}, "creation", "skill-too-high"),
        ({"skills": (*SKILLS[:2], Skill("Tango", 2))}, "creation", "unlisted"),
        ({"skills": (*SKILLS[:2], Skill("bagarre", 2))}, "creation", "named-twice"),
        ({"traits": (NERVE, EYES, LIMP)}, "creation", "disadvantages-missing"),
        ({"traits": (NERVE, LIMP, TEMPER)}, "creation", "advantages-missing"),
        ({"traits": (replace(NERVE, bonus=2), LIMP)}, "creation", "trait-off-scale"),
        ({"traits": (replace(TEMPER, bonus=1), LIMP)}, "creation", "unlisted"),
        ({"career": ""}, "creation", "no-career"),
        ({"career": "Boxeur"}, "creation", "unlisted"),
        ({"dollars": 61}, "money", "too-rich"),
        ({"weapons": GUNS, "dollars": 1}, "money", "too-rich"),
        ({"weapons": (Carried("Tromblon"),)}, "weapons", "unlisted"),
        ({"experience": 1}, "experience", "already-experienced"),
        ({"undead": True}, "foes", "undead-hero"),
    ],
)
def test_one_step_past_a_limit_is_one_problem(changes, rule, cause):
    assert problems(**changes) == [(rule, cause)]


def test_all_problems_come_at_once():
    assert [rule for rule, _ in problems(career="", dollars=61, experience=1)] == [
        "creation",
        "money",
        "experience",
    ]


@pytest.mark.parametrize(
    ("house", "changes"),
    [
        ({"rank_points": 22}, {"ranks": Ranks(6, 2, 4, 4, 3, 3)}),
        ({"skill_points": 4}, {"skills": SKILLS[:2]}),
        ({"highest_skill": 3}, {"skills": (Skill("Soins", 3), Skill("Esquive", 3))}),
        ({"trait_bonus": 2}, {"traits": (replace(NERVE, bonus=2), replace(LIMP, bonus=-2))}),
        ({"starting_dollars": 200}, {"weapons": (Carried("Thompson"),)}),
        ({"careers": (Career("Boxeur"),)}, {"career": "Boxeur"}),
        ({"skills": (*RULES.skills, Listed("Tango"))}, {"skills": (*SKILLS[:2], Skill("Tango", 2))}),
    ],
)
def test_house_rules_move_the_limits(house, changes):
    assert problems(**changes)
    assert problems(HouseRules(**house), **changes) == []


@pytest.mark.parametrize(
    ("weapons", "change", "overspent"),
    [
        ([], 60, False),
        (["Fusil de chasse", "Couteau"], 8, False),
        (["Revolver", "Colt .45"], 0, False),
        (["Revolver", "Colt .45", "Couteau"], 0, True),
    ],
)
def test_what_weapons_leave_goes_in_the_pocket(weapons, change, overspent):
    progress = CREATION.progress(RULES, {"weapons": weapons})
    assert progress.sheet.dollars == change
    assert any(each.rule == "money" for each in progress.problems) == overspent


@pytest.mark.parametrize(("field", "low", "high"), [("force", 1, 6), ("skill_soins", 0, 2)])
def test_a_step_refuses_a_number_out_of_range(field, low, high):
    refused = [bool(CREATION.progress(RULES, {field: x}).mistakes) for x in (low - 1, low, high, high + 1)]
    assert refused == [True, False, False, True]


@pytest.mark.parametrize(
    "house",
    [
        {"rank_points": 6, "skill_points": 0, "skills": (), "starting_dollars": 0},
        {"rank_points": 36, "skill_points": 20},
        {"advantages": (), "weapons": ()},
    ],
)
def test_chance_stays_legal_at_the_ends_of_the_house_rules(house):
    rules = HouseRules(**house)
    for seed in range(10):
        progress = CREATION.progress(rules, CREATION.completed(Random(seed), rules, {}))
        assert (progress.mistakes, progress.problems) == ((), ())


def test_chance_keeps_what_was_chosen():
    chosen = {"career": "Policier", "force": 1, "esprit": 6, "skill_soins": 2, "weapons": ("Matraque",)}
    for seed in range(10):
        assert chosen.items() <= CREATION.completed(Random(seed), RULES, chosen).items()
