from random import Random

import pytest

from paravent.games.imputrescibles import IMPUTRESCIBLES

CREATION, RULES = IMPUTRESCIBLES.creation, IMPUTRESCIBLES.rules_type()


@pytest.mark.parametrize("seed", range(10))
def test_a_surprise_fills_only_the_rest(seed):
    typed = {"career": "Pianiste", "own_skill": "Piano", "own_skill_bonus": 2, "own_advantages": "Oreille"}
    progress = CREATION.progress(RULES, CREATION.completed(Random(seed), RULES, typed))
    sheet = progress.sheet
    assert (sheet.career, sheet.bonus_in("Piano")) == ("Pianiste", 2)
    assert [each.name for each in sheet.traits if each.bonus > 0] == ["Oreille"]
    # The points add up: all that is left is for the GM to allow the three inventions.
    assert [problem.text.name for problem in progress.problems] == ["unlisted"] * 3
