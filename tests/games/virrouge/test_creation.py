"""The budgets of a new character, each at its boundary."""

from random import Random

import pytest

from paravent.games.virrouge import VIRROUGE
from paravent.language import ParaventError

SKILLS = ["Tir", "Esquive", "Troc", "Survie", "Histoire", "Sciences"]
# 45 + 45 of the reserve's 100.
LEGAL = {"skills": SKILLS, "score_tir": 75, "score_esquive": 75}
STARRED = {"skills": [*SKILLS, "Baratin"]}


def made(values, **options):
    return VIRROUGE.creation.progress(VIRROUGE.house_rules(options), values)


@pytest.mark.parametrize(
    ("changes", "reserve", "broken"),
    [
        ({}, 10, []),
        ({"score_tir": 74}, 11, ["creation"]),
        ({"score_tir": 76}, 9, ["creation"]),
        ({"score_troc": 29}, 10, ["creation"]),
        ({"score_troc": 40}, 0, []),
        ({"score_troc": 41}, 0, ["creation"]),
        ({"skills": SKILLS[:5]}, 10, ["creation"]),
        (STARRED, 0, []),
        ({**STARRED, "score_tir": 73, "score_baratin": 31}, 0, []),
        ({**STARRED, "score_tir": 74, "score_baratin": 31}, 0, ["creation"]),
        ({"invented_skill": "Jonglage"}, 0, ["catalogue"]),
        ({"phy": 15}, 0, []),
        ({"phy": 7, "score_troc": 46}, 0, []),
        ({"max_pv": 11, "score_tir": 55}, 0, []),
        ({"natural_protection": 1, "score_tir": 55}, 0, []),
        ({"weapons": ["Fusil laser", "Couteau"]}, 10, []),
        ({"weapons": ["Fusil laser", "Couteau"], "items": ["Lampe"]}, 10, ["creation-gear"]),
    ],
)
def test_budgets(changes, reserve, broken):
    progress = made(LEGAL | changes)
    assert progress.mistakes == ()
    assert (progress.sheet.reserve, [problem.rule for problem in progress.problems]) == (reserve, broken)


def test_a_base_score_follows_the_statistic_that_the_table_links_it_to():
    catalogue = [{"name": "Tir", "statistic": "ADR", "base_shift": -5}]
    sheet = made(
        {"skills": ["Tir"], "rating_adr": 13}, catalogue=catalogue, statistics=[{"name": "ADR"}]
    ).sheet
    assert sheet.written("Tir").score == 30 - 5 + 3 * 2


@pytest.mark.parametrize("options", [{}, {"starting_reserve": 400}, {"starting_reserve": 0}, {"weapons": []}])
def test_a_surprise_mends_choices_that_cost_too_much(options):
    rules = VIRROUGE.house_rules(options)
    greedy = LEGAL | {"max_pv": 13, "max_pe": 13, "score_troc": 96}
    assert made(VIRROUGE.creation.completed(Random(1), rules, greedy), **options).problems == ()


@pytest.mark.parametrize("seed", range(5))
def test_a_surprise_fills_only_the_rest(seed):
    typed = {"metier": "Sourcier", "invented_skill": "Jonglage"}
    progress = made(VIRROUGE.creation.completed(Random(seed), VIRROUGE.rules_type(), typed))
    assert progress.sheet.metier == "Sourcier"
    assert progress.sheet.written("Jonglage").mark == "owned"
    # An invented skill is for the GM to allow, and nothing else is wrong.
    assert [problem.rule for problem in progress.problems] == ["catalogue"]


@pytest.mark.parametrize(
    "options",
    [
        {"statistics": [{"name": "phy"}]},
        {"items": [{"name": "Couteau"}]},
        {"grades": []},
        {"lowest_statistic": 11},
        {"catalogue": [{"name": "Tir", "statistic": "ADR"}]},
    ],
)
def test_house_rules_that_contradict_themselves_are_refused(options):
    with pytest.raises(ParaventError):
        VIRROUGE.house_rules(options)


@pytest.mark.parametrize(
    ("changes", "reserve", "broken"),
    [
        ({"phy": 6}, 8, ["creation-body"]),
        ({"phy": 7}, 6, []),
        ({"phy": 15}, -10, []),
        ({"phy": 16}, -12, ["creation-body"]),
        ({"natural_protection": 2}, -60, []),
        ({"natural_protection": 3}, -90, ["creation-body"]),
        ({"max_pv": 9}, 0, ["creation"]),
        ({"max_pe": 9}, 0, ["creation"]),
        ({"max_pe": 11}, -30, []),
        ({"items": [{"name": "Bague", "price": 150}]}, 0, []),
        ({"items": [{"name": "Bague", "price": 151}]}, 0, ["creation-gear"]),
        ({"items": [{"name": "Bague", "helps": "Troc", "bonus": 1}]}, 0, ["catalogue"]),
        ({"weapons": [{"name": "Crocs"}]}, 0, ["creation-gear"]),
    ],
)
def test_limits_of_a_sheet_copied_from_paper(changes, reserve, broken):
    rules = VIRROUGE.house_rules({"starting_skills": 0, "kept_reserve": 999})
    sheet = VIRROUGE.character("zoe", {"reserve": 100 + reserve, **changes}).sheet
    assert [problem.rule for problem in VIRROUGE.creation.problems(rules, sheet)] == broken
